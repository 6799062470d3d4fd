# What rooms share. Each part lists the $names that it needs, beyond those of the theme.
version: 1
locks:
  - {key: red_skull_key, opener: red_skull, badge: DOORRED2, signal: [1.2, 0.15, 0.1]}
  - {key: blue_skull_key, opener: blue_skull, badge: DOORBLU2, signal: [0.15, 0.3, 1.4]}
  - {key: yellow_skull_key, opener: yellow_skull, badge: DOORYEL2, signal: [1.1, 0.9, 0.1]}

parts:
  # Every piece begins with these.
  surfaces: {floor: 0, ceiling: 128, walls: $wall, floor_texture: $ground, ceiling_texture: $roof,
             light: $lit, tint: $tint}

  # A hall, $w and $h from the middle and $top high, with a cornice and with $cut off each corner.
  hall:
    - {polygon: [[-$w, $cut - $h], [$cut - $w, -$h], [$w - $cut, -$h], [$w, $cut - $h],
                 [$w, $h - $cut], [$w - $cut, $h], [$cut - $w, $h], [-$w, $h - $cut]],
       ceiling: $top - 32, floor_texture: $cap, ceiling_texture: $cap}
    - {with: {x: $w - 24, y: $h - 24, c: $cut - 14}, ceiling: $top, walls: $trim,
       polygon: [[-$x, $c - $y], [$c - $x, -$y], [$x - $c, -$y], [$x, $c - $y],
                 [$x, $y - $c], [$x - $c, $y], [$c - $x, $y], [-$x, $y - $c]]}

  # Half a round, of radius $r, that opens to the west.
  tier:
    - {polygon: [[-128, -$r], [0.25 * $r, -$r], [0.75 * $r, -0.75 * $r], [$r, -0.25 * $r], [$r, 0.25 * $r],
                 [0.75 * $r, 0.75 * $r], [0.25 * $r, $r], [-128, $r]]}

  # $foot and $top: the floor and the ceiling around it.
  column:
    - {box: [-24, -24, 24, 24], floor: $foot + 32, ceiling: $top - 24, sides: $trim,
       floor_texture: $cap, ceiling_texture: $cap}
    - {circle: {radius: 16, sides: 8}, solid: true, sides: $pillar}

  # These stand against a wall to their east.
  pilaster:
    - {polygon: [[0, -24], [0, 24], [-12, 16], [-12, -16]], solid: true, sides: $pillar}
  panel: # $foot
    - {box: [0, -32, 8, 32], floor: $foot + 32, ceiling: $foot + 160, walls: $trim, light: $lit + 0.12,
       floor_texture: $cap, ceiling_texture: $cap,
       edges: {east: {texture: {name: $ornament, offset: [0, $foot + 32]}}}}
  sconce: # $foot
    - {polygon: [[0, -32], [40, -20], [40, 20], [0, 32]], floor: $foot + 48, ceiling: $foot + 136,
       walls: $accent, light: $lit + 0.25, floor_texture: $cap, ceiling_texture: $cap}
    - {actor: $small_torch, at: [14, 0], components: {point_light: {color: $fire, radius: 288, effect: false}}}
  cascade: # $foot, $top
    - {box: [0, -32, 16, 32], floor: $foot, ceiling: $top, walls: $trim, floor_texture: $liquid, floor_light: $gleam,
       ceiling_texture: $cap, light: $daylight, edges: {east: {texture: $fall}}}

  fire:
    - {actor: $torch, components: {point_light: {color: $fire, radius: 432, effect: false}}}

  lamp: # It hangs from the ceiling.
    - {actor: lantern, components: {point_light: {color: [1.0, 0.65, 0.3], radius: 320}}}

  # A light that circles at $orbit and $altitude, turning by $pace degrees a second.
  wisp:
    - components:
        spin: {yaw: $pace}
        children:
          - parent: {offset: [$orbit, 0, $altitude]}
            sprite: {pose: wispA, additive: true, glows: true}
            point_light: {color: $shine, radius: 480}

  # Eastward from $foot: $count steps, each $up high and $tread deep, and $half wide to either side.
  stairs:
    - {box: [0, -$half, $tread, $half], floor: $foot + $up, sides: $trim, walls: $accent,
       floor_texture: $paving, repeat: {count: $count, step: [$tread, 0, $up]},
       edges: {west: {texture: {name: $riser, offset: [0, $foot]}}}}

  # A barrel vault from west to east, $long and $half to either side, that springs from $top.
  vault:
    - repeat: {count: 2, turn: 180}
      items:
        - {box: [-$long, 0, $long, $half / 2], ceiling: $top + $half * 0.75, ceiling_slope: [0, -0.25]}
        - {box: [-$long, 0, $long, $half * 0.375], at: [0, $half / 2], ceiling: $top + $half * 0.625,
           ceiling_slope: [0, -0.833333]}
        - {box: [-$long, 0, $long, $half / 8], at: [0, $half * 0.875], ceiling: $top + $half * 0.3125,
           ceiling_slope: [0, -2.5]}

  # Four slopes that rise from $top, $half from the middle, to a point.
  spire:
    - {polygon: [[0, 0], [$half, -$half], [$half, $half]], ceiling: $top + $half * 0.75,
       ceiling_slope: [-0.75, 0], repeat: {count: 4, turn: 90}}

  # $foot
  pedestal:
    - {circle: {radius: 40, sides: 8}, floor: $foot + 8, sides: $trim, floor_texture: $cap, light: $lit + 0.25}
    - {actor: $prize}

  # The jambs of a gate, in $frame, with its opening from x = 16 to 32 left plain.
  jambs:
    - floor_texture: $cap
      ceiling_texture: $cap
      walls: $frame
      items:
        - {polygon: [[0, -80], [16, -64], [16, 64], [0, 80]]}
        - {box: [16, -64, 48, 64]}
  leaf: # $opens: its trigger.
    - {box: [16, -64, 32, 64], ceiling: 0, walls: DOORTRAK, floor_texture: $cap, ceiling_texture: $cap,
       trigger: $opens, edges: {west: {texture: $door}, east: {texture: $door}}}

  # A stair down into the dark, eastward from height $foot, that ends the floor.
  descent:
    - {box: [0, -64, 16, 64], floor: $foot, ceiling: $foot + 128, walls: $trim, light: 0.7,
       floor_texture: $cap, ceiling_texture: $cap}
    - {box: [4, -32, 12, 32], floor: $foot, ceiling: $foot + 112, light: 1, sides: $trim,
       floor_texture: $cap, ceiling_texture: $cap, edges: {west: {texture: EXITSIGN}}}
    - {box: [16, -64, 48, 64], floor: $foot - 16, headroom: 144, light: 0.4, walls: $accent,
       floor_texture: $paving, repeat: {count: 3, step: [32, 0, -16]}}
    - {box: [112, -64, 224, 64], floor: $foot - 64, headroom: 144, light: 0.1, walls: $accent,
       floor_texture: $paving, trigger: {action: exit, when: crossed}}
    - {at: [180, 0], height: 40, components: {point_light: {color: $cold, radius: 300}}}
