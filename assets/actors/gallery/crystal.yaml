version: 1
sprite: {translucency: 0.35}
point_light: {color: [0.4, 0.9, 1.4], radius: 320, height: 24}
states:
  turn: {sprite: crystal, frames: ABCDEF, ticks: 4, glow: true, next: turn}
