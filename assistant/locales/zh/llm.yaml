replies:
  no_key: 我没有语言模型的密钥。
  key_refused: 语言模型的服务器拒绝了我的密钥。
  no_credit: 语言模型的账户余额不足。
  rate_limited: 语言模型的请求太多，请稍后再试。
  server_error: 语言模型的服务器出了问题，请稍后再试。
  no_such_model: 语言模型的服务器不认识这个模型或地址。
  no_tools: 这个语言模型不能使用工具。
  too_much: 内容太多，语言模型处理不了。
  rejected: 语言模型的服务器拒绝了我的请求。
  unreachable: 我连不上语言模型。
  slow: 语言模型响应超时了。
  cut_off: 语言模型的回答中断了。
  garbled: 我看不懂语言模型的回答。
  empty: 语言模型没有回答。
  too_many_rounds: 语言模型用的步骤太多，我停下了。
  unbacked: 这件事我没能执行或核实，所以没有任何改动。
  note_nothing_done: 我没有执行或查询任何操作。
  note_nothing_changed: 我没有做任何改动。
  bad_call: 其中有一部分我不知道该怎么做。

tool_words:
  timer: 计时 定时 分钟
  remind: 提醒 别忘 闹钟 叫我
  scheduled: 取消 推迟 哪些 还剩
  list: 清单 购物 要买
  note: 笔记 记住 记下 备忘
  mail: 邮件 邮箱 写信
  event: 日历 日程 会议 安排
  news: 新闻 头条
  price: 股票 股价 价格
  currency: 汇率 美元 欧元
  computer: 电脑 屏幕
  briefing: 简报
  undo: 撤销 恢复
  rule: 规则 每当 每次
  routine: 例程 场景
  history: 上次 记录 历史
common_words: 什么 怎么 一下 可以 帮我
