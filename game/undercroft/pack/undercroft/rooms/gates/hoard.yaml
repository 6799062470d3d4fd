# A candle marks the wall that opens.
version: 1
roles: [secret]
items:
  - {polygon: [[0, -80], [16, -64], [16, 64], [0, 80]], walls: $trim, floor_texture: $cap, ceiling_texture: $cap}
  - {box: [32, -96, 176, 96], walls: $accent, floor_texture: $paving, secret: true, light: $lit + 0.2,
     light_pattern: glow}
  - {box: [16, -64, 32, 64], ceiling: 0, walls: $trim, sides: $accent, floor_texture: $cap,
     ceiling_texture: $cap, trigger: {action: door, cycle: stay}}
  - {actor: candle, at: [6, 54]}
  - {actor: $treasure, at: [112, 0]}
  - {actor: armor_bonus, at: [64, -64], repeat: {count: 3, step: [40, 0]}}
  - {actor: health_bonus, at: [64, 64], repeat: {count: 3, step: [40, 0]}}
