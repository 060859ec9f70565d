lower_case: false
needs_no_article: ""
pet_name: (?!)
plural_name: (?!)
replies:
  the: "{name}"
  in_room: "{room}的{name}"
  several: "{count}{things}"
  percent: "{number}%"
  kelvin: "{number}K"
  degrees: "{number}度"
  is: "{name}{state}。"
  already: "{name}{state}，本来就是这样。"
  was: "{name}{ago}{state}，之后没有再报告。"
  adjusted: 已调整{name}。
  sent: 已向{name}发出指令。
  next: "{name}已切到下一首。"
  previous: "{name}已回到上一首。"
  some_of: "{count}个设备中有{done}个已完成。"
  offline: "{name}已离线。"
  unknown: "{name}的状态未知。"
  no_answer: "{name}没有响应。"
  not_done: "{name}没有执行。"
  no_broker: 连不上MQTT服务器，所以没有操作任何设备。
  temperature_in: "{room}现在{state}。"
  question: 要{action}吗？
  minutes_ago: "{count}分钟前"
  hours_ago: "{count}小时前"
  days_ago: "{count}天前"
plurals: {light: 盏灯, switch: 个开关, fan: 台风扇, lock: 把锁, valve: 个阀门, climate: 个温控器, media_player: 个播放器, sensor: 个传感器, binary_sensor: 个传感器, other: 个设备}
told_apart: {light: "{}灯", fan: "{}风扇", switch: "{}开关", binary_sensor: "{}传感器"}
states:
  offline: 离线
  unknown: 未知
  on_true: 已打开
  on_false: 已关闭
  open_true: 已打开
  open_false: 已关闭
  opening: 正在打开
  closing: 正在关闭
  under_way: 正在执行
  stop_true: 已停止
  press_true: 已按下
  locked_true: 已上锁
  locked_false: 已解锁
  muted_true: 已静音
  muted_false: 已取消静音
  color: 是{}
  brightness: 亮度为{}
  speed: 风速为{}
  position: 开度为{}
  volume: 音量为{}
  kelvin: 色温为{}
  setpoint: 设定为{}
  temperature: 测得{}
  value: 为{}
  mode: 处于{}模式
  mode_off: 已关闭
  mode_heat: 处于制热模式
  mode_cool: 处于制冷模式
  mode_auto: 处于自动模式
  playback_play: 正在播放
  playback_pause: 已暂停
  playback_stop: 已停止
  activity_start: 正在清扫
  activity_pause: 已暂停
  activity_stop: 已停止
  activity_dock: 在充电座上或正在返回
flags:
  door: &opening [关着, 开着]
  window: *opening
  garage_door: *opening
  opening: *opening
  lock: [已上锁, 已解锁]
  motion: [未触发, 检测到移动]
  occupancy: &presence [显示无人, 显示有人]
  presence: *presence
  smoke: [正常, 检测到烟雾]
  gas: [正常, 检测到燃气]
  sound: [未触发, 检测到声音]
  tamper: [正常, 被拆动]
  moisture: [是干的, 检测到水]
  battery: [电量正常, 电量低]
  problem: [正常, 有故障]
  connectivity: [已断开, 已连接]
  other: [已关闭, 已打开]
orders:
  on_true: 打开{name}
  on_false: 关闭{name}
  open_true: 打开{name}
  open_false: 关闭{name}
  stop_true: 停止{name}
  press_true: 按下{name}
  locked_true: 锁上{name}
  locked_false: 解锁{name}
  muted_true: 把{name}静音
  muted_false: 取消{name}的静音
  mode_off: 关闭{name}
  playback_play: 让{name}继续播放
  playback_pause: 暂停{name}
  playback_stop: 停止{name}
  playback_next: 让{name}切到下一首
  playback_previous: 让{name}回到上一首
  activity_start: 启动{name}
  activity_pause: 暂停{name}
  activity_stop: 停止{name}
  activity_dock: 让{name}回充
  set: 把{name}调到{value}
modes: {heat: 制热, cool: 制冷, auto: 自动, dry: 除湿, fan_only: 送风}
colors:
  {red: 红色, orange: 橙色, amber: 琥珀色, yellow: 黄色, lime: 黄绿色, green: 绿色, light_green: 浅绿色, turquoise: 蓝绿色,
   cyan: 青色, light_blue: 浅蓝色, blue: 蓝色, purple: 紫色, lavender: 淡紫色, magenta: 品红色, pink: 粉色, peach: 桃色,
   brown: 棕色, white: 白色, candlelight: 烛光色, warm_white: 暖白色, neutral_white: 自然白, cool_white: 冷白色, daylight: 日光色}
