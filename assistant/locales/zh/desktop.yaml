rules:
  pc: "(电脑|计算机|笔记本)"
  pc_on: "[在|把]<pc>[上][的]"
  pc_sound: "(音量|声音)"
  pc_up: "[调|开](大|高)[一点|点|一些]"
  pc_down: "[调|关](小|低)[一点|点|一些]"
sentences:
  control_computer:
    - say:
        - "[<pc_on>]锁屏"
        - "(锁定|锁上)(<pc>|屏幕)"
        - "把(<pc>|屏幕)锁(上|定|了)"
      with: {action: lock}
    - say:
        - "<pc_on>[继续]播放[音乐]"
      with: {action: play}
    - say:
        - "<pc_on>[音乐]暂停[播放]"
        - "暂停<pc_on>[音乐|播放]"
      with: {action: pause}
    - say:
        - "<pc_on>[播放]下一(首|曲)"
      with: {action: next}
    - say:
        - "<pc_on>[播放]上一(首|曲)"
      with: {action: previous}
    - say:
        - "<pc_on><pc_sound><pc_up>"
        - "<pc_up><pc_on><pc_sound>"
      with: {action: louder}
    - say:
        - "<pc_on><pc_sound><pc_down>"
        - "<pc_down><pc_on><pc_sound>"
      with: {action: quieter}
    - say:
        - "<pc_on>静音"
      with: {action: mute}
    - say:
        - "<pc_on>取消静音"
        - "取消<pc_on>静音"
      with: {action: unmute}
    - say:
        - "<pc_on><pc_sound>(调到|调成|设为|设置为)[百分之]{percent}"
      with: {action: volume}
  control_playback:
    - say:
        - "继续播放[音乐]"
        - "播放音乐"
      with: {action: play}
    - say:
        - "暂停[播放|音乐]"
      with: {action: pause}
    - say:
        - "[播放]下一(首|曲)"
      with: {action: next}
    - say:
        - "[播放]上一(首|曲)"
      with: {action: previous}
    - say:
        - "[把]音量<pc_up>"
        - "<pc_up>音量"
      with: {action: louder}
    - say:
        - "[把]音量<pc_down>"
        - "<pc_down>音量"
      with: {action: quieter}
    - say:
        - "[把]音量(调到|调成|设为|设置为)[百分之]{percent}"
      with: {action: volume}
  open_on_computer:
    - "[帮我][<pc_on>](打开|启动){name}[网站|应用]"
  show_notification:
    - "(显示|弹出)[一条|一个]通知[说|内容是]{text}"
replies:
  title: 助手
  lock: 正在锁屏。
  play: 开始播放。
  pause: 已暂停。
  next: 下一首。
  previous: 上一首。
  louder: 电脑音量已调大。
  quieter: 电脑音量已调小。
  volume: 电脑音量是{percent}%。
  mute: 电脑已静音。
  unmute: 电脑已取消静音。
  which_volume: 调到百分之多少？
  opening: 正在打开{name}。
  shown: 已经显示在屏幕上了。
  only_listed: 在这台电脑上我只能打开{names}。
  none_listed: 设置里没有列出可以打开的应用或网站。
  name_the_computer: 如果指的是这台电脑，请说明。
  arguments_in_name: 我找不到程序{program}。在设置里，带参数的程序要写成列表。
  not_installed: 这需要{program}程序，但我找不到它。
  failed: "{program}程序出错了。"
  stuck: "{program}程序没有回应。"
  no_notifications: 这个桌面现在不能显示通知。
  no_sound: 我访问不了这台电脑的声音设置。
  no_player: 这台电脑上现在没有能执行这个操作的播放器。
  no_locker: 我没找到可以锁屏的程序。你可以在设置里指定锁屏命令。
