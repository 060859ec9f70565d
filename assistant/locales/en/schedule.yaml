# Regular expressions over the words as they were said. They build on times.yaml, which explains the form.
tables:
  kind:
    timer: timers?|count ?downs?
    alarm: alarm clocks?|(?:wake[ -]?up )?alarms?|wake[ -]?up calls?
    reminder: reminders?|alerts?
    command: '(?:scheduled|delayed|planned) (?:commands?|actions?|tasks?)|commands?(?: for later)?|schedules'
    any: 'everything(?: that''s| that is)? scheduled'
  action:
    cancel: 'cancel|delete|remove|clear|erase|drop|scrap|kill|get rid of|forget(?: about)?|call off|take off|unset'
    stop: stop|turn off|switch off|shut off|silence|dismiss|end|acknowledge|off
    pause: pause|hold|suspend|disable|deactivate|freeze
    resume: resume|continue|unpause|enable|re-?enable|reactivate|turn back on|back on
    restart: restart|reset
    skip: skip
  position: {next: next|upcoming|earliest, last: last|latest|newest, 1: first|1st, 2: second|2nd, 3: third|3rd}

macros:
  # No other expression is tried, or even compiled, for a sentence with neither of these.
  topic_cue: |-
    \b(?:timer|count ?down|count|alarm|remind|alert|wake|time\b|date\b|day|year|month\b|snooze|miss|schedul|delayed|
    make sure|forget|notif|ping me|tell me|let me know|how long|how much longer|minute|hour|second|get me up|get up|
    nag|remember|be up|when(?:'s| is| does| will)|commands?\b|planned)
  time_cue: |-
    (?:\b|\d)(?:min|hours?\b|hrs?\b|sec|[ap]\.? ?m\b|o.?clock|noon|mid(?:night|day)|tom+or+ow|tonight|today|morning|
    afternoon|evening|at night|every|each|(?:dai|night|week|hour|month)ly|sun ?(?:set|rise|down|up|goes|comes)|dawn|
    dusk|nightfall|daybreak|gets (?:dark|light)|[a-z]+days?\b|days?\b|week|month|until|till\b|past\b|quarter|on the \d|(?:jan|febr)uary|march|
    april|may\b|ju(?:ne|ly)|august|[a-z]+[mo]ber\b)|\d:\d|\d[smh]\b|
    \b(?:at|by|around|from|between) (?:\d|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|half|twenty)
  edge: (?![\w'])
  all: all|every(?:thing)?(?! (?:day|week|morning|night|[a-z]+day))|any|both
  plural: .*[a-z]s|every.*
  little_word: |-
    the|my|our|a|an|of|for|to|about|that|this|on|at|in|is|are|set|called|named|labell?ed|i|have|'ve|me|one|ones|
    current(?:ly)?|active|running|pending|scheduled|existing|upcoming|coming|up|right|now|please|left|there|list|
    different|any|all|you|had|made|times?|settings?|timings?|still|going|timer|alarm|reminder|which|wake|were|was|do|got
  no_description: except|but|not|other|apart|after|before|from|rest|only|just|once|if|unless|and|or|paused|been|earlier|forward

  answer: |-
    (?:(?:ok(?:ay)?|yes|yeah|alright|please)[, ]+)?(?:stop(?: it| that| ringing)?|enough|that's enough|(?:be )?quiet|
    silence|shut up|dismiss|turn (?:it|that) off|i'?m (?:up|awake)|
    (?P<done>(?:it's |all |i'm )?done|acknowledged?|taken|i(?:'ve| have)? (?:just |already )?(?:did|done|took|taken)
    (?: (?:it|that|them|those|my [a-z]+|the [a-z]+))?(?: already)?)|
    (?:ok(?:ay)?|got it|will do|thanks|thank you|alright|i know|i heard you)|
    (?P<more>\w+ more minutes?))(?:[, ]+(?:please|thanks|thank you))?

  thing: '(?:(?P<which>.*?) )??(?P<kind><kind>)(?: (?P<which_>.+?))??'
  timer: timer|count ?down|\bcount\b|\btime (?:me|the|my)\b
  i_want: '(?:(?:i|we) (?:need|want|would like)|i''d like|let''s|lets)(?: you)?(?: to)?'
  make: 'set ?(?:up)?|start|create|make|add|put(?: on| in)?|schedule|give me|send me|run|begin|turn on|program|have'
  an: (?:an?|the|my|another|one|a new|new|a second)
  name: '(?!(?:off|on|for|and|no|not|is|what|how|cancel|stop|turn|\w+n''t)\b)\w[\w''-]*(?: (?!and\b)[\w''-]+){0,2}?'
  set_timer: |-
    (?:(?:<i_want> )?(?:<make> )?(?:me )?(?:<an> )?(?:(?P<name><name>) )??(?:timer|count ?down)(?: on| going| set| for| of| to)?
    (?: (?:(?:called|named|labell?ed|for)(?: the| my)?|to(?! (?:turn|switch|open|close|lock|unlock|start|stop|dim) )) (?P<name_>(?!-)(?:(?!\band\b).)+?))?(?: for)?|
    count(?: down)?(?: from)?|time (?:me|(?:the|my) (?P<name__><name>)))

  several_timers: '(?:<i_want> )?(?:<make> )?(?:me )?(?:(?:two|three|four|five|[2-5]) )?timers[,:]? '
  between_timers: ",? and (?:also )?|, "
  another_timer: '(?:<make> )?(?:(?:another|the other|a second|a third)(?: one)?|one more|one(?= for| of| called)) '
  listed_timer: '(?:(?:called|named|for)(?: the| my)? (?P<name><name>))?(?: ?for| ?of)?'

  alarm: '(?:wake[ -]?up )?alarm(?: clock)?|wake[ -]?up call'
  a_reminder: (?:(?:new|repeating|recurring|event|appointment|important|insistent|persistent) )*(?:reminder|(?<!turn on )notification|alert(?! me| us))
  remind: |-
    (?:(?:don't forget|be sure|make sure|remember) (?:to|you) |<i_want> )?(?:(?:keep reminding|remind|nag)(?: me| us)?(?: again)?|be reminded)|
    (?:<i_want> )?(?:<make> )?(?:me )?(?:<an> )?<a_reminder>(?: for me)?(?: set)?|
    (?:make sure|see to it|ensure)(?: that)? (?:i|we)(?: don't forget| remember)?|(?:don't|do not) let (?:me|us) forget|
    (?:help me |i (?:need|have) to |i must )?remember(?= to )
  tell: (?:alert|notify|ping|tell|warn|buzz) (?:me|us)|let me know
  wake: |-
    (?:<i_want> |i have to )?(?:wake(?: me| us)?(?: up)?|get me up|be (?:woken|up)(?: up)?)|(?:i (?:need|have|want) to )?get up|
    (?:<i_want> )?(?:<make> )?(?:me )?(?:<an> )?(?:(?:repeating|recurring) )?<alarm>(?: set)?(?: for me| to wake me(?: up)?| to go off| to ring)?
  lead_in: '(?:(?:<remind>|<tell>|<wake>|<make>(?: <an>)?)(?: for| to)?)?'
  after_a_time: '[ ,:]*(?:$|(?:to|that|about|of|for|called|named|labell?ed|saying|alarm|reminder|remind|on|every|and|until i)\b)'
  connector: (?:(?:for me |for )?to|that|about|of|for|saying|called|named|labell?ed)(?:[ :]+|$)
  after_label: ",? (?:for|at|please)"
  ends_in_a_verb: \b(?:is|are|starts?|begins?|to) $
  for_a_time: 'for '
  # The time is marked «so».
  attribute: '(?:\b(?:the|my|our|an?|his|their) «(?!(?:at|on|in|every|tomorrow|today|tonight)\b)[^»]*|«the <weekday>(?: <part>)?)» (?!(?:at|on|in|to|and|please|remind\w*)\b)\w'
  hint_of_an_hour: |-
    \b(?:the|my|our|an?|for|to) \d\d?(?::\d\d| ?<half>|<o_clock>)|\b(?:after|before) (?:\d\d?(?::\d\d)?$|noon)|
    \b(?:after|before|at) (?:lunch|dinner|supper|tea|bed) ?(?:time)?$|\bafter (?:work|school)$
  # Next to a time, these are a part of it that was not read.
  unread_before: |-
    \b(?:the end(?: of)?|mid|the middle(?: of)?|alternate|bi-?weekly|week ?nights?|school nights?|(?<!for )(?:a|\d|two|three) weeks?|
    (?:every|each) (?:other|few|couple of \w+|\w+ and \w+)|<unread_day>)|, (?:no|sorry|i mean)
  unread_after: |-
    (?:after next|week\b(?! \w)|and a (?:half|quarter)|past\b|to \d+$|on the hour|(?:\d+|two|three|four|five) times$|bi-?weekly|
    (?:every |on )?(?:week|school) ?nights?|(?:eastern|central|mountain|pacific|uk|(?-i:[A-Z]\w+ )?(?-i:[A-Z]\w+)) time$|<unread_day>$|
    every (?:other|few|couple))
  unread_day: on (?:mon|tues?|weds?|thur?s?|fri|sat|sun|\d\d?/\d\d?(?:/\d+)?)|in <month>
  part_of_label: \b(?:that|is|are|was|about)\b|\bfor \w+$
  # These show that a part of the time, or a second reminder, was left among the reminder's words.
  not_a_label: |-
    ^(?:what|when|whenever|where|who|how|why|which|if|whether|once|as soon as|before|after|with|on|later|this$|it$|[ecmp][sd]t|utc|gmt|cet)\b|
    \b(?:minutes?|hours?|days?|weeks?) (?:before|after|early|earlier)\b|\b(?:twice|times) (?:a|per|daily)\b|\b(?:when|whenever|if) (?:i|we|the)\b|
    ^(?:and|except|but|starting|beginning|from)\b|\b(?:except|but|not|starting|beginning|from|before|after|and|or)$|
    \b(?:except|but not|apart from) (?:on )?<weekday>|\bno, (?:at|in|on)\b|\band (?:in the |at )?<part>$|
    \band (?:then |also )?(?:remind me|again|every|at (?:\d|\w+ to\b)|in \w+ (?:minutes?|hours?))
  insist: make sure|see to it|ensure|let (?:me|us) forget|keep reminding|\bnag\b|insistent|persistent|<insist_tail>
  insist_tail: (?:and )?(?:keep (?:on )?reminding me )?until i (?:say|confirm|do|answer|acknowledge|have|respond).*

  about_a_level: \bat (?:1[3-9]|2\d|100|(?:one|a) hundred|twenty\b.*)(?:$| [a-z])|^(?:set|put|keep|leave|dim|brighten|run|make|play|have)\b(?!.*\b(?:on|off|to)\b)
  around_a_command: '^(?:schedule|then|and)(?: to)? |^<make> <an> timer to |^(?:keep|leave) (?=.* (?:on|off|open)$)| again$'
  follow_up: '^(?:and|also|no)\b|\b(?:too|as well|instead)\W*$'
  and_more: \b(?:and|then) (?:turn|switch|set|start|stop|open|close|lock|play|dim|cancel|tell|remind|add)\b|\bwhen (?:the|my)\b
  idle_words: "(?<!wait)(?<!it)(?:,? (?:for me|thanks|thank you|olly|alexa|jarvis))+$"
  now_and_later: \w (?:now|immediately|straight away),? (?:and|then)\b
  and_then: ",? (?:and then|and|then) "
  # A date is looked for in the future, unless its own words put it in the past.
  was: ' was(?=.*(?:yesterday|last|this|\d{4}))'
  what_is: what(?:'s| is|s)
  ask: (?:tell|give|show) me|let me know|(?:can|may) i (?:have|get)|do you (?:know|have)|have you got|i (?:want|need) to know|i want|check|say
  now: '(?: (?:right )?now| at the moment| currently| today| here)?'
  in_place: '<now>(?: (?:in|for|over in) (?:the )?(?P<place>.+?))?<now>'
  list: '(?:list|show|read|check|review|report|display|give|tell|provide|let)(?: me)?(?: out| about| know)?'

# A command for later is first tried in these words, which keep a start and its end together.
rewordings:
  - ['(\bon\b.*?),? and (?:(?:turn|switch) (?:it|them) )?(?:back )?off(?: again)? at ', '\1 until ']
  - [',? (?:and |then )*wait (?:for )?([^,]+?),? (?:and then|then|and) (?!a half)(.+)', ' and then \2 in \1']

# Once the time is cut out, these set something.
settings:
  - {kind: alarm, say: '<wake>(?: (?P<text><connector>.*))?'}
  - {kind: alarm, say: '(?:<i_want> )?<make> (?:<an> )?(?P<text>(?!(?:fire|smoke|burglar|house|security|home|car)\b)<name>) alarm', if: time}
  - {kind: reminder, say: '<remind>[,:]?(?: (?P<text>.+))?'}
  - {kind: reminder, say: '<tell>(?: (?P<text>(?:to|that) .+))?', if: time}
  - {kind: reminder, say: '(?P<text>.+?)[,.]? (?:so |please )*(?:remind me|set a reminder|set reminder)(?: (?:of|about) (?:it|that))?', if: time}
  - {kind: reminder, say: '(?:<make>) (?:<an> )?(?P<text><name>) reminder'}
  # "Remember dinner on Thursday" is a reminder, and "remember the bins go out on Thursday" a note.
  - {kind: reminder, say: "remember (?P<text>(?:the |my |our )?(?!(?:that|i|we|it|this)\\b)[\\w-]+(?: (?:with \\w+|appointment|meeting|party|lesson|practice))?)", if: time}

frames:
  - {tool: get_time, with: {about: time}, say: '(?:<ask> )?(?:what time (?:is it|it is)|(?:<what_is> )?(?:the )?(?:current |exact |local |present )?time(?: it is| is it)?)<in_place>'}
  - {tool: get_time, with: {about: time}, say: '(?:<ask>|<what_is>) (?:the )?(?:current )?(?P<place>.+) time(?: now)?'}
  - {tool: get_time, with: {about: both}, say: '(?:(?:<ask>|<what_is>) )?(?:the )?(?:current )?(?:(?:date|day) and time|time and (?:date|day))(?: for today)?<in_place>'}
  - tool: get_time
    with: {about: date}
    say: |-
      (?:<ask> )?(?:(?:what|which) (?:day(?: of the (?:week|month))?|date|month|year) (?:is it|it is|is today|is this|are we (?:on|in))|
      (?:<what_is> )?(?:the |today'?s? )?(?:current )?date(?: is it| of today| for today)?|<what_is> (?:today|the day))<in_place>
  - tool: get_time
    with: {about: date}
    say: |-
      (?:<ask> )?(?:(?:what|which) (?:day(?: of the week)?|date)(?:'s| is|<was>| does| will)(?: it)?(?: be)?|
      (?:what(?:'s| is|<was>| will be) )?the date(?: of| for)?|when(?:'s| is)) (?P<day>.+?)(?: (?:fall|be|land))?(?: on)?(?: (?P<day_>this \w+|next year))?
  - {tool: get_time, with: {about: date}, say: "(?:(?:<ask>|<what_is>|what was) )?(?P<day>tomorrow|yesterday)'?s? date"}
  - {tool: get_time, with: {about: until}, say: 'how (?:many (?:days|hours|minutes)|long)(?: is it| are there)?(?: left)? (?:until|till|to|before) (?P<day>.+)'}
  - {tool: get_time, with: {about: time}, say: 'what time (?:will it be|is it) (?P<day>in .+)'}

  - tool: list_scheduled
    with: {kind: missed}
    say: |-
      what (?:did|have) i miss(?:ed)?(?: today| while i was \w+)?|(?:did|have) i miss(?:ed)? (?:anything|any \w+|an? \w+)(?: today)?|
      (?:<list> |any |what are )?(?:my |the )?missed <kind>|what (?:was|were) (?:that|the|those|my) (?:last )?(?:reminders?|announcements?)(?: about| for)?|
      (?:what|which) <kind> did i miss
  - {tool: change_scheduled, with: {action: snooze}, say: 'snooze(?: it| that| <thing>)??(?: (?:for|by)(?: another)? (?P<when>.+))?'}
  - {tool: change_scheduled, with: {action: snooze}, say: 'snooze (?:another )?(?P<when>.+)'}
  - {tool: change_scheduled, with: {action: snooze}, if: went_off, say: 'remind me (?:again(?: later)?|later|again (?P<when>(?:in|after) .+)|(?P<when_>in .+) again)'}
  - {tool: change_scheduled, with: {action: add}, say: '(?:add|put) (?:another )?(?P<when>.+?) (?:more )?(?:to|on|onto) <thing>'}
  - {tool: change_scheduled, with: {action: subtract}, say: '(?:move|bring|push) <thing> (?:up|earlier) by (?P<when>.+)'}
  - {tool: change_scheduled, with: {action: add}, if: just_scheduled, say: 'make it (?P<when>\w+ more \w+|\w+ \w+(?= longer))(?: longer)?'}
  - {tool: change_scheduled, with: {action: add}, say: '(?:extend|increase|delay|postpone|push(?: back)?|move|put off) <thing> (?:back |later )?by (?P<when>.+)'}
  - {tool: change_scheduled, with: {action: add}, say: '(?:push|move) <thing> back (?P<when>(?!to ).+)'}
  - {tool: change_scheduled, with: {action: add}, say: '(?:extend|delay|postpone) <thing> for (?P<when>.+)'}
  - {tool: change_scheduled, with: {action: subtract}, say: '(?:take|remove|subtract|knock|cut) (?P<when>.+?) (?:off|from|off of) <thing>'}
  - {tool: change_scheduled, with: {action: subtract}, say: '(?:shorten|reduce|decrease|bring forward) <thing> by (?P<when>.+)'}
  - {tool: change_scheduled, with: {action: subtract}, say: '(?:move|make|set) <thing> (?P<when>\w+ \w+|half an hour) earlier'}
  - {tool: change_scheduled, with: {action: add}, say: '(?:move|make|set|push) <thing> (?P<when>\w+ \w+|half an hour) later'}
  - {tool: change_scheduled, with: {action: add, kind: timer}, say: '(?:add (?:another )?|give (?:it|me) another )(?P<when>.+ (?:seconds?|minutes?|hours?))(?: more)?(?: to it)?'}
  - {tool: change_scheduled, with: {action: add, kind: timer}, if: timer, say: 'give it (?P<when>\w+ more (?:seconds?|minutes?|hours?))'}
  - {tool: change_scheduled, with: {action: move}, say: '(?:move|change|reschedule|postpone|push|shift|switch|reset|update) (?:(?P<which>.*?) )??(?P<kind><kind>)(?: (?:from )?(?P<which_>.+))? (?:to|until) (?P<when>.+)'}
  - {tool: change_scheduled, with: {action: move}, if: just_scheduled, say: '(?:(?:no|actually|sorry),? )*(?:make (?:it|that)|(?:move|change) (?:it|that) to) (?P<when>.+?)(?: instead)?'}
  - {tool: change_scheduled, with: {action: move}, if: just_scheduled, say: '(?:(?:no|actually|sorry|i meant?),? )+(?P<when>.+?)(?: instead)?'}
  - {tool: change_scheduled, if: just_scheduled, say: '(?P<action>delete|remove|skip|get rid of) (?:it|that|that one)'}
  - {tool: change_scheduled, if: no_device, say: '(?P<action><action>) (?:it|that one)'}
  - {tool: change_scheduled, if: no_device, say: '(?P<action>pause|resume|continue|unpause)'}
  - {tool: change_scheduled, if: just_scheduled, say: '(?P<action>skip) the next (?:one|time)'}
  - {tool: change_scheduled, with: {action: skip}, say: 'no (?P<kind>alarm|reminder)s? (?P<which>tomorrow(?: morning)?|today|tonight|(?:on|this) \w+)'}
  - {tool: change_scheduled, if: no_device, say: '(?:turn|switch) it (?P<action>off|back on)'}
  - {tool: change_scheduled, with: {action: cancel, which: all}, if: no_device, say: '(?:cancel|delete) (?:everything|them all|all of them)'}
  - {tool: change_scheduled, with: {action: move}, say: '(?:move|change|reschedule) <thing>'}
  - {tool: change_scheduled, say: '(?P<action><action>) (?!.*\bfrom (?:the|my) .*list)<thing>'}
  - {tool: change_scheduled, say: '(?:turn|switch|shut) <thing> (?P<action>off|back on)'}
  - {tool: change_scheduled, say: '(?:(?P<which>the) )?(?P<kind><kind>) (?P<action>off|stop|cancel|pause|resume)'}
  - {tool: change_scheduled, with: {action: cancel}, say: "i (?:don't|do not|no longer) need <thing>(?: any ?more)?"}
  - {tool: change_scheduled, with: {action: cancel, kind: reminder}, say: "(?:stop reminding me|(?:don't|do not) remind me)(?: (?P<which>.+?))?(?: any ?more)?"}
  - {tool: change_scheduled, with: {action: cancel, kind: alarm}, say: "(?:don't|do not) wake me(?: up)?(?: (?P<which>.+))?"}
  - {tool: change_scheduled, with: {action: cancel, kind: command}, say: 'cancel (?:the )?(?:scheduled|delayed|planned) (?P<which>.+)'}
  - {tool: change_scheduled, with: {action: cancel, kind: command}, say: 'cancel (?:the |my )?(?P<which>.+) schedule'}

  - {tool: list_scheduled, say: 'how (?:long|much (?:time|longer)|many \w+)(?: is| are| do i have| have i got)?(?: there)?(?: left| remaining| remains?| to go)? (?:on|in|for|of|until|till|before) <thing>(?: (?:goes off|ends|rings|is (?:done|up)))?'}
  - {tool: list_scheduled, with: {kind: timer}, say: '(?:how (?:long|much (?:time|longer))(?: is| do i have| have i got)?(?: there)? (?:left|remaining|remains|to go)|how much longer|(?:<what_is> the )?(?:time (?:left|remaining)|remaining time))(?: on (?:the |my )?timers?)?'}
  - {tool: list_scheduled, with: {kind: timer}, if: timer, say: 'how (?:long|much (?:time|longer))(?: is)?(?: left)? (?:on|for) (?:the|my) (?P<which>\w+)'}
  - {tool: list_scheduled, say: "(?:<list> )?(?:at )?(?:when|what time|how long)(?:'s| is| are| does| do| will| did i set| have you set| have i set| has) <thing>(?: (?:set )?for| go off| going off| ring| end| due| got left| have left| left)?"}
  - {tool: list_scheduled, say: '(?:<list> )?(?:what|which|how many) (?P<kind><kind>)(?: (?P<which>.+))?'}
  - {tool: list_scheduled, say: "(?:<list>|what(?:'s| is| are)(?: left on| the status of)?|(?:do|did) (?:i|we) (?:have|set)|have i (?:got|set)|(?:is|are)(?: there)?|any|status of|how(?:'s| is)|time (?:left|remaining) on) <thing>(?: doing)?"}
  - {tool: list_scheduled, say: '(?:(?P<which>my|next|my next|all|current|pending) )(?P<kind><kind>)|(?P<kind_><kind>)(?: status|(?<=s))'}
  - {tool: list_scheduled, say: "(?:<what_is>|is (?:there )?anything|what (?:do i have|have (?:i|you)(?: got)?)) scheduled(?: (?P<which>.+))?"}
  - {tool: list_scheduled, with: {kind: command}, say: '(?:how long (?:until|till|before)|when (?:does|will)) (?:the|my) (?P<which>.+) (?:turns?|switch(?:es)?|go(?:es)?|comes?) (?:on|off)'}

# Beside the zones' own cities, and the countries that have one zone.
places:
  UTC: utc, gmt
  America/New_York: eastern, eastern time, eastern time zone, est, east coast, washington dc, dc, boston, miami, atlanta, orlando, philadelphia, florida, new york city, nyc, massachusetts, pennsylvania, ohio, virginia, new jersey, north carolina
  America/Chicago: central, central time, central time zone, cst, texas, houston, dallas, austin, alabama, illinois, new orleans, minnesota
  America/Denver: mountain, mountain time, mountain time zone, colorado, utah, salt lake city
  America/Los_Angeles: pacific, pacific time, pacific time zone, pst, west coast, california, la, san francisco, san diego, sacramento, seattle, las vegas, nevada, oregon
  America/Phoenix: arizona
  America/Anchorage: alaska
  Pacific/Honolulu: hawaii
  America/Toronto: ottawa, montreal, ontario, quebec
  America/Sao_Paulo: rio de janeiro, rio, brasilia
  Europe/London: uk, england, scotland, wales, britain, manchester, edinburgh
  Europe/Berlin: germany, munich, hamburg, frankfurt, cologne
  Europe/Madrid: spain, barcelona
  Europe/Lisbon: portugal
  Europe/Rome: milan
  Europe/Zurich: geneva, bern
  Europe/Kyiv: ukraine
  Asia/Shanghai: china, beijing, shenzhen, guangzhou, chengdu
  Asia/Kolkata: india, delhi, new delhi, mumbai, bangalore, bengaluru, chennai, hyderabad
  Asia/Tokyo: osaka, kyoto
  Asia/Dubai: abu dhabi, uae
  Asia/Jerusalem: tel aviv
  Asia/Ho_Chi_Minh: hanoi, vietnam
  Asia/Kathmandu: nepal
  Africa/Johannesburg: cape town
  Pacific/Auckland: new zealand, wellington

vocabulary: >-
  timer timers alarm alarms reminder reminders remind wake snooze cancel delete pause resume skip move add left time
  date day days week weeks month hour hours minute minutes second seconds half quarter past o'clock am pm noon midnight
  morning afternoon evening night tonight today tomorrow every each daily weekday weekdays weekend until next sunrise
  sunset monday tuesday wednesday thursday friday saturday sunday done miss sure long much scheduled in at for me up set
  starting beginning another
