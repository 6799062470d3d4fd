version: 1
body: {radius: 1, height: 4, solid: false}
velocity: {linear: [0, 0, 70]}
states:
  fall: {sprite: BLUD, frames: CBA, ticks: 8, next: gone}
