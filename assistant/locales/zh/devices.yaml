replies:
  unknown_device: 我不知道叫“{name}”的设备。
  unknown_device_in: 我不知道{room}有叫“{name}”的设备。
  unknown_room: 我不知道叫“{name}”的房间。
  unknown_color: 我不认识“{name}”这种颜色。
  nothing_can: 没有找到能这样做的设备。
  nothing_can_in: "{room}没有能这样做的设备。"
  cannot: "{name}不支持这个操作。"
  cannot_tell: "{name}没有这项信息。"
  none_left: 这样就没有设备了。
  needs_value: 要调到多少？
  which_device: 你说的是哪个设备？
  which_room: 哪个房间？
  which_of: "{choices}？"
  out_of_range: "{name}只能在{low}到{high}之间调节。"
  is_off: "{name}是关着的，我没有动它。"
  level_unknown: 我不知道{name}现在是多少。请告诉我要调到多少。
  left_alone: 好的，我不动它。
  condition_unmet: 现在不是这样，所以我没有做任何改动。
  "yes": 是的，{statement}
  "no": 不，{statement}
  none: 没有：{statement}
  none_of_many: "{count}个里一个也没有。"
  no_of_many: "不，{count}个里一个也没有。"
  so_many: "{count}个：{statement}"
  there_are: {one: "一个：{names}。", other: "一共{count}个。"}
  none_offline: 没有已知离线的设备。
  you_can_say: 你可以说{examples}。
  quoted: “{text}”
  example_brightness: 把{name}调到30%
  example_setpoint: 把{name}调高一点
  example_open: 关闭{name}
  example_locked: "{name}锁着吗"
  example_playback: 暂停{name}
  example_activity: 启动{name}
  example_on: 关掉{name}
other_examples: [设置十分钟的计时器, 明天天气怎么样]
sentences:
  what_can_i_say:
    - "我(可以|能)[对你|跟你](说|问)[些]什么"
    - "你[都](能|会|可以)(做|干|控制)[些](什么|啥)"
    - 帮助
