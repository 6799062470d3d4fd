version: 1
number: 2026
body: {radius: 8, height: 16, solid: false}
counts: true
velocity: {}
gives:
  powers: {area_map: for_ever}
  sound: getpow
  message: An area map
states:
  idle: {sprite: PMAP, frames: ABCDCB, ticks: 6, next: idle, glow: true}
