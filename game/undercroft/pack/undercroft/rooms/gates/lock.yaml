# Once unlocked, it stays open.
version: 1
roles: [lock]
items:
  - {use: jambs, with: {frame: $badge}, light: 0.75}
  - {use: leaf, with: {opens: {action: door, keys: $opener, cycle: stay}}}
  - {at: [-24, 0], height: 96, components: {point_light: {color: $signal, radius: 192}}}
