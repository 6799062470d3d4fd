version: 1
relic:
  title: Powder Horn
  text: The monsters that you kill explode. You are safe from it.
spoils: {blast: 45}
states: {icon: {sprite: BAR1, frames: A}}
