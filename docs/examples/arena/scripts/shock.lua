-- A button that throws monsters back, and then has to recharge.

local REACH, DAMAGE, FORCE = 256, 20, 600

stoa.component("shock", {wait = 0, recharge = 6 * stoa.tick_rate}, {players = true})
stoa.button("shock", {label = "Shock wave", keys = {"x"}})

stoa.system("shock_wave", {phase = "attack"}, function()
  for player, shock, health in stoa.each("shock", "health") do
    if shock.wait > 0 then
      shock.wait = shock.wait - 1
    elseif health.points > 0 and stoa.held(player, "shock") then
      shock.wait = shock.recharge
      stoa.spawn("shock_ring", player)
      for _, other in ipairs(stoa.near(player, REACH)) do
        if other.hunter and stoa.sees(player, other) then
          local away = stoa.direction((other.position.at - player.position.at):yaw(), 25)
          other.velocity.linear = away * FORCE
          stoa.emit("damage", {to = other, from = player, points = DAMAGE})
        end
      end
    end
  end
end)
