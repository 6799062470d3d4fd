version: 1
elite: {title: Vampiric, from_floor: 4}
point_light: {color: [1.6, 0.1, 0.3], radius: 176, height: 36}
vigor: {share: 1}
leech: {share: 5}
