# Regular expressions, which build on those of periods.yaml. § stands where a time was said.
macros:
  calendar_cue: calendar|schedule|agenda|diary|event|appointment|meeting|\bon\b|plan|free|busy|happening|doing|have|look
  diary: (?:my |the |our |§ )?(?:calendar|schedule|agenda|diary)
  events: (?:calendar )?(?:events?|appointments?|meetings?|plans)
  in_diary: (?:on|in|to|into|onto) <diary>
  then_time: '(?: (?:for |on |in |over )?(?:the (?:next |rest of )?)?§)*'
  show: '(?:what(?:''s| is| are)|whats|tell me(?: about)?|show(?: me)?|read(?: me)?|list|check|give me)'
  add: (?:add|put|create|make|schedule|book|set up|enter)
  no_title: (?:an? |the )?(?:new )?(?:calendar )?(?:event|entry|something|this|that|it)?
questions:
  - '(?:<show> |what do i have |what have i got |is there anything |do i have anything |what events are )?(?:<in_diary>|<diary>)(?: like)?<then_time>'
  - (?:tell me |check )?what(?:'s| is) <in_diary><then_time>
  - '(?:what|how) does (?:<diary>|my day|my §) look(?: like)?<then_time>'
  - '(?:<show>|do i have|have i got|are there|is there|when(?:''s| is)) (?:any |an? |my |the |all my |§ )?(?:next |upcoming )?<events><then_time>(?: <in_diary>| coming up| scheduled)?<then_time>'
  - '(?:what|which|how many) <events> (?:do i have|have i got|are there)(?: <in_diary>)?<then_time>'
  - '(?:what (?:do|did) i have|what have i got|do i have anything)(?: on| planned| scheduled| going on)? §<then_time>'
  - '(?:what(?:''s| is) (?:on|planned|scheduled)|what am i doing|am i (?:free|busy))(?: on)? §<then_time>'
follow_ups:
  - (?:and|and what about|what about|how about) (?:on )?§
additions:
  - '<add> (?:an? )?(?:new )?(?:calendar (?:event|entry)|event|entry)(?: <in_diary>)?(?:(?: called| named| titled| for|:) (?P<title>.+?))?(?: <in_diary>)?'
  - <add> (?P<title>.+?) <in_diary>
  - <add> <in_diary>[:,]? (?P<title>.+)
  - '(?:add|create|schedule|set up) (?:an? )?(?P<title>(?:[\w'']+ )?(?:meeting|appointment)(?: (?:with|about) .+)?)'

sentences:
  get_events:
    - "(when is|when's|what time is) (my|our|the) [next] {about} (appointment|meeting|event)"
    - "(when is|when's|what time is) (my|our|the) [next] (appointment|meeting) (with|at) [the] {about}"
    - "(when is|when's|find|look up) [my|our|the] {about} (in|on) (my|our|the) calendar"

replies:
  service: the calendar server
  feed: the calendar {name}
  read_only: I can only read your calendars. Adding events needs a CalDAV server in the settings.
  no_calendars: The calendar account has no calendar for events.
  no_such_calendar: The calendar account has no calendar called {name}.
  nothing: There is nothing in your calendar {when}.
  nothing_found: I found nothing {when} in the calendars that I could read.
  nothing_about: I found no event about {about} {when}.
  day: "{day}: {events}."
  at: "{title} at {clock}"
  until: "{title} until {clock}"
  whole_day: "{title} all day"
  untitled: an event with no title
  more: {one: There is one more., other: "There are {count} more."}
  which_title: What shall I call it?
  which_time: When is it?
  unclear_time: I can't put that time in a calendar. Please name a day, and a time if it has one.
  passed: That time has passed, or doesn't exist.
  timed: "{day} from {start} to {end}"
  all_day: "{day}, all day"
  repeating: "{when}, repeating {every}"
  on_days: "{every} on {days}"
  up_to: "{every} until {day}"
  daily: {one: daily, other: "every {count} days"}
  weekly: {one: weekly, other: "every {count} weeks"}
  monthly: {one: monthly, other: "every {count} months"}
  yearly: {one: yearly, other: "every {count} years"}
  confirm: Shall I add "{title}" to your calendar, {when}?
  added: I've added "{title}" to your calendar.
  removed: I've taken "{title}" out of your calendar.
  uncertain: The calendar server didn't answer in time, so I don't know whether the event was added. Please check.
