version: 1
loot: {name: Jar of coins}
gives: {always: true, message: You take a jar of coins.}
body: {radius: 16, height: 24, solid: false}
sprite: {pose: amphoraA, scale: 0.6}
