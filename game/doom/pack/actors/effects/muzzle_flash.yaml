version: 1
point_light: {color: [1.1, 0.85, 0.5], radius: 256, effect: true}
states:
  shine: {ticks: 4, next: gone}
