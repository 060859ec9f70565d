format:
  decimal_mark: "."
  between_items: ", "
  and: " and "
  or: " or "
  between_sentences: " "
  full_stop: "."
