# Regular expressions, which build on those of times.yaml.
tables:
  vague: # as the time reader takes it, and as people say it
    3 days: (?:(?:for|over|in) )?the (?:next|coming) days
    7 days: '(?:(?:for|over|in|during) )?the week(?: ahead|s)?'
macros:
  lead_in: 'on ' # the start of a time that may belong to the request too, as in "what's on Friday"
  possessive: (?:(?<=today)|(?<=tomorrow)|(?<=tonight))'?s\b|(?:(?<=day)|(?<=week)|(?<=weekend))'s\b
  closing: \b(?:please|for me|thanks|thank you|jarvis|alexa)
replies:
  unreadable: I can't tell when "{text}" is.
  no_such_day: There is no such day.
  next: over the next {length}
  next_days: over the next {count} days
  weekend: this weekend
  between: from {first} to {last}
  this_morning: this morning
  this_midday: today around midday
  this_afternoon: this afternoon
  this_evening: this evening
  this_night: tonight
  morning: "{day} morning"
  midday: "{day} around midday"
  afternoon: "{day} afternoon"
  evening: "{day} evening"
  night: "{day} night"
