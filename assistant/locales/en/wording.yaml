lower_case: true
needs_no_article: "^\\S+['’]s |(?i:^the |^my )| \\d+$"
pet_name: (?!(?i:tv|telly|television|speakers?|radio|stereo|player|soundbar|projector|receiver|vacuum|hoover|robot)$)[A-Z][a-z]+
plural_name: "(?i)[^su'’]s$"
replies:
  the: the {name}
  in_room: "{name} in {room}"
  several: "{count} {things}"
  percent: "{number}%"
  kelvin: "{number} kelvin"
  degrees: {one: "{number} degree", other: "{number} degrees"}
  is: {one: "{name} is {state}.", other: "{name} are {state}."}
  already: {one: "{name} is already {state}.", other: "{name} are already {state}."}
  was: {one: "{name} was {state} {ago}, and has been silent since.", other: "{name} were {state} {ago}, and have been silent since."}
  adjusted: I've adjusted {name}.
  sent: I've sent that to {name}.
  next: Skipped ahead on {name}.
  previous: Went back on {name}.
  some_of: That worked for {done} of {count}.
  offline: {one: "{name} is offline.", other: "{name} are offline."}
  unknown: The state of {name} is unknown.
  no_answer: "{name} didn't answer."
  not_done: "{name} didn't do that."
  no_broker: I can't reach your devices, because the MQTT broker is away. Nothing was done.
  temperature_in: it's {state} in {room}.
  question: "{action}?"
  minutes_ago: {one: a minute ago, other: "{count} minutes ago"}
  hours_ago: {one: an hour ago, other: "{count} hours ago"}
  days_ago: {one: a day ago, other: "{count} days ago"}
plurals: {light: lights, switch: switches, fan: fans, lock: locks, valve: valves, climate: thermostats, media_player: players, sensor: sensors, binary_sensor: sensors, other: devices}
told_apart: {light: "{} light", fan: "{} fan", switch: "{} switch", binary_sensor: "{} sensor"}
states:
  offline: offline
  unknown: unknown
  on_true: "on"
  on_false: "off"
  open_true: open
  open_false: closed
  opening: opening
  closing: closing
  under_way: working on it
  stop_true: stopped
  press_true: pressed
  locked_true: locked
  locked_false: unlocked
  muted_true: muted
  muted_false: unmuted
  brightness: at {}
  speed: at {}
  position: "{} open"
  volume: at volume {}
  kelvin: at {}
  setpoint: set to {}
  temperature: reading {}
  mode: in {} mode
  mode_off: "off"
  mode_heat: on, in heating mode
  mode_cool: on, in cooling mode
  mode_auto: on, in automatic mode
  playback_play: playing
  playback_pause: paused
  playback_stop: stopped
  activity_start: cleaning
  activity_pause: paused
  activity_stop: stopped
  activity_dock: at or heading for its dock
flags: # false, then true
  door: &opening [closed, open]
  window: *opening
  garage_door: *opening
  opening: *opening
  lock: [locked, unlocked]
  motion: [clear, detecting motion]
  occupancy: &presence [clear, detecting someone]
  presence: *presence
  moisture: [dry, wet]
  smoke: [clear, detecting smoke]
  gas: [clear, detecting gas]
  sound: [quiet, detecting sound]
  battery: [fine, low]
  tamper: [clear, reporting tampering]
  problem: [fine, reporting a problem]
  connectivity: [disconnected, connected]
  other: ["off", "on"]
orders:
  on_true: turn on {name}
  on_false: turn off {name}
  open_true: open {name}
  open_false: close {name}
  stop_true: stop {name}
  press_true: press {name}
  locked_true: lock {name}
  locked_false: unlock {name}
  muted_true: mute {name}
  muted_false: unmute {name}
  mode_off: turn off {name}
  playback_play: resume {name}
  playback_pause: pause {name}
  playback_stop: stop {name}
  playback_next: skip ahead on {name}
  playback_previous: go back on {name}
  activity_start: start {name}
  activity_pause: pause {name}
  activity_stop: stop {name}
  activity_dock: send {name} to its dock
  set: set {name} to {value}
modes: {heat: heating, cool: cooling, auto: automatic, fan_only: fan only}
colors:
  {red: red, orange: orange, amber: amber, yellow: yellow, lime: lime, green: green, light_green: light green,
   turquoise: turquoise, cyan: cyan, light_blue: light blue, blue: blue, purple: purple, lavender: lavender,
   magenta: magenta, pink: pink, peach: peach, brown: brown, white: white, candlelight: like candlelight,
   warm_white: warm white, neutral_white: neutral white, cool_white: cool white, daylight: daylight white}
