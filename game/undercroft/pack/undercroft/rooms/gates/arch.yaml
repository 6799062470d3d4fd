version: 1
roles: [arch]
items:
  - {use: jambs, with: {frame: $trim}}
