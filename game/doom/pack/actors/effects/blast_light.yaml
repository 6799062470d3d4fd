version: 1
point_light: {color: [1.3, 0.7, 0.25], radius: 288, effect: true}
states:
  shine: {ticks: 20, next: gone}
