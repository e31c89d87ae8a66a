-- The bot that plays a seat. It gives the commands that clicks give, and knows only what its fog has seen.
local exploring = require "dungeon.bot.exploring"
local fighting = require "dungeon.bot.fighting"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local outfitting = require "dungeon.bot.outfitting"
local routes = require "dungeon.rules.routes"
local turns = require "dungeon.rules.turns"

-- No sensible turn needs more.
local MOST_COMMANDS = 60
-- Even a fight that cannot be won must end.
local MOST_ROUNDS = 600

---What the bot remembers of this level.
---@class dungeon.Notes
---@field visit integer
---@field tried table<integer, integer> by fixture: how often it has been worked or opened
---@field wanted table<integer, Entity> by furniture: who could use what was left in it
---@field swept table<integer, boolean> by tile: it has been searched for secrets
---@field thorough boolean it has run out of things to do, so nothing is passed over
---@field stumped integer? the round since which even that has found nothing
---@field progress integer? it changes when anything is found or killed
---@field balked table<integer, integer>? by creature: the round until which it does not lead
---@field still table<integer, integer> by creature: turns in a row without a step
---@field alone table<integer, integer> by creature: the round until which it follows nobody
---@field shopped table<string, boolean>

---All that one decision works from.
---@class dungeon.Mind
---@field who Entity
---@field notes dungeon.Notes
---@field survey dungeon.Survey
---@field leads boolean? it is taking the party along
---@field try fun(name: string, args: table?): boolean gives a command, unless it would be refused

bot "adventurer" {
  doc = "Explores, fights, loots, shops, heals and leaves.",
  state = { notes = false, creature = false, round = 0, commands = 0 },
  think = function(self, player)
    if not turns.waiting() or match.turn.creature.owner ~= player then return end
    local who = match.turn.creature
    if not self.notes or self.notes.visit ~= match.visits then
      self.notes = { tried = {}, wanted = {}, swept = {}, still = {}, alone = {}, shopped = {} }
      self.notes.visit, self.notes.thorough, self.creature = match.visits, false, false
    end
    if self.creature ~= who or self.round ~= match.round then
      self.creature, self.round, self.commands = who, match.round, 0
    end
    self.commands = self.commands + 1

    ---@type dungeon.Mind
    local mind = {
      who = who,
      notes = self.notes,
      survey = routes.survey(who),
      try = function(name, args)
        if not player:can(name, args) then return false end
        player:command(name, args)
        return true
      end,
    }
    local outlasted = lists.sum(match.level.level.goals, function(goal)
      return goal.rounds
    end)
    if match.round > MOST_ROUNDS + outlasted and mind.try("abandon", {}) then return end
    if self.commands <= MOST_COMMANDS then
      if outfitting.decide(mind) then return end
      local busy, engaged = fighting.decide(mind)
      if busy or not engaged and exploring.decide(mind) then return end
    end
    local still = self.notes.still
    still[who.id] = match.turn.steps == 0 and (still[who.id] or 0) + 1 or 0
    player:command("end_turn", {})
  end,
}
