version: 1
elite: {title: Savage, from_floor: 5}
point_light: {color: [1.1, 0.3, 1.6], radius: 176, height: 36}
vigor: {share: 1}
fury: {wounded: 0.8}
