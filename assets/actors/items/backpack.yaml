version: 1
number: 8
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: BPAK, frames: A}
