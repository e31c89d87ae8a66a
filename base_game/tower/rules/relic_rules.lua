-- The rules that relics change. Each is a trait for a relic's prototype, and is in force while that relic is owned.

local blueprints = require "tower.rules.blueprints"
local budget = require "tower.rules.budget"
local building = require "tower.rules.building"
local collapse = require "tower.rules.collapse"
local effects = require "tower.rules.effects"
local enemies = require "tower.rules.enemies"
local health = require "core.rules.health"
local lists = require "core.rules.lists"
local pieces = require "tower.rules.pieces"
local presence = require "core.rules.presence"
local prices = require "tower.rules.prices"
local relics = require "tower.rules.relics"
local spells = require "tower.rules.spells"
local steam = require "tower.rules.steam"
local tactics = require "tower.rules.tactics"
local waves = require "tower.rules.waves"
local weapons = require "tower.rules.weapons"
local wizard = require "tower.rules.wizard"

local rule = relics.rule
local saved = state { risen = false }

-- Building ----------------------------------------------------------------------------------------

trait "tower_hoists_free" { doc = "A relic: height adds nothing to a room's price." }
rule("tower_hoists_free", prices.PRICING, function(_, price)
  price.hoisting = 0
end)

trait "tower_lodges_aloft" { doc = "A relic: what must be near the ground may be built at any height." }
rule("tower_lodges_aloft", building.PLACING, function(_, verdict)
  if verdict.refusal == "too_high" then verdict.refusal = nil end
end)

trait "tower_insures" { doc = "A relic: rooms that fall are refunded." }
rule("tower_insures", collapse.FALLING, function(_, _, room)
  budget.earn(pieces.paid(room))
end)

trait "tower_drafts_more" {
  doc = "A relic: more of each offer's blueprints may be taken.",
  config = { picks = 1 },
}
rule("tower_drafts_more", blueprints.OFFERING, function(relic, offer)
  offer.picks = offer.picks + relic.picks
end)

-- Soldiers and steam ------------------------------------------------------------------------------

trait "tower_posts_early" { doc = "A relic: soldiers begin each wave in their slots." }
rule("tower_posts_early", "spawned", function(_, _, who)
  local slot = who.soldier and who.walker and who.soldier.slot
  if not slot then return end
  local x, y = slot:cell()
  who:set_position(x + who.walker.lean, y)
end)

trait "tower_lags_pipes" { doc = "A relic: steam does not cool in its pipes." }
rule("tower_lags_pipes", steam.PIPING, function(_, pipe)
  pipe.heat = 1
end)

trait "tower_steam_topples" { doc = "A relic: steam blows each enemy off the wall once." }
rule("tower_steam_topples", { "core:hit", "after" }, function(_, hit, victim)
  local enemy = hit.kind == "steam" and victim.enemy
  if enemy and not enemy.slipped then
    enemy.slipped, enemy.toppled = true, true
  end
end)

-- Mana --------------------------------------------------------------------------------------------

trait "tower_reaps_mana" { doc = "A relic: each kill gives mana.", config = { mana = 1 } }
rule("tower_reaps_mana", "core:died", function(relic, _, victim)
  if victim.enemy then wizard.gain_mana(relic.mana) end
end)

trait "tower_bleeds_for_mana" {
  doc = "A relic: when a shot finds the pool dry, the wizard gives 1 health for some mana.",
  config = { mana = 3, spares = field.integer { 10, min = 1, doc = "The health that he always keeps." } },
}
rule("tower_bleeds_for_mana", weapons.FIRING, function(relic, shot)
  local mage = wizard.get()
  if shot.mana <= wizard.mana() or health.left(mage) <= relic.spares or not mage:alive() then return end
  mage.health.left = health.left(mage) - 1
  wizard.gain_mana(relic.mana)
end)

trait "tower_echoes" { doc = "A relic: each spell is cast again, for nothing.", config = { seconds = 1 } }
rule("tower_echoes", spells.CAST, function(relic, _, spell)
  local x, y = spell:position()
  world.spawn(
    spell.prototype,
    { x = x, y = y, owner = spell.owner, spell = { age = -world.ticks(relic.seconds) } }
  )
end)

-- Blows -------------------------------------------------------------------------------------------

trait "tower_bursts_the_dead" {
  doc = "A relic: the slain hurt those around them.",
  config = { damage = 3, radius = 1.3 },
}
local BURST = event "burst" {
  doc = "A slain enemy bursts. It waits a moment, so that a long chain is not one event inside another.",
  fields = { x = field.number {}, y = field.number {} },
}
rule("tower_bursts_the_dead", "core:died", function(_, _, victim)
  local x, y = victim:position()
  if victim.enemy then world.after(6, BURST, { x = x, y = y }) end
end)
rule("tower_bursts_the_dead", BURST, function(relic, burst)
  cue("core:sparks", burst.x, burst.y)
  for _, enemy in ipairs(effects.caught(burst.x, burst.y, relic.radius)) do
    effects.strike(enemy, { damage = relic.damage, kind = "magic" })
  end
end)

trait "tower_executes" {
  doc = "A relic: a blow that leaves an enemy below this share of its health kills it.",
  config = { share = 0.2 },
}
rule("tower_executes", { "core:hit", "after" }, function(relic, _, victim)
  if victim.enemy and victim.health and victim:alive() and health.fraction(victim) < relic.share then
    victim.health.left = 0
  end
end)

trait "tower_shatters" { doc = "A relic: enemies that are slowed take more.", config = { times = 1.4 } }
rule("tower_shatters", { "core:hit", "boost" }, function(relic, hit, victim)
  local kind = victim.enemy and victim.prototype.enemy
  if kind and victim.enemy.speed < kind.speed then hit.damage = math.ceil(hit.damage * relic.times) end
end)

trait "tower_rewards_variety" {
  doc = "A relic: a blow of another tactic than its victim's last deals more.",
  config = { damage = 3 },
}
rule("tower_rewards_variety", { "core:hit", "boost" }, function(relic, hit, victim)
  local tactic = victim.enemy and victim:alive() and tactics.of(hit)
  if not tactic then return end
  if (victim.enemy.last_hurt_by or tactic) ~= tactic then hit.damage = hit.damage + relic.damage end
  victim.enemy.last_hurt_by = tactic
end)

trait "tower_hardens_falls" {
  doc = "A relic: enemies are hurt by each storey that they fall.",
  config = { damage = 4 },
}
rule("tower_hardens_falls", enemies.STEPPED, function(relic, _, enemy)
  if enemy.enemy and enemy.enemy.falling then
    effects.strike(enemy, { damage = relic.damage, kind = "stone" })
  end
end)

trait "tower_revives" {
  doc = "A relic: once, the wizard rises again, and every enemy is thrown off the tower.",
}
rule("tower_revives", { "core:died", "rescue" }, function(_, death, victim)
  if not (victim.wizard and victim:alive()) or saved.risen then return end
  saved.risen, death.cancelled = true, true
  health.restore(victim)
  local x, y = victim:position()
  cue("burst", x, y, { radius = 3, colour = "#f7c646", spots = {} })
  cue("banner", 0, 0, { text = "The wizard rises again", colour = "gold" })
  for _, enemy in ipairs(world.all "enemy") do
    enemy.enemy.toppled = true
    enemies.pause(enemy, 3)
  end
end)

-- The horde ---------------------------------------------------------------------------------------

trait "tower_grounds_flyers" {
  doc = "A relic: what would fly must climb.",
  config = { profile = field.prototype { "under_overhang", with = "profile" } },
}
rule("tower_grounds_flyers", waves.ENTERED, function(relic, _, enemy)
  if not (presence.on_board(enemy, "enemy") and enemy.enemy.profile.profile.airborne) then return end
  enemy:configure("enemy", { profile = relic.profile })
  enemy:set_position(enemy:cell(), 0)
  if enemy.tower_strafes then enemy.tower_strafes.turned = true end
end)

trait "tower_raises_stakes" {
  doc = "A relic: enemies are tougher, and worth more.",
  config = { health = 1.15, bounty = 1 },
}
rule("tower_raises_stakes", waves.ENTERED, function(relic, entry, enemy)
  entry.toughness = entry.toughness * relic.health
  if enemy.enemy and enemy.enemy.bounty > 0 then enemy:modify("enemy.bounty", { add = relic.bounty }) end
end)

trait "tower_hides_tactics" { doc = "A relic: the horde sends no answer to the tower's tactic." }
rule("tower_hides_tactics", waves.MUSTERING, function(_, wave)
  wave.groups = lists.filter(wave.groups, function(group)
    return not group.against
  end)
end)
