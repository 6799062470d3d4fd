-- The action of weapons/coil.yaml: lightning that leaps from monster to monster.

local RANGE, LEAP = 1024, 256

local function middle(body) return body.position.at + stoa.vec(0, 0, body.body.height / 2) end

local function is_prey(entity) return entity.hunter and entity.health.points > 0 end

local function draw_bolt(from, to)
  local pieces = math.ceil((to - from):length() / 12)
  for i = 1, pieces do
    local at = from + (to - from) * (i / pieces)
    at.z = at.z + math.random(-4, 4)
    if stoa.floor_at(at) then stoa.spawn("arc", at) end
  end
end

local function nearest_prey(from, struck)
  local best, least = nil, math.huge
  for _, other in ipairs(stoa.near(from, LEAP)) do
    local distance = (other.position.at - from.position.at):length()
    if distance < least and is_prey(other) and not struck[other] and stoa.sees(from, other) then
      best, least = other, distance
    end
  end
  return best
end

stoa.action("lightning", {args = {damage = 20, jumps = 2}, users = {"weapons"}},
  function(player, args)
    local aim = stoa.direction(player.orientation.yaw, player.orientation.pitch)
    local hit = stoa.trace(player, aim * RANGE)
    if not hit then return end
    draw_bolt(middle(player) + aim * 24, hit.at)
    local victim, struck = hit.entity, {} -- A table inside a function may change.
    for jump = 0, args.jumps do
      if not victim or not is_prey(victim) then break end
      struck[victim] = true
      stoa.emit("damage", {to = victim, from = player, points = args.damage})
      local onward = jump < args.jumps and nearest_prey(victim, struck) or nil
      if onward then draw_bolt(middle(victim), middle(onward)) end
      victim = onward
    end
  end)
