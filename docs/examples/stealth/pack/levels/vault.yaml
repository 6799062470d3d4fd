version: 1
items:
  - {box: [0, 0, 384, 256], name: hall, walls: bluestone, floor_texture: chequered_marble, light: 0.6}
  - {box: [-48, 96, 0, 160], ceiling: 96, light: 0.6, edges: {west: {texture: bronze_door, trigger: {action: exit}}}}
  # Press the switch, and the lamps go out. Three seconds later the door opens on an ambush.
  - {box: [192, 256, 256, 296], light: 0.6, edges: {north: {texture: SW1BRCOM, trigger: {repeats: false, steps: [
      {action: light, target: hall, offset: 0.3},
      {action: remove, target: lamps},
      {action: door, target: gate, cycle: stay, delay: 3},
      {action: spawn, actor: guard, at: ambush},
      {action: signal, name: alarm, delay: 1}]}}}}
  - {box: [384, 64, 400, 192], name: gate, ceiling: 0, sides: bronze_door}
  - {box: [400, 0, 576, 256], walls: red_fresco, light: 0.5}
  - {name: lamps, actor: brazier, at: [96, 32], repeat: {count: 2, step: [192, 0]},
     components: {point_light: {color: [1.6, 1.1, 0.6], radius: 300, height: 64}}}
  - {name: ambush, at: [456, 96], turn: 180, repeat: {count: 2, step: [0, 64]}}
  - {actor: prize, at: [540, 128]}
  - {start: 1, at: [40, 128]}
