replies:
  unknown: There is no tool called {tool}.
  bad_arguments: "Those arguments don't fit {tool}: {faults}."
  too_many_steps: That has too many steps, or it leads back to itself.
  not_by_voice: I don't unlock or open that by voice. You can type the request instead.
  not_unattended: I don't unlock or open {name} when nobody is there to confirm it.
  confirm: "{action}: shall I go ahead?"
  confirm_with: "{action}, with {arguments}: shall I go ahead?"
  timed_out: "{action} took too long, so I gave up."
  outcome_unknown: "{action} took too long. The outcome is unknown, so please check before you ask again."
  not_saved: I couldn't save that. The disk may be full or read-only.
  failed: "{action} failed."
  device_gone: That device is no longer in the home.
  device_cannot: "{name} can't do that."
  no_devices: No device matches that.
  more_devices: "{count} more match."
  finished: Done.
  still_running: "{action} is still busy with earlier requests."
  server_gone: I can't reach {server}.
  app_cannot_ask: That needs the person's own yes, and this app has no way to ask for it. Nothing was done.
