# Stands at each start of player 1 but the last.
version: 1
health: {immortal: true}
body: {radius: 16, height: 56, player: true}
velocity: {}
blood: blood
states:
  idle: {sprite: PLAY, frames: A}
