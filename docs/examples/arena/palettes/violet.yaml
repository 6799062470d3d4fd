version: 1
turn: 250
saturation: 1.4
