version: 1
health: {points: 1000}
body: {radius: 10, height: 40}
states:
  idle: {sprite: brazier, frames: A}
