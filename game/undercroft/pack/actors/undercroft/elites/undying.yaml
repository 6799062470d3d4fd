version: 1
elite: {title: Undying, from_floor: 3}
point_light: {color: [0.3, 1.5, 0.4], radius: 176, height: 36}
vigor: {share: 1}
regrowth: {rate: 14, limit: 1}
