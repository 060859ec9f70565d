spelling:
  script: chinese # Traditional characters are read as Simplified, and names match by their pinyin
  gap: ""
  symbols: {"&": 和}
  letters: {}
  beside_numbers: '(?<=\d)号|(?<=\d{4})开$'
  respellings:
    - ['(?<!有)没有(?=[开关锁打])', 没] # before a verb it denies, and after one it asks
    - ['(?<=[高低大小加减亮暗快慢升降])一档', 一点] # a step up or down, where 开到一档 is the first step
    - ['(?<=[开关])([^,，。]*)还是(?=[开关打])', '\1或者'] # "or", where after a pause it corrects
    - ['(到[\d一二三四五六七八九十]+)[台套]', '\1频道'] # a channel, where 台 otherwise counts machines
    - ['(?<!打)[开关](?=[大小高低亮暗]([一点些吧声音]|\W|$))', 调] # 关小 turns down, where 关小灯 switches off
  endings: []
  compound_links: []
  sounds: []

places:
  floor: "{}(层|楼)"
  ordinals: []
  outdoors: 室外, 户外, 外面, 屋外
  in_the_open: 阳台, 花园, 院子, 露台
  indoors: 室内
  synonyms:
    - 客厅, 起居室, 大厅
    - 卧室, 卧房, 睡房
    - 主卧, 主卧室
    - 卫生间, 洗手间, 厕所, 浴室
    - 玄关, 门厅, 门口
    - 走廊, 过道
    - 书房, 办公室
    - 一楼, 一层, 楼下
    - 二楼, 二层, 楼上
    - 三楼, 三层

meanings:
  article: 这个, 那个, 这些, 那些, 我的, 一个, 个, 这盏, 那盏
  prep within: 在
  prep: 从, 对, 用, 向, 往
  filler: >-
    的, 了, 吧, 啊, 呀, 哦, 嗯, 啦, 哈, 一下, 下, 里, 里面, 里的, 中, 内, 上, 上面, 现在, 马上, 立刻, 立即, 赶紧, 目前, 当前, 还, 再, 先, 就, 给, 你,
    你好, 谢谢, 那, 状态, 模式, 场景, 值, 数值, 起来, 掉, 好, 进行, 很, 比较, 盏, 台, 去, 来, 得, 地, 大小, 一首, 首, 一曲, 这首, 所在, 区域, 智能
  filler both: 两个, 两盏, 两台
  polite: 请, 请你, 麻烦[你], 帮我, 帮忙, 给我, 替我, 为我, 能不能, 可不可以, 能否, 可以, 能, 好吗, 好不好, 行吗, 劳驾
  verb: 把, 将, 让, 使, 叫, 调, 调节, 调整, 设, 设置, 设定, 改, 更改, 修改, 变, 换, 切, 切换, 弄, 拉, 转, 跳, 做, 执行, 控制, 摇, set, make, change
  verb to: (调|调节|调整|设|设置|设定|改|更改|修改|变|换|切|切换|弄|拉|转|跳|置)(到|成|为|至)
  verb wants: 我(想|要|想要|需要), 来(杯|一杯|点)
  reason: 因为, 我[们](要|去|想|要去)(睡觉|睡|休息|出门|看书), 我[们](困|累|走|回来)了

  and: 和, 跟, 与, 及, 以及, 还有, 并, 并且, 然后, 接着, 同时, 顺便
  and but: 但是, 但
  also: 也, 也是, 也一样, 也要
  except: 除了, 除
  except_end filler: 以外, 之外, 外, 其他, 其它, 其余, 别的
  not: 不, 不要, 别, 不用, 不许, 不必, 没, 勿, 先别, 千万别
  correct: 不对, 不是, 错了, 我是说, 说错了, 等等, 还是
  beyond: 今天, 明天, 后天, 昨天, 今晚, 早上, 上午, 中午, 下午, 晚上, 每天, 分钟, 小时, 秒, 点钟, 点半, 后, 以后, 之后, 之前, 如果, 要是, 的时候, 时, 等会[儿], 一会[儿], 待会[儿], 稍后, 或者, 为什么, 怎么, 你的, 你自己, 你声音, 你音量, 取消(关|关闭|关掉), 一半的, (大|小|高|低|暗|响|轻|快|慢)了

  all: 所有, 全部, 全, 都, 全都, 每个, 整个
  everywhere: 全屋, 全家, 家里, 家中, 房子, (所有|全部|每个)[的]房间, 整个家
  here: 这里, 屋里, 这儿, 这边, 房间, 本房间, 这屋, 此处, 这间房
  it: 它, 它们, 这个, 那个
  thing=everything: /设备, /电器, /东西
  thing=light: 灯, 灯光, 电灯, 灯泡, 照明, 灯具, 光线, 灯[的](开关|电源)
  thing=switch: 开关, 电源, 通断器
  thing=plug: 插座, 插头
  thing=fan: 风扇, 电扇, 电风扇, 扇
  thing=covering: 窗帘, 帘, 帘子
  thing=blind: 百叶窗, 百叶帘, 卷帘, 遮光帘
  thing=awning: (遮阳|雨)(篷|蓬|棚)
  thing=window: 窗, 窗户, 窗子
  thing=door: 门, 房门, 卷闸门
  thing=garage: 车库门
  thing=gate: 院门
  thing=lock: 锁, 门锁
  thing=door action=lock stays: 门锁(上|好|住|起来)
  thing=valve word=阀门: 阀门, 阀, 水阀
  thing=climate: 温控器, 恒温器
  thing=climate suggests=heat: 暖气, 地暖
  thing=climate narrow: 空调
  thing=climate narrow suggests=cool: 冷气
  thing=media: 播放器, 媒体播放器
  thing=media music: 音乐, 歌, 歌曲, 曲目, 媒体, 节目, 视频, 电影
  thing=media music numbered: 频道
  thing=speaker: 音箱, 音响, 喇叭
  thing=tv word=tv: 电视, 电视机, tv
  thing=vacuum word=扫地机: 扫地机, 扫地机器人, 机器人, 吸尘器
  thing=button: 按钮
  thing=sensor: 传感器, 温度计
  word=咖啡: 咖啡机
  word=咖啡 wanted: 咖啡
  only_with=咖啡: 一杯, 杯, 一壶
  word=左: 左, 左侧, 左边, 左面
  word=右: 右, 右侧, 右边, 右面
  only_with=vacuum: 地板, 地面, 卫生

  action=open switches: 开, 打开, 开启, 开开, 拉开, 开一下
  action=close switches: 关, 关闭, 关掉, 关上, 关了, 拉上, 合上, 关一下, 闭合
  action=on: 启用, 激活, 接通
  action=on setting=brightness: 点亮
  action=off: 熄, 熄灭, 灭, 停用, 断开, 关机, 取消, 解除
  action=start: 启动, 开始, 运行, 煮, 工作
  action=pause: 暂停, 停, 停止, 停下, 停一下
  action=stop: 结束
  action=lock: 锁, 锁上, 上锁, 锁好, 锁定, 锁住, 反锁
  action=unlock: 解锁, 开锁, (取消|解除)(锁定|上锁|反锁)
  action=play: 播放, 继续, 恢复, 放, 播, 接着放, 接着播, 取消暂停
  action=next: 下一(首|曲|个|台|集|条), 下(首|个), 后一(首|曲|个), 切歌, 跳过, 换一(首|曲|个|台), 换台, 换歌
  action=previous: 上一(首|曲|个|台|集|条), 上(首|个), 前一(首|曲|个), 回到, 返回, 退回, 重播, 回
  action=mute: 静音, 消音, 别出声
  action=unmute: (取消|解除|别|不要|不用|停止|退出|结束)[再]静音, 恢复(声音|音量), (声音|音量)恢复
  action=clean: 打扫, 清扫, 扫地, 清洁, 扫, 吸尘, 拖地, 清理
  action=dock: 回充[电座|电桩|电站], 充电站, 基站, 充电座, 充电桩, 底座, 基座
  action=dock vague: 充电, 回家, 回去
  vague: 放, 播, 快, 慢, 回, 返回, 回到, 加快
  clock: 一点
  action=repeat: 一遍, 一次, 重新, 从头
  action=press: 按, 按下
  action=increase: 大, 高, 增加, 增大, 提高, 提升, 升高, 加大, 加, 升, 升起, 上调, 放大, 增强, 往上, 向上, 拉上去, 拉起, increase
  action=decrease: 小, 低, 减少, 减小, 降低, 减, 降, 降下, 放下, 下调, 下降, 减弱, 减低, 往下, 向下, 拉下, decrease
  action=increase setting=brightness: 亮
  action=decrease setting=brightness: 暗
  action=increase setting=volume: 大[点]声, 响
  action=decrease setting=volume: 小[点]声, 轻
  action=increase setting=temperature: 暖, 暖和, 热, 升温
  action=decrease setting=temperature: 凉, 凉快, 冷, 降温
  action=increase setting=speed: 快, 加快, 加速
  action=decrease setting=speed: 慢, 减慢, 减速
  action=open past switches: 开着, 亮着, 亮了, [打]开了
  action=off past: 灭了
  action=close past switches: 关着
  action=lock past: 锁着
  effort: 大, 小, 加大, 增大, 减小, 增强, 减弱, (太|有点[儿]|好|这么)(大|小)
  more=1: 更, 多
  more=1 extent=little: 再来[一]点
  more=-1: 少

  adjective: 大, 小, 高, 低, 快, 慢, 响, 轻, 亮, 暗, 冷, 凉, 凉快, 热, 暖, 暖和
  intensifies: 很, 比较
  quality=1 setting=brightness too: (太|有点[儿]|好|这么)(亮|刺眼)
  quality=-1 setting=brightness too: (太|有点[儿]|好|这么)(暗|黑)
  quality=1 setting=volume too: (太|有点[儿]|好)(吵|响|大声)
  quality=1 setting=temperature too: "[我](太|有点[儿]|好)热"
  quality=-1 setting=temperature too: "[我](太|有点[儿]|好)冷"
  quality=1 too: (太|有点[儿]|好|这么)(大|高)
  quality=-1 too: (太|有点[儿]|好|这么)(小|低)
  felt: (太|有点[儿]|好)热
  wish=increase setting=brightness: 看不(清|见)
  wish=increase setting=volume: 听不(清|见)

  setting=brightness: 亮度
  setting=volume: 音量, 声音
  setting=speed: 速度, 风速, 转速, 风量, 风力
  setting=position: 位置, 开度, 开合度, 开合, 开启度
  setting=temperature: 温度, 室温
  setting=setpoint: (设定|目标)温度
  setting=color: 颜色, 色彩, 色
  setting=color_temperature: 色温
  setting=humidity: 湿度
  setting=battery: 电量, 电池
  setting=energy: 用电量, 耗电[量], 能耗
  setting=power: 功率
  setting=occupancy ask=any: 有人, 有没有人
  scale: 级
  unit=steps: 档, 挡
  to: 到, 至, 成, 为
  unit=percent: "%, 百分之, 个百分点"
  unit=percent value=100: 百分之百, 百分百
  unit=degrees: "°, 度"
  unit=celsius: 摄氏[度], °c
  unit=fahrenheit: 华氏[度], °f
  unit=kelvin: k, 开尔文, 开氏度
  unit=degrees value=0.5: 半度
  minus: 零下, 负
  extent=little: 一点[点|儿], 点[儿], 一些, 些, 稍微, 稍
  extent=lot: 很多, 多一些
  extent=max: 最(大|高|快)[值], 最亮, 最响, 满, 高(档|挡|速)
  extent=min: 最(小|低|慢)[值], 最暗, 最轻
  fully: 完全, 彻底
  value=50: 一半, 半, 中等, 中(档|挡|速)
  value=25: 低(档|挡|速)
  action=decrease value=50 by: 减半, (降低|减少|减小|降|减|低|小)一半
  action=increase value=50 by: (增加|提高|加|高|大)一半
  action=decrease setting=brightness value=50 by: 暗一半
  action=increase setting=brightness value=50 by: 亮一半
  mode=heat: 制热, 加热
  mode=cool: 制冷
  mode=auto: 自动
  mode=dry: 除湿
  mode=fan_only: 送风
  color=red: 红[色|光]
  color=orange: (橙|橘|橘黄|橙黄)[色]
  color=amber: 金色, 琥珀色
  color=yellow: 黄[色|光]
  color=green: 绿[色|光]
  color=light_green: 浅绿[色]
  color=turquoise: (青绿|蓝绿|绿松石)[色]
  color=cyan: 青[色]
  color=light_blue: (浅蓝|天蓝)[色]
  color=blue: 蓝[色|光], 深蓝[色]
  color=purple: 紫[色|光]
  color=magenta: (洋红|品红)[色]
  color=pink: 粉[色], 粉红[色]
  color=brown: (棕|褐)[色]
  color=white: 白[色|光]
  color=candlelight: 烛光, 蜡烛[光]
  color=warm_white: 暖白[色|光], 暖(光|色|色光|黄|黄光)
  color=neutral_white: (自然|中性)(光|白)
  color=cool_white: 冷白[色|光], 冷(光|色|色光)
  color=daylight: 日光[色], 正白[光], 白昼[光]
  color=different: (换个|换一个|换一种|随机|别的|其他)颜色

  asks: 吗, 么
  is: 是, 有
  ask=whether: 是不是, 是否, 了没[有], 没有
  ask=whether action=open: 开没开
  ask=whether action=close: 关没关
  ask=whether action=lock: 锁没锁
  ask=state: 查[一下], 查看, 查询, 看看, 告诉我, 请问, 检查
  ask=state how: 多少, 怎么样, 如何, 多(大|高|亮), 几
  ask=state how setting=temperature: (多少|几)度, 多(热|冷)
  ask=state what: 什么, 啥
  also ask=state: 呢
  untested: 停, 停止, 停下
  some: 有
  ask=which: 哪些, 哪个, 哪(盏|扇|台), 哪几(个|盏)
  ask=count: (几|多少)(个|盏|扇|台)
  ask=any: 有没有, 任何, 还有没有
  above: 高于, 超过
  below: 低于
  condition=offline: 离线, 掉线
  condition=online: 在线
  asked_only: 我, 剩, 剩余, 着, 已经, 正在
