# Regular expressions, which build on those of periods.yaml.
macros:
  what: (?:what(?:'s| is| are)|whats|tell me|give me|check|how much (?:is|are))
  rate: (?:the )?(?:current |latest |today's )?(?:exchange|conversion) rate
  of_one: (?:the |an? )?
  today_too: '(?: today| now| right now)?'
questions:
  - (?:<what> )?<rate> (?:of|for|from|between) <of_one>(?P<base>.+?) (?:to|and|against|in|into|versus) <of_one>(?P<to>.+?)<today_too>
  - (?:<what> )?<of_one>(?P<base>.+?) (?:to|against) <of_one>(?P<to>.+?) (?:exchange )?rate<today_too>
  - (?:<what> |convert |change )?<of_one>(?P<base>.+?) (?:worth )?(?:in|to|into|against) <of_one>(?P<to>.+?)<today_too>
  - 'how many (?P<to>.+?) (?:is|are|(?:are |are there )?(?:in|to)|(?:do i get )?for) <of_one>(?P<base>.+?)(?: worth)?<today_too>'
  - (?:<what> )?<rate> (?:of|for) <of_one>(?P<base>.+?)<today_too>
  - <what> <of_one>(?P<base>.+?) (?:worth|exchange rate|rate)<today_too>
follow_ups:
  - (?:and |what about |how about )?in (?P<to>.+)

currencies: # beside the official names
  USD: [dollar, dollars, american dollar, american dollars, bucks]
  GBP: [pound, pounds, sterling, pound sterling, pounds sterling, quid]
  JPY: [yen]
  CNY: [yuan, renminbi, rmb]
  CHF: [franc, francs]
  INR: [rupee, rupees]
  KRW: [won, korean won]
  PLN: [zloty, zlotys]
  TRY: [lira]
  THB: [baht]
  ZAR: [rand]
not_companies: [the, a, my, this, that, current, latest, high, low, in, outof, chicken, beef, vegetable]

rules:
  stock_ask: "(what is|what's|what are|tell me|give me|check|get [me]|show [me]|i need)"
  stock_price: "[current|latest] (stock|share) (price|prices|value|quote|rate)"
  stock_now: "(today|now|right now)"
sentences:
  get_stock_price:
    - "[<stock_ask>] [the] <stock_price> (of|for) {company} [<stock_now>]"
    - "<stock_ask> [the] {company} <stock_price> [<stock_now>]"
    - "{company} (stock|share) price"
    - "(how is|how's) {company} doing on the stock (market|exchange) [<stock_now>]"
    - "<stock_ask> the price of {company} (stock|shares) [<stock_now>]"
    - "(how is|how's|how are|what is|what's) {company} (stock|shares) (doing|at|trading at|worth) [<stock_now>]"

replies:
  rates_service: the exchange rate service
  stocks_service: the stock price service
  money: "{amount} {name}"
  rate: "{given} is {got}, at the reference rate of {day}."
  into_what: Into which currency?
  no_such_currency: I don't know a currency called {name}.
  no_rate: I have no rate for {name}.
  no_such_stock: I can't find a United States stock called {name}.
  only_us: "{name} is listed outside the United States, and I have no prices from there."
  stock: "{name} was at {price} {moment}."
  stock_up: "{name} was at {price} {moment}, up {percent}%."
  stock_down: "{name} was at {price} {moment}, down {percent}%."
