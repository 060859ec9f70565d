# Regular expressions over lower-case text whose numbers are digits. <name> stands for a macro or a table.
# A named group fills the field of `When` with that name; skills/times/pieces.py reads the few others.
tables:
  unit:
    900: 'quarters?(?: of an)?[ -]hour'
    1: seconds?|secs?|(?<![a-z ])s
    60: minutes?|mins?|(?<![a-z ])m
    3600: hours?|hrs?|(?<![a-z])h
    86400: days?
    604800: weeks?
  amount:
    {0.5: 'half(?: an?)?|a half|1/2|½', 1.5: '1 1/2|1 ?½', 2.5: '2 1/2|2 ?½', 0.25: 1/4, 0.75: 3/4,
     2: 'a couple(?: of)?', 3: a few, 1: 'an?|another'}
  minutes: {15: '(?:a )?quarter', 30: half}
  half: {am: 'a\.? ?m\b\.?', pm: 'p\.? ?m\b\.?'}
  part:
    morning: mornings?
    midday: lunch ?times?
    afternoon: afternoons?
    evening: evenings?
    night: nights?
  sun: {sunrise: 'sun ?rise|sun ?up', sunset: 'sun ?set|sun ?down', dawn: dawn|daybreak, dusk: dusk|nightfall}
  days: {2: '(?:the )?day after tomorrow', -2: '(?:the )?day before yesterday', 0: today, 1: 'tomm?orr?ow', -1: yesterday}
  offset: {0: this|the current, 1: '(?:the )?(?:next|coming|following)', -1: last}
  every: {day: days?, week: weeks?, month: months?, year: years?}
  weekday:
    0: mondays?
    1: tuesdays?
    2: wednesdays?
    3: thursdays?
    4: fridays?
    5: saturdays?
    6: sundays?
    0 1 2 3 4: (?:week|work|working|school) ?days?
    5 6: weekends?
  month:
    {1: 'jan(?:uary)?', 2: 'feb(?:ruary)?', 3: 'mar(?:ch)?', 4: 'apr(?:il)?', 5: may, 6: 'june?', 7: 'july?',
     8: 'aug(?:ust)?', 9: 'sep(?:t|tember)?', 10: 'oct(?:ober)?', 11: 'nov(?:ember)?', 12: 'dec(?:ember)?'}
  ordinal:
    {21: '20[ -]first', 22: '20[ -]second', 23: '20[ -]third', 24: '20[ -]fourth', 25: '20[ -]fifth',
     26: '20[ -]sixth', 27: '20[ -]seventh', 28: '20[ -]eighth', 29: '20[ -]ninth', 31: '30[ -]first',
     1: first, 2: second|other, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth,
     11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth, 17: seventeenth,
     18: eighteenth, 19: nineteenth, 20: twentieth, 30: thirtieth, -1: last}

macros:
  start: (?<![\w'.:])(?<!\s-)(?<!\d/)
  end: (?![\w'%°]|[.:]\d| ?(?:percent|per cent|%|degrees?|kelvin)\b)
  no_number: (?!)
  filler: \b(?:and|on|the|for|at|please|starting|from|sharp|exactly|about|make it|say)\b
  count: <amount>|\d{1,9}(?:\.\d+|,\d\d?)?
  term: (?:(?P<count><count>)[ -]?)?(?:more |extra )?(?P<unit><unit>)(?![a-z])(?P<and_a_half> and a half)?
  one_length: '(?!a second (?:timer|alarm|reminder|one)\b)<count>[ -]?(?:more |extra )?<unit>(?![a-z])(?: and a half)?|quarter of an hour'
  # What follows the hours or minutes with no unit of its own: "1 hour 30".
  remainder: '(?:(?<=hour)|(?<=hours)|(?<=minute)|(?<=minutes)|(?<=\dh))(?: and a quarter|(?:(?<!minute)(?<!minutes) and)? ?(?:[1-5]\d|0?5))(?= to | timer|,|[.!?]?$)'
  duration: <one_length>(?:,? ?(?:and )?<one_length>){0,3}<remainder>?
  about: (?:about |around |exactly |roughly |like )?
  at: (?:(?:starting )?at|by|around) <about>
  clock: (?P<hour>\d{1,4})(?:(?:[:.]| (?=\d\d)| (?:oh?|0) )(?P<minute>\d\d?)(?::(?P<second>\d\d))?)?
  o_clock: " ?o['. ]{0,2}clock"
  a_time: '(?:\d{1,4}(?:[:. ]\d\d)?(?:<o_clock>)?(?: ?<half>)?(?: in the <part>| at night)?|noon|midnight|<sun>)'
  around_twelve: '(?P<past><minutes>|\d\d?)(?: minutes?)? (?:past|after)|(?P<before>(?:a )?quarter|5|10|20|25|\d\d? minutes?) (?:to|till|before)'
  nth: \d\d?(?:st|nd|rd|th)|<ordinal>
  except: except|but not|apart from|excluding|other than
  through: \b(?:to|through|thru)\b|-
  weekdays: '<weekday>(?:(?:,? (?:and|<through>|<except>)(?: on| every)? |,? |-)<weekday>){0,6}'
  a_day: '<days>|(?:next )?<weekday>|the <nth>(?: of <month>)?|<month> (?:the )?(?:<nth>|\d\d?)'
  first_day: '<a_day>|(?:this )?(?:coming )?<weekday>|<offset> (?:week|month)|<nth> of <month>|\d\d? <month>|in <count> (?:days?|weeks?)'
  after_a_list: '(?= and |,| to | every| daily| on | for | start| begin| from |[.!]?$)'
  each: '(?:every|each)(?: single)?'
  "on": (?:on |for )?
  a_year: (?:,? (?P<year>(?:19|20|21)\d\d))?

pieces:
  # The middle of a list of times. Of two pieces that are as long, the earlier wins.
  - {say: '(?:(?<=[ap]m, )|(?<=:\d\d, )|(?<=at \d, )|(?<=at \d\d, ))(?P<also><a_time>)(?=,? and |, \d)', only: follows}
  - say: (?:in|after) <about>(?P<in_days><count>) days?(?:'? time| from (?:now|today))?
  - say: (?:in|after) <about>(?P<in_weeks><count>) weeks?(?:'? time| from (?:now|today))?
  - say: in (?:(?P<in_months><count>) months?|(?P<in_years><count>) years?)(?:'? time)?
  - {say: in a fortnight, with: {days: 14}}
  - say: <on>(?:(?P<in_days><count>) days?|(?P<in_weeks><count>) weeks?) from (?:now|(?P<days><days>))
  - say: <on>(?P<in_weeks><count>) weeks? (?:on|from) (?P<weekdays><weekday>)
  - say: '(?:in|after) <about>(?P<after><duration>)(?:''s?)?(?: time| from now)?'
  - say: (?:for |at )?(?P<after><duration>) (?:from now|later)
  - say: '^wait (?:for )?(?P<after><duration>),?(?: and)?(?: then)?'
  - say: for (?:the next |another )?<about>(?P<length><duration>)
  - {say: for the next hour, with: {length: 3600}}
  - {say: 'in (?P<in_minutes>\d{1,3})(?= to |$)', only: loose}
  - {say: (?P<span><duration>), only: loose}

  - say: (?:<at>|for |from )?<clock>(?:<o_clock>)? ?(?P<half><half>)
  - say: (?:<at>|for |from )?(?P<hour>\d\d?)(?:<o_clock>|:(?P<minute>\d\d)(?::(?P<second>\d\d))?)
  - say: <at>(?P<hour>\d\d?)(?:[. ]| (?:oh?|0) )(?P<minute>\d\d?)
  - say: (?:<at>|for )?<clock> (?:in the|at) (?P<part><part>)
  - {say: '<at>(?P<hour>[01]\d[0-5]\d|2[0-3][0-5]\d)(?: hours)?', with: {half: exact}, only: weak}
  - {say: '<at>(?P<hour>\d\d?(?:[0-5]\d)?)(?! <unit>\b)', only: weak}
  - {say: '(?:for )?<clock>', only: loose}
  - {say: (?P<half><half>), only: loose}
  - say: '(?:<at>|for )?(?P<past><minutes>|\d\d?)(?: minutes?)? past (?P<hour>\d\d?)(?: ?(?P<half><half>))?'
  - say: '<at>(?P<past><minutes>|\d\d?)(?: minutes?)? after (?P<hour>\d\d?)(?: ?(?P<half><half>))?'
  - say: '(?:<at>|for )(?P<before>5|10|20|25|\d\d? minutes?) (?:to|till|before) (?P<hour>1[0-2]|\d)(?: ?(?P<half><half>))?'
  - say: '(?:<at>|for )?(?P<before>(?:a )?quarter) (?:to|till|before) (?P<hour>\d\d?)(?: ?(?P<half><half>))?'
  - {say: '(?:<at>|for )half (?P<hour>\d\d?)', with: {minute: 30}}
  - {say: '(?:<at>|for )?(?:12 )?(?:noon|midday)', with: {hour: 12, half: pm}}
  - {say: '(?:<at>|for )(?:12 )?midnight', with: {hour: 12, part: night}}
  - {say: '(?:<at>|for )?<around_twelve> midnight', with: {hour: 12, part: night}}
  - {say: '(?:<at>|for )?<around_twelve> (?:noon|midday)', with: {hour: 12, half: pm}}
  - {say: '(?:12 )?midnight', with: {hour: 12, part: night}, only: loose}
  - say: <at>(?P<sun><sun>)
  - say: (?:at )?(?:(?P<before><duration>) before|(?P<past><duration>) after) (?P<sun><sun>)
  - {say: when the sun (?:sets|goes down), with: {sun: sunset}}
  - {say: '(?:when|once|as soon as) it gets dark(?: outside)?', with: {sun: dusk}}
  - {say: '(?:when|once|as soon as) it gets light(?: outside)?', with: {sun: dawn}}
  - {say: when the sun (?:rises|comes up), with: {sun: sunrise}}
  - {say: '(?:for )?(?P<sun><sun>)', only: loose}
  - {say: '<each> (?P<sun><sun>)', with: {every: day}}
  - say: '(?:until|till|til) (?P<until>(?:<a_day> (?:<part> )?(?:at )?)?<a_time>(?: <a_day>| tonight)?|<a_day>(?: <part>)?|(?:the )?<part>)'
  - say: '(?:from|between) <clock>(?: ?(?P<half><half>))? (?:to|until|till|and) (?P<until><a_time>)'
  - say: from (?P<sun><sun>) (?:to|until|till) (?P<until><a_time>)
  - {say: 'and (?:again )?(?:at )?(?P<also><a_time>)<after_a_list>', only: follows}
  - {say: 'and (?:in the |at |<each> )?(?P<also><part>)(?:<after_a_list>|(?= at ))', only: follows}
  - {say: '(?<=[\dmk] )and (?:in the |at |<each> )?(?P<also><part> at <a_time>)<after_a_list>', only: follows}
  - {say: '(?:(?<=morning, )|(?<=mornings, ))(?P<also><part>)(?=,? and |, <part>)', only: follows}

  - {say: '<on>(?P<weekdays><weekdays>) (?P<part><part>)(?<=s)', with: {every: week}}
  - {say: '(?:in the )?(?P<part>mornings|afternoons|evenings)', with: {every: day}}
  - say: (?:in the|during the|at) (?P<part><part>)
  - {say: (?P<part><part>), only: follows}
  - {say: '(?:for )?(?:the )?(?P<part><part>)', only: loose}
  - {say: '(?:for |later )?this (?P<part><part>)', with: {days: 0}}
  - {say: '(?:for |later )?tonight', with: {days: 0, part: night}}
  - {say: last night, with: {days: -1, part: night}}
  - say: (?:for |later )?(?P<days><days>)
  - say: '(?:starting|beginning|commencing|as of)(?: on| from| with)? (?P<starts><first_day>)'
  - say: 'from (?P<starts><first_day>) on(?:wards?)?(?= to | at | every|,|[.!]?$)'
  - {say: 'from (?P<starts><first_day>)(?= to (?!<weekday>|the |<month>|\d)|,| at |[.!]?$)', only: follows}
  - {say: '(?:<each>|on|for) (?P<weekdays>weekdays|weekends|<weekdays>(?<=s))|(?P<weekdays_><weekdays>(?<=s))', with: {every: week}}
  - {say: '<on>(?P<weekdays>(?=<weekday>(?<=s),? <except>)<weekdays>)', with: {every: week}}
  - {say: '<each> (?P<nth>first|1st|last) (?P<weekdays><weekday>)', with: {every: month}}
  - {say: '<each> (?:(?P<interval><nth>) )?(?P<weekdays><weekdays>)', with: {every: week}}
  - {say: '(?:(?:<each> day|daily),? )?(?P<weekdays><except> (?:on |at |for )?(?:the )?<weekdays>)', with: {every: week}}
  - {say: '(?:on |for |from )?(?P<weekdays><weekday>(?: <through> |-)<weekday>)', with: {every: week}}
  - say: (?:on |for |at |over )?(?:this coming |this |the coming |the )?(?P<weekdays><weekdays>)
  - say: '<on>(?P<weekdays><weekday>),? the (?P<day>\d\d?(?:st|nd|rd|th)|<ordinal>(?= at | to | of |[,.?!]|$))(?: of (?P<month><month>)<a_year>)?'
  - {say: '(?<!the )last (?P<weekdays><weekday>)', with: {week: -1}}
  - {say: '<on>next (?P<weekdays>weekend)', with: {week: 1}}
  - {say: '<on>(?:the )?next (?P<weekdays><weekday>)', with: {not_today: 1}}
  - say: (?:for |of |in )?(?:(?P<week><offset>) week|(?P<months><offset>) month|(?P<years><offset>) year)
  - say: <on>(?:the )?(?P<day><nth>|\d\d?) (?:of )?(?P<month><month>)<a_year>
  - say: <on>(?P<month><month>) (?:the )?(?P<day><nth>|\d\d?(?! ?<half>|<o_clock>))<a_year>
  - say: '(?:on|for) the (?P<day><nth>)(?: day)?(?= at | to | of | in | about | that |[,.?!]|$| <offset> | <each> )'
  - say: '(?:by )?the (?P<day>\d\d?(?:st|nd|rd|th))(?= at )'
  - {say: '(?:the )?(?P<day><nth>)(?: day)?', only: loose}
  - say: '<on>(?:the )?(?P<day><nth>)(?: day)? of the month'
  - say: <on>(?:the )?(?P<nth><nth>) (?P<weekdays><weekday>) (?:of|in) (?:(?P<months><offset>) month|the month|(?P<month><month>))
  - {say: '<on>(?:the )?(?P<day><nth>)(?: day)? of <each> month', with: {every: month}}
  - {say: '<on>(?:the )?(?P<nth><nth>) (?P<weekdays><weekday>) (?:of|in) <each> month', with: {every: month}}
  - {say: '<each> (?P<nth><nth>) (?P<weekdays><weekday>) (?:of|in) the month', with: {every: month}}
  - {say: '<each> (?P<day><nth>) of the month', with: {every: month}}
  - {say: '<each> (?:(?P<day><nth>) of (?P<month><month>)|(?P<month_><month>) (?P<day_><nth>|\d\d?))', with: {every: year}}
  - {say: '(?:at |by )?(?:the )?end of (?:the month|(?P<months><offset>) month|(?P<month><month>))', with: {day: -1}}
  - {say: '(?:at |by )?(?:the )?end of <each> month', with: {every: month, day: -1}}
  - {say: '<on>christmas(?: day)?', with: {month: 12, day: 25}, only: weak}
  - {say: '<on>christmas eve', with: {month: 12, day: 24}, only: weak}
  - {say: "<on>new year'?s eve", with: {month: 12, day: 31}, only: weak}
  - {say: "<on>new year'?s(?: day)?", with: {month: 1, day: 1}, only: weak}
  - {say: "<on>valentine'?s(?: day)?", with: {month: 2, day: 14}, only: weak}
  - {say: '<on>halloween', with: {month: 10, day: 31}, only: weak}

  - say: (?:for )?<each> (?:(?P<interval><nth>|\d{1,3}) )?(?P<every><every>)|once a (?P<every_><every>)
  - {say: '(?:for )?<each> (?P<part><part>)', with: {every: day}}
  - {say: 'daily|everyday', with: {every: day}}
  - {say: nightly, with: {every: day, part: night}}
  - {say: weekly, with: {every: week}}
  - {say: 'fortnightly|<each> fortnight', with: {every: week, interval: 2}}
  - {say: monthly, with: {every: month}}
  - {say: yearly|annually, with: {every: year}}
  - {say: hourly|once an hour, with: {step: 3600}}
  - say: <each> (?P<step><duration>|hour|minute)

names:
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  halves: {0: AM, 12: PM} # from this hour on
  ordinals: {-1: last, 1: 1st, 2: 2nd, 3: 3rd, 21: 21st, 22: 22nd, 23: 23rd, 31: 31st}

replies:
  days: {one: 1 day, other: "{count} days"}
  hours: {one: 1 hour, other: "{count} hours"}
  minutes: {one: 1 minute, other: "{count} minutes"}
  seconds: {one: 1 second, other: "{count} seconds"}
  clock: "{hour12}:{minute:02} {half}"
  clock_hour: "{hour12}:00 {half}"
  date: "{weekday}, {month} {day}"
  date_with_year: "{weekday}, {month} {day}, {year}"
  yesterday: yesterday
  today: today
  tomorrow: tomorrow
  "on": on {day}
  moment: "{day} at {clock}"
  ordinal: "{number}th"
