# Regular expressions, which build on those of periods.yaml. § stands where a time was said.
macros:
  calendar_cue: 日历|日程|安排|行程|会议|有空|有事
  diary: (?:我的)?(?:日历|日程表?)[里上中]?
  events: (?:日程安排|日程|安排|行程|会议)
  add: (?:添加|新建|创建|加上|加入|加|安排)(?:一个|一条|个)?
  no_title: 日程|事件|
questions:
  - (?:帮我)?(?:查看|查|看看|看|告诉我)?(?:一下)?(?:[我的§]|<diary>)*(?:都?有(?:什么|哪些|啥|没有)?)?(?:<events>|日历)(?:是什么|有哪些|怎么样|吗)?
  - "[我的§]*<diary>§?有(?:什么|啥)"
  - 我?§我?有(?:空|事)吗
  - 我?的?下一?个<events>是(?:什么时候|什么|几点)
follow_ups:
  - 那么?§呢?|§呢
additions:
  - (?:帮我)?(?:在|往|给)<diary><add>(?:日程)?[:：,，]?(?P<title>.*)
  - (?:帮我)?把的?(?P<title>.+?)(?:添加|加|记|写|放)(?:到|进|入)<diary>
  - (?:帮我)?<add>的?日程[:：,，]?(?P<title>.*)

sentences:
  get_events:
    - "[我的]日历(里|上)[的]{about}是(什么时候|哪天|几点)"

replies:
  service: 日历服务器
  feed: 日历{name}
  read_only: 我只能读取你的日历。要添加日程，需要在设置里填写CalDAV服务器。
  no_calendars: 这个账号里没有可用的日历。
  no_such_calendar: 这个账号里没有叫{name}的日历。
  nothing: "{when}没有日程。"
  nothing_found: 在我能读到的日历里，{when}没有日程。
  nothing_about: "{when}没有找到关于{about}的日程。"
  day: "{day}：{events}。"
  at: "{clock}{title}"
  until: "{title}到{clock}结束"
  whole_day: 全天{title}
  untitled: 无标题日程
  more: 还有{count}项。
  which_title: 日程叫什么？
  which_time: 什么时候？
  unclear_time: 这个时间我没法加到日历里。请说出日期，需要的话再加上时间。
  passed: 这个时间已经过去，或者不存在。
  timed: "{day}{start}到{end}"
  all_day: "{day}全天"
  repeating: "{when}，{every}重复"
  on_days: "{every}的{days}"
  up_to: "到{day}为止{every}"
  daily: {one: 每天, other: "每{count}天"}
  weekly: {one: 每周, other: "每{count}周"}
  monthly: {one: 每月, other: "每{count}个月"}
  yearly: {one: 每年, other: "每{count}年"}
  confirm: 要把“{title}”加到日历吗？时间是{when}。
  added: 已把“{title}”加到日历。
  removed: 已从日历里删除“{title}”。
  uncertain: 日历服务器没有及时回应，我不确定日程是否已添加，请确认一下。
