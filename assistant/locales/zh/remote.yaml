replies:
  unreachable: 连不上{service}。
  slow: "{service}太久没有回应。"
  certificate: "{service}的证书不可信，所以我没有连接。"
  login: "{service}拒绝访问，请检查账号或密钥。"
  missing: "{service}在设置的地址上没有内容。"
  busy: "{service}收到的请求太多，请稍后再试。"
  down: "{service}暂时出了故障。"
  rejected: "{service}拒绝了这个请求。"
  garbled: "{service}返回的内容我读不懂。"
  too_large: "{service}返回的内容太大了。"
  no_secret: "{service}需要{name}，但它还没有设置。"
