# The level of the saves and demos beside it, which hold its fingerprint: never edit it.
version: 1
items:
  - box: [-256, -256, 256, 256]
  - {box: [64, -128, 192, 128], floor: 8}
  - {at: [128, 0], components: {platform: {low: 0, high: 20}}}
  - at: [-100, 100]
    components:
      spin: {yaw: 70}
      children: [{parent: {offset: [60, 0, 40]}, point_light: {radius: 200}}]
  - start: 1
