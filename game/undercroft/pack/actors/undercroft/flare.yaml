version: 1
body: {radius: 5, height: 10, step: 0, gravity: 0.7, solid: false}
velocity: {}
sprite: {additive: true, scale: 0.7}
point_light: {color: [1.7, 0.42, 0.25], radius: 448, height: 20}
emitter: {kind: sparks, rate: 90, offset: [0, 0, 8], color: [2, 1.2, 0.8], end_color: [2, 0.25, 0.1]}
states:
  light: {ticks: 0, sound: flamst, next: burn}
  burn:
    - {sprite: flame, frames: ABCDEFGHABCDEFGHABCDEFGHABCDEFGHABCDEFGHABCDEFGHABCDEFGHABCDEFGH, ticks: 3, glow: true}
    - {frames: ABCDEFGHABCDEFGHABCDEFGHABCDEFGHABCDEFGHABCDEFGHABCDEFGHABCDEFGH, ticks: 3, glow: true}
    - {frames: ABCDEFGHABCDEFGHABCDEFGHABCDEFGHABCDEFGHABCDEFGHABCDEFGHABCDEFGH, ticks: 4, glow: true, next: gone}
