state { drilled = 0 }
trait "pikes_drill" {}
prototype "halberdier" { pikes_drill = {} }
game {}
