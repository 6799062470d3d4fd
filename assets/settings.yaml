# The defaults. A player's own settings.yaml is read over these.
version: 1
video:
  width: 0
  height: 0
  full_screen: off
  pixel_scale: 1
  fov: 90
  max_fps: 0
  dynamic_lights: on
  shot_marks: on
  mipmaps: auto
  layout: dual
sound:
  effects: 80
  music: 80
mouse:
  sensitivity: 100
  vertical: normal
gamepad:
  sensitivity: 100
  vertical: normal
  dead_zone: 20
movement:
  always_run: off
rewind:
  seconds: 60
  megabytes: 256
bindings:
  forward: [w, up, left_stick_up]
  back: [s, down, left_stick_down]
  step_left: [a, left_stick_left]
  step_right: [d, left_stick_right]
  turn_left: [left, right_stick_left]
  turn_right: [right, right_stick_right]
  look_up: [page_up, right_stick_up]
  look_down: [page_down, right_stick_down]
  look_ahead: [end, right_stick_click]
  run: [left_shift, right_shift, left_trigger]
  toggle_run: [r, left_stick_click]
  jump: [space, pad_b]
  sink: [c]
  fire: [f, left_ctrl, right_ctrl, mouse_left, right_trigger]
  use: [e, enter, mouse_right, pad_a]
  next_weapon: [wheel_down, right_shoulder]
  previous_weapon: [wheel_up, left_shoulder]
  weapon_1: [1]
  weapon_2: [2]
  weapon_3: [3]
  weapon_4: [4]
  weapon_5: [5]
  weapon_6: [6]
  weapon_7: [7]
  weapon_8: [8]
  weapon_9: [9]
  automap: [tab, pad_back]
  map_follow: [g, pad_y]
  map_zoom_in: [equals, pad_up]
  map_zoom_out: [minus, pad_down]
  chat: [t]
  scores: [b]
  pause: [p, pause]
  step: [period]
  step_back: [comma]
  scrub_back: [backspace, pad_left]
  scrub_forward: [backslash, pad_right]
  quick_save: [f6]
  quick_load: [f9]
  console: [grave]
  inspector: [f4]
  help: [f1]
  frame_rate: [f2]
  timeline: [f3]
  full_screen: [f11]
  screenshot: [f12, print_screen]
  menu: [escape, pad_start]
