tables:
  kind: {timer: 计时器|定时器|倒计时|计时, alarm: 闹钟|闹铃, reminder: 提醒(?:事项)?, command: 定时任务|定时命令|定时}
  action:
    cancel: 取消掉?|删除|删掉|删了|清除|清空|去掉|不要
    stop: 停止|关闭|关掉|关了|停掉|停下|结束|关
    pause: 暂停|停用
    resume: 继续|恢复|启用
    restart: 重新开始|重置|重启
    skip: 跳过
  position: {next: 下一个|下个|下一次|下次, last: 最后一个|刚才, 1: 第一个, 2: 第二个, 3: 第三个}

macros:
  topic_cue: 计时|[计定]个时|定时|闹|提醒|叫|喊|几点|时间|几号|星期几|周几|礼拜几|日期|日子|错过|多久|多少天|几天|贪睡|再睡|别让我|确保|通知我|告诉我|改[到成]|再加|哪一?年
  time_cue: 分钟|小时|钟头|秒|[\d一二两三四五六七八九十] ?点|\d[:：]\d|[今明后每]天|[今明每][早晚]|[上中下]午|[早晚]上|傍晚|半夜|午夜|每|周|星期|礼拜|工作日|日[出落]|天[黑亮]|太阳|刻钟|天[以之]?后
  edge: ""
  all: 所有|全部|都
  plural: (?!)
  little_word: 我的|我|的|那个|这个|一下|了|吗|呢|把|设置?|定|有|还|现在|当前|哪些|什么|几个|关于|请|给
  no_description: 取消|删|关|除了|[以之][前后外]|其[他它]|另|只|和
  answer: (?:好的?[，, ]?)?(?:停|停止|停下|别响了|关掉|够了|安静|我起来了|我醒了|(?P<done>完成了?|做完了|做好了|我?(?:已经)?(?:吃|喝|做)[过完]?药?了|搞定了?)|(?:我?知道了|好的?|收到|谢谢)|再[等过](?P<more>.+分钟))
  thing: (?P<which>.*?)(?P<kind><kind>)
  timer: 计时|定时|[计定]个时
  make: (?:给我|帮我|我要|我想)?(?:设置|设定|设|定|订|开始|启动|创建|新建|添加|加|来|开|上|调)?(?:一个|个|一下)?的?
  set_timer: <make>(?:(?:名[为叫])?(?P<name>(?!取消|暂停|关|停|删).{1,8}?)的?)??(?:倒?计个?时器?|定个?时器?)[，,]?(?:(?:名字)?叫做?(?P<name_>.{1,8}))?
  several_timers: <make>[两三四五2-5]个(?:倒?计时器?|定时器?)[，,：:]?
  between_timers: '[，,、]?(?:和|还有|再(?=[设定来加]))|[，,、]'
  another_timer: <make>另?(?:一个|个)(?!半?小时|半?钟头)
  listed_timer: 的?
  remind: (?:记得|一定要?|务必|别忘了|到时候?)*(?:提醒|通知)(?:一下)?我们?(?:一下)?|<make>提醒|确保我|别让我忘[了记]
  wake: (?:叫|喊)(?:醒我|我起床|我起来|我)|把我叫醒|<make>闹[钟铃]|把?闹[钟铃][设定调][在到为成]?
  lead_in: (?:<remind>|<wake>|<make>)?
  after_a_time: '[ ，,]*(?![个人只件次本块杯片号楼路])'
  connector: '[，,：:]|要|去(?=..)'
  after_label: "[吧啊哦]"
  ends_in_a_verb: (?!)
  for_a_time: (?!)
  attribute: »的(?!提醒|闹|时候)|[写交做发看]«每[天日周月年]»
  hint_of_an_hour: \d点半?的|[午晚]饭[前后]|下班|放学|睡前
  unread_before: (?!)
  unread_after: (?!)
  part_of_label: .
  not_a_label: ^(?:如果|当|什么|怎么|哪)|的时候|之?前.*分钟|提前|[两三四几]次|<a_weekday>(?:不用|不要|不提醒)|除外|除了|[，,].*提醒我
  insist: 一定要|务必|确保我|别让我忘|<insist_tail>
  insist_tail: 直到我(?:确认|回答).*
  about_a_level: (?!)
  around_a_command: ^(?:定时|再|就|自动)+
  follow_up: 也|还有|^不[，,对是]
  and_more: 然后|并且
  idle_words: (?<![a-z]) | (?![a-z])|[吧谢]+$
  now_and_later: (?:现在|马上|立刻|先).+(?:[，,]|然后|并且)|^(?:把|打?开|关)[^，,后点]*[，,](?!.{2,8}后$)
  and_then: '[，,]?(?:然后|并且)|[，,]'
  in_place: (?:现在)?(?P<place>.{2,8}?)??(?:现在|当前)?的?

rewordings:
  - ['(?<=[开关])到(?=(?:[今明]天?|[早晚上中下][上午]?)*[\d零一二两三四五六七八九十]+[点:：]|天[亮黑]|日[出落])', 直到]
  - ['(开[^，,]*)[，,]((?:[早晚上中下][上午])?[\d一二两三四五六七八九十]+点半?)再?关[掉闭]?$', '\1直到\2']
  - ['([，,].+[后点半分])再?(关掉|关闭|关上|关了|关|打开)$', '\1把它\2']

settings:
  - {kind: alarm, say: '<wake>'}
  - {kind: alarm, say: '<make>(?P<text>.{1,8}?)的?闹[钟铃]', if: time}
  - {kind: reminder, say: '<remind>(?P<text>.+)?'}
  - {kind: reminder, say: '(?:叫|喊|告诉)我(?P<text>(?!.*(?:天气|新闻|温度)).+)', if: time}
  - {kind: reminder, say: '<make>(?P<text>.+?)的?提醒(?:我(?:一下)?)?', if: time}

frames:
  - {tool: get_time, with: {about: time}, say: '(?:告诉我)?<in_place>(?:是?几点钟?了?|时间(?:是多少|是?几点)?|是?什么时间了?)[啊呀呢]?'}
  - {tool: get_time, with: {about: date}, say: '(?:告诉我)?(?:今天|现在|今年)?的?是?(?:(?:几月)?几[号日]|(?:星期|周|礼拜)几|什么日子|日期(?:是什么|是多少)?|哪一?年)+了?[啊呀呢]?'}
  - {tool: get_time, with: {about: date}, say: '(?P<day>.+?)是?(?:(?:几月)?几[号日]|(?:星期|周|礼拜)几)[啊呀呢]?'}
  - {tool: get_time, with: {about: until}, say: '(?:距离?|离|到)(?P<day>.+?)还有(?:多少天|几天|多久)'}
  - {tool: list_scheduled, with: {kind: missed}, say: '我?(?:有没有)?错过了?(?:什么|哪些)?的?(?:<kind>)?了?吗?'}
  - {tool: change_scheduled, with: {action: snooze}, say: '贪睡(?P<when>.+)?|再睡(?:一?会儿?|(?P<when_>.+))'}
  - {tool: change_scheduled, with: {action: snooze}, if: went_off, say: '(?:稍后|等一?会儿?|待会儿?)再?提醒我?|(?P<when>.+)再(?:提醒|叫)我(?:一次)?'}
  - {tool: change_scheduled, with: {action: move}, say: '[把将]?<thing>(?:改|调整|推迟|挪|移)[到成为至](?P<when>.+)'}
  - {tool: change_scheduled, with: {action: move}, if: just_scheduled, say: '(?:不对?[，,]?是?|(?:不对?[，,]?)?改[到成为])(?P<when>.+)'}
  - {tool: change_scheduled, if: no_device, say: '(?:把它)?(?P<action>取消掉?|删除|删掉|暂停|继续)它?'}
  - {tool: change_scheduled, with: {action: add, kind: timer}, if: timer, say: '再(?:加|延长)(?P<when>.+[钟时秒])'}
  - {tool: change_scheduled, with: {action: add}, say: '[把给将]?<thing>再?(?:增加|加上?|延长|推迟|延后)(?P<when>.+)'}
  - {tool: change_scheduled, with: {action: subtract}, say: '[把给将]?<thing>(?:减少|减去?|缩短|提前)(?P<when>.+)'}
  - {tool: change_scheduled, say: '(?P<action><action>)<thing>了?'}
  - {tool: change_scheduled, say: '[把将]?<thing>(?P<which_>都|全部)?(?P<action><action>)了?'}
  - {tool: change_scheduled, with: {action: cancel, kind: reminder}, say: '(?:不用|不要|别)再?提醒我(?P<which>.+?)??了?'}
  - {tool: list_scheduled, say: '<thing>还?(?:剩下?|有|要)(?:多久|多少时间|多长时间|几分钟)'}
  - {tool: list_scheduled, with: {kind: timer}, say: '还(?:剩下?|有)(?:多久|多少时间|多长时间)'}
  - {tool: list_scheduled, say: '(?:查看|查询|列出|显示|看看|看一下)<thing>(?:列表)?'}
  - {tool: list_scheduled, say: '我?(?P<which>.*?)(?:有|设置?了|定了)(?:哪些|什么|几个|多少个?|没有)(?P<kind><kind>)吗?'}
  - {tool: list_scheduled, say: '我?(?P<which>.*?)(?:有|设置?了|定了)(?P<kind><kind>)吗'}
  - {tool: list_scheduled, say: '<thing>(?:是|定在|定的是?|设的是?)?(?:几点|什么时候)[的响]?'}

places:
  Asia/Shanghai: 中国, 北京, 深圳, 广州, 成都
  America/Los_Angeles: 旧金山, 西雅图, 加州
  America/New_York: 华盛顿, 波士顿
  Europe/Berlin: 德国
  Europe/Madrid: 西班牙
  Asia/Kolkata: 印度, 新德里
  Pacific/Auckland: 新西兰

vocabulary: >-
  计时器 倒计时 定时 闹钟 提醒 叫醒 起床 取消 暂停 继续 跳过 几点 几号 星期 小时 分钟 秒 点 半 今天 明天 后天 早上 上午 中午 下午 晚上
  每天 工作日 周末 日出 日落 以后 后 错过 知道
