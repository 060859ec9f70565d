page:
  chat: Chat
  home: Zuhause
  plans: Timer und Regeln
  lists: Listen
  connected: Verbunden
  offline: Nicht verbunden. Neuer Versuch …
  lost: Die Verbindung ist abgerissen. Bitte prüfe, ob es ausgeführt wurde.
  locked: Diese Seite braucht ihren Link. Führe „assistant web“ auf dem Rechner des Assistenten aus und öffne den Link oder scanne den Code.
  welcome: Was kann ich für dich tun?
  ask: Schreib eine Anfrage
  send: Senden
  talk: Zum Sprechen halten
  listening: Ich höre zu …
  needs_https: Das Mikrofon ist aus, weil Browser es nur über HTTPS erlauben. Setze web.certificate in assistant.yaml.
  no_recogniser: &deaf Das Mikrofon ist aus, weil audio.input auf none steht und keine Spracherkennung geladen ist.
  no_microphone: Der Browser hat kein Mikrofon oder darf es nicht benutzen.
  too_short: Das war zu kurz. Halte die Taste, während du sprichst.
  yes: Ja
  no: Nein
  done: Erledigt
  failed: Fehlgeschlagen
  no_devices: Es gibt noch keine Geräte. Trage sie in devices.yaml ein oder lass sie sich über MQTT anmelden.
  elsewhere: Ohne Raum
  unavailable: Offline
  unknown: Noch keine Meldung
  stale: alter Wert
  on: An
  off: Aus
  is_open: Offen
  closed: Geschlossen
  is_locked: Abgeschlossen
  unlocked: Aufgeschlossen
  open: Auf
  close: Zu
  stop: Stopp
  lock: Abschließen
  unlock: Aufschließen
  press: Drücken
  start: Start
  pause: Pause
  dock: Station
  play: Abspielen
  next: Weiter
  previous: Zurück
  brightness: Helligkeit
  speed: Tempo
  position: Position
  volume: Lautstärke
  kelvin: Weißton
  color: Farbe
  setpoint: Sollwert
  lower: Senken
  raise: Erhöhen
  mode: Modus
  scheduled: Timer und Erinnerungen
  no_scheduled: Sag „Stell einen Timer auf zehn Minuten“.
  timer: Timer
  rules: Regeln
  no_rules: Sag „Wenn die Hintertür aufgeht, schalte das Flurlicht ein“.
  routines: Routinen
  no_routines: Sag „Wenn ich gute Nacht sage, schalte alle Lichter aus“.
  cancel: Abbrechen
  delete: Löschen
  run: Starten
  shopping: Einkaufsliste
  add: Eintrag hinzufügen
  tick_off: Abhaken
  examples: [Schalte das Licht ein, Stell einen Timer auf fünf Minuten, Setz Milch auf die Einkaufsliste]
  modes: {off: Aus, heat: Heizen, cool: Kühlen, auto: Automatik}
  playback: {play: Spielt, pause: Pausiert, stop: Gestoppt}
  activities: {start: Reinigt, pause: Pausiert, stop: Gestoppt, dock: In der Station}
  routes: {local: Offline verstanden, llm: Sprachmodell, none: Nicht verstanden, announcement: Ansage}
  origins: {voice: gesprochen, mqtt: MQTT, terminal: Terminal, mcp: MCP}
  stages: {pause: Pause nach dem Sprechen, recognise: Hören, understand: Verstehen, llm: Sprachmodell, act: Ausführen, total: Gesamt}

replies:
  no_recogniser: *deaf
  malformed: Die Seite hat etwas Unlesbares geschickt. Bitte lade sie neu.
