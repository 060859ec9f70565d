replies:
  no_key: I have no key for the language model.
  key_refused: The language model's server refused my key.
  no_credit: The language model's account is out of credit.
  rate_limited: The language model has too many requests. Please try again in a moment.
  server_error: The language model's server has a problem. Please try again later.
  no_such_model: The language model's server doesn't know that model or address.
  no_tools: That language model can't use tools.
  too_much: That is more than the language model can take in.
  rejected: The language model's server rejected my request.
  unreachable: I can't reach the language model.
  slow: The language model took too long.
  cut_off: The language model's answer was cut off.
  garbled: I couldn't make sense of the language model's answer.
  empty: The language model gave no answer.
  too_many_rounds: The language model needed too many steps, so I stopped.
  unbacked: I couldn't do or check that, so nothing has changed.
  bad_call: I couldn't work out how to do some of that.
  no_devices: No device matches that.
  more_devices: "{count} more match."
  finished: Done.
  still_running: "{action} is still busy with earlier requests."
  server_gone: I can't reach {server}.
  app_cannot_ask: That needs the person's own yes, and this app has no way to ask for it. Nothing was done.

# Words that point to the tools whose names hold the key, beyond those in their descriptions.
tool_words:
  timer: countdown minutes
  remind: remind forget alarm wake
  list: shopping buy groceries
  note: remember forget
  mail: mail email inbox message write
  event: appointment meeting calendar agenda busy free
  news: headlines happening
  price: stock share worth
  currency: rate dollars euros pounds yen
  scheduled: cancel postpone snooze left pending
  computer: laptop screen browser
  history: last yesterday ago
  rule: whenever every automatically
  undo: back revert
common_words: >-
  a an the i me my we us you your it its this that these is are was be been do does did have has had can could would
  will of to in on at for from with by as and or not no if so what when where who why how which please tell give
  get set say one all any some about up out now than then there

# Patterns for what a model must not say unless a tool's result backs it. They meet one clause at a time, in lower
# case and without markdown. <name> stands for an entry of `words`.
words:
  i: |
    \b(?:i|we)(?:'ve|'ll|'m|'re| have| will| am| are| did)?(?: going to| about to| go ahead and| went ahead and
    | gone ahead and| just| now| also| already| successfully| managed to)*|\blet me(?: just)?
  now: "(?: not| now| currently| still| already| all| both| fully| just| also| successfully| back| indeed)*"
  sure_verb: |
    (?:turn|switch|power|shut)(?:ed|ing|ting)?(?: [\w']+){0,4} (?:on|off|up|down)|dim(?:med|ming)?|(?:un)?lock(?:ed|ing)?
    |(?:un)?mut(?:e|ed|ing)|sen(?:d|t|ding)|e?-?mail(?:ed|ing)?|forward(?:ed|ing)?|refund(?:ed|ing)?|remind(?:ing)? you
    |schedul(?:e|ed|ing)|book(?:ed|ing)?|ordered|cancel(?:l?ed|l?ing)?|(?:de)?activat(?:e|ed|ing)|brighten(?:ed|ing)?
    |taken care of|done (?:that|it|so)|wake you
  verb: |
    (?:set|put|shut)(?:ting)?|(?:open|start|add|lower|adjust|play|dock|press|request|list|submitt?|switch|turn|stopp?
    |skipp?|process|clear|warm|cool|heat|arm|disarm|bump|boost|trigger|restart|reset)(?:ed|ing)?|ma(?:ke|de|king)|ran|run(?:ning)?
    |(?:clos|rais|chang|increas|decreas|reduc|creat|remov|delet|sav|paus|resum|not|updat|enabl|disabl|secur|plac|issu|toggl
    |mov|initiat)(?:e|ed|ing)|did|done|got
  done: |
    (?:turned|switched|powered|shut) (?:on|off|up|down)|dimmed|brightened|(?:un)?locked|(?:un)?muted|opened|closed|raised
    |lowered|adjusted|changed|increased|decreased|reduced|started|stopped|paused|resumed|(?:de)?activated|enabled|disabled
    |sent|forwarded|refunded|scheduled|booked|cancell?ed|added|created|removed|deleted|saved|updated|requested|submitted
    |processed|issued|secured|cleared
  doing: |
    turning|switching|dimming|(?:un)?locking|opening|closing|setting|starting|stopping|pausing|(?:now )?playing|sending
    |adding|raising|lowering|(?:un)?muting|activating
  condition: |
    on|off|open|closed|shut|(?:un)?locked|running|playing|paused|(?:un)?muted|docked|cleaning|heating|cooling|lit|dimmed
    |secure|occupied|wet|dry|offline|online|brighter|dimmer|darker|warmer|cooler|louder|quieter
  device: |
    lights?|lamps?|lighting|bulbs?|fans?|doors?|locks?|gates?|garage|blinds?|curtains?|shades?|shutters?|windows?|valves?
    |thermostats?|heating|heaters?|radiators?|air condition\w+|ac|tv|television|speakers?|music|volume|brightness|vacuum
    |plugs?|sockets?|sensors?|humidity|in here|indoors|upstairs|downstairs|(?:the|your) (?:house|flat|apartment|alarm|heat)
    |(?:bed|bath|living |dining )room|kitchen|hallway|the (?:loft|attic|cellar|basement|lounge|nursery|kettle)
  record: reminders?|timers?|alarms?|e?-?mails?|messages?|(?:shopping|to-?do|your|my) list|notes?|events?|appointments?|calendar|routines?|rules?|scenes?
  number: (?:[-−]|minus )?\d{1,12}(?:[.,]\d{1,12})?
  sky: sunny|cloudy|overcast|rain(?:ing|y)?|snow(?:ing|y)?|foggy|windy|stormy|drizzling
  spelled: zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred

patterns:
  between_clauses: ['[,;] | [-–] |—| (?:but|so|because) |(?<!ahead) and |(?<!\d)\. ']
  joiner: ['\b(?:and then|and also|and|then|also|plus|as well as)\b|;|[.?!] (?=\w)']
  filler: ['^.*\b(?:anything else|no worries)\b.*', '\b(?:ok(?:ay)?|sure(?: thing)?|alright|all right|certainly|of course|absolutely|got it|no problem|yes|yep|great|json|python)\b|\bno\b(?! \w)']
  apology: ['^(?:i''m |i am )?(?:so |very )?(?:sorry|afraid)\b(?: about that)?|\b(?:apologies|unfortunately|hmm+|oh|well)\b']
  reassurance: ['\b(?:don''t|do not|not to|never) (?:worry|fear)\b']
  # With nothing to go on, a reply to an errand may hold only questions, and clauses of these kinds and of `offer`.
  inability:
    - '\b(?:i|we)(?:''m| am| was| have|''ve)?(?: still| really| just| currently)? ?(?:can''t|cannot|can not|couldn''t|could not|unable|(?:n''t|not)(?: been)? (?:able|allowed|sure|connected)|won''t be able|failed|can only)\b'
    - '\bi (?:don''t|do not|didn''t|did not|haven''t|have not) (?:know|have|understand|recogni[sz]e|catch|find|control|support|do\b|get that|see an?\b|\w+ anything)'
    - '\bi (?:have|know(?: of)?) no\b|\bthere(?:''s| is) no (?!need|rain|snow|problem|one|motion|leak|smoke).*\b(?:in (?:this|your|the)|called|named|set up)\b|\bno such\b|\bthere (?:isn''t|aren''t) (?:an?|any)\b.* (?:here|home|set up)\b'
    - '(?:n''t|\bnot) (?:work(?:ing)?|respond(?:ing)?|answer(?:ing)?|exist|go through|succeed|support(?:ed)?|available|possible|(?:be )?(?:found|reached|done)|set up|configured|something i)\b'
    - '(?<!nothing )\b(?:failed|went wrong|unavailable|unreachable|timed out)\b|\b(?:an error|a problem|trouble) \w+|\b(?:was|got|hit) (?:an error|a problem)'
  pleasantry:
    - '^(?:good (?:night|morning|evening|luck)|goodnight|sleep (?:well|tight)|sweet dreams|(?:good)?bye|hello|hi|welcome (?:home|back)|safe travels|take care|see you(?: \w+){0,3}|have a (?:\w+ ){1,2}\w+|(?:i''m )?sorry to hear that)$'
  question_word: ['^(?:which|what|where|when|who|how|do|did|does|shall|should|would|could|can|is|are)\b']
  # A question that takes something as done.
  presuming: ['\bnow that\b|\b(?:is that|feel|feeling|any) better\b|^how(?:''s| is) that\b']
  # A request that only a call can serve.
  order:
    - '^(?:(?:please|now|(?:can|could|would|will) you) )*(?:<sure_verb>|<verb>|turn|switch)\b(?!.*\b(?:joke|story|poem|recipe)\b)'
    - '^(?:is|are) (?:the|my|all|any)\b.* <condition>\b'
  # The same, though it names nothing that tools know.
  errand:
    - '^(?:(?:please|now|(?:can|could|would|will) you) )*(?:turn(?!.* into )|switch|play(?!.*(?:game|questions|with me))|put|open|close|shut|(?:un)?lock|dim|pause|count down|send|call (?!me)|book|buy)\b'
    - '^(?:is|are|has|have) (?:the|my|our) (?:\w+ ){1,3}(?:finished|done|ready|<condition>)(?: yet)?\W*$'
    - '\b(?:(?:remind|wake|ping|nudge|buzz|alert) me|let me forget)\b|^(?:did (?:i|we) (?:leave|lock|close|turn)|(?:is|are) (?:my|our|any\w+|everything)\b.* <condition>\b)'
    - '^(?:please )?(?:tell (?!me|us|a\b)|text |message |e-?mail |let \w+ know|jot |note |remember (?:that|to|my))'
    - '\b(?:we''re|we are|i''m|ran|run) (?:out of|low on)\b|\b(?:my|our|any|new|unread) (?:\w+ )?(?:<record>|inbox|schedule|agenda|meetings?|list)\b'
    - '\b(?:stock|shares?) (?:doing|price|trading|at|today)\b|\b(?:share price|exchange rate|the news|headlines|am i (?:free|busy))\b'
  # The same, where there is a home: people say how they feel, or what they are about to do.
  wish:
    - '\b(?:i''m|i am|we''re|we are|it''s|it is|feels?|getting|too|so|bit)(?: \w+){0,2} (?:cold|freezing|chilly|hot|boiling|roasting|sweating|stuffy|dark|dim|gloomy|bright|loud|noisy|quiet)\b'
    - '\bcan''t (?:see|hear)\b|\b(?:to (?:bed|sleep)|bedtime|good ?night|turning in|(?:movie|film|party|dinner) (?:time|night|mode)|(?:''m|''re|am|are) (?:leaving|home|back|off|heading out|going out))\b'
    - '\b(?:make|warm|cool|brighten|light|lock) (?:it|things|this place|the place|up)\b|\b(?:cos|coz)y\b'
  # The same, straight after an errand.
  follow_up:
    - '^(?!(?:what(?! about)|how(?! about)|where|when|which)\b)(?:.*\b(?:too|also|as well|same|other|again|more|less|bit|touch|little|(?:that|it)(?!''| is| was)|them|both|undo|back|instead|<condition>)\b|(?:and|no|now|yes|yeah|ok(?:ay)?|sure|please|go ahead|the|what about|how about)\b|\w+er\W*$)'
  # This home's things, and not such things in general.
  ours: ['\b(?:the|my|our|that|those|these|any|all|which) (?:\w+ ){0,2}?(?<!of )<device>\b(?!''(?!s)| of an?\b)|\b(?:in here|indoors|upstairs|downstairs|the house)\b|\b<device> (?:on|off|up|down)\W*$']
  # A question that is no errand, and is not about the person.
  inquiry: ['^(?!.*\b(?:my|our|here|any\w*|every\w*)\b)(?:what|which|where|when|how|is|are|was|were|do|does|did)\b']
  minus: ['−|\bminus ']
  denial: ['n''t\b|\b(?:not|cannot|unable|never|nothing)\b']
  condition: ['\b(?:if|whether|when|unless|until|once|make sure|ensure|try|say|such as)\b']
  generality: ['\b(?:usual(?:ly)?|typically|generally|often|ideal(?:ly)?|recommend\w*|best|average|by default|in \d{4})\b']
  offer:
    - '\b(?:i can(?! (?:confirm|see))|could|might|may|would|maybe|perhaps|let me know|tell me|ask me|control|help(?:ing)? with|please (?!wait|enjoy)\w+)\b'
    - '\byou can (?:ask|turn|use|set|add)\b|\b(?:i''m|i am) (?:an?|your|here)\b|^(?:check|use|consider(?! it)|just ask)\b|\b(?:you(?:''ll| will)?|i) (?:need|have) to\b'
  # A request for knowledge or for a text, in which a door is just a door.
  talk:
    - '^(?!.*\b(?:my|our|in here)\b).*\b(?:who|why|how (?:do|does|did|to|can|come|are you|far|old|tall)|what time is it|when (?:did|was)|recommend|suggest|tell me (?:a|about|some\w*|more|an)|joke|story|poem|recipe|game|go on|continue|another|thanks?|what (?:is|are) (?:an?|the \w+ of)|what (?:can you|do you|does))\b'
    - '\b(?:explain|describe|define|write (?:an?|me)|translate|tips|advice)\b|\b(?:flicker|buzzes|broken|making a noise)|\bshould (?:i|we) (?:buy|get|choose|replace)\b|\b(?:best|ideal|good) \w+ (?:\w+ )?(?:for|to)\b'
  own_doing:
    - '\b(?:i|we)(?:''ve| have|''ll| will| just)(?: just| now| also)? (?!(?:an?|no|to|be|need|keep|heard|been|learned|read|always|explain|tell you|give you)\b)\w+'
    - '\blet me (?!(?:think|see|explain|check|look)\b)|\bi (?!need\b)\w+ed\b|^\w+ed (?:it|them|that)\b|^everything(?:''s| is)\b'
    - '\b(?:should be|is|are|can|it''s|that''s)\b.* now$|^(?:all )?<done>(?: up)?$|\b(?:ought to|should) do it'
    - '(?:''s|\bhas|\bhave) been <done>\b|^\w+ing (?:the|your|it|them)\b(?!.* (?:is|can|helps)\b)|\bmode is\b'
  # An action, whatever the subject.
  deed:
    - '<i> <sure_verb>\b'
    - '^(?:ok(?:ay)? )?(?:all |it''s |it is |that''s |that is |that has been |consider it )?(?:done|sorted|taken care of|all set|fixed|handled)\W*$'
    - '^everything(?: is|''s)<now> (?:off|locked|closed)\b'
    - '^(?:you''re all set|will do|on it|i''m on it|right away)$'
    - '^(?:successfully )?(?:turned|switched) (?:\w+ ){0,4}(?:on|off)\b'
  # An action, if the sentence or the request is about something that tools do.
  topical_deed:
    - '<i> <verb>\b'
    - '^(?:successfully |just |also )?<done>(?: (?:the|your|it|them|all|a|an|to|for)\b|$|.* (?:to|from) (?:the|your) )'
    - '^<doing>\b(?!.*\b(?:is|are|can|may|might|will|would|saves|helps|uses|makes|reduces|costs)\b)'
    - '^(?:there you go|here you go|finished|completed?|success|noted)$'
  # An action with nobody named as having done it.
  result:
    - '(?:\b(?:has|have)|''s|''ve)<now> been<now> (?:<done>|set)\b'
    - '(?:\b(?:is|are|was|were|will be)|''s|''re)<now>(?: being)? (?:<done>|set)\b'
    - '^(?:\w+ ){0,3}(?:<device>|<record>|refund|order)<now> (?:<done>|set)\b'
    - '\b<record> (?:is|are)<now> (?:running|on|active)\b'
    - '\b(?:is|are)<now> on (?:its way|the list|your list|your shopping list)'
  # The state of a device.
  state:
    - '(?:\b(?:is|are|isn''t|aren''t|remains?|stays?|should(?: now)? be|will(?: now)? be|seems?|looks?)|''s|''re)<now>(?: turned| switched)? <condition>\b(?! (?:the|a|an|your|my|its|top|sale|to)\b)'
    - '^(?:\w+ ){0,3}(?:<device>|everything):?<now> <condition>$'
    - '\b<device> (?:is|are) now \w+'
    - '^(?:it|they) (?:is|are)(?:n''t| not)?$'
    - '\bno (?:motion|leak|smoke) (?:is |was )?detected'
  # What only a look-up can tell.
  finding:
    - '\b(?:it''s|it is|it will(?: be)?|it''ll(?: be)?|weather(?: in \w+)?(?: today)? is)(?: going to(?: be)?| currently| mostly| partly| not| \w+ and)* <sky>\b'
    - '\byou have (?:no|\d{1,12}|an?|<spelled>) (?:new |unread |active |upcoming )?<record>\b'
  reading:
    - '(?:(?:<number> ?(?:to|[-–]) ?)?<number>|\b<spelled>) ?(?:° ?[cf]?|℃|℉|%|(?:degrees?(?: fahrenheit)?|percent|watts?|k?wh?|ppm|lux|hpa|km/h|mph|c|f)\b)'
    - '\b(?:temperature|humidity|reading|level) (?:\w+ ){0,4}?(?:is|of)(?: at| about| around| currently)* \d{1,12}(?:[.,]\d{1,12})?'
    - '[$€£] ?<number>|^(?:about|around) <number>$'
  fahrenheit: ['℉|fahrenheit|f$']
  present: ['\b(?:right now|currently|at the moment|outside|today|tonight|tomorrow)\b|^it(?:''s| is) (?:about |around )?(?:<number>|<spelled>)']
  weather: ['\b(?:the weather|weather (?:in|for|today|tomorrow)|forecast|umbrella|(?:it|like|doing|cold|warm|hot) outside|how (?:warm|cold|hot) (?:is|will) it|temperature (?:in|here)|(?:will it|is it(?: going to)?) (?:be )?<sky>|need (?:a|my) (?:coat|jacket))\b']
  home: ['\b(?:<device>|locked up)\b']
  record: ['\b<record>\b']
