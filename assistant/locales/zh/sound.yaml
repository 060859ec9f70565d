voices:
  piper: zh_CN-chaowen-medium
  espeak: cmn-latn-pinyin

# How written text is read aloud.
reading:
  longest_piece: 22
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
