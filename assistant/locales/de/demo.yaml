names:
  Living room: Wohnzimmer
  Kitchen: Küche
  Bedroom: Schlafzimmer
  Hall: Flur
  Ceiling light: Deckenlampe
  Floor lamp: Stehlampe
  TV: Fernseher
  Coffee machine: Kaffeemaschine
  Window: Fenster
  Bedside lamp: Nachttischlampe
  Blind: Rollo
  Fan: Ventilator
  Front door: Haustür
  Vacuum: Staubsauger
examples:
  - schalte das Licht in der Küche ein
  - mach die Stehlampe blau
  - ist die Haustür abgeschlossen?
  - schließe das Rollo in zehn Sekunden
replies:
  welcome: Dies ist ein simuliertes Zuhause, und du bist im Wohnzimmer. Strg-D beendet es. Tippe zum Beispiel
  speak: Oder sag „hey Jarvis“ und dann deinen Wunsch.
