version: 1
elite: {title: Swift}
point_light: {color: [0.3, 1.1, 1.5], radius: 176, height: 36}
vigor: {share: 0.75}
haste: {share: 0.6}
