version: 1
velocity: {linear: [0, 0, 35]}
sprite: {translucency: 0.4}
states:
  drift: {sprite: PUFF, frames: BCBCD, ticks: 4, next: gone}
