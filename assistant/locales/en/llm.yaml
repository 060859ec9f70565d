replies:
  no_key: I have no key for the language model.
  key_refused: The language model's server refused my key.
  no_credit: The language model's account is out of credit.
  rate_limited: The language model has too many requests. Please try again in a moment.
  server_error: The language model's server has a problem. Please try again later.
  no_such_model: The language model's server doesn't know that model or address.
  no_tools: That language model can't use tools.
  too_much: That is more than the language model can take in.
  rejected: The language model's server rejected my request.
  unreachable: I can't reach the language model.
  slow: The language model took too long.
  cut_off: The language model's answer was cut off.
  garbled: I couldn't make sense of the language model's answer.
  empty: The language model gave no answer.
  too_many_rounds: The language model needed too many steps, so I stopped.
  unbacked: I couldn't do or check that, so nothing has changed.
  note_nothing_done: I haven't done or checked anything.
  note_nothing_changed: I haven't changed anything.
  bad_call: I couldn't work out how to do some of that.

# Words that point to the tools whose names hold the key, beyond those in their descriptions.
tool_words:
  timer: countdown minutes
  remind: remind forget alarm wake
  list: shopping buy groceries
  note: remember forget
  mail: mail email inbox message write
  event: appointment meeting calendar agenda busy free
  news: headlines happening
  price: stock share worth
  currency: rate dollars euros pounds yen
  scheduled: cancel postpone snooze left pending
  computer: laptop screen browser
  history: last yesterday ago
  rule: whenever every automatically
  undo: back revert
common_words: >-
  a an the i me my we us you your it its this that these is are was be been do does did have has had can could would
  will of to in on at for from with by as and or not no if so what when where who why how which please tell give
  get set say one all any some about up out now than then there
