version: 1
velocity: {linear: [0, 0, 35]}
sprite: {translucency: 0.25}
leaves_mark: {pose: bullet_holeA}
states:
  drift:
    - {sprite: PUFF, frames: A, ticks: 4, glow: true}
    - {frames: BCD, ticks: 4, next: gone}
