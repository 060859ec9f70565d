sentences:
  erase_history:
    - "(清除|删除|清空) [所有|全部] 历史记录"

replies:
  became_on: "{name}是{when}打开的。"
  became_off: "{name}是{when}关掉的。"
  became_open: "{name}上次打开是{when}。"
  became_closed: "{name}上次关上是{when}。"
  became_locked: "{name}是{when}锁上的。"
  became_unlocked: "{name}是{when}解锁的。"
  became: "{name}上次变化是{when}，当时{state}。"
  now: 现在{state}。
  by_outside: 不是我操作的，是手动或其他系统操作的。
  by_spoken: 是有人用语音让我做的。
  by_spoken_in: 是有人在{detail}用语音让我做的。
  by_typed: 是我按文字指令做的（{detail}）。
  by_assistant: 是我操作的。
  by_web: 是有人在网页上操作的。
  by_routine: 是场景“{detail}”做的。
  by_rule: 是规则“{detail}”做的。
  by_schedule: 是定时指令做的。
  not_seen: 没有{name}的这项记录。不是我操作的，或者时间太久了。
  no_device: 我不知道叫{name}的设备。
  off: 历史记录已关闭，所以我不知道。
  empty: 还没有任何记录。
  count: 共有{count}条记录。
  confirm_erase: 要清除全部历史记录吗？清除后无法恢复。
  erased: 历史记录已清除。
  nothing_to_undo: 没有可以撤销的操作。
  cannot_undo: 上一个操作无法撤销，或者它没有改变什么。
  undone_already: 上一步已经是撤销，不能再往前撤销了。
  changed_since: 它之后又被改过，所以我没有动。
