page:
  chat: Chat
  home: Home
  plans: Timers and rules
  lists: Lists
  connected: Connected
  offline: Not connected. Trying again…
  lost: The connection was lost. Please check whether it was done.
  locked: This page needs its link. Run “assistant web” where the assistant runs, then open the link or scan the code.
  welcome: What can I do for you?
  ask: Type a request
  send: Send
  talk: Hold to talk
  listening: Listening…
  needs_https: The microphone is off, because browsers allow it only over HTTPS. Set web.certificate in assistant.yaml.
  no_recogniser: &deaf The microphone is off, because audio.input is none and so no speech recogniser is loaded.
  no_microphone: The browser has no microphone, or may not use it.
  too_short: That was too short. Hold the button while you speak.
  yes: Yes
  no: No
  done: Done
  failed: Failed
  no_devices: There are no devices yet. Add them to devices.yaml, or let them announce themselves over MQTT.
  elsewhere: Elsewhere
  unavailable: Offline
  unknown: No report yet
  stale: old reading
  on: On
  off: Off
  is_open: Open
  closed: Closed
  is_locked: Locked
  unlocked: Unlocked
  open: Open
  close: Close
  stop: Stop
  lock: Lock
  unlock: Unlock
  press: Press
  start: Start
  pause: Pause
  dock: Dock
  play: Play
  next: Next
  previous: Previous
  brightness: Brightness
  speed: Speed
  position: Position
  volume: Volume
  kelvin: White
  color: Colour
  setpoint: Target
  lower: Lower
  raise: Raise
  mode: Mode
  scheduled: Timers and reminders
  no_scheduled: Say “set a timer for ten minutes”.
  timer: Timer
  rules: Rules
  no_rules: Say “when the back door opens, turn on the hall light”.
  routines: Routines
  no_routines: Say “when I say good night, turn off all the lights”.
  cancel: Cancel
  delete: Delete
  run: Run
  shopping: Shopping list
  add: Add an item
  tick_off: Tick off
  examples: [Turn on the lights, Set a timer for five minutes, Add milk to the shopping list]
  modes: {off: Off, heat: Heat, cool: Cool, auto: Auto}
  playback: {play: Playing, pause: Paused, stop: Stopped}
  activities: {start: Cleaning, pause: Paused, stop: Stopped, dock: Docked}
  routes: {local: Understood offline, llm: Language model, none: Not understood, announcement: Announcement}
  origins: {voice: spoken, mqtt: MQTT, terminal: terminal, mcp: MCP}
  stages: {pause: Pause after speech, recognise: Hearing, understand: Understanding, llm: Language model, act: Acting, total: Total}

replies:
  no_recogniser: *deaf
  malformed: The page sent something that I can't read. Please reload it.
