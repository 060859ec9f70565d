# Understood once at start-up, and not acted on, so that the first real request waits for no grammar to be built.
rehearsal: [打开灯, 七点提醒我吃饭, 天气怎么样, 把牛奶加到清单, 你是谁]
# Regular expressions for a whole request, in lower case and without punctuation.
say_again: '请?(?:再说一[遍次]|重复一[遍下])|你(?:刚才)?说什么'
what_was_done: '你?(?:刚才|刚刚)(?:做|干)了?(?:什么|啥)了?'
thanks: '(?:好的 ?)?(?:谢谢[你您]?|多谢|谢了)'
replies:
  last_done: "我上一次操作的结果是：{deeds}"
  welcome: 不客气。
  not_understood: 我听到的是“{text}”，但不知道该怎么做。
  not_understood_because: 我听到的是“{text}”。{problem}
  not_understood_private: 我不知道该怎么做。
  empty: 我没听清。
  too_long: 这段话太长了，我最多接受{limit}个字。
  busy: 同时收到的请求太多了，请稍后再试。
  malformed: '请求应为纯文本，或 {{"text": "关灯"}} 这样的 JSON。'
  broken: 我这边出了问题，请确认一下是否已经执行。
  dropped: 好的，不做了。
  nothing_asked: 我现在没有在等回答。
  expired: 刚才的问题已经过期，我什么也没做，请再说一次。
  which_words: 你说的是“{first}”还是“{second}”？
  taken_back: 我已经恢复原样了。
  not_taken_back: 之前的操作仍然保留。
  cut_short: 我中途不得不停下，请确认一下是否已经执行。
  closing: 我正在重启，请稍后再试。
  say_pin: 请说出密码以确认。
  wrong_pin: 密码不对，请再试一次。
  pin_blocked: 密码错误次数太多，暂时不能通过语音解锁。
  no_pin: 还没有设置密码，所以不能通过语音操作。
