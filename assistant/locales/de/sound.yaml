voices:
  piper: de_DE-thorsten-medium
  espeak: de

# How written text is read aloud.
reading:
  longest_piece: 60
  joiners: [" und ", " aber ", " oder ", " mit ", " bei ", " bis "]
  rules: # a regular expression, and what replaces it
    - ['(?<![\w:])0(\d:\d\d)\b', '\1']
    - ['\b(\d\d?):00\b(?: Uhr)?', '\1 Uhr']
    - ['\b(\d\d?):0?(\d\d?)\b(?: Uhr)?', '\1 Uhr \2']
    - ['\b1 Uhr', ein Uhr]
    - ['(?<![\w%°])-(?=\d)', "minus "]
    - ['(?<=\d) ?– ?(?=\d)', " bis "]
    - ["×", mal]
    - ["&", " und "]
  spelled: # the numbers to write out, and the CLDR rule for each
    - ['(?:(?<=\b[Dd]er )|(?<=\b[Dd]ie )|(?<=\b[Dd]as ))(\d\d?)\.(?= \w)', spellout-ordinal]
    - ['(?:(?<=\b[AaIi]m )|(?<=\b(?:vom|zum|dem|den) )|(?<=\b[Jj]eden ))(\d\d?)\.(?= \w)', spellout-ordinal-n]
    - ['\b(\d\d?)\.(?= (?:Jan|Feb|März|Apr|Mai|Ju[nl]i|Aug|Sep|Okt|Nov|Dez))', spellout-ordinal-r]
  before_unit: " "
  units:
    °C: [Grad]
    °F: [Grad]
    °: [Grad]
    "%": [Prozent]
    $: [Dollar]
    €: [Euro]
    £: [Pfund]
    km/h: [Kilometer pro Stunde]
    m/s: [Meter pro Sekunde]
    mph: [Meile pro Stunde, Meilen pro Stunde]
    km: [Kilometer]
    cm: [Zentimeter]
    mm: [Millimeter]
    kg: [Kilogramm]
    kWh: [Kilowattstunde, Kilowattstunden]
    Wh: [Wattstunde, Wattstunden]
    kW: [Kilowatt]
    W: [Watt]
    V: [Volt]
    mA: [Milliampere]
    A: [Ampere]
    K: [Kelvin]
    L: [Liter]
    hPa: [Hektopascal]
    lx: [Lux]
    dB: [Dezibel]
    µg/m³: [Mikrogramm pro Kubikmeter]
    m³: [Kubikmeter]
    min: [Minute, Minuten]

replies:
  muted: Mein Mikrofon ist aus. Tippe „Mikrofon an“, um es wieder einzuschalten.
  unmuted: Mein Mikrofon ist an.
  volume: Meine Lautstärke ist {percent} Prozent.
  cannot_hear: Meine Spracherkennung funktioniert gerade leider nicht.

# After the wake word has cut off speech or a ring, these ask for nothing more.
dismissals: [stopp, stop, halt, aus, ruhe, sei still, sei ruhig, hör auf, aufhören, genug, das reicht, abbrechen,
  wecker aus, timer aus, alarm aus, stopp den wecker, stopp den timer, stoppe den wecker, stoppe den timer,
  wecker stoppen, timer stoppen, mach den wecker aus, mach den timer aus]

rules:
  own_microphone: "[dein|das] (mikrofon|mikrophon|mikro)"
  own_volume: "deine [eigene] (lautstärke|stimme)"

sentences:
  mute_microphone:
    - say: ["[schalte|schalt|mach] <own_microphone> (aus|stumm)", "<own_microphone> (ausschalten|stummschalten)",
        "(schalte|schalt) dich stumm"]
      with: {muted: "true"}
    - say: ["[schalte|schalt|mach] <own_microphone> [wieder] (an|ein)", "<own_microphone> [wieder] einschalten"]
      with: {muted: "false"}
  set_own_volume:
    - "[stelle|stell|setze|setz] <own_volume> [auf] {percent}[ ][prozent|%]"
  change_own_volume:
    - say: ["(sprich|rede|red) [etwas|ein bisschen] lauter", "erhöhe <own_volume>", "mach (dich|<own_volume>) lauter"]
      with: {direction: up}
    - say: ["(sprich|rede|red) [etwas|ein bisschen] leiser", "(senke|verringere) <own_volume>",
        "mach (dich|<own_volume>) leiser"]
      with: {direction: down}
# Words of commands that a recogniser is told in advance. Single words: a sentence would be echoed.
cues: [aus, an, schalte, öffne, schließe, stelle, dimme, pausiere, Helligkeit, Prozent]
