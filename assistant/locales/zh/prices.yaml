# Regular expressions, which build on those of periods.yaml.
macros:
  what: (?:帮我|查一下|查询|查|今天的?|现在的?)*
questions:
  - <what>(?P<base>.+?)(?:等于|是|能换|可以换|兑换|换成|换|合|值)(?:多少|几)(?P<to>.+?)
  - <what>(?P<base>.+?)(?:兑换?|对|和|换成?)(?P<to>.+?)的?(?:汇率(?:是?多少|怎么样)?|是多少)
  - <what>(?P<base>.+?)的?汇率(?:是?多少|怎么样)?
follow_ups:
  - 那?换成(?P<to>.+?)呢?

currencies: # beside the official names
  USD: [美金]
  CNY: [元, 块, 块钱, 元人民币]
  HKD: [港币]
  JPY: [日币]
  KRW: [韩币]
  AUD: [澳元, 澳币]
  CAD: [加元, 加币]
  SGD: [新币]
not_companies: [我的, 今天, 现在, 这个]

sentences:
  get_stock_price:
    - "[[帮我]查[一下]][今天|现在]{company}[今天|现在][的](股价|股票价格|股票)(是多少|多少|多少钱|怎么样)"
    - "[帮我]查[一下]{company}[的](股价|股票价格)"

replies:
  rates_service: 汇率服务
  stocks_service: 股价服务
  money: "{amount}{name}"
  rate: 按{day}的参考汇率，{given}等于{got}。
  into_what: 换成哪种货币？
  no_such_currency: 我不知道叫{name}的货币。
  no_rate: 我没有{name}的汇率。
  no_such_stock: 我找不到叫{name}的美股。
  only_us: "{name}不在美国上市，我没有它的股价。"
  stock: "{name}{moment}的股价是{price}。"
  stock_up: "{name}{moment}的股价是{price}，上涨{percent}%。"
  stock_down: "{name}{moment}的股价是{price}，下跌{percent}%。"
