voices:
  piper: en_US-ljspeech-medium
  espeak: en-us

# How written text is read aloud.
reading:
  longest_piece: 60
  joiners: [" and ", " but ", " or ", " with ", " because ", " which ", " so ", " when ", " until "]
  rules: # a regular expression, and what replaces it
    - ['(?<![\w:])0(\d:\d\d)\b', '\1']
    - ['(?i)(?<=\d) ?a\.?m\b(?:\.(?= (?-i:[a-z])))?', " AM"]
    - ['(?i)(?<=\d) ?p\.?m\b(?:\.(?= (?-i:[a-z])))?', " PM"]
    - ['\b(\d\d?):00(?= [AP]M)', '\1']
    - ['\b(\d|1[0-2]):00\b', '\1 o''clock']
    - ['\b(\d\d):00\b', '\1 hundred']
    - ['\b(\d\d?):0(\d)\b', '\1 oh \2']
    - ['\b(\d\d?):(\d\d)\b', '\1 \2']
    - ['(?<![\w%°])-(?=\d)', "minus "]
    - ['(?<=\d) ?– ?(?=\d)', " to "]
    - ['([$€£])(\d+(?:[.,]\d+)*)((?: (?:thousand|million|billion|trillion))?)', '\2\3 \1']
    - ['(?<=[a-z]) \$', " dollars"]
    - ['(?<=[a-z]) €', " euros"]
    - ['(?<=[a-z]) £', " pounds"]
    - ["×", times]
    - ["&", " and "]
  before_unit: " "
  units:
    °C: [degree, degrees]
    °F: [degree, degrees]
    °: [degree, degrees]
    "%": [percent]
    $: [dollar, dollars]
    €: [euro, euros]
    £: [pound, pounds]
    km/h: [kilometer an hour, kilometers an hour]
    m/s: [meter a second, meters a second]
    mph: [mile an hour, miles an hour]
    km: [kilometer, kilometers]
    cm: [centimeter, centimeters]
    mm: [millimeter, millimeters]
    kg: [kilogram, kilograms]
    kWh: [kilowatt hour, kilowatt hours]
    Wh: [watt hour, watt hours]
    kW: [kilowatt, kilowatts]
    W: [watt, watts]
    V: [volt, volts]
    mA: [milliamp, milliamps]
    A: [amp, amps]
    K: [kelvin]
    L: [liter, liters]
    hPa: [hectopascal, hectopascals]
    lx: [lux]
    dB: [decibel, decibels]
    ppm: [part per million, parts per million]
    µg/m³: [microgram per cubic meter, micrograms per cubic meter]
    m³: [cubic meter, cubic meters]
    min: [minute, minutes]

replies:
  muted: My microphone is off. To turn it on again, type "unmute the microphone".
  unmuted: My microphone is on.
  volume: My volume is {percent} percent.
  cannot_hear: Sorry, my speech recognition isn't working just now.

# After the wake word has cut off speech or a ring, these ask for nothing more.
dismissals: [stop, stop it, stop that, stop please, please stop, okay stop, ok stop, stop talking, stop ringing,
  stop timer, stop the timer, stop alarm, stop the alarm, alarm off, timer off, turn off the alarm, turn the alarm off,
  turn off the timer, turn it off, cancel, cancel timer, cancel the timer, cancel alarm, cancel the alarm, dismiss,
  quiet, be quiet, shut up, enough, that's enough, silence, "off"]

rules:
  own_microphone: "[your|the] (microphone|mic)"
  own_volume: "your [own] (volume|voice|voice volume)"

sentences:
  mute_microphone:
    - say: ["mute (yourself|<own_microphone>)", "(turn|switch) (off <own_microphone>|<own_microphone> off)",
        "<own_microphone> off"]
      with: {muted: "true"}
    - say: ["unmute (yourself|<own_microphone>)", "(turn|switch) (on <own_microphone>|<own_microphone> [back] on)",
        "<own_microphone> on"]
      with: {muted: "false"}
  set_own_volume:
    - "[set|turn|change] <own_volume> [up|down] [to] {percent}[ ][percent|%]"
  change_own_volume:
    - say: ["(speak|talk) [a bit|a little] (louder|more loudly)", "speak up",
        "turn (up <own_volume>|<own_volume> up|yourself up)", "(raise|increase) <own_volume>"]
      with: {direction: up}
    - say: ["(speak|talk) [a bit|a little] (quieter|softer|more quietly|more softly)",
        "turn (down <own_volume>|<own_volume> down|yourself down)", "(lower|decrease|reduce) <own_volume>"]
      with: {direction: down}
# Words of commands that a recogniser is told in advance. Single words: a sentence would be echoed.
cues: ["off", "on", turn, lock, close, pause, resume, skip, previous, brighten, dim, percent, please]
