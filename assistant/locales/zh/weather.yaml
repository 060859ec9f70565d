replies:
  service: 天气服务
  place: "{region}{name}"
  no_such_place: 我找不到叫{place}的地方。
  which_town: 哪个城市？
  no_home: 我不知道家在哪里，请在设置里填写天气的地点。
