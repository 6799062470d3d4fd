version: 1
number: 58
monster: true
body: {radius: 30, height: 56}
sprite: {translucency: 0.7}
states:
  idle: {sprite: SARG, frames: AB, ticks: 10, next: idle}
