-- The opening scene, and the closing one.

stoa.singleton("scene", {begun = false})
stoa.component("lit")

stoa.on_signal("begin", function(by)
  if stoa.world.scene.begun then return end
  stoa.world.scene.begun = true
  stoa.start("opening", by)
end)

-- The dais sends `begin`. So does this, for players who hang back.
stoa.sequence("patience", {{wait = 4}, {action = "signal", name = "begin"}})

stoa.on_start(function()
  if #stoa.named("lair") > 0 then stoa.start("patience") end -- Scripts run in every level.
end)

-- A wait calls this at each tick, so it lights one now and then and is true when all burn.
local function light_cressets()
  if stoa.tick() % 12 ~= 0 then return false end
  for _, cresset in ipairs(stoa.named("cresset")) do
    if not cresset.lit then
      cresset.lit = {}
      cresset.point_light = {color = {2, 1.1, 0.4}, radius = 420, height = 72}
      cresset.pulse = {wave = "random", period = 0.12, dimming = 0.3}
      cresset.emitter = {kind = "embers", rate = 160, offset = {0, 0, 34}, area = {16, 16, 0},
                         life = 0.9, size = 9, end_size = 1}
      stoa.sound("firsht", cresset)
      return false
    end
  end
  return true
end

stoa.sequence("opening", {
  {action = "ceiling", target = "gate", goal = "own_floor", direction = "down", speed = 200},
  {action = "light", target = "ring", offset = 0.35},
  {action = "light", target = "dais", offset = 0.45},
  function() stoa.say("The gate falls. Night comes to the arena.") end,
  {wait = light_cressets},
  function() stoa.signal("wave", nil, 1) end,
})

stoa.sequence("victory", {
  function() stoa.say("The arena is yours. The north door opens.") end,
  {action = "light", target = "ring", offset = 0.8},
  {action = "light", target = "dais", offset = 0.8},
  {action = "signal", name = "won"},
  {action = "door", target = "gate", cycle = "stay"},
})

-- Whoever is shut out, or starts again after a death, is brought to the dais.
stoa.system("usher", {phase = "level", every = 10}, function()
  if not stoa.world.scene.begun or stoa.world.waves.stage == "won" then return end
  for slot, player in ipairs(stoa.players()) do
    local spot = stoa.named("muster")[(slot - 1) % 4 + 1]
    if player.position.at.y < -544 and player.health.points > 0 and stoa.has_room(spot) then
      player.position.at = spot.position.at
      stoa.spawn("flash", spot)
      if stoa.world.waves.number > 0 then stoa.spawn("coil_pickup", spot) end
    end
  end
end)
