replies:
  unknown_device: Ich kenne kein Gerät namens „{name}“.
  unknown_device_in: Ich kenne in „{room}“ kein Gerät namens „{name}“.
  unknown_room: Ich kenne keinen Raum namens „{name}“.
  unknown_color: Die Farbe „{name}“ kenne ich nicht.
  nothing_can: Dafür kenne ich kein Gerät.
  nothing_can_in: Dafür kenne ich in „{room}“ kein Gerät.
  cannot: {one: "{name} kann das nicht.", other: "{name} können das nicht."}
  cannot_tell: Das kann ich über {name} nicht sagen.
  none_left: Dann bleibt kein Gerät übrig.
  needs_value: Auf welchen Wert?
  which_device: Welches Gerät meinst du?
  which_room: In welchem Raum?
  which_of: "{choices}?"
  out_of_range: "{name} lässt sich von {low} bis {high} einstellen."
  is_off: Ich habe {name} ausgeschaltet gelassen.
  level_unknown: Ich weiß nicht, wie {name} gerade eingestellt ist. Nenne mir einen Wert.
  left_alone: Gut, ich lasse es.
  condition_unmet: Das ist gerade nicht so, also habe ich nichts geändert.
  "yes": Ja, {statement}
  "no": Nein, {statement}
  none: "Keine: {statement}"
  none_of_many: Keine von {count}.
  no_of_many: Nein, keine von {count}.
  so_many: "{count}: {statement}"
  there_are: {one: "Eins: {names}.", other: "Es sind {count}."}
  none_offline: Davon ist nichts als offline bekannt.
  you_can_say: Du kannst zum Beispiel {examples} sagen.
  quoted: „{text}“
  example_brightness: "{name} auf 30 Prozent"
  example_setpoint: "{name} wärmer"
  example_open: "{name} schließen"
  example_locked: ist {name} abgeschlossen
  example_playback: "{name} pausieren"
  example_activity: "{name} starten"
  example_on: "{name} ausschalten"
other_examples: [stell einen Timer auf zehn Minuten, wie wird das Wetter morgen]
sentences:
  what_can_i_say:
    - "was kann ich [dich|dir] [alles] (sagen|fragen)"
    - "was (kannst|verstehst) du [alles] [tun|machen|steuern]"
    - "(hilfe|hilf mir)"
