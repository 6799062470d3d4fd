# Low and close, with tombs for cover.
version: 1
themes: [crypt, tomb, furnace]
vary: {w: [384, 448], h: 288}
size: [$w, $h]
items:
  - {box: [-$w, -$h, $w, $h], ceiling: 144, light: $lit - 0.04}
  - {use: spire, with: {half: 96, top: 144}, at: [-224, 0], repeat: {count: 3, step: [224, 0]}, floor_texture: $paving,
     light: $lit + 0.06}
  - repeat: {count: 2, turn: 180}
    items:
      - {box: [-16, -16, 16, 16], solid: true, sides: $pillar, at: [-336, 112], repeat: {count: 4, step: [224, 0]}}
      - repeat: {count: 2, step: [448, 0]}
        items:
          - {box: [-272, 176, -176, 224], floor: 36, ceiling: 144, sides: $accent, floor_texture: $cap}
          - {box: [-288, $h, -160, $h + 48], floor: 48, ceiling: 104, walls: SKULWALL, floor_texture: FLAT5_6,
             light: $lit + 0.1, light_pattern: flicker}
      - {actor: candle, at: [-224, 200], components: {point_light: {color: $fire, radius: 288, height: 40, effect: false}}}
  - {actor: $prize}
