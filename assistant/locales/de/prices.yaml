# Regular expressions, which build on those of periods.yaml.
macros:
  what: (?:wie ?viel (?:ist|sind)|was (?:ist|sind|kostet|kosten)|wie (?:ist|steht)|rechne)
  of_one: (?:der |die |das |dem |ein |eine[nm]? )?
  today_too: '(?: heute| gerade| aktuell)?'
questions:
  - (?:<what> )?(?:der )?(?:aktuelle )?(?:wechsel)?kurs (?:von|vom|zwischen) (?P<base>.+?) (?:zu[mr]?|in|und) (?P<to>.+?)<today_too>
  - '(?:<what> )?<of_one>(?P<base>.+?)<today_too> (?:in|zu[mr]?) (?P<to>.+?)(?: um| umrechnen| wert)?'
  - 'wie ?viele? (?P<to>.+?) (?:ist|sind|bekomme ich für) <of_one>(?P<base>.+?)(?: wert)?'
  - '<what> <of_one>(?P<base>.+?)(?:-?kurs)?<today_too>(?: wert)?'
follow_ups:
  - (?:und )?in (?P<to>.+)

currencies: # beside the official names
  USD: [Dollar, amerikanische Dollar]
  EUR: [Euros]
  GBP: [Pfund]
  JPY: [Yen]
  CNY: [Yuan, Renminbi]
  CHF: [Franken]
  INR: [Rupie, Rupien]
  PLN: [Zloty]
  TRY: [Lira]
  THB: [Baht]
not_companies: [die, der, meine, diese, eine]

sentences:
  get_stock_price:
    - "[(wie ist|was ist|wie steht) der] [aktuelle] aktienkurs (von|für) {company}"
    - "(wie steht|wo steht|was kostet|was macht) die aktie von {company}"
    - "(wie steht|wo steht|was kostet|was macht) die {company}( |-)aktie"

replies:
  rates_service: der Wechselkursdienst
  stocks_service: der Börsendienst
  money: "{amount} {name}"
  rate: "{given} sind {got}, zum Referenzkurs von {day}."
  into_what: In welche Währung?
  no_such_currency: Ich kenne keine Währung namens {name}.
  no_rate: Für {name} habe ich keinen Kurs.
  no_such_stock: Ich finde keine US-Aktie namens {name}.
  only_us: "{name} wird außerhalb der USA gehandelt, und von dort habe ich keine Kurse."
  stock: "{name} stand {moment} bei {price}."
  stock_up: "{name} stand {moment} bei {price}, {percent} % im Plus."
  stock_down: "{name} stand {moment} bei {price}, {percent} % im Minus."
