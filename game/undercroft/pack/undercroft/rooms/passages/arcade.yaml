# Ribs divide it into bays.
version: 1
roles: [passage]
rise: [0, 0]
weight: 14
vary: {bays: whole($length / 128), bay: whole($length / $bays), drift: whole($shift / $bays)}
items:
  - {polygon: [[0, -96], [$length, $shift - 96], [$length, $shift + 96], [0, 96]], ceiling: 176, floor_texture: $paving}
  - at: [$bay, $drift]
    repeat: {count: $bays - 1, step: [$bay, $drift]}
    items:
      - {box: [-12, -104, 12, 104], ceiling: 144, sides: $trim, floor_texture: $cap, ceiling_texture: $cap}
      - {box: [-12, 68, 12, 112], solid: true, sides: $pillar, repeat: {count: 2, turn: 180}}
  - {use: lamp, at: [whole($bays / 2) * $bay + 56, $shift / 2]}
