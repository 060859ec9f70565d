format:
  decimal_mark: ","
  between_items: ", "
  and: " und "
  or: " oder "
  between_sentences: " "
  full_stop: "."
