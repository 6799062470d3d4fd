version: 1
guard: {}
path_follower: {}
body: {monster: true}
velocity: {}
model: {file: models/automaton.glb, height: 56}
animation: {clip: idle}
gait: {}
