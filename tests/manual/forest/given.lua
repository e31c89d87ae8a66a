trait "burns" {}
prototype "tree" { abstract = true, burns = {}, scarred = {}, tags = { list = { "plant" } } }
