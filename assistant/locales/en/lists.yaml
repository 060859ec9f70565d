titles: {shopping: shopping list, todo: to-do list, notes: list of notes}
# These are regular expressions, for lower-case text.
built_in:
  shopping: shopping|grocery|groceries|supermarket|(things|stuff|what) to buy
  todo: to[- ]?do'?s?|tasks?|chores?|jobs|things to do
  notes: notes?
around_name: ^((the|my|our|a|an|this|that|new|current|specific|whole|entire)\b ?)+|\s*\blists?$
not_a_name: \b(contacts?|play|reminders?|alarms?|timers?|devices?|rules?|routines?|e?mails?|mailing|events?|calendar|from|off|on|to|in|of|and|what|is)\b
not_a_note: (to|when|me|how|what|where|who)\b
vague: ((an?|the|this|that|one|another|new|any|some) )*(|it|this|that|them|items?|things?|something|anything|stuff|entry|note)
not_only_items: ',\s*(no|sorry|i mean)\b|\b(but not|instead of)\b'
second_list: \b(to|on) (the|my|our) [\w -]*list,? and\b
between_items: \s*(?:(?<!\d),|,(?!\d))\s*(?:and\s+)?|(?<!\bmac)(?<!\bmacaroni)(?<!\bhalf)\s+(?:and|plus)\s+(?!vinegar crisps|chips\b|sour\b)
little_words: \b(the|an?|some|any|my|our|is|are|was|were|of|that|i|we|did|do)\b|['’]s\b
plural_endings: [s, es]

rules:
  list_mine: "[the|my|our|a|this|that] [new]"
  list_named: "(<list_mine> [{name}] list|<list_mine> list (of|for|called|named|titled) {name})"
  list_now: "[for today|today|for this week|right now|now|for me|to me]"
  list_read: "(read [out|back]|show|display|open|check|give|tell|bring up|pull up|go through|can I (see|check|hear)|let me (see|hear)) [me|us]"
  list_whats: "(what's|what is|what are|what else is|what's left|what's next|what is left)"

sentences:
  add_to_list:
    - "(add|put|include|write [down]|stick|pop|jot down|insert|append|note [down]) {items} (to|on|onto|in|into) <list_named> <list_now>"
    - "(add to|put on|update) <list_mine> [{name}] list [with] {items}"
    - "(I|we) need {items} (on|added to) <list_named>"
    - say: ["(I|we) (need|have) to (buy|get more) {items}", "(we're|we are|we've run|we ran) out of {items}", "(we're|we are|I'm|I am|we've run|we ran) out of {items} [so] add (it|that|them) to <list_mine> [shopping] list"]
      with: {name: shopping}
  remove_from_list:
    - "(remove|delete|erase|drop|cancel|take [off|out]|(cross|tick|check|strike|scratch) [off|out]) {items} (from|off [of]|out of|on) <list_named> <list_now>"
    - "(cross|tick) off {items}"
    - "(cross|tick) {items} off"
    - "mark {items} [as] (done|bought|complete[d]) [on <list_named>]"
  edit_list:
    - say: ["(clear [out]|empty|reset|wipe) <list_named> <list_now>", "(remove|delete|take|clear) (everything|all [the] items) (from|off|on) <list_named>"]
      with: {action: clear}
    - say: ["(delete|remove|erase|get rid of|throw away) <list_named>"]
      with: {action: delete}
    - say: ["(create|make|start|begin|set up) [me] <list_named> [for me]", "new [{name}] list"]
      with: {action: create}
  read_list:
    - "[<list_read>] <list_whats> (on|in) <list_named> <list_now>"
    - "<list_read> [the items on|everything on] <list_mine> [{name}] list [items] <list_now>"
    - "list (the items|everything|what's) on <list_named>"
    - "[<list_read>] what [else] [do|did] (I|we) (have|put) on <list_named> <list_now>"
    - "how many [food] (items|things) [are [there]|do (I|we) have] on <list_named>"
    - "(do (I|we) have|did (I|we) make|is there) a {name} list"
    - "[<list_read>] what the items on <list_named> are"
    - "what does <list_named> (contain|say|have)"
    - "(is [there]|are [there]|do (I|we) have|did (I|we) (put|add)) {item} [already] (on|in|to) <list_named>"
    - say: ["what do (I|we) (need|have) to buy", "[my|the] (shopping|grocery) list"]
      with: {name: shopping}
    - say: ["what do (I|we) (need|have) to do", "<list_whats> my (tasks|chores|to dos|todos)"]
      with: {name: todo}
  read_lists:
    - "(<list_read>|<list_whats>|list) [all] [my|the|our] [available] lists"
    - "[<list_read>] (what|which) lists ([do] (I|we) have [made]|are there|are [currently] available|have I made) <list_now>"
  remember:
    - "(remember|don't forget|keep in mind|note) that {text}"
    - "remember {text}"
    - "(make|take|add|write|save) a note [[that|saying|of] {text}]"
  recall:
    - "what did I (tell you|say|ask you to remember|note) about {about}"
    - "(what do you remember|do I have (a note|any notes)|<list_read> my note[s]) about {about}"
    - "what (did I (ask|tell) you to|do you) remember"
    - "(<list_read>|<list_whats>) [all] my notes"
    - say: ["[do you (know|remember)] (where|what|when|who)('s| is| are| was) {about}", "where did (I|we) (put|leave) {about}", "where did I {about}", "do you remember [where|what|when] {about}"]
      with: {only_if_known: "true"}
  forget:
    - "forget [that|about|what I (said|told you) about] {about}"
    - "(delete|remove|erase) (the|my) note (about|that) {about}"

replies:
  title: "{name} list"
  which: "Which one: the {lists}?"
  which_item: "Which one: {items}?"
  bad_name: I can't call a list that.
  what_name: What shall I call the list?
  what_to_add: What shall I add?
  what_to_remove: What shall I take off?
  what_to_remember: What shall I remember?
  added: I added {items} to your {list}.
  already_on: Your {list} already has {items}.
  removed: I took {items} off your {list}.
  not_on: I can't find {item} on your {list}.
  is_on: Yes, your {list} has {items}.
  several: Your {list} has {items}. Please say which one.
  created: I've started your {list}.
  exists: Your {list} is there already.
  no_such: You have no {list} yet.
  empty: Your {list} is empty.
  cleared: Your {list} is now empty.
  deleted: I deleted your {list}.
  confirm_clear:
    one: Clear the one item on your {list}?
    other: Clear all {count} items on your {list}?
  confirm_delete:
    one: Delete your {list} and its one item?
    other: Delete your {list} and its {count} items?
  holds:
    one: "Your {list} has one item: {items}."
    other: "Your {list} has {count} items: {items}."
  more: "{count} more"
  all:
    one: "You have one list: your {lists}."
    other: "You have {count} lists: your {lists}."
  none: You have no lists yet.
  full: Your {list} is full. It takes {limit} items.
  too_many: I keep up to {limit} lists. Please delete one first.
  item_too_long: That is too long. An item takes up to {limit} characters.
  remembered: 'I''ll remember: "{text}".'
  quoted: '"{text}"'
  recalled: You told me {notes}.
  no_note: I have no note about {about}.
  no_notes: You haven't asked me to remember anything.
