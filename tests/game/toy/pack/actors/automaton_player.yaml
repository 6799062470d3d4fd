version: 1
body: {radius: 16, height: 56}
velocity: {}
camera: {height: 41}
spring: {turns: 100}
