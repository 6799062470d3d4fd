version: 1
loot: {name: Crystal}
gives: {always: true, message: You have the crystal. Now get back to the gate.}
body: {radius: 16, height: 40, solid: false}
point_light: {color: [0.25, 0.6, 1], radius: 240, height: 24}
states:
  turn: {sprite: crystal, frames: ABCDEF, ticks: 4, glow: true, next: turn}
