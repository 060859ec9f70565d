replies:
  unknown_device: I don't know a device called "{name}".
  unknown_device_in: I don't know a device called "{name}" in "{room}".
  unknown_room: I don't know a room called "{name}".
  unknown_color: I don't know the colour "{name}".
  nothing_can: I don't know a device for that.
  nothing_can_in: I don't know a device for that in "{room}".
  cannot: "{name} can't do that."
  cannot_tell: I can't tell that about {name}.
  none_left: That leaves no device.
  needs_value: To what value?
  which_device: Which device do you mean?
  which_room: In which room?
  which_of: "{choices}?"
  out_of_range: I can set {name} from {low} to {high}.
  is_off: I left {name} switched off.
  level_unknown: I don't know the present level of {name}. Tell me what to set it to.
  left_alone: Okay, I'll leave it.
  condition_unmet: That isn't so at the moment, so I changed nothing.
  "yes": Yes, {statement}
  "no": No, {statement}
  none: "None: {statement}"
  none_of_many: None of the {count}.
  no_of_many: No, none of the {count}.
  so_many: "{count}: {statement}"
  there_are: {one: "One: {names}.", other: "There are {count}."}
  none_offline: Nothing there is known to be offline.
  you_can_say: You can say {examples}.
  quoted: '"{text}"'
  example_brightness: dim {name} to 30 percent
  example_setpoint: turn up {name}
  example_open: close {name}
  example_locked: is {name} locked
  example_playback: pause {name}
  example_activity: start {name}
  example_on: turn off {name}
other_examples: [set a timer for ten minutes, what's the weather tomorrow]
sentences:
  what_can_i_say:
    - "what (can|could|should|do) I (say|ask|tell you) [you] [to do]"
    - "what [else] (can you do|can you help [me] with|can you control|do you understand) [for me]"
    - "(help|help me|I need help|give me [some] examples)"
