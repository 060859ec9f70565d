sentences:
  erase_history:
    - "(lösch|lösche) [den|meinen] [ganzen] Verlauf"

replies:
  became_on: "{name} ging {when} an."
  became_off: "{name} ging {when} aus."
  became_open: "{name} ging zuletzt {when} auf."
  became_closed: "{name} ging zuletzt {when} zu."
  became_locked: "{name} wurde {when} abgeschlossen."
  became_unlocked: "{name} wurde {when} aufgeschlossen."
  became: "{name} hat sich zuletzt {when} geändert und war dann {state}."
  now: "Jetzt: {state}."
  by_outside: Das war nicht ich, sondern jemand von Hand oder etwas anderes.
  by_spoken: Jemand hat es mir gesagt.
  by_spoken_in: Jemand hat es mir gesagt ({detail}).
  by_typed: Das war ich, auf eine getippte Anfrage hin ({detail}).
  by_assistant: Das war ich.
  by_web: Das hat jemand über die Webseite gemacht.
  by_routine: Das war die Routine „{detail}“.
  by_rule: Das war die Regel „{detail}“.
  by_schedule: Das war ein Befehl, der für diese Zeit geplant war.
  not_seen: Dazu habe ich nichts aufgezeichnet ({name}). Ich war es nicht, oder es ist zu lange her.
  no_device: Ich kenne kein Gerät namens {name}.
  off: Der Verlauf ist ausgeschaltet, darum weiß ich es nicht.
  empty: Es ist nichts aufgezeichnet.
  count: "Aufgezeichnete Änderungen: {count}."
  confirm_erase: Den ganzen Verlauf löschen? Das lässt sich nicht rückgängig machen.
  erased: Der Verlauf ist gelöscht.
  nothing_to_undo: Es gibt nichts rückgängig zu machen.
  cannot_undo: Die letzte Aktion kann ich nicht rückgängig machen, oder sie hat nichts geändert.
  undone_already: Zuletzt habe ich schon etwas rückgängig gemacht, und weiter zurück gehe ich nicht.
  changed_since: Das wurde inzwischen geändert, darum lasse ich es so.
