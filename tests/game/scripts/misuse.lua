-- Calls every binding with seeded arguments of every kind, and writes them into every field of
-- every type. misuse_test.c gives TYPES and MODE. Errors are expected; a crash is not.
stoa.component("junk", {n = 0, who = stoa.entity, items = stoa.list{at = stoa.vec(), text = ""}})
stoa.singleton("kept", {dead = stoa.entity, errors = 0, calls = 0, items = stoa.list{n = 0}})
stoa.button("poke")
stoa.sequence("idle", {{wait = 0.1}})
stoa.preload("pose", "BAR1A")

local bound = {}
for _, action in ipairs{
  {action = "look"}, {action = "chase"}, {action = "revive"}, {action = "face"},
  {action = "hitscan", damage = 1}, {action = "melee", damage = 1}, {action = "charge", damage = 1},
  {action = "launch", actor = "fireball"}, {action = "explode", damage = 1},
  {action = "immolate", damage = 1}, {action = "spray", damage = 1}, {action = "ready"},
  {action = "spawn", actor = "zombie"}, {action = "spawn", actor = "zombie", at = "nowhere"},
  {action = "summon", actor = "hatchling"}, {action = "send", actor = "spawn_cube", to = "zombie"},
  {action = "door"}, {action = "stairs"}, {action = "light"}, {action = "sees_target"},
  {action = "keep_firing"}, {action = "clip_ended"}, {action = "health_below", points = 1},
} do bound[#bound + 1] = stoa.bind(action) end

local function pick(list) return list[math.random(#list)] end

local function entities()
  local all = {stoa.world.kept.dead}
  for entity in stoa.each(pick{"position", "position", "hunter", "player", "sector_state"}) do
    all[#all + 1] = entity
  end
  return all
end

local function stale()
  local kept = stoa.world.kept
  kept.items = {{}, {}}
  local item = kept.items[2]
  kept.items = {}
  return item
end

local numbers = {0, 1, -1, 2, 7, 64, 255, 1000, 65536, 0.5, -300.25, 131072, 1e9, 1e30, -1e300,
                 0 / 0, math.huge, math.maxinteger, math.mininteger, 0x7fffffff, 0xffffffff}
local strings = {"", "a", "zombie", "die", "idle", "poke", "BAR1A", "!junk", "?health", "%s%n", "\0",
                 "\xff", ("x"):rep(300), "sparks"}

local function value(depth)
  local kind = math.random(depth > 2 and 8 or 12)
  if kind <= 2 then return pick(numbers) end
  if kind == 3 then return pick(strings) end
  if kind == 4 then return pick(TYPES) end
  if kind == 5 or kind == 6 then return pick(entities()) end
  if kind == 7 then return stoa.vec(pick(numbers), pick(numbers), pick(numbers)) end
  if kind == 8 then return ({true, false, print, stoa.world, stoa.entity})[math.random(6)] end
  if kind == 9 then return select(2, pcall(stale)) end
  if kind == 10 then return select(2, pcall(function() return pick(entities())[pick(TYPES)] end)) end
  if kind == 11 then return {value(depth + 1), value(depth + 1), value(depth + 1)} end
  return {[pick{"n", "yaw", "components", "target", "junk", "at", "size"}] = value(depth + 1)}
end

local functions = {table.insert, table.remove, table.sort, table.concat, table.move, pairs, tostring,
                   string.format, string.find, string.gsub, math.atan, math.log, setmetatable}
for _, library in ipairs{stoa, stoa.draw, bound} do
  for _, one in pairs(library) do
    if type(one) == "function" then functions[#functions + 1] = one end
  end
end
for _, one in ipairs{
  function(a, b) return a[b] end, function(a, b, c) a[b] = c end, function(a) return #a end,
  function(a, b) return a + b, a * b end, function(a, b) return a:dot(b), -a:unit() / b end,
  function(a, b) for _ in stoa.each(a, b) do end end, function(a) for _ in stoa.events(a) do end end,
} do functions[#functions + 1] = one end

local function call_anything()
  local one = pick(functions)
  local a, b, c, d = value(0), value(0), value(0), value(0)
  -- These would spend the budget, which no pcall catches.
  if one == table.move then b, c = 1, 3 end
  one(a, b, c, d)
end

local function scribble(part)
  local keys = {}
  for key in pairs(part) do keys[#keys + 1] = key end
  local key = #keys > 0 and pick(keys) or 1
  local old = part[key]
  if type(old) == "userdata" and pcall(pairs, old) and math.random(4) > 1 then return scribble(old) end
  if type(old) == "number" then part[key] = pick(numbers)
  elseif type(old) == "boolean" then part[key] = not old
  elseif old == nil then part[key] = pick(entities())
  else part[key] = value(0) end
end

-- Events can only be filled from a table, so their fields are learnt from the error.
local function send_anything(name)
  local _, message = pcall(stoa.emit, name, {["?"] = 1})
  local fields = {}
  for field in message:match("it has (.*)"):gmatch("[%w_]+") do
    for _ = 1, 4 do
      local given = pick{pick(numbers), pick(entities()), value(0)}
      if not pcall(function() stoa.emit(name, {[field] = given, ["?"] = 1}) end) then
        local _, why = pcall(stoa.emit, name, {[field] = given, ["?"] = 1})
        if why:find("has no field") then fields[field] = given end
      end
    end
  end
  stoa.emit(name, fields)
end

local function write_anything()
  local name, entity, how = pick(TYPES), pick(entities()), math.random(8)
  if how == 1 then entity[name] = nil
  elseif how == 2 then entity[name] = {}
  elseif how == 3 then send_anything(name)
  elseif how == 4 then scribble(stoa.world[name])
  else
    for _, part in stoa.each(name) do
      if math.random(2) == 1 then scribble(part) end
    end
  end
end

local function misuse(count)
  local errors = 0
  for _ = 1, count do
    if not pcall(MODE == "calls" and call_anything or write_anything) then errors = errors + 1 end
  end
  return errors
end

stoa.on_start(function()
  stoa.world.kept.dead = stoa.spawn()
  stoa.destroy(stoa.world.kept.dead)
end)

stoa.system("misuse", function()
  local count = MODE == "calls" and 150 or 30
  local errors = misuse(count)
  local kept = stoa.world.kept
  kept.errors, kept.calls = kept.errors + errors, kept.calls + count
end)

stoa.system("declared", {reads = {"position", "hunter", "sector_state", "kept"}}, function() misuse(20) end)
stoa.action("misuse", function() misuse(10) end)
stoa.hud("draw_misuse", function()
  misuse(100)
  for _ = 1, 20 do
    pcall(stoa.draw[pick{"text", "box", "bar", "picture"}], pick(numbers), pick(numbers),
          pick{pick(numbers), pick(strings)}, pick{pick(numbers), {size = pick(numbers)}},
          pick{pick(numbers), pick(strings), "M_DOOM", {pick(numbers), 1, 1}})
  end
end)
