-- Where the run stands: the menu, then building and attack by turns, then victory or defeat.

---@alias tower.Phase "menu"|"build"|"attack"|"map"|"shop"|"dilemma"|"victory"|"defeat"

local saved = state { phase = "menu", turn = 0, cleared = 0, endless = false, rank = false }

local run = { STARTING_GOLD = 48 }

trait "campaign" {
  doc = "The shape of a run. Patch `tower:campaign` to change it.",
  config = {
    waves = field.integer { 10, min = 1, doc = "Waves to hold for victory." },
    spawn_seconds = field.number { 0.8, min = 0, doc = "Time between two enemies." },
    rest_seconds = field.number { 1, min = 0, doc = "From the last enemy's fall to the end of the wave." },
    reward = field.integer { 3, min = 0, doc = "Gold for clearing any wave." },
    reward_per_wave = field.integer { 3, min = 0, doc = "More gold, times the wave's number." },
    toughening = field.number {
      0,
      min = 0,
      doc = "The share of health that enemies gain with each endless wave.",
    },
    free_storeys = field.integer { 4, min = 0, doc = "Storeys on which a room costs no more than its price." },
    hoisting = field.integer { 1, min = 0, doc = "More gold for a room, for each storey above those." },
    threats = field.list { of = field.number { min = 0 }, doc = "The strength of each wave's warbands." },
    hardening = field.list {
      of = field.number { min = 0 },
      doc = "What health is multiplied by in those waves.",
    },
    two_bands_from = field.integer { 6, min = 1, doc = "From this wave on, two warbands share that." },
    rabble = field.list {
      of = field.prototype { with = "enemy" },
      doc = "Only half as many of these come in a wave that has warbands.",
    },
    learns_from = field.integer {
      5,
      min = 1,
      doc = "From this wave on, the horde answers the tower's tactic.",
    },
    grudge = field.number {
      10,
      min = 0,
      doc = "The strength of that answer at most, times the wave's number.",
    },
    blueprints = field.integer { 3, min = 0, doc = "How many are offered after each wave." },
    blueprint_gold = field.integer { 5, min = 0, doc = "What is paid in place of one." },
    study_surcharge = field.integer { 2, min = 0, doc = "More lore for a subject, for each that is known." },
  },
}

run.PHASE_BEGAN = event "phase_began" {
  doc = "The run has entered a new phase, such as `build` or `attack`.",
  fields = { phase = field.text {} },
  phases = { "tidy", "play" },
}

run.ADVANCING = event "advancing" {
  doc = "A wave has been held, and `phase` comes next. Change it to put a scene of your own in between.",
  fields = { phase = field.text {} },
}

---@return table config That of the `campaign` trait.
function run.campaign()
  return prototypes.get("campaign").campaign
end

---@return tower.Phase
function run.phase()
  return saved.phase
end

---@return integer turn It rises with each change of phase.
function run.turn()
  return saved.turn
end

---@return integer
function run.waves_cleared()
  return saved.cleared
end

---@return integer number The wave being fought, or being built for.
function run.wave()
  return saved.cleared + 1
end

---@param phase tower.Phase
function run.enter(phase)
  saved.phase, saved.turn = phase, saved.turn + 1
  emit(run.PHASE_BEGAN, { phase = phase })
end

---@return boolean
function run.endless()
  return saved.endless or world.setup().endless
end

---@return integer rank How many hardships this run has.
function run.rank()
  return saved.rank or world.setup().rank
end

---Counts a wave as held, and moves on.
function run.advance()
  saved.cleared = saved.cleared + 1
  local won = saved.cleared >= run.campaign().waves and not run.endless()
  run.enter(emit(run.ADVANCING, { phase = won and "victory" or "build" }).phase)
end

---Ends the game. To fall in endless play is still to have won.
function run.finish()
  local won = saved.cleared >= run.campaign().waves
  world.finish { result = won and "victory" or "defeat", waves = saved.cleared }
end

---Makes a command's `check` that refuses outside one phase, and otherwise asks `check`.
---@param phase tower.Phase
---@param check? fun(args: table): string?, string?
---@return fun(player: Entity, args: table): string?, string?
function run.only_in(phase, check)
  return function(_, args)
    if saved.phase ~= phase then
      return "wrong_phase",
        phase == "build" and "That can be done only between waves." or "That cannot be done now."
    end
    if check then return check(args) end
    return nil
  end
end

command "begin" {
  doc = "Leaves the title screen.",
  args = { rank = field.integer { min = 0, doc = "In place of the setup's." } },
  check = run.only_in("menu", function(args)
    if (args.rank or 0) > #prototypes.with "tower_rank" then
      return "no_such_rank", "There is no such rank."
    end
    return nil
  end),
  apply = function(_, args)
    saved.rank = args.rank or false
    run.enter "build"
  end,
}

command "give_up" {
  doc = "Ends the run between waves, for instance when a collapse has left neither rooms nor gold.",
  check = run.only_in "build",
  apply = function()
    run.enter "defeat"
    run.finish()
  end,
}

command "retire" {
  doc = "Takes the victory, and ends the game.",
  check = run.only_in "victory",
  apply = run.finish,
}

command "go_on" {
  doc = "Plays on after the victory, until the wizard falls.",
  check = run.only_in "victory",
  apply = function()
    saved.endless = true
    run.enter "build"
  end,
}

return run
