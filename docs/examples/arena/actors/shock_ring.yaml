# What the shock wave looks and sounds like.
version: 1
point_light: {color: [0.8, 1.6, 3], radius: 400, height: 40}
emitter: {kind: sparks, rate: 0, burst: 900, spread: 100, speed: 520, life: 0.6, gravity: 0,
          offset: [0, 0, 16], color: [1, 1.6, 2], end_color: [0.1, 0.3, 1]}
states:
  burst: {ticks: 8, sound: barexp, next: gone}
