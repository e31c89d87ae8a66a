prototype "squire" {}
prototype "knight" {}
