# It takes the place of Stoa's own.
version: 1
thief: {}
health: {points: 100}
body: {radius: 16, height: 56}
velocity: {}
camera: {height: 41}
states:
  idle: {sprite: PLAY, frames: A}
  die: {frames: HIJKLMN, ticks: 10}
