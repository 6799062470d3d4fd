version: 1
states:
  burn:
    - {sprite: brazier, frames: A, ticks: 3}
    - {frames: A, ticks: 1, action: explode, damage: 30, next: gone}
