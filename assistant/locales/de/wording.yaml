# A name's gender is not known, so names stand without an article.
lower_case: false
needs_no_article: ""
pet_name: (?!)
plural_name: (?i)(lichter|lampen|leuchten|läden|rollos|vorhänge|jalousien)$
replies:
  the: "{name}"
  in_room: "{name} ({room})"
  several: "{count} {things}"
  percent: "{number} %"
  kelvin: "{number} Kelvin"
  degrees: "{number} Grad"
  is: {one: "{name} ist {state}.", other: "{name} sind {state}."}
  already: {one: "{name} ist schon {state}.", other: "{name} sind schon {state}."}
  was: {one: "{name} war {ago} {state} und schweigt seitdem.", other: "{name} waren {ago} {state} und schweigen seitdem."}
  adjusted: Ich habe {name} eingestellt.
  sent: Ich habe das an {name} gesendet.
  next: "{name}: nächster Titel."
  previous: "{name}: vorheriger Titel."
  some_of: Das hat bei {done} von {count} geklappt.
  offline: {one: "{name} ist offline.", other: "{name} sind offline."}
  unknown: "{name}: Der Zustand ist unbekannt."
  no_answer: {one: "{name} hat nicht geantwortet.", other: "{name} haben nicht geantwortet."}
  not_done: {one: "{name} hat das nicht ausgeführt.", other: "{name} haben das nicht ausgeführt."}
  no_broker: Ich erreiche die Geräte nicht, weil der MQTT-Broker fehlt. Es wurde nichts geschaltet.
  temperature_in: "{room} hat {state}."
  question: Soll ich {action}?
  minutes_ago: {one: vor einer Minute, other: "vor {count} Minuten"}
  hours_ago: {one: vor einer Stunde, other: "vor {count} Stunden"}
  days_ago: {one: vor einem Tag, other: "vor {count} Tagen"}
plurals: {light: Lampen, switch: Schalter, fan: Ventilatoren, lock: Schlösser, valve: Ventile, climate: Thermostate, media_player: Player, sensor: Sensoren, binary_sensor: Sensoren, other: Geräte}
told_apart: {light: "{} Licht", fan: "{} Ventilator", switch: "{} Schalter", binary_sensor: "{} Sensor"}
states:
  offline: offline
  unknown: unbekannt
  on_true: an
  on_false: aus
  open_true: offen
  open_false: geschlossen
  opening: dabei, sich zu öffnen
  closing: dabei, sich zu schließen
  under_way: noch dabei
  stop_true: angehalten
  press_true: gedrückt
  locked_true: abgeschlossen
  locked_false: aufgeschlossen
  muted_true: stumm
  muted_false: wieder hörbar
  brightness: auf {}
  speed: auf {}
  position: zu {} offen
  volume: auf Lautstärke {}
  kelvin: auf {}
  setpoint: auf {} eingestellt
  temperature: bei {}
  value: bei {}
  mode: im Modus {}
  mode_off: aus
  mode_heat: an, im Heizbetrieb
  mode_cool: an, im Kühlbetrieb
  mode_auto: an, im Automatikbetrieb
  playback_play: auf Wiedergabe
  playback_pause: pausiert
  playback_stop: gestoppt
  activity_start: beim Saugen
  activity_pause: pausiert
  activity_stop: gestoppt
  activity_dock: an der Station oder auf dem Weg dorthin
flags:
  door: &opening [geschlossen, offen]
  window: *opening
  garage_door: *opening
  opening: *opening
  lock: [abgeschlossen, aufgeschlossen]
  motion: &triggered [ruhig, ausgelöst]
  occupancy: *triggered
  presence: *triggered
  smoke: *triggered
  gas: *triggered
  sound: *triggered
  tamper: *triggered
  moisture: [trocken, nass]
  battery: [in Ordnung, schwach]
  problem: [in Ordnung, gestört]
  connectivity: [getrennt, verbunden]
  other: [aus, an]
orders:
  on_true: "{name} einschalten"
  on_false: "{name} ausschalten"
  open_true: "{name} öffnen"
  open_false: "{name} schließen"
  stop_true: "{name} anhalten"
  press_true: "{name} drücken"
  locked_true: "{name} abschließen"
  locked_false: "{name} aufschließen"
  muted_true: "{name} stummschalten"
  muted_false: "{name} wieder laut stellen"
  mode_off: "{name} ausschalten"
  playback_play: "{name} weiterspielen lassen"
  playback_pause: "{name} pausieren"
  playback_stop: "{name} stoppen"
  playback_next: bei {name} zum nächsten Titel springen
  playback_previous: bei {name} zum vorherigen Titel springen
  activity_start: "{name} starten"
  activity_pause: "{name} pausieren"
  activity_stop: "{name} stoppen"
  activity_dock: "{name} zur Station schicken"
  set: "{name} auf {value} stellen"
modes: {heat: Heizen, cool: Kühlen, auto: Automatik, dry: Entfeuchten, fan_only: Lüften}
colors:
  {red: rot, orange: orange, amber: bernsteinfarben, yellow: gelb, lime: limettengrün, green: grün, light_green: hellgrün,
   turquoise: türkis, cyan: cyan, light_blue: hellblau, blue: blau, purple: lila, lavender: lavendelfarben,
   magenta: magenta, pink: rosa, peach: pfirsichfarben, brown: braun, white: weiß, candlelight: wie Kerzenlicht,
   warm_white: warmweiß, neutral_white: neutralweiß, cool_white: kaltweiß, daylight: tageslichtweiß}
