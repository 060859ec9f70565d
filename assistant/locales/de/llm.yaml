replies:
  no_key: Ich habe keinen Schlüssel für das Sprachmodell.
  key_refused: Der Server des Sprachmodells hat meinen Schlüssel abgelehnt.
  no_credit: Das Guthaben für das Sprachmodell ist aufgebraucht.
  rate_limited: Das Sprachmodell hat zu viele Anfragen. Bitte versuche es gleich noch einmal.
  server_error: Der Server des Sprachmodells hat ein Problem. Bitte versuche es später noch einmal.
  no_such_model: Der Server des Sprachmodells kennt dieses Modell oder diese Adresse nicht.
  no_tools: Dieses Sprachmodell kann keine Werkzeuge benutzen.
  too_much: Das ist mehr, als das Sprachmodell aufnehmen kann.
  rejected: Der Server des Sprachmodells hat meine Anfrage abgelehnt.
  unreachable: Ich erreiche das Sprachmodell nicht.
  slow: Das Sprachmodell hat zu lange gebraucht.
  cut_off: Die Antwort des Sprachmodells ist abgebrochen.
  garbled: Ich konnte mit der Antwort des Sprachmodells nichts anfangen.
  empty: Das Sprachmodell hat nicht geantwortet.
  too_many_rounds: Das Sprachmodell hat zu viele Schritte gebraucht, darum habe ich aufgehört.
  unbacked: Das konnte ich weder tun noch prüfen. Es hat sich nichts geändert.
  note_nothing_done: Ich habe nichts getan oder geprüft.
  note_nothing_changed: Ich habe nichts geändert.
  bad_call: Einen Teil davon konnte ich nicht umsetzen.

tool_words:
  timer: Timer Minuten Eieruhr
  remind: erinnere Erinnerung vergessen Wecker wecke
  scheduled: lösche verschiebe abbrechen welche geplant
  list: Liste Einkaufsliste kaufen
  note: Notiz merke notiere
  mail: Mail Post Posteingang schreibe
  event: Kalender Termin Besprechung
  news: Nachrichten Schlagzeilen Neues
  price: Aktie Kurs Preis
  currency: Wechselkurs Dollar Euro Franken
  computer: Computer Rechner Bildschirm
  briefing: Überblick Tagesübersicht
  undo: rückgängig zurück
  rule: Regel immer jedes sobald
  routine: Routine Ablauf
  history: wann zuletzt Verlauf
common_words: >-
  der die das den dem des ein eine einen ich du wir mir mich mein meine es ist sind war hat habe kann von zu in im an am
  auf für mit und oder nicht was wie wo wer warum bitte
