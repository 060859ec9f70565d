tables:
  unit:
    900: viertel ?stunden?
    2700: dreiviertel ?stunden?
    1: sekunden?|sek\b\.?
    60: minuten?|min\b\.?
    3600: stunden?|std\b\.?|(?<![a-z ])h
    86400: tag(?:en?)?
    604800: wochen?
  amount: {0.5: '(?:(?:eine[rnm]?|ein|ne) )?halbe[nrs]?|1/2', 1.5: anderthalb|eineinhalb|1 1/2, 3: ein paar, 1: 'eine[rnm]?|ein|ne'}
  minutes: {15: viertel}
  half: {am: (?!)}
  part:
    morning: morgens?|früh|vormittags?
    afternoon: nachmittags?
    midday: mittags?
    evening: abends?
    night: nachts?
  sun:
    sunrise: sonnenaufgang
    sunset: sonnenuntergang
    dawn: morgendämmerung|tagesanbruch
    dusk: (?:abend)?dämmerung|einbruch der dunkelheit
  days: {2: übermorgen, -2: vorgestern, 0: heute?, 1: morgen, -1: gestern}
  offset: {0: 'diese[nmrs]?', 1: '(?:nächste|kommende)[nmrs]?', 2: 'übernächste[nmrs]?', -1: 'letzte[nmrs]?'}
  every: {day: 'tage?', week: 'wochen?', month: 'monate?', year: 'jahre?'}
  weekday:
    0: montag(?:s|en)?
    1: dienstag(?:s|en)?
    2: mittwochs?
    3: donnerstag(?:s|en)?
    4: freitag(?:s|en)?
    5: samstag(?:s|en)?|sonnabends?
    6: sonntag(?:s|en)?
    0 1 2 3 4: (?:werk|wochen|arbeits)tag(?:s|en)?|unter der woche
    5 6: wochenenden?
  month:
    {1: januar|jänner, 2: februar, 3: märz, 4: april, 5: mai, 6: juni, 7: juli, 8: august, 9: september,
     10: oktober, 11: november, 12: dezember}
  ordinal:
    {1: erste<e>, 2: zweite<e>, 3: dritte<e>, 4: vierte<e>, 5: fünfte<e>, 6: sechste<e>, 7: 'sieb(?:en)?te<e>',
     8: achte<e>, 9: neunte<e>, 10: zehnte<e>, 11: elfte<e>, 12: zwölfte<e>, 13: dreizehnte<e>, 14: vierzehnte<e>,
     15: fünfzehnte<e>, 16: sechzehnte<e>, 17: siebzehnte<e>, 18: achtzehnte<e>, 19: neunzehnte<e>,
     20: zwanzigste<e>, 21: einundzwanzigste<e>, 22: zweiundzwanzigste<e>, 23: dreiundzwanzigste<e>,
     24: vierundzwanzigste<e>, 25: fünfundzwanzigste<e>, 26: sechsundzwanzigste<e>, 27: siebenundzwanzigste<e>,
     28: achtundzwanzigste<e>, 29: neunundzwanzigste<e>, 30: dreißigste<e>, 31: einunddreißigste<e>, -1: letzte<e>}

macros:
  start: (?<![\w.:])(?<!\s-)(?<!\d/)
  end: (?![\w%°]|[.:,]\d| ?(?:prozent|%|grad|kelvin|stufen?)\b)
  no_number: (?!)
  e: "[nrms]?"
  filler: \b(?:und|am|der|den|die|für|auf|um|bitte|ab|genau|immer|jeweils)\b
  count: <amount>|\d{1,9}(?:[.,]\d+)?
  term: (?:(?P<count><count>)[ -]?)?(?:weitere )?(?P<unit><unit>)(?P<and_a_half>(?!))?
  one_length: <count>[ -]?(?:weitere )?<unit>(?![a-z])
  remainder: '(?:(?<=stunde)|(?<=stunden)|(?<=minute)|(?<=minuten)) [1-5]\d(?= an\b| aus\b| ein\b| daran|,|[.!?]?$)'
  duration: <one_length>(?:,? (?:und )?<one_length>){0,3}<remainder>?
  about: (?:etwa |ungefähr |circa |genau |punkt )?
  at: (?:um|gegen|für|auf|ab) <about>
  clock: '(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d)(?::(?P<second>\d\d))?(?: uhr)?| ?uhr(?: (?P<minute_>\d\d?)(?![.:]| <unit>))?)'
  a_time: '(?:(?:halb )?\d\d?(?:[:.]\d\d)?(?: uhr)?(?: <part>)?|mitternacht|<sun>)'
  nth: \d\d?\.|<ordinal>
  except: außer|ausser
  through: \bbis\b|-
  weekdays: '<weekday>(?:(?:,? (?:und|<through>|<except>)(?: am)? |,? |-)<weekday>){0,6}'
  a_day: '<days>|<weekday>|zum <nth>(?: <month>)?'
  each: jede[nrs]?
  "on": (?:am |für |auf |(?:für |auf )?de[nr] )?
  a_year: '(?: (?P<year>(?:19|20|21)\d\d))?'

pieces:
  - {say: '(?:(?<=uhr, )|(?<=:\d\d, )|(?<=um \d, )|(?<=um \d\d, ))(?P<also><a_time>)(?= und |, \d)', only: follows}
  - {say: '(?:wenn|sobald) es (?:draußen )?dunkel wird', with: {sun: dusk}}
  - {say: '(?:wenn|sobald) es (?:draußen )?hell wird', with: {sun: dawn}}
  - say: (?:in|nach) (?:(?P<in_days><count>) tag(?:en)?|(?P<in_weeks><count>) wochen?)
  - say: in (?:(?P<in_months><count>) monat(?:en)?|(?P<in_years><count>) jahr(?:en)?)
  - say: (?:(?:für|auf) )?(?:in|nach) <about>(?P<after><duration>)
  - say: '^warte (?P<after><duration>),?(?: und)?(?: dann)?'
  - say: 'für (?:die nächsten )?<about>(?P<length><duration>)(?: lang)?|(?P<length_><duration>) lang'
  - {say: '(?:auf |von |über )?(?P<span><duration>)', only: loose}

  - say: '(?:<at>)?(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?::(?P<second>\d\d))?(?: uhr)?|(?:\.(?P<minute_>\d\d))? ?uhr)'
  - say: (?:<at>)?<clock>(?<!\.\d\d)
  - say: (?:um|gegen) (?P<hour>\d\d?)[. ](?P<minute>\d\d)
  - {say: '(?:<at>)?ein uhr(?: (?P<minute>\d\d?))?', with: {hour: 1}}
  - {say: '(?:um|gegen) <about>(?P<hour>\d\d?)(?! <unit>\b)', only: weak}
  - {say: '(?:auf |für )?(?P<hour>\d\d?)(?:[. ](?P<minute>\d\d))?', only: loose}
  - {say: '(?:<at>)?(?:(?P<before>\d\d?) vor |(?P<past>\d\d?) nach )?halb (?P<hour>\d\d?)(?: uhr)?', with: {shift: -1800}}
  - {say: '(?:<at>)?(?:dreiviertel|3 viertel) (?P<hour>\d\d?)', with: {shift: -900}}
  - say: '(?:<at>)?(?:(?P<before>viertel|\d\d?)(?: minuten)? vor|(?P<past>viertel|\d\d?)(?: minuten)? nach) (?P<hour>\d\d?)(?: uhr)?'
  - {say: '(?:<at>)?(?:(?P<before>viertel|\d\d?)(?: minuten)? vor |(?P<past>viertel|\d\d?)(?: minuten)? nach )?mitternacht', with: {hour: 12, part: night}}
  - say: (?:bei|zum|zur|mit de[mr]|in der) (?P<sun><sun>)
  - say: (?:(?P<before><duration>) vor|(?P<past><duration>) nach) (?:de[mr] )?(?P<sun><sun>)
  - {say: wenn die sonne untergeht, with: {sun: sunset}}
  - {say: wenn die sonne aufgeht, with: {sun: sunrise}}
  - {say: (?P<sun><sun>), only: loose}
  - say: 'bis (?:um |zum )?(?P<until>(?:<a_day> (?:<part> )?(?:um )?)?<a_time>|<a_day>(?: <part>)?)'
  - say: '(?:von|zwischen) (?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))?(?: uhr)? (?:bis|und) (?P<until><a_time>)'
  - {say: 'und (?:um )?(?P<also><a_time>)', only: follows}
  - {say: 'und (?:<each> |am )?(?P<also>(?!morgen\b)<part>)', only: follows}
  - {say: '(?<=[\dr] )und (?:<each> |am )?(?P<also>(?!morgen\b)<part> um <a_time>)', only: follows}
  - {say: '^(?P<part>vormittag|mittag|nachmittag|abend|nacht)', only: loose}
  - {say: '(?<=morgens, )(?P<also><part>)(?= und )', only: follows}
  - say: '(?:ab|beginnend)(?: am| dem| mit)? (?P<starts><days>|(?:nächste[mn] |kommende[mn] )?<weekday>|nächste[rmn] (?:woche|monat)|<nth>(?: ?<month>)?)'

  - say: (?:am|in der|gegen) (?P<part><part>)
  - say: (?P<part>morgens|vormittags|mittags|nachmittags|abends|nachts)
  - {say: '(?P<part>früh|vormittag|mittag|nachmittag|abend|nacht)', only: follows}
  - {say: '(?:für |auf )?(?P<days>heute?|gestern|übermorgen|morgen) (?P<part>morgen)'}
  - say: (?:für |auf )?(?P<days><days>)
  - {say: '(?:immer |an )?(?P<weekdays><weekdays>(?<=s)|<weekdays>(?<=en)|unter der woche)', with: {every: week}}
  - {say: '<each> (?P<nth>ersten|letzten) (?P<weekdays><weekday>)', with: {every: month}}
  - {say: '(?:<each> (?:(?P<interval><nth>) )?|immer am )(?P<weekdays><weekdays>) ?(?P<part><part>)?(?<! )', with: {every: week}}
  - {say: '(?:(?:jeden tag|täglich),? )?(?P<weekdays><except> (?:am |an )?<weekdays>)', with: {every: week}}
  - {say: '(?:von )?(?P<weekdays><weekday> bis <weekday>)', with: {every: week}}
  - say: '<on>(?:diese[nms] )?(?P<weekdays><weekdays>)(?: ?(?P<part><part>))?'
  - say: '<on>(?P<weekdays><weekday>),? de[mn] (?P<day><nth>)(?: ?(?P<month><month>)<a_year>)?'
  - {say: '<on>nächste[ns] (?P<weekdays>wochenende)', with: {week: 1}}
  - {say: '<on>(?:nächste|kommende)[nrs] (?P<weekdays><weekday>)(?: ?(?P<part><part>))?', with: {not_today: 1}}
  - say: (?:für |in der |im )?(?:(?P<week><offset>) woche|(?P<months><offset>) monats?|(?P<years><offset>) jahr)
  - say: <on>(?P<day><nth>|\d\d?) ?(?P<month><month>)<a_year>
  - say: <on>(?P<day>\d\d?)\. ?(?P<month>\d\d?)\.(?P<year>\d{4})?
  - say: (?:am|für den|auf den) (?P<day><nth>)
  - {say: '(?:der )?(?P<day><nth>)', only: loose}
  - {say: '(?:am|an jedem|jeden) (?P<day><nth>)(?: tag)? (?:jede[ns]|des|im|eines) monats?', with: {every: month}}
  - {say: '(?:am|jeden) (?P<nth><nth>) (?P<weekdays><weekday>) (?:jede[ns]|des|im) monats?', with: {every: month}}
  - {say: 'am monatsende|(?:am )?ende (?:des monats|(?P<months><offset>) monats|(?P<month><month>))', with: {day: -1}}
  - {say: '(?:an )?heiligabend', with: {month: 12, day: 24}, only: weak}
  - {say: '(?:an )?silvester', with: {month: 12, day: 31}, only: weak}

  - say: (?:<each>|alle) (?:(?P<interval><nth>|\d{1,3}) )?(?P<every><every>)
  - {say: '<each> (?P<part><part>)', with: {every: day}}
  - {say: 'täglich(?:e[nr]?)?', with: {every: day}}
  - {say: 'wöchentlich(?:e[nr]?)?', with: {every: week}}
  - {say: 'monatlich(?:e[nr]?)?', with: {every: month}}
  - {say: 'jährlich(?:e[nr]?)?', with: {every: year}}
  - {say: stündlich, with: {step: 3600}}
  - say: (?:alle|jede) (?P<step><duration>|<unit>)

names:
  weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]
  months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
  halves: {0: ""}
  ordinals: {-1: letzten}

replies:
  days: {one: 1 Tag, other: "{count} Tage"}
  hours: {one: 1 Stunde, other: "{count} Stunden"}
  minutes: {one: 1 Minute, other: "{count} Minuten"}
  seconds: {one: 1 Sekunde, other: "{count} Sekunden"}
  clock: "{hour}:{minute:02} Uhr"
  clock_hour: "{hour} Uhr"
  date: "{weekday}, {day}. {month}"
  date_with_year: "{weekday}, {day}. {month} {year}"
  yesterday: gestern
  today: heute
  tomorrow: morgen
  "on": am {day}
  moment: "{day} um {clock}"
  ordinal: "{number}."
