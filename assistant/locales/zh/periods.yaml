# Regular expressions, which build on those of times.yaml.
tables:
  vague: # as the time reader takes it, and as people say it
    3 days: (?:未来|最近|接下来|这)几天|最近
macros:
  lead_in: (?!)
  possessive: (?!)
  closing: 谢谢|好吗|可以吗
replies:
  unreadable: 我不明白“{text}”是什么时候。
  no_such_day: 没有这一天。
  next: 未来{length}
  next_days: 未来{count}天
  weekend: 这个周末
  between: "{first}到{last}"
  this_morning: 今天上午
  this_midday: 今天中午
  this_afternoon: 今天下午
  this_evening: 今天晚上
  this_night: 今天夜里
  morning: "{day}上午"
  midday: "{day}中午"
  afternoon: "{day}下午"
  evening: "{day}晚上"
  night: "{day}夜里"
