replies:
  unknown: 没有名为{tool}的工具。
  bad_arguments: 这些参数不适用于{tool}：{faults}。
  too_many_steps: 步骤太多，或者它又调用了自己。
  not_by_voice: 我不能通过语音解锁或打开它，请改用文字输入。
  not_unattended: 没有人确认时，我不会解锁或打开{name}。
  confirm: 要执行{action}吗？
  confirm_with: 要执行{action}（{arguments}）吗？
  timed_out: "{action}用时太长，已放弃。"
  outcome_unknown: "{action}用时太长，结果未知，请先确认再重试。"
  not_saved: 没能保存，磁盘可能已满或只读。
  failed: "{action}失败了。"
  device_gone: 家里已经没有这个设备了。
  device_cannot: "{name}不支持这个操作。"
