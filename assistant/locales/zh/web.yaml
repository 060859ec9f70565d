page:
  chat: 对话
  home: 家
  plans: 定时与规则
  lists: 清单
  connected: 已连接
  offline: 未连接，正在重试…
  lost: 连接中断，请确认是否已执行。
  locked: 此页面需要专用链接。请在运行助手的机器上执行“assistant web”，然后打开链接或扫描二维码。
  welcome: 需要我做什么？
  ask: 输入指令
  send: 发送
  talk: 按住说话
  listening: 正在听…
  needs_https: 麦克风不可用：浏览器只允许通过 HTTPS 使用。请在 assistant.yaml 中设置 web.certificate。
  no_recogniser: &deaf 麦克风不可用：audio.input 为 none，没有加载语音识别。
  no_microphone: 浏览器没有麦克风，或没有使用权限。
  too_short: 时间太短，请按住按钮说话。
  yes: 是
  no: 否
  done: 已完成
  failed: 失败
  no_devices: 还没有设备。请添加到 devices.yaml，或通过 MQTT 自动发现。
  elsewhere: 其他
  unavailable: 离线
  unknown: 暂无状态
  stale: 旧数据
  on: 开
  off: 关
  is_open: 已打开
  closed: 已关闭
  is_locked: 已上锁
  unlocked: 未上锁
  open: 打开
  close: 关闭
  stop: 停止
  lock: 上锁
  unlock: 开锁
  press: 按下
  start: 开始
  pause: 暂停
  dock: 回充
  play: 播放
  next: 下一首
  previous: 上一首
  brightness: 亮度
  speed: 风速
  position: 位置
  volume: 音量
  kelvin: 色温
  color: 颜色
  setpoint: 目标温度
  lower: 调低
  raise: 调高
  mode: 模式
  scheduled: 计时器和提醒
  no_scheduled: 可以说“定一个十分钟的计时器”。
  timer: 计时器
  rules: 规则
  no_rules: 可以说“后门打开时，打开走廊灯”。
  routines: 场景
  no_routines: 可以说“当我说晚安时，关掉所有的灯”。
  cancel: 取消
  delete: 删除
  run: 执行
  shopping: 购物清单
  add: 添加一项
  tick_off: 划掉
  examples: [开灯, 定一个五分钟的计时器, 把牛奶加到购物清单]
  modes: {off: 关闭, heat: 制热, cool: 制冷, auto: 自动}
  playback: {play: 播放中, pause: 已暂停, stop: 已停止}
  activities: {start: 清扫中, pause: 已暂停, stop: 已停止, dock: 已回充}
  routes: {local: 离线理解, llm: 语言模型, none: 未理解, announcement: 播报}
  origins: {voice: 语音, mqtt: MQTT, terminal: 终端, mcp: MCP}
  stages: {pause: 说完后的停顿, recognise: 识别, understand: 理解, llm: 语言模型, act: 执行, total: 总计}

replies:
  no_recogniser: *deaf
  malformed: 页面发来的内容无法读取，请刷新页面。
