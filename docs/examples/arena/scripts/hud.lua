-- The wave and the shock wave's charge. A HUD layer only looks.

local GOLD, BLUE, GREY = {1, 0.8, 0.35}, {0.45, 0.75, 1}, {0.6, 0.6, 0.6}

stoa.hud("draw_arena", function(player, width)
  local waves, shock, right = stoa.world.waves, player.shock, width - 8
  if waves.stage == "waiting" or not shock then return end

  local title = ("Wave %d of %d"):format(waves.number, waves.last)
  if waves.stage == "won" then title = "Victory" end
  stoa.draw.box(right - 64, 12, 68, 34, {0, 0, 0, 0.45})
  stoa.draw.text(right, 19, title, {align = "right", size = 8, serif = true, color = GOLD})
  stoa.draw.bar(right - 60, 26, 60, 2, waves.left / waves.total, GOLD)

  local color = shock.wait == 0 and BLUE or GREY
  stoa.draw.text(right, 35, "Shock wave", {align = "right", size = 6, color = color})
  stoa.draw.bar(right - 60, 40, 60, 2, 1 - shock.wait / shock.recharge, color)
end)
