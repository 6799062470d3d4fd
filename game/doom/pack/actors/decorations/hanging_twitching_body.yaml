version: 1
number: 49
hangs: true
body: {radius: 16, height: 68}
states:
  idle: {sprite: GOR1, frames: A, ticks: 10, next: twitch}
  twitch: {sprite: GOR1, frames: B, ticks: 15, next: jerk}
  jerk: {sprite: GOR1, frames: C, ticks: 8, next: settle}
  settle: {sprite: GOR1, frames: B, ticks: 6, next: idle}
