version: 1
video:
  width: 0               # 0 to 16384; 0 is automatic
  height: 0              # 0 to 16384; 0 is automatic
  full_screen: off       # off, on
  pixel_scale: 1         # 1 to 64
  fov: 105               # 10 to 170
  max_fps: 0             # 0 to 10000; 0 is the display's
  dynamic_lights: on     # off, on
  mipmaps: on            # off, on, auto
  layout: wide           # single, dual, wide
sound:
  effects: 80            # 0 to 100
  music: 35              # 0 to 100
mouse:
  sensitivity: 100       # 0 to 1000
  vertical: normal       # off, normal, inverted
gamepad:
  sensitivity: 100       # 0 to 500
  vertical: normal       # off, normal, inverted
  dead_zone: 20          # 0 to 90
movement:
  always_run: off        # off, on
bindings:
  forward: [i, key_100, pad_up]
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
  jump: []
  fire: [f, left_ctrl, right_ctrl, mouse_left, right_trigger]
  use: [e, mouse_right, pad_a]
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
  noclip: [n]
  pause: [p, pause, pad_start]
  step: [period]
  quick_save: [f6]
  quick_load: [f9]
  previous_map: [left_bracket]
  next_map: [right_bracket]
  console: [grave]
  help: [f1]
  frame_rate: [f2]
  timeline: [f3]
  mipmaps: [m]
  next_view: [v]
  full_screen: [f11]
  menu: [escape]
