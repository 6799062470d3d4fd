version: 1
body: {radius: 10, height: 40}
states:
  idle: {sprite: amphora, frames: A}
