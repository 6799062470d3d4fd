version: 1
vary: {r: [416, 448], eye: [sky, $cap], dip: [-16, 16]}
size: [$r, $r]
items:
  - {circle: {radius: $r, sides: 16}, ceiling: 192, light: $lit - 0.04}
  - {circle: {radius: 256, sides: 16}, ceiling: 256, walls: $accent, floor: $dip, sides: $trim, floor_texture: $paving}
  - {circle: {radius: 200, sides: 16}, ceiling: 304, walls: $trim, floor: 2 * $dip, sides: $trim, light: $lit + 0.06}
  - {circle: {radius: 128, sides: 16}, ceiling: 352, ceiling_texture: $eye, walls: $accent, floor: 3 * $dip,
     sides: $trim, floor_texture: $paving, light: $daylight}
  - {turn: 22.5, items: [{use: column, with: {foot: 0, top: 192}, at: [284, 0], repeat: {count: 8, turn: 45}}]}
  - {turn: 45, repeat: {count: 2, turn: 180}, items: [
      {use: sconce, with: {foot: 0}, at: [$r - 1, 0]},
      {turn: 90, items: [{use: panel, with: {foot: 0}, at: [$r - 1, 0]}]}]}
  - {use: wisp, with: {orbit: 96, altitude: 128, pace: 20, shine: $cold}}
  - {actor: $prize}
