version: 1
roles: [door]
items:
  - {use: jambs, with: {frame: $trim}, light: $lit + 0.16}
  - {use: leaf, with: {opens: {action: door, by: anyone, speed: 140}}}
