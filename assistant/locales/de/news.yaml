rules:
  news_ask: "(was sind|wie lauten|gibt es|gibt's|(lies|sag|gib|zeig|zeige|spiel|spiele) [mir])"
  news_kind: "[die] [neuesten|neusten|aktuellen|aktuelle|neue|heutigen|wichtigsten]"
  news_word: "(nachrichten|schlagzeilen|neuigkeiten|news)"
sentences:
  get_news:
    - "[<news_ask>] <news_kind> <news_word> [[von] heute] [vor]"
    - "was (gibt es|gibt's|gibts) [heute] neues [in der welt]"
    - "was (steht|ist|kommt) [heute] in den nachrichten"
    - "[<news_ask>] <news_kind> <news_word> (über|zu|zum thema|zum|zur|von|vom|aus) [der|die|das|dem|den] {topic} [vor]"
replies:
  service: der Feed {name}
  headline: "{title}."
  from: "{name} meldet: {headlines}"
  none: Es gibt gerade keine Schlagzeilen.
  none_about: In deinen Feeds steht nichts zu {topic}.
  few_words: Bitte nenne das Thema in ein, zwei Worten.
