# Regular expressions, which build on those of periods.yaml. § stands where a time was said.
tables:
  topic:
    coat: 外套|大衣|羽绒服|毛衣|秋裤|短袖|短裤|雨衣|衣服|穿什么
    umbrella: 雨?伞
    sunrise: 日出|天亮|太阳升起
    sunset: 日落|天黑|太阳下山|太阳落山
    storm: 雷阵雨|雷雨|打雷|雷暴
    rain: 下不下雨|下雨|降雨|降水|[大小暴阵]雨|雨
    snow: 下不下雪|下雪|降雪|[大小暴]雪|雪
    fog: 起雾|大雾|雾
    wind: 刮风|大风|风力|风速|风(?![扇量])
    humidity: 湿度|潮湿
    sun: 晴天|阴天|多云|出太阳|太阳|紫外线|防晒|晴
    temperature: 气温|温度|多少度|几度|冷不冷|热不热|暖和|降温|冷|热
    all: 天气预报|天气
macros:
  # Single characters begin and end the names of towns too, so few may stand next to one.
  lead: (?>§|帮我|给我|告诉我|我想知道|查询|查一下|查查|看一下|看看|说一下|播报|查|现在|目前|未来|接下来|在|去|[ ,，的])
  plain: |-
    怎么样|什么时候|会不会|有没有|要不要|是不是|需不需要|用不用|大不大|好不好|是多少|多少|多大|如何|怎样|咋样|什么样|什么|
    几点钟?|几级|哪天|外面|外边|室外|户外|这里|这边|本地|出门|需要|应该|可能|概率|情况|状况|最高|最低|时间|适合|正在|还会|我们|
    [我会有要是带穿该用很多还大好吗呢啊呀吧了么得不]
  known: (?>§|<topic>|<plain>|<lead>)
  asking: 天气|气温|吗|呢|么|多少|多大|多冷|多热|几|哪|如何|怎样|咋样|(.)[不没]\1|查|告诉|日出|日落
  present: 现在|目前|正在|在下
  someday: 什么时候|哪天
  no_town: |-
    [室厅房屋柜箱灯扇器机间楼院园池]|[里内外]面|家里|这里|那里|空调|车库|阳台|走廊|厕所|打开|关|调|设|把|提醒|如果|
    [我你他她它很太真好]$|^[我你他她它这那]|播放|喜欢|觉得|不|和(?!田)
questions:
  - <known>+
  - <lead>*(?P<place>[^§,，的]{2,7}?)(?<![会有要是带穿的])(?:<lead>|那边|适合|会不会|有没有|会|有|要带?|需要带?|最高|最低|几点|什么时候)*(?:<topic>|§)<known>*
follow_ups:
  - 那么?(?:§|<topic>)+呢?|(?:§|<topic>)+呢
  - 那么?§?(?P<place>[^§,，的]{2,5}?)§?呢
before_town: []

skies: # by WMO code
  {0: 晴, 1: 晴间多云, 2: 多云, 3: 阴, 45: 雾, 48: 冻雾, 51: 毛毛雨, 53: 毛毛雨, 55: 毛毛雨, 56: 冻毛毛雨, 57: 冻毛毛雨,
   61: 小雨, 63: 中雨, 65: 大雨, 66: 冻雨, 67: 冻雨, 71: 小雪, 73: 中雪, 75: 大雪, 77: 米雪, 80: 小阵雨, 81: 阵雨,
   82: 强阵雨, 85: 阵雪, 86: 强阵雪, 95: 雷雨, 96: 强雷雨, 99: 强雷雨}

replies:
  service: 天气服务
  place: "{region}{name}"
  no_such_place: 我找不到叫{place}的地方。
  which_town: 哪个城市？
  no_home: 我不知道家在哪里，请在设置里填写天气的地点。
  past: 我只有天气预报，没有过去的天气。
  too_far: 天气预报只有{count}天。
  no_data: 天气服务没有这项数据。
  now: 现在
  at_place: "{place}{when}"
  line: "{when}：{facts}。"
  between_facts: ，
  degrees: "{number}{unit}"
  range: "{low}到{high}"
  up_to: 最高{degrees}
  feels: 体感{degrees}
  chance_of_rain: 降雨概率{percent}%
  chance_of_snow: 降雪概率{percent}%
  percent: 概率{percent}%
  humidity: 湿度{percent}%
  uv: 紫外线指数{index}
  wind: "{kind}，风速最高{speed}"
  wind_now: "{kind}，风速{speed}"
  light: 风不大
  moderate: 有风
  strong: 风很大
  gale: 有大风
  rain: 雨
  snow: 雪
  storm: 雷雨
  fog: 雾
  likely: 很可能有{event}
  possible: 可能有{event}
  on_days: "{days}{fact}"
  no_rain: 预计没有雨
  no_snow: 预计没有雪
  no_storm: 预计没有雷雨
  no_fog: 预计没有雾
  none_now_rain: 没有下雨
  none_now_snow: 没有下雪
  none_now_storm: 没有雷雨
  none_now_fog: 没有雾
  umbrella_likely: 记得带伞。
  umbrella_possible: 最好带把伞。
  umbrella_no: 不用带伞。
  coat: 要穿厚外套。
  jacket: 带件外套吧。
  raincoat: 带件雨衣吧。
  no_coat: 不用穿外套。
  sunscreen: 注意防晒。
  sunrise: "{when}的日出时间是{clock}。"
  sunset: "{when}的日落时间是{clock}。"
  no_sunrise: "{when}没有日出。"
  no_sunset: "{when}没有日落。"
