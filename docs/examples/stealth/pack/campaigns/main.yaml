version: 1
title: The crystal
episodes:
  - hub: true # Each level stays as you left it.
    levels:
      - {map: court, title: The court, secret: none, secret_story: {text: You are away with the crystal.}}
      - {map: vault, title: The vault, next: court}
