-- The action of actors/blinker.yaml: jump to one side of the target.

stoa.action("blink", {args = {distance = 96.0}, results = {"yes", "no"}, users = {"actors"}},
  function(self, args)
    local target = self.hunter.target
    if not stoa.alive(target) then return false end
    local side = math.random(2) == 1 and 1 or -1
    for _, turn in ipairs{50, -50, 100, -100} do
      local way = stoa.direction(target.orientation.yaw + side * turn) * args.distance
      local spot = target.position.at + way
      spot.z = stoa.floor_at(spot) or spot.z
      -- The trace keeps it from landing beyond a wall.
      if stoa.trace(target, way).kind == "nothing" and stoa.has_room(spot) then
        stoa.spawn("flash", self)
        stoa.spawn("flash", spot)
        self.position.at = spot
        return true
      end
    end
    return false
  end)
