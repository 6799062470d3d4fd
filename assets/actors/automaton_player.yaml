# The player where the packs have no sprite for one.
version: 1
body: {radius: 16, height: 56}
velocity: {}
camera: {height: 41}
model: {file: models/automaton.glb, height: 50}
animation: {clip: idle}
