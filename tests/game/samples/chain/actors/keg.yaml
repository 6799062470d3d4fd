version: 1
health: {points: 1}
body: {radius: 10, height: 40}
states:
  idle: {sprite: brazier, frames: A}
  die: {sprite: brazier, frames: A, ticks: 5, action: explode, damage: 100, next: gone}
