rules:
  news_ask: "(what is|what's|what are|tell me|give me|get [me]|read [me|out]|show [me]|bring me|play [me]|is there|are there|(i want|i'd like) [to (hear|know)]|check|catch me up on)"
  news_kind: "[the|any|some|my|today's|this morning's] [latest|most recent|recent|current|top|breaking|important|morning]"
  news_word: "(news [headlines|updates|stories]|headlines|top stories)"
  news_now: "(today|[right] now|this morning|tonight|(for|of) (today|the day))"
sentences:
  get_news:
    - "[<news_ask>] <news_kind> <news_word> [<news_now>]"
    - "(what is|what's|what's new|what is new|what's happening|what is happening|anything [new|interesting]) in the (news|world) [<news_now>]"
    - "tell me what the [latest] (news is|headlines are)"
    - "[<news_ask>] <news_kind> <news_word> (about|on|from|regarding|in) [the] {topic} [<news_now>]"
    - "<news_ask> <news_kind> {topic} (news|headlines) [<news_now>]"
replies:
  service: the feed {name}
  headline: "{title}."
  from: "From {name}: {headlines}"
  none: There are no headlines at the moment.
  none_about: Your feeds have nothing about {topic}.
  few_words: Please name the topic in a word or two.
