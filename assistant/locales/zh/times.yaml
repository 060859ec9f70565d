tables:
  unit: {900: 刻钟, 1: 秒钟?, 60: 分钟?, 3600: 小时|钟头, 86400: 天, 604800: 星期|礼拜|周}
  amount: {0.5: 半, 3: 几}
  minutes: {15: 1刻, 30: 半, 45: 3刻}
  half: {am: (?!)}
  part:
    morning: 早上|早晨|上午|清晨|凌晨|早
    midday: 中午
    afternoon: 下午
    evening: 傍晚
    night: 晚上|夜里|夜间|半夜|深夜|晚
  sun: {sunrise: 日出|太阳升起|太阳出来, sunset: 日落|太阳落山|太阳下山, dawn: 天亮|黎明, dusk: 天黑|黄昏}
  days: {3: 大后天, 2: 后天, -2: 前天, 0: '今[天日]?', 1: '明[天日]?', -1: '昨[天日]?'}
  offset: {2: 下下个?, 0: '[这本]个?|今', 1: 下个?|明, -1: 上个?|去}
  every: {day: '[天日]', week: 周|星期|礼拜, month: 月, year: 年}
  weekday:
    0 1 2 3 4: 工作日
    5 6: 周末
    0: <week>?[一1]
    1: <week>?[二2]
    2: <week>?[三3]
    3: <week>?[四4]
    4: <week>?[五5]
    5: <week>?[六6]
    6: <week>?[日天7]
  month: {1: (?!)}
  ordinal: {-1: 最后1?个?}

macros:
  start: (?<![\d.:])
  end: (?![%度]|(?<=\d)\d|(?<=点)[点儿]|(?<=点)\d)
  # 周三十点 holds no thirty, and 七点五 no fraction.
  no_number: (?:周|星期|礼拜)[一二三四五六](?:、[一二三四五六])*|点(?![一二三四五六七八九]个?(?:小时|钟头|分钟))|一[下些会起定]
  filler: 在|于|的|到|时候|吧|啊|从|开始|整|左右|就
  week: 周|星期|礼拜
  count: \d{1,9}(?:\.\d+)?|<amount>
  term: (?P<count><count>)?个?(?P<and_a_half>半)?(?P<unit><unit>)
  one_length: <count>个?半?<unit>
  remainder: (?:(?<=小时)|(?<=分))(?:半钟?|[1-5]\d(?=[的后以之]|$))
  duration: <one_length>(?:[0又]?<one_length>){0,3}<remainder>?
  at: (?:在|于|到了?)?
  then: (?:的时候|时)?
  a_time: (?:<part>)?\d\d?(?:点钟?(?:半|\d\d?分?)?|:\d\d)|<sun>
  except: 除了?
  through: "[到至-]"
  a_weekday: 工作日|周末|<week>(?:[一二三四五六日天]|[1-7](?![点\d:]))
  weekdays: (?:<a_weekday>)(?:(?:[和与、到至-]|和每)?(?:<a_weekday>)|[、到至][一二三四五六日]){0,6}
  a_day: 今天|明天|后天|<a_weekday>|(?:\d\d?月)?\d\d?[日号]

pieces:
  - say: (?:(?P<in_days><count>)天|(?P<in_weeks><count>)个?<week>|(?P<in_months><count>)个月|(?P<in_years><count>)年)[以之]?后
  - say: <at>(?P<after><duration>)(?:[以之]?后|过后)|再?[过等](?P<after_><duration>)(?:[以之]?后)?
  - say: (?:持续|保持)(?P<length><duration>)
  - {say: (?P<span><duration>), only: loose}

  - say: <at>(?P<hour>\d\d?)[点时](?:(?P<past><minutes>)|过?0?(?P<minute>\d\d?)分?|差(?P<before>1刻|\d\d?)分?|钟|整)<then>
  - say: <at>(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d))?<then>
  - say: <at>差(?P<before>1刻|\d\d?)分?(?P<hour>\d\d?)点
  - say: <at>(?P<hour>[02-9]|\d\d)点<then>
  - {say: '(?P<hour>\d\d?)[点时]<then>', only: follows}
  - {say: '(?P<hour>\d\d?)(?:点|$)', only: loose}
  - {say: '<at>午夜(?:12点)?', with: {hour: 12, part: night}}
  - say: <at>(?P<sun><sun>)(?:(?:前(?P<before><duration>)|后(?P<past><duration>))|[以之]?后|的时候|时分?)?
  - say: (?:直到|一直到)(?P<until>(?:<a_day>)?(?:<a_time>))
  - say: 从?(?P<hour>\d\d?)点(?P<past>半)?[到至](?P<until><a_time>)
  - {say: '[和、跟](?P<also><a_time>|<part>)', only: follows}
  - {say: '(?P<part>早)(?P<also>晚)(?:各1次)?', only: follows}
  - {say: '^(?P<part>晚)$', only: loose}
  - say: 从?(?P<starts>(?:<offset>)?(?:<a_day>)|<offset>(?:<week>|月))(?:开始|起(?![床来]))(?=[，,]?(?:每|天天|工作日|隔天))
  - say: 从(?P<starts>(?:<offset>)?(?:<a_day>)|<offset>(?:<week>|月))(?:开始|起(?![床来]))

  - {say: '<at>上午(?=12[点:])', with: {part: midday}}
  - say: <at>(?P<part><part>)(?<![早晚])|<at>(?P<part_>傍晚|[早晚](?=\d))
  - say: <at>(?P<days>[今明昨])(?P<part>早上?|晚上?)
  - {say: 今夜, with: {days: 0, part: night}}
  - say: <at>(?P<days><days>)(?<=[天日])
  - {say: '每(?:个|逢)?(?P<weekdays><weekdays>)|(?P<weekdays_>工作日|(?:<a_weekday>)[到至](?:<a_weekday>|[一二三四五六日]))', with: {every: week}}
  - {say: '(?P<weekdays><except><weekdays>)(?:[以之]?外)?', with: {every: week}}
  - say: <at>(?P<week><offset>)?(?P<weekdays><weekdays>)
  - say: (?P<week><offset>)<week>|(?P<months><offset>)月|(?P<years>[今明去])年
  - say: <at>(?:(?P<year>\d{4})年)?(?P<month>\d\d?)月(?P<day>\d\d?)[日号]?
  - {say: '(?P<day>\d\d?)[日号]', only: follows}
  - {say: '(?P<day>\d\d?)[日号](?=<a_time>|<part>|提醒|是|$)'}
  - {say: '(?P<months><offset>)?月底|最后1天', with: {day: -1}}
  - {say: 每个?月的?(?:底|最后1天), with: {every: month, day: -1}}
  - {say: '每个?月的?(?P<day>\d\d?)[日号]', with: {every: month}}
  - {say: '每个?月的?(?:第(?P<nth>\d)个|(?P<nth_>最后1个))(?P<weekdays><a_weekday>)', with: {every: month}}

  - {say: '每隔1天|隔天', with: {every: day, interval: 2}}
  - say: 每隔?(?P<interval>\d{1,3})?个?(?P<every><every>)
  - {say: 天天, with: {every: day}}
  - {say: '每(?P<part>早上?|晚上?)', with: {every: day}}
  - say: 每[隔过]?(?P<step><duration>|个?小时|分钟)

names:
  weekdays: [星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期日]
  months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
  halves: {0: 凌晨, 6: 早上, 9: 上午, 12: 中午, 13: 下午, 18: 晚上}
  ordinals: {-1: 最后一}
  between_units: ""

replies:
  days: "{count}天"
  hours: "{count}小时"
  minutes: "{count}分钟"
  seconds: "{count}秒"
  clock: "{half}{hour12}点{minute:02}分"
  clock_hour: "{half}{hour12}点"
  date: "{month}{day}日{weekday}"
  date_with_year: "{year}年{month}{day}日{weekday}"
  yesterday: 昨天
  today: 今天
  tomorrow: 明天
  "on": "{day}"
  moment: "{day}{clock}"
  ordinal: "第{number}"
