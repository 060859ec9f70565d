sentences:
  erase_history:
    - "(erase|delete|clear|wipe|forget) [all] [the|my|your] history"

replies:
  became_on: "{name} came on {when}."
  became_off: "{name} went off {when}."
  became_open: I last saw {name} open {when}.
  became_closed: I last saw {name} close {when}.
  became_locked: "{name} was locked {when}."
  became_unlocked: "{name} was unlocked {when}."
  became: "{name} last changed {when}, and was then {state}."
  now: It is {state} now.
  by_outside: "That wasn't me: it was done by hand, or by something else."
  by_spoken: Someone asked me to, by voice.
  by_spoken_in: Someone asked me to, by voice ({detail}).
  by_typed: I did that for a typed request ({detail}).
  by_assistant: That was me.
  by_web: Someone did that from the web page.
  by_routine: That was the routine "{detail}".
  by_rule: That was the rule "{detail}".
  by_schedule: That was a command set for that time.
  not_seen: I have no record of that for {name}. It wasn't me, or it was too long ago.
  no_device: I don't know a device called {name}.
  off: The history is turned off, so I can't tell.
  empty: Nothing has been recorded.
  count: "Changes recorded: {count}."
  confirm_erase: Erase the whole history? That can't be undone.
  erased: The history is erased.
  nothing_to_undo: There is nothing to undo.
  cannot_undo: I can't undo the last thing I did, or it changed nothing.
  undone_already: The last thing I did was an undo, and I don't go further back.
  changed_since: That has been changed since, so I've left it alone.
