# Made by `moonkeep types` from the declarations. Edit those, not this file.
base: lua51
globals:
  act:
    any: true
  action:
    any: true
  append:
    any: true
  ask:
    any: true
  award:
    any: true
  bit32:
    any: true
  bot:
    any: true
  camera:
    any: true
  class:
    any: true
  command:
    any: true
  condition:
    any: true
  cue:
    any: true
  earn:
    any: true
  editor:
    any: true
  emit:
    any: true
  event:
    any: true
  field:
    any: true
  filter:
    any: true
  game:
    any: true
  grid:
    any: true
  handler:
    any: true
  holds:
    any: true
  input:
    any: true
  inspect:
    any: true
  layer:
    any: true
  legend:
    any: true
  lighting:
    any: true
  locals:
    any: true
  map:
    any: true
  math:
    any: true
  memo:
    any: true
  message:
    any: true
  migration:
    any: true
  mods:
    any: true
  music:
    any: true
  navigation:
    any: true
  "on":
    any: true
  overlay:
    any: true
  panel:
    any: true
  patch:
    any: true
  patch_all:
    any: true
  preferences:
    any: true
  progress:
    any: true
  prototype:
    any: true
  prototypes:
    any: true
  query:
    any: true
  remove:
    any: true
  replace:
    any: true
  scale:
    any: true
  script:
    any: true
  settings:
    any: true
  shader:
    any: true
  sound:
    any: true
  state:
    any: true
  string:
    any: true
  system:
    any: true
  table:
    any: true
  test:
    any: true
  theme:
    any: true
  trait:
    any: true
  trigger_event:
    any: true
  ui:
    any: true
  utf8:
    any: true
  validate:
    any: true
  vision:
    any: true
  visual:
    any: true
  wait:
    any: true
  wait_any:
    any: true
  wait_for:
    any: true
  wait_until:
    any: true
  when:
    any: true
  world:
    any: true
  wrap:
    any: true
