voices:
  piper: zh_CN-chaowen-medium
  espeak: cmn-latn-pinyin

# How written text is read aloud.
reading:
  longest_piece: 18
  joiners: [但是, 而且, 然后, 或者, 还是, 因为]
  spelled: # the numbers to write out, and the CLDR rule for each
    - ['(\d{1,15}(?:\.\d{1,15})?)', spellout-cardinal]
  rules: # a regular expression, and what replaces it
    - ['(?<=\d),(?=\d{3})', ""]
    - ['(?<!\d)(\d)(\d)(\d)(\d)年', '\1 \2 \3 \4年']
    - ['(?<!\d)0?(\d\d?):00(?!\d)', '\1点']
    - ['(?<!\d)0?(\d\d?):0(\d)(?!\d)', '\1点零\2分']
    - ['(?<!\d)0?(\d\d?):(\d\d)(?!\d)', '\1点\2分']
    - ['(?<![\d.第])2 ?(?=点|个|小时|分钟|秒|天|周|次|盏|台|条|封|项)', 两]
    - ['(?<![\d.])(\d+(?:\.\d+)?) ?[%％]', '百分之\1']
    - ['(?<![\d.])(\d+(?:\.\d+)?) ?km/h', '每小时\1公里']
    - ['(?<![\d.])(\d+(?:\.\d+)?) ?m/s', '每秒\1米']
    - ['(?<![\d.])(\d+(?:\.\d+)?) ?mph', '每小时\1英里']
    - ['(?<![0-9A-Za-z])-(?=[\d.]+ ?[°℃度])', 零下]
    - ['(?<![0-9A-Za-z])-(?=\d|百分之)', 负]
    - ['(?<=\d) ?[–~～] ?(?=\d)', 到]
    - ["×", 乘]
  before_unit: ""
  units:
    °C: [度]
    ℃: [度]
    °F: [华氏度]
    °: [度]
    km: [公里]
    cm: [厘米]
    mm: [毫米]
    kg: [公斤]
    kWh: [千瓦时]
    kW: [千瓦]
    W: [瓦]
    V: [伏]
    A: [安]
    K: [开尔文]
    L: [升]
    hPa: [百帕]
    lx: [勒克斯]
    dB: [分贝]
    µg/m³: [微克每立方米]
    m³: [立方米]
    min: [分钟]

replies:
  muted: 我的麦克风已关闭。输入“打开麦克风”即可重新开启。
  unmuted: 我的麦克风已打开。
  volume: 我的音量是{percent}%。
  cannot_hear: 抱歉，我的语音识别暂时无法使用。

# After the wake word has cut off speech or a ring, these ask for nothing more.
dismissals: [停, 停止, 停下, 停一下, 别说了, 别响了, 安静, 闭嘴, 够了, 取消, 关掉, 关闭, 关掉闹钟, 关闭闹钟, 停止闹钟,
  关掉计时器, 停止计时器, 停止计时, 別說了, 安靜, 關掉, 關閉]

rules:
  own_microphone: "[你的](麦克风|话筒)"
  own_volume: "你[自己]的(音量|声音)"

sentences:
  mute_microphone:
    - say: ["(关闭|关掉|关上|静音)<own_microphone>", "[把]<own_microphone>(关闭|关掉|关了|静音)"]
      with: {muted: "true"}
    - say: ["(打开|开启)<own_microphone>", "[把]<own_microphone>(打开|开启|取消静音)"]
      with: {muted: "false"}
  set_own_volume:
    - "[把]<own_volume>(调到|调成|设为|设成|设置为)[百分之]{percent}[%]"
  change_own_volume:
    - say: ["[你]说[话|得](大声|大点声|响)[一点|点|些]", "[把]<own_volume>[调](大|高)[一点|点|些]"]
      with: {direction: up}
    - say: ["[你]说[话|得](小声|小点声|轻)[一点|点|些]", "[把]<own_volume>[调](小|低)[一点|点|些]"]
      with: {direction: down}
# None, since any verb followed by any name is a whole command here, and unclear sound would be heard as one.
cues: []
