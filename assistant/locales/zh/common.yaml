format:
  decimal_mark: "."
  between_items: 、
  and: 和
  or: 还是
  between_sentences: ""
  full_stop: "。"
