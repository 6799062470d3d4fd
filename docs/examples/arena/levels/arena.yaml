version: 1
sky: {cube: night}
templates:
  column: {circle: 24, solid: true, sides: fluted_marble}
items:
  - ceiling: 224
    walls: sandstone
    items:
      # The porch and its gate, which stands open.
      - {box: [-128, -864, 128, -576], ceiling: 128, light: 0.6}
      - {box: [-64, -576, 64, -544], name: gate, ceiling: 112, sides: BIGDOOR2}
      - {box: [-64, -544, 64, -512], ceiling: 112, light: 0.6}

      - {circle: 512, name: ring, ceiling_texture: sky, light: 0.8}
      - {circle: 128, name: dais, floor: 16, floor_texture: dark_marble, ceiling_texture: sky,
         trigger: {action: signal, name: begin, when: crossed, repeats: false}}
      - {turn: 22.5, repeat: {count: 8, turn: 45}, items: [{use: column, at: [400, 0]}]}

      # The way out, behind a door that only the signal `won` opens.
      - {box: [-64, 512, 64, 544], ceiling: 112, light: 0.6}
      - {box: [-64, 544, 64, 560], name: way_out, ceiling: 0, sides: BIGDOOR2}
      - {box: [-64, 560, 64, 768], ceiling: 112, light: 0.9, tint: [0.7, 1, 0.8]}
      - {box: [-48, 672, 48, 752], ceiling: 112, floor: 8, floor_texture: GATE4,
         floor_glow: {color: [0.3, 1.5, 0.6]}, trigger: {action: exit, when: crossed}}

  # Scripts find these by name.
  - {turn: 45, repeat: {count: 4, turn: 90}, items: [{actor: cresset, name: cresset, at: [240, 0]}]}
  - {turn: -30, repeat: {count: 9, turn: 30}, items: [{name: lair, at: [460, 0], turn: 180}]}
  - {name: muster, at: [-72, -48], repeat: {count: 4, step: [48, 0]}}

  - {start: 1, at: [-32, -720], turn: 90}
  - {start: 2, at: [32, -720], turn: 90}
  - {start: 3, at: [-32, -800], turn: 90}
  - {start: 4, at: [32, -800], turn: 90}

# A script could open this door itself, but the bot plans only by a level's triggers.
triggers:
  - {signal: won, action: door, target: way_out, cycle: stay}
