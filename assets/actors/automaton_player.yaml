# The player where the packs have no PLAY sprite.
version: 1
health: {points: 100}
body: {radius: 16, height: 56}
velocity: {}
camera: {height: 41}
model: {file: models/automaton.glb, height: 50}
animation: {clip: idle}
gait: {}
