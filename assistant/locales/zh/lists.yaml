titles: {shopping: 购物清单, todo: 待办清单, notes: 备忘录}
# These are regular expressions.
built_in:
  shopping: 购物|采购|买菜|买东西的?
  todo: 待办(事项)?|任务
  notes: 备忘录?|笔记
around_name: ^(我们?的?|这个|那个|一个|新的?)+|的?(清单|列表|单)$
not_a_name: 联系人|播放|歌|提醒|闹钟|设备|规则|日程|从|把
not_a_note: 提醒|叫我
vague: (一个|一些|点)?(|它|这个|那个|东西|什么|啥|哪些|哪些东西|什么东西|一项)
not_only_items: '[，,](不对|不是|不要)'
second_list: 到.*清单[，,]
between_items: \s*(?:[,，、]|(?<=.)和(?=.)|还有|以及)\s*
little_words: 我们?的?|的|是|在|了|把
plural_endings: []

rules:
  list_named: "[我的|我们的] ([{name}] (清单|列表)|{name} (单|事项))"
  list_in: "[里|上|中|里面|上面]"

sentences:
  add_to_list:
    - "[帮我] [把|将] {items} (加到|加入|加进|添加到|加入到|放到|放进|写到|记到|记在) <list_named> <list_in>"
    - "[帮我] (在|往|给) <list_named> <list_in> (加上|添加|加入|加|写上|记上) {items}"
    - "(添加|加) {items} 到 <list_named> <list_in>"
    - "<list_named> <list_in> (加上|添加) {items}"
    - say: ["(我|我们) (需要|得) 买 {items}"]
      with: {name: shopping}
  remove_from_list:
    - "[帮我] [把|将] {items} 从 <list_named> <list_in> (删除|删掉|去掉|划掉|移除)"
    - "[帮我] 从 <list_named> <list_in> (删除|删掉|去掉|划掉|移除) {items}"
    - "(删除|删掉|去掉|划掉) <list_named> <list_in> 的 {items}"
    - "把 <list_named> <list_in> 的 {items} (删除|删掉|去掉|划掉)"
  edit_list:
    - say: ["清空 <list_named>", "把 <list_named> 清空"]
      with: {action: clear}
    - say: ["(删除|删掉) <list_named>", "把 <list_named> (删除|删掉)"]
      with: {action: delete}
    - say: ["(新建|创建|建) [一个] <list_named>"]
      with: {action: create}
  read_list:
    - "<list_named> <list_in> [都|还] 有 (什么|啥|哪些) [东西]"
    - "(读|念|看|查看|看看|显示|打开) [一下] <list_named>"
    - "<list_named> <list_in> (有没有 {item}|有 {item} 吗)"
    - say: ["(我|我们) [还] (要|需要) 买 (什么|啥)"]
      with: {name: shopping}
    - say: ["我 [还] 有 (什么|哪些) 待办 [事项]"]
      with: {name: todo}
  read_lists:
    - "[我] 有 (哪些|什么|几个) (清单|列表)"
    - "(显示|查看|列出) 所有 [的] (清单|列表)"
  remember:
    - "[帮我] (记住|记一下|记下) {text}"
  recall:
    - "我 (让|叫) 你 (记住|记) [了|过] (什么|啥)"
    - "(读|念|看|查看) [一下] [我的] (备忘录|笔记)"
    - "关于 {about} 我 (说|记) (过|了) 什么"
    - say: ["[你还记得] {about} [放] (在哪|在哪里|在哪儿|是什么|是多少|是什么时候|是哪天) [吗|了]"]
      with: {only_if_known: "true"}
  forget:
    - "(忘掉|忘记|忘了) {about}"
    - "(删除|删掉) 关于 {about} 的 (备忘|备忘录|笔记)"

replies:
  title: "{name}清单"
  which: 哪一个：{lists}？
  which_item: 哪一项：{items}？
  bad_name: 清单不能叫这个名字。
  what_name: 清单叫什么名字？
  what_to_add: 要添加什么？
  what_to_remove: 要删掉哪一项？
  what_to_remember: 要我记住什么？
  added: 已把{items}加到{list}。
  already_on: "{list}里已经有{items}了。"
  removed: 已把{items}从{list}删掉。
  not_on: "{list}里没有找到{item}。"
  is_on: 有，{list}里有{items}。
  several: "{list}里有{items}，请说是哪一项。"
  created: 已新建{list}。
  exists: 已经有{list}了。
  no_such: 还没有{list}。
  empty: "{list}是空的。"
  cleared: 已清空{list}。
  deleted: 已删除{list}。
  confirm_clear: 要清空{list}里的{count}项吗？
  confirm_delete: 要删除{list}和里面的{count}项吗？
  holds: "{list}里有{count}项：{items}。"
  more: 另外{count}项
  all: 你有{count}个清单：{lists}。
  none: 你还没有清单。
  full: "{list}已满，最多{limit}项。"
  too_many: 最多只能有{limit}个清单，请先删除一个。
  item_too_long: 太长了，每项最多{limit}个字。
  remembered: '记住了：“{text}”。'
  quoted: “{text}”
  recalled: 你告诉过我：{notes}。
  no_note: 没有关于{about}的备忘。
  no_notes: 你还没让我记过什么。
