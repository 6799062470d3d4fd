version: 1
number: 66
monster: true
body: {radius: 20, height: 56}
states:
  idle: {sprite: SKEL, frames: AB, ticks: 10, next: idle}
