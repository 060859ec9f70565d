rules:
  mail_word: "[电子]邮件"
  mail_new: "[新|未读][的]"
  mail_ask: "([帮我](查|查看|检查|看|看看|读)[一下][我的]|[我](有没有|有|收到)[什么])"
  mail_send: "(发|发送|写)[一封|封|一个|个]<mail_word>"
  mail_saying: "(说|内容是|告诉他|告诉她)"
sentences:
  check_email:
    - "<mail_ask><mail_new>(<mail_word>|邮箱|收件箱)[吗]"
    - "[我]有(几|多少)[封]<mail_new><mail_word>"
    - "<mail_ask>[来自]{sender}(的|发来的|发的)<mail_new><mail_word>[吗]"
  send_email:
    - "[帮我]给{to}<mail_send>主题是{subject}内容是{message}"
    - "[帮我]给{to}<mail_send>[<mail_saying>{message}]"
    - "[帮我]<mail_send>给{to}[<mail_saying>{message}]"
    - "[帮我]<mail_send>"
replies:
  service: 邮件服务器
  cannot_send: 还没有设置发件服务器，我没法发邮件。
  cannot_read: 还没有设置收件服务器，我没法查邮件。
  no_contacts: 我只给你的联系人发邮件，但设置里还没有联系人。
  no_such_contact: 我只给你的联系人发邮件，{name}不在其中。
  one_contact_now: 我一次只能给一位联系人发邮件，而且只能马上发，所以“{name}”不行。
  to_whom: 发给谁？
  which: "{names}？"
  what_to_say: 要对{name}说什么？
  confirm: 发给{name}：“{message}”。要发送吗？
  confirm_with_subject: 发给{name}，主题是“{subject}”：“{message}”。要发送吗？
  sent: 已经发给{name}了。
  address_refused: 邮件服务器拒绝了{name}的地址，邮件没有发出。
  uncertain: 邮件服务器没有回应，我不确定邮件是否发出。再发之前请先确认一下。
  no_tls: 邮件服务器不支持加密，所以我没有登录。
  bad_ca_file: 我读不了邮件设置里的证书文件。
  none: 没有未读邮件。
  none_from: 没有{name}的未读邮件。
  unread: 你有{count}封未读邮件。
  unread_from: 你有{count}封来自{name}的未读邮件。
  newest: 下面是最新的{count}封。
  mail: 来自{name}：“{subject}”。
  bare: 来自{name}，没有主题。
  nobody: 未知发件人
