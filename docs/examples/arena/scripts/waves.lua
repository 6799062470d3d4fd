-- Five waves of monsters, and the console command that picks one.

local WAVES = {
  {zombie = 4},
  {zombie = 3, serpentipede = 3},
  {serpentipede = 3, blinker = 2},
  {flesh_worm = 3, blinker = 3},
  {pain_lord = 1, serpentipede = 3, blinker = 4},
}
local REST = 2 * stoa.tick_rate

stoa.singleton("waves", {
  stage = stoa.enum("waiting", "resting", "fighting", "won"),
  number = 0, last = #WAVES, starts_at = 0, total = 0, left = 0,
  queue = stoa.list(""), -- The actors that are still to come.
})
stoa.component("challenger")

stoa.on_signal("wave", function(_, number)
  local waves = stoa.world.waves
  for monster in stoa.each("challenger", "!corpse") do stoa.destroy(monster) end
  if number > #WAVES then
    waves.stage = "won"
    stoa.start("victory")
    return
  end
  local queue, players = {}, stoa.players()
  for actor, count in pairs(WAVES[number]) do -- The order is the same on every machine.
    for _ = 1, count * (#players + 1) // 2 do
      table.insert(queue, math.random(#queue + 1), actor)
    end
  end
  waves.stage, waves.number, waves.starts_at = "resting", number, stoa.tick() + REST
  waves.queue, waves.total, waves.left = queue, #queue, #queue
  for _, player in ipairs(players) do stoa.spawn("coil_pickup", player) end
end)

-- It names all that it touches, so it can run beside other systems.
stoa.system("run_waves", {
  phase = "level", every = 10,
  reads = {"challenger", "corpse", "position"}, writes = {"waves"},
  calls = {"spawn", "named", "players", "signal", "has_room"},
}, function()
  local waves = stoa.world.waves
  if waves.stage == "resting" and stoa.tick() >= waves.starts_at then waves.stage = "fighting" end
  if waves.stage ~= "fighting" then return end

  local left = #waves.queue
  for _ in stoa.each("challenger", "!corpse") do left = left + 1 end
  waves.left = left
  if left == 0 then stoa.signal("wave", nil, waves.number + 1) end

  local lairs, players = stoa.named("lair"), stoa.players()
  local lair = lairs[math.random(#lairs)]
  if #waves.queue > 0 and #players > 0 and stoa.has_room(lair, 32, 64) then
    stoa.spawn(table.remove(waves.queue), lair,
               {target = players[math.random(#players)], components = {challenger = {}}})
    stoa.spawn("flash", lair)
  end
end)

stoa.command("wave", {help = "Go to a wave of the arena", usage = "N", least = 1, most = 1},
  function(player, word)
    local number = math.tointeger(tonumber(word) or 0)
    if stoa.world.waves.stage == "waiting" then
      stoa.say("The games have not begun.", player)
    elseif not number or not WAVES[number] then
      stoa.say("The waves are 1 to " .. #WAVES .. ".", player)
    else
      stoa.signal("wave", player, number)
    end
  end)
