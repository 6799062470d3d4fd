version: 1
elite: {title: Hulking}
point_light: {color: [1.3, 1.0, 0.3], radius: 176, height: 36}
vigor: {share: 2}
