version: 1
elite: {title: Blazing, from_floor: 2}
point_light: {color: [1.7, 0.5, 0.1], radius: 176, height: 36}
vigor: {share: 1}
venom: {fire: 0.6}
