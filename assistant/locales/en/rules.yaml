reserved_names: [yes, no, okay, ok, stop, cancel, undo, undo that, cancel that, never mind, all]

# Regular expressions. <name> stands for one of these parts.
parts:
  what: (?P<what>.+?)
  place: (?P<place> (?:in|on|at) .+)?
  be: "'s| is| are| was| were| gets?| got| (?:is|are|was|gets) (?:left|still)| (?:has|have) been(?: left)?|'s been(?: left)?| stays?| remains?"
  go: '(?:<be>| go(?:es)?| went| comes?| came)?(?: (?:turn|switch)(?:s|e[sd])?| turned)?'
  someone: (?:someone |somebody |anyone |anybody |i |we )?
  when: when(?:ever)?|if|as soon as|(?:every|each|any) ?time
  i_say: (?:<when>) (?:i|we|someone) says?
  tell: (?:tell|notify|alert|warn) (?:me|us)|let (?:me|us) know|(?:send|give) me an? (?:notification|alert|message|warning)
  move: (?:<be>| go(?:es)?| rises?| climbs?| drops?| falls?| sinks?| dips?| reads?)?
  amount: '(?P<number>.+?)(?:(?P<degrees> ?°[cf]?| degrees?(?: celsius| fahrenheit| [cf])?)|(?P<percent> ?%| per ?cent)| ?(?:watts?|w|ppm|lux|volts?))?'
  clock: '(?:\d[\d:.]*|noon|midnight|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)(?:[ -](?:fifteen|thirty|forty[ -]five))?(?: ?[ap]\.? ?m\b\.?| o''clock)?(?: at night| in the (?:morning|afternoon|evening))?'
  dark: 'after (?:dark|sunset|dusk|nightfall)|at night|during the night|(?:it''s|it is) (?:dark|night(?: ?time)?)(?: out(?:side)?)?'
  daylight: 'during the day(?:time)?|in (?:the daytime|daylight)|before (?:dark|sunset)|(?:it''s|it is) (?:light|day(?: ?time)?)(?: out(?:side)?)?'
  entries: (?:(?P<routine>routine|scene)|rule|automation)
  chosen: (?:(?P<all>all|every) (?:of )?)?(?:the |my |that |this )?(?:(?P<which>.+?) )??<entries>s?
  described: (?:the |my )?<entries> (?:number |called |named |about |for |that |with )?(?P<which>.+)

patterns:
  courtesy: '^(?:(?:please|hey|ok(?:ay)?|oh|oops|no|wait|actually|sorry|(?:can|could|would|will) you|i(?: want|''d like) you to|from now on|(?:make|create|add) a (?:new )?(?:rule|routine|automation)(?: that| so that)?)[,:]? )+|,? (?:please|thanks|thank you)$'
  keywords: \b(?:when(?:ever)?|if|soon|(?:any)?time|why|who|what|how long|undo|cancel|revert|reverse|scratch|back|save|store|remember|call|rules?|routines?|automations?|scenes?)\b
  undo:
    - '(?:undo|revert|reverse)(?: (?:that|this|it|what you (?:just )?did|(?:the|that|my) last (?:one|thing|action|command|change|request)))?(?: again)?'
    - (?:cancel|scratch) (?:that|(?:the|that|my) last (?:thing|action|command|request))
    - take (?:that|it) back
    - '(?:put|change|set) (?:it|that|them|everything) back(?: (?:to )?(?:as|how|the way|what) (?:it was|they were)(?: before)?)?'
  run: '(?:run|start|activate|do|play|launch|set|it''s|it is|time for) (?:the |my )?(?:routine |scene )?(?P<name>.+?)(?: routine| scene)?'
  save_as: '(?:save|store|remember) (?:this|these|that|the (?:current )?(?:lights|lighting|scene|settings|room))(?: scene| lighting| setup| settings?| lights| room)? as (?:(?:an?|the) (?:scene|routine) )?(?:called |named )?(?P<name>.+)'
  routine:
    - <i_say>,? (?P<name>[^,]+), (?P<do>.+)
    - <i_say>,? (?P<both>.+)
    - (?P<do>.+?),? <i_say> (?P<name>.+)
  not_a_rule: ^(?!.*\bwhen).*\bif .+(?:'s| is| are| was) (?:still )?(?:open|closed|shut|on|off|locked|unlocked|running|wet|dry|occupied|clear)\b(?! for)|^(?:tell me|let me know) if there(?:'s| is) (?!.* for )|^(?:tell me|let me know) if .+ is (?:above|below|over|under) (?!.* for )|^(?:tell me )?when (?:did|was|is|will)\b
  rule:
    - (?:<when>) (?P<both>.+)
    - (?P<only><dark>|<daylight>),? (?:<when>) (?P<both>.+)
    - (?P<do>.+?),? (?:<when>) (?P<when>.+)
    - (?P<do>.+),? (?:<when>) (?P<when>.+)
  only_if: (?P<rest>.+?),? (?:but )?(?:only (?:if|when|while)|as long as) (?P<condition>[^,]+)
  opening: ^(?:(?:but )?only )?(?:<when>|while) |^only\s
  and_also: ",? \\b(?:and(?! a half)|while|but only if|only if)\\b ?"
  and_then: ",? (?:and then|and|then) |[,;] "
  then: ^(?:then |please |you should |i want you to )+
  tell:
    - '<tell>(?: about (?:it|that))?(?:,? and (?P<rest>.+))?'
    - '(?P<rest>.+?),? and <tell>(?: about (?:it|that))?'
  say: '(?:(?P<rest>.+?),? (?:and|then|and then) )?(?:say|announce|remind me(?: to| that| about)?|<tell> (?:to|that)) (?P<say>.+)'
  any_of: '^(?:an?|any(?: of the)?|one of the|some)\s+'
  longer_than: (?:(?<=for )|(?=longer))(?:(?:more|longer) than|over|at least)\s
  around_duration: (?:for )?§
  time_condition: '(?:,? (?:but|and))?(?: only)?(?: if| when| while)?(?: it''s| it is)?? ?\b(?P<condition><dark>|<daylight>|(?:between|from) <clock> (?:and|to|until) <clock>|after <clock>,? (?:and|but) before <clock>|(?:after|before) <clock>)(?!\w| (?:seconds?|minutes?|hours?))'
  dark: <dark>
  daylight: <daylight>
  hours:
    - (?:between|from) (?P<start>.+) (?:and|to|until) (?P<end>.+)
    - after (?P<start>.+?),? (?:and|but) before (?P<end>.+)
    - after (?P<start>.+)
    - before (?P<end>.+)
  open: ["<what><be>? open(?:s|ed)?(?: up)?", "<someone>open(?:s|ed)? <what>", "<someone>(?:leaves?|left) <what> open"]
  closed: ["<what><be>? (?:close[sd]?|shuts?)", "<someone>(?:close[sd]?|shuts?) <what>"]
  locked: ["<what><be>? lock(?:s|ed)?", "<someone>lock(?:s|ed)? <what>"]
  unlocked: ["<what><be>? unlock(?:s|ed)?", "<someone>unlock(?:s|ed)? <what>", "<someone>(?:leaves?|left) <what> unlocked"]
  on:
    - <what><go> on
    - <someone>(?:turn|switch)(?:s|e[sd])? on <what>
    - <someone>(?:(?:turn|switch)(?:s|e[sd])?|leaves?|left) <what> on
    - <what><be>? (?:detected|triggered|triggers?|wet|occupied|running|starts?|started|rings?|rang|detects? .+?)<place>
    - there(?:'s| is| was) (?!no )<what>
  off:
    - <what><go> (?:off|out)
    - <someone>(?:turn|switch)(?:s|e[sd])? off <what>
    - <someone>(?:turn|switch)(?:s|e[sd])? <what> off
    - <what><be>? (?:clear|dry|stops?|stopped)<place>
    - there(?:'s| is| was| has been|'s been) no <what>
    - no <what>(?:<be> detected)?<place>
  above: <what>(?:<move> (?:above|over|(?:more|higher|warmer|hotter) than)| exceeds) <amount>
  below: <what><move> (?:below|under|(?:less|lower|colder|cooler) than) <amount>
  question:
    - (?:(?:tell me|do you know) )?(?:why|when|what time|since when|how long) (?:(?:is|are|was|were|did|has|have) )(?:the last time (?:that )?)?(?P<clause>.+)
    - (?:why's|how come|(?:tell me|do you know) why|who|what) (?P<clause>.+)
  last_time: \b(?:last|still|just|been|most recently)\b
  list:
    - '(?:(?:list|show|read|tell|give)(?: me| out)?|what are) (?:all )?(?:the |my |our )?<entries>s'
    - '(?:what|which) <entries>s (?:do (?:i|we|you) have|are there|are (?:set|active)(?: up)?|have i (?:made|set up))'
    - (?:do (?:i|we) have|are there) any <entries>s
  pause: ["(?:pause|disable|suspend|deactivate|stop|(?:turn|switch) off) <chosen>", "(?:pause|disable|suspend|deactivate|stop|(?:turn|switch) off) <described>", "(?:turn|switch) <chosen> off"]
  resume: ["(?:resume|enable|unpause|(?:re)?activate|(?:turn|switch) on) <chosen>(?: again)?", "(?:resume|enable|unpause|(?:re)?activate|(?:turn|switch) on) <described>", "(?:turn|switch) <chosen> (?:back )?on"]
  delete: ["(?:delete|remove|cancel|forget|erase|get rid of) <chosen>", "(?:delete|remove|cancel|forget|erase|get rid of) <described>"]
  list_word: \blist\b
  list_and_more: (?P<first>.+ list),? (?:and then|and|then) (?P<second>.+)
  list_compound: []
  list_bare: []
  drop_note: '(?:forget|delete|remove|erase) (?:that|this|it|(?:that|this|the last) note)(?: again)?'
  list_more: '(?:and also|and|also|plus|add)(?: add)?(?: some)? (?P<items>\S+(?: \S+){0,3}?)(?: too| as well| to it)?'
  list_fewer: ["(?:take off|remove|delete|i(?: have|'ve)? (?:bought|got)) (?P<items>.+)", "take (?P<items>.+) off"]
  not_an_item: \b(?:what|how|who|when|where|why|is|are|i|you|me|it|that|then|turn|switch|set|play|call|list|minutes?|seconds?|hours?)\b

replies:
  list_apart: "{before} list {after}"
  rule: when {when}, I'll {do}
  rule_only: when {when}, only {only}, I'll {do}
  becomes_on: "{name} comes on"
  becomes_off: "{name} goes off"
  becomes_open: "{name} opens"
  becomes_closed: "{name} closes"
  becomes_locked: "{name} is locked"
  becomes_unlocked: "{name} is unlocked"
  check: "{name} is {state}"
  check_held: "{name} has been {state} for {duration}"
  above: above {value}
  below: below {value}
  or: " or "
  and_also: " and "
  temperature_of: "{name} temperature"
  dark: after dark
  daylight: in daylight
  hours: between {start} and {end}
  provided: if {check}
  saying: say "{text}"
  telling: let you know
  quoted: '"{text}"'
  doing: do "{text}"
  restoring:
    one: set one device as it was saved
    other: set {count} devices as they were saved
  news: "{name} is {state}."
  news_held: "{name} has been {state} for {duration}."
  confirm: "{rule}. Shall I save that?"
  saved: The rule is saved.
  saved_no_daemon: The rule is saved, but it works only while "assistant run" is running.
  routine_saved: When you say "{name}", I'll {do}.
  confirm_routine: When you say "{name}", I'll {do}. Shall I save that?
  confirm_replace: '"{name}" means something already. From now on, shall it {do}?'
  listed: "{number}: {text}."
  listed_paused: "{number}, paused: {text}."
  named: '"{name}", {text}'
  more: And {count} more.
  count: "{count} rules"
  no_rules: You have no rules.
  no_routines: You have no routines.
  no_routine: There is no routine called {name}.
  not_found: I have no rule or routine that fits "{words}".
  which: "Which one: {choices}?"
  which_of_many: There are {count}. Which one?
  paused: "Paused: {text}."
  resumed: "On again: {text}."
  confirm_resume: "Switch this on again: {text}?"
  confirm_delete: "Delete this: {text}?"
  confirm_delete_all: Delete all {count}?
  deleted:
    one: It's deleted.
    other: I deleted all {count}.
  restored: It's back as it was.
  in_yaml: That one is written in assistant.yaml, so please change it there.
  too_many: I keep up to {limit} of those. Please delete one first.
  bad_name: I can't call a routine that.
  nothing_to_save: I don't know how any lights, fans or blinds are set, so there is nothing to save.
  no_trigger: I can't tell which device and which change "{words}" means.
  no_condition: I don't understand the condition "{words}".
  no_command: I don't understand the command "{words}".
  no_place: To know when it is dark I need the home's place. Set weather.location in assistant.yaml.
  not_storable: A rule or routine can't undo, or make other rules and routines.
  needs_a_yes: "{name} needs a yes each time, so I won't do that when nobody is there to give it."
  failed: The rule "{rule}" didn't work. {reason}
  too_late: Its wait ran out while I wasn't running, too long ago for me to act now.
  resting: The rule "{rule}" keeps going off, so I'm ignoring it for {minutes} minutes.
