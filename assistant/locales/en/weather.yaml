# Regular expressions, which build on those of periods.yaml. § stands where a time was said.
tables:
  topic:
    coat: |-
      (?:rain ?)?(?:coat|jacket)|sweater|jumper|hoodie|scarf|gloves|mittens|shorts|layers|boots|sandals|t-?shirt|
      wear|dress(?: in)?|wrap up|bundle up
    umbrella: umbrella|brolly
    sunrise: 'sun ?rise|sun ?up|sun (?:rises?|comes? up|going to rise)|get light'
    sunset: 'sun ?set|sun ?down|sun (?:sets?|go(?:es)? down|going to set)|get dark'
    rain: rain(?:s|y|ing|fall)?|showers|drizzl(?:e|ing)|precipitation|(?:stay|be) (?:dry|wet)
    snow: snow(?:s|y|ing|fall)?|sleet|blizzard
    storm: '(?:thunder ?)?storm[sy]?|thunder|lightning'
    fog: fog(?:gy)?|mist(?:y)?
    wind: wind[sy]?|breez[ey]|gust[sy]
    humidity: humid(?:ity)?|muggy
    sun: 'sun ?(?:screen|block|cream|glasses|shine)|sunny|sun|cloud[sy]|overcast|uv(?: index)?'
    temperature: |-
      temperatures?|temp|degrees|hot(?:ter|test)?|cold(?:er|est)?|warm(?:er|est)?|chilly|cool|freez(?:e|ing)|frosty?|
      the (?:high|low)(?![\w ]*temp)
    all: 'weather|forecasts?|be (?:nice|fine)|a nice day|nice out(?:side)?|it (?:look )?like out(?:side)?'
macros:
  plain: |-
    (?:near|around|with|for) me|(?:in|for) (?:my|our|this|the) (?:area|city|town|neighbou?rhood|location)|at home|
    where i (?:am|live)|(?:to|for|at) (?:work|school)|(?:on|for) (?:a|my) (?:walk|run|ride|way)|at all|the rest of|
    (?:what|how|when|it|there)'?s|(?:what|it)'ll|i'd|i'm|'?s|what|how|when|which|whether|if|is|are|am|was|will|would|
    should|shall|do|does|can|could|might|may|must|be|been|going|gonna|supposed|expected|expecting|expect|likely|meant|
    it|there|i|we|me|us|my|our|you|the|a|an|any|some|to|of|for|on|in(?= §| the (?:§|next|coming))|over|during|about|
    and|or|not|like|look|looks|looking|get|getting|have|has|need|want|take|bring|carry|pack|grab|put|tell|give|show|
    check|know|let|say|says|read|hear|see|look up|up|find|out|outside|outdoors|now|right|currently|current|moment|at|
    local|here|around|still|later|soon|next|coming|day|time|report|update|conditions?|outlook|
    predictions?|status|chances?|probability|risk|much|strong|speed|heavy|highest|lowest|high|low|maximum|minimum|
    very|too|enough|really|kind|type|sort|feel|feels|stop|start|stay|necessary|needed|doing|sometime|anytime|please|
    go|good|bad|level|rest|this
  known: (?>(?:<topic>|§|<plain>)(?:[ ,]+|$|(?<=§)))
  town: (?P<place>[^\s§]+?(?:,? [^\s§]+?){0,3}?)(?:[ ,]+|$)
  remark: |-
    (?:nice|lovely|beautiful|great|fine|perfect|gorgeous|glorious|awful|terrible|horrible|lousy|miserable|nasty|filthy|
    crazy|weird|strange|funny|wet|dry|wild|mild|extreme|severe|such|that|no|spring|summer|autumn|fall|winter|space|sales|
    love|hate|open|close|play|cancel|delete|set|add|remove|mute|send|read|daily|weekly|hourly|detailed|full|quick)\b
  asking: |-
    \b(?:weather|forecast|what(?! an?\b)|whats|how|hows|when|which|tell|give|show|check|know|chance|necessary)\b|
    ^(?:(?:on )?§,? )?(?:is|are|am|will|would|should|shall|do|does|can|could|might|must|any)\b|
    ^(?:the )?(?:§\S* |current |outside |outdoor )?(?:temperature|sunrise|sunset)\b(?! (?:up|to|at|on|high|low))
  present: \b(?:now|currently|at the moment)\b|^is (?:it|the sun) (?:still )?(?:\w+ing|sunny|cloudy|foggy|out)\b(?<!going)
  someday: \b(?:when|which day|what day|soon)\b
  no_town: |-
    ^(?:the (?!hague|bronx|netherlands|uk|us)|(?:an?|me|my|our|your|his|her|their|this|that|here|there|for|in|to)\b)|
    room\b|\b(?:and|or|then|it|i|you|not|turn|inside|indoors|house|home|kitchen|office|study|hall|hallway|garage|garden|attic|loft|
    basement|cellar|lounge|nursery|upstairs|downstairs|fridge|freezer|oven|pool|car|bed|celsius|fahrenheit|general)\b
questions:
  - <known>+
  - <known>*(?:in|near|at) <town><known>*
  - '<known>*(?:weather|forecast|report|temperature)(?: like)? (?:(?:on )?§ )?(?:for|of) <town><known>*'
  - '(?:what|how)(?:''s| is) (?:the )?(?P<place>(?-i:[A-Z])[\w-]+(?: (?-i:[A-Z])[\w-]+)?)(?:''s)? (?=weather|forecast)<known>+'
  - (?:weather|forecast) (?=(?-i:[A-Z]))<town>(?:on )?§?
  - (?!<known>|<remark>)(?P<place>[^\s§]+?(?:,? (?!<known>|<remark>)[^\s§]+?){0,2}?)(?:'s)?,? (?=weather|forecast)<known>+
follow_ups:
  - '(?:and |and what about |what about |how about )(?:(?:for |on |in )?§|(?:the )?<topic>(?: §)?)'
  - (?:and |and what about |what about |how about )(?:§ )?in <town>(?:on )?§?
  - (?:what|how) about (?=(?-i:[A-Z]))<town>§?
before_town: [in, for]

skies: # by WMO code
  {0: clear, 1: mostly clear, 2: partly cloudy, 3: overcast, 45: fog, 48: freezing fog, 51: light drizzle, 53: drizzle,
   55: heavy drizzle, 56: light freezing drizzle, 57: freezing drizzle, 61: light rain, 63: rain, 65: heavy rain,
   66: light freezing rain, 67: freezing rain, 71: light snow, 73: snow, 75: heavy snow, 77: snow grains,
   80: light showers, 81: showers, 82: violent showers, 85: light snow showers, 86: heavy snow showers,
   95: thunderstorms, 96: severe thunderstorms, 99: severe thunderstorms}

replies:
  service: the weather service
  place: "{name}, {region}"
  no_such_place: I can't find a place called {place}.
  which_town: For which town?
  no_home: I don't know where the home is. Set the weather location in the settings.
  past: I only have the forecast, not past weather.
  too_far: The forecast only goes {count} days ahead.
  no_data: The weather service has no figures for that.
  now: right now
  at_place: "{when} in {place}"
  line: "{when}: {facts}."
  between_facts: ", "
  degrees: "{number}{unit}"
  range: "{low} to {high}"
  up_to: up to {degrees}
  feels: feeling like {degrees}
  chance_of_rain: "{percent}% chance of rain"
  chance_of_snow: "{percent}% chance of snow"
  percent: "{percent}% chance"
  humidity: "{percent}% humidity"
  uv: UV index {index}
  wind: "{kind} of up to {speed}"
  wind_now: "{kind} of {speed}"
  light: a light wind
  moderate: a moderate wind
  strong: a strong wind
  gale: a gale
  rain: rain
  snow: snow
  storm: a thunderstorm
  fog: fog
  likely: "{event} is likely"
  possible: "{event} is possible"
  on_days: "{fact} {days}"
  no_rain: no rain is expected
  no_snow: no snow is expected
  no_storm: no thunderstorm is expected
  no_fog: no fog is expected
  none_now_rain: no rain
  none_now_snow: no snow
  none_now_storm: no thunderstorm
  none_now_fog: no fog
  umbrella_likely: Take an umbrella.
  umbrella_possible: An umbrella might be wise.
  umbrella_no: You won't need an umbrella.
  coat: Wear a warm coat.
  jacket: Take a jacket.
  raincoat: Take a raincoat.
  no_coat: You won't need a coat.
  sunscreen: Use sun protection.
  sunrise: "{when}, the sun rises at {clock}."
  sunset: "{when}, the sun sets at {clock}."
  no_sunrise: "{when}, there is no sunrise."
  no_sunset: "{when}, there is no sunset."
