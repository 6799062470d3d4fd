# Shows where something has come or gone.
version: 1
point_light: {color: [1.2, 0.5, 2], radius: 200, height: 32}
emitter: {kind: sparks, rate: 0, burst: 70, spread: 180, offset: [0, 0, 32], gravity: 0,
          color: [1.5, 1, 2], end_color: [0.4, 0.1, 1]}
states:
  flash: {ticks: 8, sound: telept, next: gone}
