replies:
  unknown: Es gibt kein Werkzeug namens {tool}.
  bad_arguments: "Diese Angaben passen nicht zu {tool}: {faults}."
  too_many_steps: Das hat zu viele Schritte oder ruft sich selbst auf.
  not_by_voice: Das öffne oder entriegle ich nicht auf Zuruf. Du kannst die Anfrage tippen.
  not_unattended: "{name} öffne oder entriegle ich nicht, wenn es niemand bestätigen kann."
  confirm: "{action}: Soll ich das tun?"
  confirm_with: "{action}, mit {arguments}: Soll ich das tun?"
  timed_out: "{action} hat zu lange gedauert, ich habe abgebrochen."
  outcome_unknown: "{action} hat zu lange gedauert. Das Ergebnis ist unbekannt, bitte sieh nach, bevor du es wiederholst."
  not_saved: Das konnte ich nicht speichern. Der Datenträger ist vielleicht voll oder schreibgeschützt.
  failed: "{action} ist fehlgeschlagen."
  device_gone: Dieses Gerät gibt es nicht mehr.
  device_cannot: "{name} kann das nicht."
  no_devices: Dazu passt kein Gerät.
  more_devices: "{count} weitere passen."
  finished: Erledigt.
  still_running: "{action} ist noch mit früheren Anfragen beschäftigt."
  server_gone: Ich erreiche {server} nicht.
  app_cannot_ask: Das muss die Person selbst bestätigen, und diese App kann nicht nachfragen. Es wurde nichts getan.
