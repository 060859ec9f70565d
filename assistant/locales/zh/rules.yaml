reserved_names: [是, 是的, 好, 好的, 不, 不要, 停, 停止, 取消, 撤销, 算了, 全部, all]

# Regular expressions. <name> stands for one of these parts.
parts:
  what: (?P<what>.+?)
  be: (?:是|被|一直|还|保持|持续|一)*
  end: (?:着|了|的|过)*
  when: 每当|每次|当|如果|要是|只要|一旦
  moment: 的时候|的话|之后|以后|时(?!候)|后(?![门院])
  tell: (?:告诉|通知|提醒)我们?(?:一下|一声)?
  amount: (?P<number>.+?)(?:(?P<degrees>摄氏度|度|°C?|℃)|(?P<percent>%)|瓦)?
  clock: (?:早上|上午|中午|下午|晚上|夜里|凌晨)?[\d零一二两三四五六七八九十]+(?:点(?:半|[\d零一二三四五十]+分)?|:\d\d)
  dark: 天黑(?:以后|之后|后|了|时)?|日落(?:以后|之后|后)|(?:晚上|夜里|夜间)(?![\d零一二两三四五六七八九十])
  daylight: 白天
  entries: (?:(?P<routine>场景|例程)|规则|自动化)
  chosen: (?:(?P<all>所有|全部)的?|这[条个]|那[条个]|第?(?:关于)?(?P<which>.+?)[条个]?的?)?<entries>

patterns:
  courtesy: ^(?:请你?|麻烦你?|帮我|以后|不对)[,，]?|[吧啊呀呢]$
  keywords: 当|每次|如果|要是|只要|一旦|时|就|后|为什么|为啥|怎么|谁|多久|撤|取消|恢复|回去|存|我说|规则|场景|例程|自动化
  undo:
    - (?:撤销|撤回)(?:一下|刚才的?(?:操作|命令)?|上一[步个](?:操作)?)?
    - 取消(?:刚才的?(?:操作|命令|那个)?|上一[步个](?:操作)?)
    - 恢复原[样状]|改回去
  run: (?:执行|运行|启动|开启|打开|进入)(?P<name>.+?)(?:场景|例程)?
  save_as: (?:把|将)?(?:这个|这样|现在的?|当前的?)?(?:灯光|状态|场景|设置)?(?:保存|存)(?:当前(?:灯光|状态|场景))?(?:为|成)(?P<name>.+)
  routine:
    - (?:<when>)?我说(?P<name>.+?)(?:<moment>[,， ]?就?|[,， ]就?|你?就)(?P<do>.+)
    - (?:<when>)?我说(?P<both>.+)
  not_a_rule: 什么时候|吗$|^(?:把|打?开|关)[^，,时后就了]*[，,](?!就)
  rule:
    - (?P<only><dark>|<daylight>)[,，]?(?:<when>)?(?P<when>.+?)(?:<moment>[,， ]?就?|[,， ]就?|就)(?P<do>.+)
    - (?:<when>)?(?P<when>.+?)(?:<moment>[,， ]?就?|[,， ]就?|就)(?P<do>.+)
    - (?:<when>)?(?P<when>.+)(?:<moment>[,， ]?就?|[,， ]就?|就)(?P<do>.+)
    - (?:<when>)(?P<both>.+)
  only_if: (?P<rest>.+?)[,，]?(?:但是?)?(?:只在|仅当|前提是)(?P<condition>.+?)(?:<moment>)?
  opening: ^(?:<when>)|(?:的时候|的话|(?<!小)时)$
  and_also: "[,，]?(?:并且|而且|且|同时)"
  and_then: "[,，]?(?:然后|并且|并|再)|[,，；]"
  then: ^(?:你|就|请|帮我|自动)+
  tell:
    - <tell>(?:[,，]?并且?(?P<rest>.+))?
    - (?P<rest>.+?)[,，]?(?:并且?|然后)?<tell>
  say: (?:(?P<rest>.+?)(?:[,，]|并且?|然后)+)?(?:说|播报|提醒我)(?P<say>.+)
  any_of: ^(?:<when>|有人|任何|任意|我)+
  longer_than: (?:超过|持续)(?=[\d一二两三四五六七八九十半]+个?(?:秒|分钟|小时))
  around_duration: §(?:以上)?
  time_condition: (?:并且|而且|且)?(?:只?在|是)?(?P<condition><clock>(?:到|至)<clock>(?:之间)?|<clock>(?:以后|之后|后|以前|之前|前)|<dark>|<daylight>)
  dark: <dark>
  daylight: <daylight>
  hours:
    - (?P<start>.+)(?:到|至)(?P<end>.+?)(?:之间)?
    - (?P<start>.+?)(?:以后|之后|后)
    - (?P<end>.+?)(?:以前|之前|前)
  open: ["<what><be>(?:打开|开启|开|没关)<end>", "(?:有人|我)?(?:打开|开)了?<what>"]
  closed: ["<what><be>(?:关闭|关上|关)<end>", "(?:有人|我)?(?:关闭|关上|关)了?<what>"]
  locked: ["<what><be>(?:锁上|上锁|锁)<end>", "(?:有人|我)?锁上?了?<what>"]
  unlocked: ["<what><be>(?:解锁|开锁|没锁)<end>", "(?:有人|我)?解锁了?<what>"]
  on: ["<what><be>(?:打开|开启|开|亮|启动|触发|报警|检测到.+|有人)<end>", "(?:有人|我)?(?:打开|开)[了的]?<what>"]
  off: ["<what><be>(?:关闭|关掉|关|灭|停止|没人)<end>", "(?:有人|我)?(?:关闭|关掉|关)[了的]?<what>"]
  above: ["<what>(?:高于|超过|大于)<amount>了?", "<what>(?:升到|达到|在)<amount>以上"]
  below: ["<what>(?:低于|小于|不到)<amount>了?", "<what>(?:降到|在)<amount>以下"]
  question: (?P<clause>.*(?:为什么|为啥|怎么|什么时候|几点|谁|多久).*)
  last_time: 是?(?:为什么|为啥|怎么|什么时候|几点|谁把?|多久了?)|上一?次|最后一次|最近一次
  list:
    - (?:列出|查看|显示|看看|念一下)(?:所有的?|我的)?<entries>
    - 我?都?有(?:哪些|什么)<entries>
  pause: ["(?:暂停|停用|禁用|关闭)<chosen>", "(?:暂停|停用|禁用|关闭)<entries>(?P<which>.+)", "把<chosen>(?:暂停|停用)"]
  resume: ["(?:恢复|启用|继续|开启)<chosen>", "(?:恢复|启用|继续|开启)<entries>(?P<which>.+)", "把<chosen>(?:恢复|启用)"]
  delete: ["(?:删除|删掉|取消)<chosen>", "(?:删除|删掉|取消)<entries>(?P<which>.+)", "把<chosen>(?:删除|删掉)"]
  list_word: 清单
  list_and_more: (?P<first>.+清单[里上中]?)[,，]?(?:然后|并且|再)(?P<second>.+)
  list_compound: []
  list_bare: []
  drop_note: (?:把?(?:它|这条|那条))?(?:忘掉|忘了|删掉|删除)(?:它|这条|那条)?
  list_more: (?:还有|还要|再加上?)(?P<items>.{1,10})
  list_fewer: ["把(?P<items>.+)(?:删掉|删除|去掉|划掉)", "(?:删掉|删除|去掉|划掉)(?P<items>.+)"]
  not_an_item: 什么|多少|多久|几|吗|哪|啥|分钟|小时|清单

replies:
  list_apart: "{before} 清单{after}"
  rule: 当{when}时，{do}
  rule_only: 当{when}时（仅限{only}），{do}
  becomes_on: "{name}打开"
  becomes_off: "{name}关掉"
  becomes_open: "{name}打开"
  becomes_closed: "{name}关上"
  becomes_locked: "{name}上锁"
  becomes_unlocked: "{name}解锁"
  check: "{name}{state}"
  check_held: "{name}{state}达到{duration}"
  above: 高于{value}
  below: 低于{value}
  or: 或
  and_also: 并且
  temperature_of: "{name}温度"
  dark: 天黑以后
  daylight: 白天
  hours: "{start}到{end}之间"
  provided: "{check}时"
  saying: 说“{text}”
  telling: 告诉你
  doing: 执行“{text}”
  quoted: “{text}”
  restoring: 把{count}个设备恢复到保存时的状态
  news: "{name}现在{state}。"
  news_held: "{name}{state}，已经{duration}了。"
  confirm: "{rule}。要保存吗？"
  saved: 规则已保存。
  saved_no_daemon: 规则已保存，但只有在“assistant run”运行时才会生效。
  routine_saved: 以后你说“{name}”，我就{do}。
  confirm_routine: 以后你说“{name}”，我就{do}。要保存吗？
  confirm_replace: “{name}”已经有别的意思了。要改成{do}吗？
  listed: "{number}：{text}。"
  listed_paused: "{number}（已暂停）：{text}。"
  named: “{name}”，{text}
  more: 还有{count}条。
  count: "{count}条规则"
  no_rules: 你还没有规则。
  no_routines: 你还没有场景。
  no_routine: 没有叫{name}的场景。
  not_found: 没有找到和“{words}”相符的规则或场景。
  which: 哪一个：{choices}？
  which_of_many: 一共有{count}条，你指哪一条？
  paused: 已暂停：{text}。
  resumed: 已恢复：{text}。
  confirm_resume: 要恢复吗：{text}？
  confirm_delete: 要删除吗：{text}？
  confirm_delete_all: 要删除全部{count}条吗？
  deleted:
    one: 已删除。
    other: 已删除全部{count}条。
  restored: 已恢复原样。
  in_yaml: 这一条写在 assistant.yaml 里，请在那里修改。
  too_many: 最多只能有{limit}条，请先删除一条。
  bad_name: 场景不能叫这个名字。
  nothing_to_save: 我不知道任何灯、风扇或窗帘的状态，没有可保存的内容。
  no_trigger: 我不明白“{words}”指哪个设备的什么变化。
  no_condition: 我不明白“{words}”这个条件。
  no_command: 我不明白“{words}”这个指令。
  no_place: 要判断是否天黑，我需要知道家在哪里。请在 assistant.yaml 中设置 weather.location。
  not_storable: 规则和场景不能撤销操作，也不能创建别的规则或场景。
  needs_a_yes: "{name}每次都需要确认，没人确认时我不会执行。"
  failed: 规则“{rule}”没有成功。{reason}
  too_late: 等待时间在我没有运行时就到了，现在执行已经太晚。
  resting: 规则“{rule}”触发得太频繁，接下来{minutes}分钟我会忽略它。
