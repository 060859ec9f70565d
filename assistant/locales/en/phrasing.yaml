# Patterns that sort requests, and the model's prose. They meet one part or clause at a time, in lower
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
  belonging: |
    freezer|fridge|oven|stove|hob|kettle|boiler|dishwasher|dryer|washer|washing|laundry|car|charger|battery|meter|thermometer
    |printer|router|wi-?fi|pool|tank|garden|lawn|plants|bins?|post|mail|parcel|package|delivery|order|keys?|remote|baby|kids|cat
    |dog|room|usage|power|bill|score|next|temperature|level|reading|status|air|price|time|plan|code|password
  past: \w+ed|done|set|put|let|made|told|taken|sent|fed|lit|run|shut|drawn|seen to
  record: reminders?|timers?|alarms?|e?-?mails?|messages?|(?:shopping|to-?do|your|my) list|notes?|events?|appointments?|calendar|routines?|rules?|scenes?
  please: (?:(?:please|now|just|ok(?:ay)?,?|so|hey,?|(?:can|could|would|will) you) )*
  feeling: |
    wonderful|great|lovely|fantastic|brilliant|amazing|exciting|interesting|fun(?:ny)?|kind|sweet|hard|tough|rough|awful
    |terrible|sad|frustrating|stressful|annoying|exhausting|understandable|true|right|correct|fair|good|nice
  number: (?:[-−]|minus )?\d{1,12}(?:[.,]\d{1,12})?
  sky: sunny|cloudy|overcast|rain(?:ing|y)?|snow(?:ing|y)?|foggy|windy|stormy|drizzling
  spelled: zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred

patterns:
  between_clauses: ['[,;] | [-–] |—| (?:but|so|because) |(?<!ahead) and |(?<!\d)\. ']
  joiner: ['\b(?:and then|and also|and|then|also|plus|as well as)\b|;|(?<=[.?!]) (?=\w)']
  filler: ['\b(?:let me|i''ll|i will) (?:just |quickly )?(?:check|look|see(?! to)|find out|fetch)\b(?: [\w'']+){0,8}|\b(?:one|just a) (?:moment|second)\b', '^.*\b(?:anything else|no worries)\b.*', '\b(?:ok(?:ay)?|sure(?: thing)?|alright|all right|certainly|of course|absolutely|got it|no problem|yes|yep|great|json|python)\b|\bno\b(?! \w)']
  apology: ['^(?:i''m |i am )?(?:so |very )?(?:sorry|afraid)\b(?: about that)?|\b(?:apologies|unfortunately|hmm+|oh)\b|^well$']
  reassurance: ['\b(?:don''t|do not|not to|never) (?:worry|fear)\b']
  # Modest clauses, which are believed with no call behind them: these, `pleasantry` and `offer`. Keep them narrow.
  inability:
    - '\b(?:i|we)(?:''m| am| was| have|''ve)?(?: still| really| just| currently)? ?(?:can''t|cannot|can not|couldn''t|could not|unable|(?:n''t|not)(?: been)? (?:able|allowed|sure|connected)|won''t be able|failed|can only)\b'
    - '\bi (?:don''t|do not|didn''t|did not|haven''t|have not) (?:know|have|understand|recogni[sz]e|catch|find|control|support|do\b|get that|see an?\b|\w+ anything)'
    - '\bi (?:have|know(?: of)?) no\b|\bthere(?:''s| is) no (?!need|rain|snow|problem|one|motion|leak|smoke).*\b(?:in (?:this|your|the)|called|named|set up)\b|\bno such\b|\bthere (?:isn''t|aren''t) (?:an?|any)\b.* (?:here|home|set up)\b'
    - '(?:n''t|\bnot) (?:work(?:ing)?|respond(?:ing)?|answer(?:ing)?|exist|go through|succeed|support(?:ed)?|available|possible|(?:be )?(?:found|reached|done)|set up|configured|something i)\b'
    - '(?<!nothing )\b(?:failed|went wrong|unavailable|unreachable|timed out)\b|\b(?:an error|a problem|trouble) \w+|\b(?:was|got|hit|raised|returned|gave) (?:an error|a problem)'
  pleasantry:
    - '^(?:good (?:night|morning|afternoon|evening|luck)|goodnight|sleep (?:well|tight)|sweet dreams|(?:good)?bye|hello|hi|hey|welcome (?:home|back)|safe travels|take care|congratulations|well done|happy \w+day|thanks|thank you)(?: \w+)?$'
    - '^(?:hello|hi|hey|greetings)(?: there)? from(?: \w+){1,3}$'
    - '^(?:see you(?: \w+){0,3}|have a (?:\w+ ){1,2}\w+|(?:(?:i''m )?glad |sorry )?to hear (?:that|it)|(?:nice|pleased) to meet you|you''re welcome|i (?:understand|see|agree)|i hope you \w+ \w+(?: soon)?)$'
    - '^(?:that(?:''s| is| sounds| must be)|sounds|what an?|how) (?:really |so |very |an? )?<feeling>(?: \w+| of you)?$'
  question_word: ['^(?:which|what|where|when|who|how|do|did|does|shall|should|would|could|can|is|are)\b']
  # A statement, though it is made of filler.
  yes_or_no: ['^(?:yes|yep|no)\W*$']
  # A clause that says how something is or will be, as against a command or a mere name.
  stative: ['\b(?:is|are|am|was|were|has|have|had|will|should|now|i|it)\b|\w''(?:s|m|re|ll|ve)\b']
  # A question that takes something as done.
  presuming: ['\bnow that\b|\b(?:is that|feel|feeling|any) better\b|^how(?:''s| is) that\b']
  # A command.
  order:
    - '^<please>(?:<sure_verb>|<verb>|turn|switch|fix|kill)\b'
  # What only a call can serve, though it names nothing that tools know.
  errand:
    - '^<please>(?:turn(?!.* into )|switch|play(?!.*(?:game|questions|with me))|put|open|close|shut|(?:un)?lock|dim|pause|count down|send|call (?!me)|book|buy)\b'
    - '^<please>(?:(?:feed|water|boil|(?:pre)?heat|warm|cool|start|stop|run|(?:dis)?arm|(?:de)?activate|illuminate|raise|lower|charge|mow|clean|vacuum|fire)(?: up| down)? (?:the|my|our) (?!stor|game|quiz|numbers|code|text)|let (?:\w+ ){1,2}(?:in|out)\b|(?:brew|make)(?: me| us)? (?:an? |some )?(?:coffee|tea)\b|order (?:me|us|an?|some)\b)'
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
  # Talk, in which the model is believed: a request for a text, whatever it is about ...
  composing:
    - '^<please>(?:tell|write|read|make up|give|sing|compose|draft|invent|(?:have you |do you )?(?:got|know|have)|i(?:''d l(?:ike|ove)| want| need)|make up|help me \w+|another|an?)\b.{0,40}\b(?:(?<!top )(?<!news )(?<!main )(?<!latest )stor(?:y|ies)|tale|jokes?|poem|haiku|limerick|riddle|verse|lullaby|essay|letter|speech|recipe|fun fact|quiz)\b(?! (?:at|in) (?:\d|<spelled>))'
    - '^<please>(?:make up|invent|compose|translate|rephrase|rewrite|proofread|spell|define|pretend|imagine|summari[sz]e(?! (?:my|our|the news|today))|how do (?:you|i) (?:say|spell)|help me (?:word|write)|write (?!down|to\b)(?:\w+ ){1,4}about|write (?:me )?an? (?!note|e-?mail|message|reminder))\b'
    - '^<please>(?:make me (?:laugh|smile)|cheer me up|(?:surprise|entertain|amuse|inspire|motivate|quiz) me|sing|rap|recite|(?:talk|speak|act) like|role-?play|what (?:does|do) .+ mean\W*$)|^(?:\w+ ){1,3}recipes?(?: please)?\W*$'
  reworking: ['\b(?:translate|rephrase|rewrite|proofread|summari[sz]e|how do (?:you|i) say)\b|\bmean\W*$']
  # What such a request hands over to be worked on.
  material: [': .*|"[^"]*"|“[^”]*”']
  # ... a question of general knowledge, though it names a device or the weather ...
  knowledge:
    - '^<please>(?:who (?:invented|discovered|wrote|sang|directed|painted|composed)|when (?:was|were) .* invented|remind me (?:who|why)|how do(?:es)? (?!my|our).* work\W*$)'
    - '\bweather (?:like )?on (?:mars|venus|mercury|jupiter|saturn|the moon)\b'
  # ... a request for advice or an explanation, or small talk, unless it is an errand ...
  consulting:
    - '^<please>(?:how (?:do|does|can|could|should|would|to|come)|how \w+ (?:do|should) (?:i|we)(?! have| need)|why(?! don''t| not)|tell me about|(?:what|which|where|when|how)(?: \w+){0,2} (?:should|could|can) (?:i|we)|explain|describe|recommend|suggest|teach me|help me (?:choose|decide|understand|plan|learn|with))\b'
    - '^i(?: want| need|''d like| would like|''m trying| am trying) to (?:learn|bake|cook|understand|write|study|visit)\b|^i(?: have|''ve got| have got) a question\b'
    - '\b(?:tips|advice|ideas?|suggestions?|recommendations?|what should i do)\b|\bshould i \w+ \w+ or\b|\b(?:flicker|buzzes|broken|making a noise)|\bshould (?:i|we) (?:buy|get|choose|replace|.* (?:all day|overnight|at night))\b|\b(?:best|ideal|good) \w+ (?:\w+ )?(?:for|to)\b'
  chat:
    - '^(?:hello|hi|hey|greetings|good (?:morning|afternoon|evening)|(?:good)?bye|farewell|thanks|thank you)(?:,? (?:there|again|friend|assistant|a lot|(?:so|very) much))?\W*$|^(?:how|who|what) (?:are|do|can) you\b|^(?:do|are) you\b(?! mind| able| think you)|^you(?:''re| are)\b|^(?:nice to meet|that(?:''s| is| was) <feeling>\W*$)'
    - '^i (?:think|believe|love|like|hate|prefer)\b(?! (?:it|we|i|you)\b)|^my (?:\w+(?:''s)? )?(?:name is|is called|favou?rite)\b|^i(?:''m| am| feel)(?: \w+){0,3} (?:bored|sad|happy|lonely|low|down|stressed|nervous|anxious|excited|curious)\W*$'
    - '^(?:let''s (?:play|talk|chat)|what time is it|what(?:''s| is) (?:the (?:time|date)|today''s date)|what day)\b|^<please>(?:list (?:the|all|some|\d+|<spelled>)|(?:add|subtract|multiply|divide) \d+$|play .*(?:game|questions|with me)|speak|flip|roll|pick an?|choose|guess|plan an?)\b'
    - '^what(?:''s| is| was) my (?:name|favou?rite|(?:last|first|previous) (?:question|message))\b|^what (?:did|have) (?:i|you|we) (?:just )?(?:say|said|ask|tell|told|talk)|\bwho am i\b|^(?:ping|test(?:ing)?)\W*$'
    - '^i(?: had|''ve had| have had|''m having| am having) an? (?:\w+ ){1,2}(?:day|week|weekend|morning|time|dream)\b|^i(?:''m| am) (?:learning|studying|from|\d+)\b|^i (?:live|work) (?:in|as|at)\b'
  # ... and any other question, unless it is `personal` or about the `present`.
  question:
    - '^<please>(?:what|which|where|when|who|whose|how|is|are|was|were|does|did|do (?!(?:you mind|the|it|that|this|some\w*|my|what|an?)\b)|can (?!you)|could (?!you)|would (?!you|it be)|should|will (?!you)|has|have|am)\b'
    - '^<please>(?:tell me(?! when| if)|name|list|give me (?:an? (?:list|word|name|fact|example|synonym)|\d+|<spelled>)|(?:give|show) me an? (?:\w+ ){0,2}(?:answer|table|summary|quote|explanation|overview)|convert|calculate|compare|work out|solve|count (?:to|from)|rank|answer|reply|repeat|say)\b|\bfacts? about\b|^(?:the )?(?:capital|meaning|history|population|definition|difference|square root) (?:of|between)\b|^[\d(][\d\W]+$|^\S+ (?:times|minus|divided by) '
  personal:
    - '\b(?:i|we|my|our|here|any(?:one|body|thing)|every(?:one|body|thing)|some(?:one|body)|yet|still|left|(?:is|was) it\W*$|^(?:is|was) it(?! \w+ (?:to|that))|at\W*$)(?!\w)'
    - '^(?:has|have|did) (?:the|you)\b|(?:''s|\bis|\bare) (?:the (?:\w+ ){1,2})?(?!\w*thing)\w{2,}ing\b|\bthe \w+ (?:say|show|read)\b'
    - '\b(?:worth\W*$|sunset|sunrise|traffic|expected|which rooms?|it (?:on|off|up|down)|(?:this|next|last) (?:week|month|night))|^will\b'
  # "The freezer" is this home's, unlike "the tallest tower" or "the capital of". It ends with the word, which may be a name.
  # An open question, such as "where is the great barrier reef", is about the world unless it names a belonging.
  definite:
    - '\bthe <belonging>\b(?! of\b)'
    - '^(?!who |what(?!''s (?:with|up)|.* (?:count|index)\W*$)\b|where\b|which |how (?:tall|big|large|old|far|deep|wide|heavy|high|long is|many|did|was)\b|when (?:did|was)|.* than ).*?\bthe (?!(?:\w+est|most|first|second|same|sun|moon|earth|world|universe|sky|sea|ocean|human|word|average)\b)\w+\b(?!(?: \w+)? (?:of|between|for)\b)'
  # A question that the same look-up answers as the one beside it.
  aside: ['^(?:is|will) it\b|^(?:should|do|will) (?:i|we) (?:need|pack|bring|take|wear)\b']
  # It is talk if the request before it was.
  follow_up: ['^(?:what about|how about|go on|continue|another|one more|more|really|shorter|longer)\b']
  # What a look-up can serve, though it is no question.
  looking: ['\b(?:weather|forecast|news|headlines|prices?|status|know|show|read|check|find|look up|latest)\b|\?$']
  # This home's things, and not such things in general.
  ours: ['\b(?:the|my|y?our|that|those|these|any|all|which) (?:\w+ ){0,2}?(?<!of )<device>\b(?!''(?!s)| of an?\b)|\b(?:in here|indoors|upstairs|downstairs|the house)\b|\b<device> (?:on|off|up|down)\W*$']
  # One thing of its kind, by its owner or its number.
  particular: ['\b(?:my|our) \w+|\b\w+(?= (?:number |no\.? )?[a-z-]{0,4}\d)']
  minus: ['−|\bminus ']
  denial: ['n''t\b|\b(?:not|cannot|unable|never|nothing)\b']
  condition: ['\b(?:if|whether|when|unless|until|once|make sure|ensure|try|say|such as)\b']
  generality: ['\b(?:usual(?:ly)?|typically|generally|often|ideal(?:ly)?|recommend\w*|best|average|by default|in \d{4})\b']
  offer:
    - '^(?:\w+ )?(?:i (?:can(?! (?:confirm|see|tell|report|assure))|could|''d be (?:happy|glad) to)\b|you (?:could|(?:might|may) (?:want|like|need|try))\b|(?:let me know|tell me|ask me|please (?!wait|enjoy)\w+)\b)'
    - '^you can (?:ask|turn|use|set|add)\b|^(?:i''m|i am) (?:an?|your|here)\b|^(?:maybe |perhaps )?(?:try(?! (?:it |that )?now)|check|use|consider(?! it)|just ask|make sure)\b|^(?:you(?:''ll| will)?|i) (?:need|have) to\b|^if (?:\S+ ?){1,6}$'
  # An action, whatever the subject: the speaker's own, and any other.
  own_deed: ['<i> <sure_verb>\b']
  deed:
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
  # An action of any kind, if the request may have been for one.
  wished_deed:
    - '^(?:\w+ )?i(?:''ve| have)?(?: just| now| also| already)* (?!(?:lik|lov|enjoy|miss|notic|wonder|learn|check|ask|mention)\w*ed)(?:<past>|did) (?:it|them|that|the|your|him|her|everything)\b'
    - '\bi(?:''ll| will) (?:give you a (?:shout|nudge|ping|reminder)|let \w+ know|(?:ping|nudge|alert|notify|call) \w+|take care of|see to|handle (?:it|that)|\w+ (?:you )?(?:when|at))\b'
    - '^(?:\w+ ){0,2}\w+(?: has| have|''s)<now> been <past>(?: for you| now)?$|^(?:\w+ ){0,2}(?:(?:de)?activated|engaged|(?:dis)?armed|restored)$'
    - '^now playing\b|^\w{2,}ing (?:it |that |them )?now$|\bcoming right up\b|\bon (?:its|their) way$|^all (?:secure|locked)\b'
  # It is told as news, and not as a story is.
  just_done: ['^(?:\w+ )?i(?:''ve| have)\b|\bfor you$']
  # It is said of the listener's own thing.
  yours: ['^your\b']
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
    - '(?:(?:<number> ?(?:to|[-–]) ?)?<number>|\b<spelled>) ?(?:° ?[cf]?|℃|℉|%|(?:degrees?(?: fahrenheit)?|percent|dollars|euros|watts?|k?wh?|ppm|lux|hpa|km/h|mph|c|f)\b)'
    - '\b(?:temperature|humidity|reading|level) (?:\w+ ){0,4}?(?:is|of)(?: at| about| around| currently)* \d{1,12}(?:[.,]\d{1,12})?'
    - '[$€£] ?<number>|^(?:about|around) <number>$'
  fahrenheit: ['℉|fahrenheit|f$']
  present: ['\b(?:now|currently|already|any longer|this (?:morning|afternoon|evening)|out there|at the moment|outside|today|tonight|tomorrow)\b']
  # Of the present too, unless it answers a question about the world.
  bare_reading: ['^it(?:''s| is) (?:about |around )?(?:<number>|<spelled>)']
  weather: ['\b(?:the weather|weather (?:in|for|today|tomorrow)|forecast|umbrella|(?:it|like|doing|cold|warm|hot) outside|how (?:warm|cold|hot) (?:is|will) it|temperature (?:in|here)|(?:will it|is it(?: going to)?) (?:be )?<sky>|need (?:a|my) (?:coat|jacket))\b']
  home: ['\b(?:<device>|locked up)\b']
  record: ['\b<record>\b']
