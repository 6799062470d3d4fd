version: 1
relic:
  title: Tortoise Shell
  text: Take 20% less damage.
might: {damage_taken: 0.8}
states: {icon: {sprite: ARM1, frames: A}}
