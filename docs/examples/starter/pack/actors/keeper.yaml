# It stands with its back to the player until it hears a shot, or sees them.
version: 1
monster: true
health: {points: 20, full: 60}
mending: {points: 5}
body: {radius: 20, height: 56}
velocity: {}
hunter: {step: 8}
model: {file: models/automaton.glb, height: 56}
animation: {clip: idle}
gait: {}
states:
  watch: {ticks: 10, action: look, next: watch}
  chase: {ticks: 3, action: chase, next: chase}
  melee:
    - {ticks: 10, action: face}
    - {ticks: 10, action: melee, damage: 2d6, next: chase}
  die: {ticks: 5}
