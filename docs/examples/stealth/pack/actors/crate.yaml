version: 1
pushable: {}
body: {radius: 20, height: 40}
velocity: {}
model: {file: models/crate.obj, height: 40}
