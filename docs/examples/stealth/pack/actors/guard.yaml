version: 1
guard: {}
path_follower: {paused: true}
body: {monster: true}
velocity: {}
model: {file: models/automaton.glb, height: 56}
animation: {clip: idle}
gait: {}
