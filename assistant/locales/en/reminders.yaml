replies:
  # Setting
  timer_set: Timer set for {length}.
  timer_set_labelled: "{label} timer set for {length}."
  reminder_set: I'll remind you {when}.
  reminder_set_labelled: "I'll remind you {when}: {label}."
  alarm_set: The alarm will ring {when}.
  alarm_set_labelled: "The alarm will ring {when}: {label}."
  command_set: I'll {action} {when}.
  confirm: Shall I {action} {when}?
  go_ahead: Shall I go ahead?
  run_tool: run {tool}
  will_insist: I'll repeat it after {every}, up to {count} times, until you say "done".
  needs_daemon: It needs the daemon, which isn't running. Start it with "assistant run".
  no_daemon_to_end: I haven't done that, since the daemon isn't running to end it. Start it with "assistant run".
  clock_is_behind: My clock may be wrong, as it says {date}, {clock}.

  # Questions and refusals
  how_long: For how long?
  when_reminder: When shall I remind you?
  when_alarm: For what time?
  when_command: When?
  move_when: To when?
  what_time: At what time?
  which_half: In the morning, or in the evening?
  which_hours: From when to when on those days?
  which_day: It's past midnight. Do you mean {today}, which is today, or {tomorrow}?
  just_past: "{clock} has just passed. Do you mean {again}?"
  which: "Which one: {names}?"
  other_weekday: "That date is {date}. When do you mean?"
  night_or_day: At night, or in the afternoon?
  which_unclear: I can't tell which you mean, or for how long. Say its name, its time or its day.
  only_whole: "I can't change only that part of {name}, so I've left it."
  which_of_many: There are several. Which one? Say its name or its time.
  bad_time: I don't understand the time "{text}". Say it like "in 10 minutes", "tomorrow at 7 am" or "every Monday at 6 pm".
  bad_length: I don't understand the length of time "{text}". Say it like "10 minutes".
  length_limit: That must be between a second and {days} days.
  passed: That time has already passed.
  no_such_time: There is no such date or time.
  no_time: That must be at least a second.
  too_far: That is too far ahead.
  too_often: That is too often.
  too_many: I can't keep more than {limit} things scheduled. Please cancel some.
  no_place: I need to know where the home is for that. Set weather.location in assistant.yaml.
  no_sun: The sun doesn't do that here at this time of year.
  not_for_later: I can't schedule that, as it needs somebody there to confirm it.
  cannot_last: Only a command to devices can last for a while.
  cannot_put_back: I wouldn't know how to put {name} back afterwards, so I've left it.
  changed_meanwhile: That has changed or gone off since, so I've left it.
  gone: That is no longer scheduled.
  only_left: There is only {left} left.
  nothing_ringing: Nothing has just gone off.
  unknown_place: I don't know the time zone of {place}.

  # Times
  in: in {wait}
  in_at: in {wait}, at {clock}
  for: for {length}
  until: until {end}
  lasting: "{when}, {how_long}"
  starting: "{repeat}, starting {first}"
  ending: "{repeat} until {end}"
  days_and_times: "{days} {times}"
  at_clock: at {clock}
  at_many: "{count} times from {first} to {last}"
  at_sun: at {sun}
  before_sun: "{shift} before {sun}"
  after_sun: "{shift} after {sun}"
  sunrise: sunrise
  sunset: sunset
  dawn: dawn
  dusk: dusk
  every_step: every {step}
  every_minute: every minute
  every_hour: every hour
  every_day: every day
  every_week: every week
  every_month: every month
  every_year: every year
  every_day_n: every {count} days
  every_week_n: every {count} weeks
  every_month_n: every {count} months
  every_year_n: every {count} years
  every_weekday: every weekday
  every_weekend: every Saturday and Sunday
  every_named_day: every {days}
  on_weekdays: "{every} on {days}"
  on_nth: "{every} on the {nth} {days}"
  on_date: "{every} on {month} {day}"
  on_day: "{every} on the {nth}"
  on_last_day: "{every} on the last day"

  # Naming and listing
  name_timer: the timer for {length}
  name_timer_labelled: the {label} timer
  name_alarm: the alarm {when}
  name_alarm_labelled: the alarm "{label}" {when}
  name_reminder: the reminder {when}
  name_reminder_labelled: the reminder "{label}" {when}
  name_command_labelled: the command to {label} {when}
  unlabelled_alarm: alarm
  unlabelled_reminder: reminder
  entry: "{label}, {when}."
  entry_paused: "{label}, {when}, is paused."
  timer_left: "{name} has {left} left."
  timer_left_paused: "{name} is paused with {left} left."
  count_timer: You have {count} timers.
  count_alarm: You have {count} alarms.
  count_reminder: You have {count} reminders.
  count_command: You have {count} commands for later.
  count_any: {one: One thing is scheduled., other: "{count} things are scheduled."}
  and_more: And {count} more.
  and_many_more: And many more.
  none_timer: You have no timers.
  none_alarm: You have no alarms.
  none_reminder: You have no reminders.
  none_command: You have no commands for later.
  none_any: Nothing is scheduled.
  none_timer_on: You have no timers {day}.
  none_alarm_on: You have no alarms {day}.
  none_reminder_on: You have no reminders {day}.
  none_command_on: You have no commands scheduled {day}.
  none_any_on: Nothing is scheduled {day}.
  none_timer_such: You have no such timer.
  none_alarm_such: You have no such alarm.
  none_reminder_such: You have no such reminder.
  none_command_such: You have no such command for later.
  none_any_such: Nothing like that is scheduled.
  missed: "{when}: {text}"
  missed_earlier: There were {count} more before those.
  missed_nothing: I've announced nothing in the last day.

  # Changing
  cancelled: I've cancelled {name}.
  cancelled_many: I've cancelled all {count}.
  changed_many: I've changed all {count}.
  confirm_cancel: Nothing is ringing. Shall I cancel {name} for good?
  confirm_cancel_many: Shall I cancel all {count} of them?
  moved: "{label}: now {when}."
  skipped: I'll skip it {left_out}. The next is {next}.
  restored: It's back as it was. {entries}
  stopped: Stopped.
  acknowledged: "{label}: done. I won't repeat it."
  snoozed: I'll tell you again {when}.

  # Announcing
  timer_due: Your timer for {length} is done.
  timer_due_labelled: Your {label} timer is done.
  alarm_due: This is your alarm. It's {clock}.
  alarm_due_labelled: "Alarm: {label}. It's {clock}."
  reminder_due: This is your reminder.
  reminder_due_labelled: "Reminder: {label}."
  late: "This is late: it was due {when}."
  delayed: "This is late, from {when}. {text}"
  say_done: Say "done" when you have.
  last_time: This is the last time I'll say it.
  command_ran: "As scheduled: {outcome}"
  command_failed: "I was to {action}. {outcome}"
  command_refused: "I was to {action}, but didn't. {reason}"
  command_too_late: I was to {action} {when}, but couldn't then. It's too late now, so I haven't.
  command_uncertain: I was interrupted as I went to {action} {when}. It's uncertain whether that happened, so please check.
  command_waiting_for_broker: I can't {action} yet, as I can't reach the MQTT broker. I'll keep trying.
  command_will_retry: I'll try again in a minute.

  # The time and the date
  now_time: It's {clock}.
  now_date: It's {date}.
  now_both: It's {clock} on {date}.
  now_time_in: It's {clock} in {place}.
  now_date_in: It's {date} in {place}.
  now_both_in: It's {clock} on {date} in {place}.
  that_is: That's {when}.
  that_was: That was {when}.
  time_until: "{wait}, until {when}."
  days_until: {one: "One day, until {date}.", other: "{count} days, until {date}."}
