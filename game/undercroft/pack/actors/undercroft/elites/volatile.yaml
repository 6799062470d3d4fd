version: 1
elite: {title: Volatile, from_floor: 2, parting: last_gasp}
point_light: {color: [1.4, 1.4, 0.2], radius: 176, height: 36}
vigor: {share: 0.75}
