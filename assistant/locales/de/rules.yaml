reserved_names: [ja, nein, okay, ok, stopp, stop, abbrechen, rückgängig, egal, alle, all]

# Regular expressions. <name> stands for one of these parts.
parts:
  what: (?P<what>.+?)
  be: '(?: (?:ist|sind|wird|werden|wurde|war|bleibt|bleiben|steht|stehen|worden|hat))*'
  someone: (?:jemand |ich |wir |man )?
  when: (?:immer )?wenn|falls|sobald|jedes mal,? wenn
  tell: '(?:sag|sage|gib) (?:mir |uns )?bescheid|(?:benachrichtige|informiere|warne|warn) (?:mich|uns)|(?:sag|melde) (?:es )?mir(?: das)?'
  amount: '(?P<number>.+?)(?:(?P<degrees> ?°[cf]?| grad(?: celsius)?)|(?P<percent> ?%| prozent)| ?(?:watt|w|ppm|lux|volt))?'
  move: '(?: (?:steigt|fällt|sinkt|geht|liegt|ist|wird|bleibt|hat|klettert|anzeigt))?'
  clock: '(?:\d[\d:.]*|\w+(?= uhr)|mitternacht)(?: uhr)?(?: (?:morgens|abends|nachts|früh))?'
  dark: nach (?:einbruch der dunkelheit|sonnenuntergang)|bei dunkelheit|im dunkeln|nachts|in der nacht|es (?:draußen )?dunkel ist
  daylight: tagsüber|bei tageslicht|am tag|es (?:draußen )?hell ist
  entries: (?:(?P<routine>routine|szene)|regel|automation|automatisierung)(?:n|en)?
  chosen: (?:(?P<all>alle) )?(?:die |meine |diese )?(?:(?P<which>.+?)[ -]?)??<entries>
  described: (?:die |meine )?<entries> (?:nummer |namens |für |mit |zu[mr]? )?(?P<which>.+?)

patterns:
  courtesy: ^(?:(?:bitte|hey|ok(?:ay)?|oh|nein|halt|warte|kannst du|ab jetzt|(?:erstelle eine |neue )+regel)[,:]? )+|,? (?:bitte|danke)\b
  keywords: wenn|falls|sobald|warum|wieso|weshalb|wann|wer |wie lange|rückgängig|zurück|widerruf|storn|speicher|merk|regel|routine|automat|szene
  undo:
    - '(?:mache? )?(?:das |es |den letzten befehl |die letzte (?:aktion|änderung) )?(?:wieder )?rückgängig(?: machen)?'
    - nimm (?:das|es) (?:wieder )?zurück
    - (?:widerrufe?|storniere?) das
  run: ["(?:starte?|aktiviere?|zeit für) (?:die )?(?:routine |szene )?(?P<name>.+?)(?:[ -]routine)?", "führe? (?:die )?(?:routine |szene )?(?P<name>.+) aus", "(?:routine |szene )?(?P<name>.+) (?:starten|aktivieren)"]
  save_as: '(?:speichere?|merke? dir) (?:das|dies|diese \w+|das licht)(?: so)? (?:als|unter) (?:szene |routine )?(?P<name>.+?)(?: ab)?'
  routine:
    - (?:<when>) ich (?P<name>.+?) sage,? (?P<do>.+)
    - (?:<when>) ich sage,? (?P<both>.+)
    - (?P<do>.+?),? (?:<when>) ich (?P<name>.+) sage
  not_a_rule: ^wann\b
  rule:
    - (?:<when>) (?P<both>.+)
    - (?P<do>.+?),? (?:<when>) (?P<when>.+)
  only_if: (?P<rest>.+?),? (?:aber )?nur,? (?:wenn|falls|solange) (?P<condition>[^,]+)
  opening: ^(?:nur,? )?(?:<when>|solange) |^nur\s
  and_also: ",? \\b(?:und|während|solange)\\b ?"
  and_then: ",? (?:und dann|und|dann) |[,;] "
  then: ^(?:dann )+
  tell:
    - <tell>(?:,? und (?P<rest>.+))?
    - (?P<rest>.+?),? und <tell>
  say: '(?:(?P<rest>.+?),? und )?(?:sage?(?! mir| uns)|erinnere mich(?: daran| an)?)[,:]? (?P<say>.+)'
  any_of: '^(?:(?:irgend)?eine?[nrs]?(?: der)?|sich|es)\s+'
  longer_than: (?:länger als|mehr als|mindestens|seit)\s(?=\S+ (?:\S+ )?(?:sekunde|minute|stunde))
  around_duration: '(?:für )?§(?: lang)?'
  time_condition: '(?:,? (?:aber|und))?(?: nur,?)?(?: wenn)? ?\b(?P<condition><dark>|<daylight>|(?:zwischen|von) <clock> (?:und|bis) <clock>|nach <clock> und vor <clock>|(?:nach|ab|vor) <clock>)(?!\w| (?:sekunde|minute|stunde))'
  dark: <dark>
  daylight: <daylight>
  hours:
    - (?:zwischen|von) (?P<start>.+) (?:und|bis) (?P<end>.+)
    - nach (?P<start>.+) und vor (?P<end>.+)
    - (?:nach|ab) (?P<start>.+)
    - vor (?P<end>.+)
  open: <someone><what> (?:offen|auf|geöffnet|öffnet|öffne|aufgeht|aufgegangen|aufgemacht|aufmacht|aufmache|offensteht)<be>
  closed: <someone><what> (?:zu|geschlossen|schließt|schließe|zugeht|zugegangen|zugemacht|zumacht|zumache)<be>
  locked: <someone><what> (?:abgeschlossen|abschließt|abschließe|verriegelt|zugesperrt|abgesperrt)<be>
  unlocked: <someone><what> (?:aufgeschlossen|aufschließt|aufschließe|entriegelt|aufgesperrt|entsperrt)<be>
  on: <someone><what> (?:an|ein|angeht|angehen|angegangen|(?:ein|an)(?:geschaltet|schaltet|schalte)|angemacht|anmacht|anmache|erkannt|auslöst|ausgelöst|nass|läuft|klingelt|gibt)<be>
  off:
    - (?P<place>.*?)keine? <what> (?:mehr )?(?:erkannt|gibt)<be>
    - <someone><what> (?:aus|ausgeht|ausgehen|ausgegangen|aus(?:geschaltet|schaltet|schalte)|ausgemacht|ausmacht|ausmache|trocken)<be>
  above: <what> (?:über|(?:mehr|höher|wärmer) als) <amount><move>
  below: <what> (?:unter|(?:weniger|niedriger|kälter) als) <amount><move>
  question: (?:warum|wieso|weshalb|wann|seit wann|wie lange|wer) (?:ist|sind|war|waren|wurde|wurden|ging|hat|steht) (?P<clause>.+)
  last_time: \b(?:zuletzt|(?:das|zum) letzten? mal|noch|schon|denn|eigentlich)\b
  list:
    - '(?:zeige?|nenne?|lies|liste|was sind) (?:mir )?(?:alle )?(?:die |meine )?<entries>(?: vor| auf| an)?'
    - (?:welche|was für) <entries> (?:habe ich|haben wir|gibt es|sind aktiv)
  pause: ["(?:pausiere?|deaktiviere?|stoppe?) <chosen>", "(?:pausiere?|deaktiviere?|stoppe?) <described>", "schalte? <chosen> (?:aus|ab)", "schalte? <described> (?:aus|ab)", "<described> (?:pausieren|deaktivieren)"]
  resume: ["(?:re)?aktiviere? <chosen>(?: wieder)?", "(?:re)?aktiviere? <described>(?: wieder)?", "(?:schalte?|setze?) <chosen> (?:wieder )?(?:ein|an|fort)", "(?:schalte?|setze?) <described> (?:wieder )?(?:ein|an|fort)", "<described> (?:fortsetzen|aktivieren)"]
  delete: ["(?:lösche?|entferne?|vergiss) <chosen>", "(?:lösche?|entferne?|vergiss) <described>", "<chosen> löschen", "<described> löschen"]
  list_word: liste\b|zettel\b
  list_and_more: '(?P<first>.+(?:liste|zettel)(?: hinzu)?),? und (?:dann )?(?P<second>.+)'
  list_compound: (?P<before>.*\w)-?(?:liste|zettel)\b(?P<after>.*)
  list_bare: '(?:noch )?(?P<items>(?!kein|nicht)\w+(?:(?:,| und) \w+)*) auf (?:die|den|meinen?|unseren?) (?P<name>einkaufs)-?(?:liste|zettel)'
  drop_note: '(?:vergiss|lösche?) (?:das|es|die(?:se| letzte)? notiz)(?: wieder)?'
  list_more: '(?:und|auch|außerdem)(?: auch)?(?: noch)? (?P<items>\S+(?: \S+){0,3}?)(?: auch| dazu)?'
  list_fewer: ["(?:streiche?|lösche?|entferne) (?P<items>.+)", "ich habe (?P<items>.+) gekauft"]
  not_an_item: \b(?:was|wie|wer|wann|wo|warum|ist|sind|ich|du|mir|es|dann|mache?|schalte?|spiele?|an|aus|minuten?|stunden?)\b|liste|zettel

replies:
  list_apart: "{before} Liste {after}"
  rule: "wenn {when}: {do}"
  rule_only: "wenn {when}, nur {only}: {do}"
  becomes_on: "{name} angeht"
  becomes_off: "{name} ausgeht"
  becomes_open: "{name} aufgeht"
  becomes_closed: "{name} zugeht"
  becomes_locked: "{name} abgeschlossen wird"
  becomes_unlocked: "{name} aufgeschlossen wird"
  check: "{name} {state} ist"
  check_held: "{name} {duration} lang {state} ist"
  above: über {value}
  below: unter {value}
  or: " oder "
  and_also: " und "
  temperature_of: "{name} Temperatur"
  dark: bei Dunkelheit
  daylight: bei Tageslicht
  hours: zwischen {start} und {end}
  provided: wenn {check}
  saying: „{text}“ sagen
  telling: dir Bescheid sagen
  doing: „{text}“ ausführen
  quoted: „{text}“
  restoring:
    one: ein Gerät wie gespeichert einstellen
    other: "{count} Geräte wie gespeichert einstellen"
  news: "{name} ist {state}."
  news_held: "{name} ist schon {duration} lang {state}."
  confirm: "{rule}. Soll ich das speichern?"
  saved: Die Regel ist gespeichert.
  saved_no_daemon: Die Regel ist gespeichert, wirkt aber nur, solange „assistant run“ läuft.
  routine_saved: Wenn du „{name}“ sagst, werde ich {do}.
  confirm_routine: Wenn du „{name}“ sagst, werde ich {do}. Soll ich das speichern?
  confirm_replace: „{name}“ bedeutet schon etwas. Soll es ab jetzt {do}?
  listed: "{number}: {text}."
  listed_paused: "{number}, pausiert: {text}."
  named: „{name}“, {text}
  more: Und {count} weitere.
  count: "{count} Regeln"
  no_rules: Du hast keine Regeln.
  no_routines: Du hast keine Routinen.
  no_routine: Es gibt keine Routine namens {name}.
  not_found: Zu „{words}“ passt keine Regel und keine Routine.
  which: "Welche: {choices}?"
  which_of_many: Es gibt {count}. Welche meinst du?
  paused: "Pausiert: {text}."
  resumed: "Wieder aktiv: {text}."
  confirm_resume: "Wieder aktivieren: {text}?"
  confirm_delete: "Das löschen: {text}?"
  confirm_delete_all: Alle {count} löschen?
  deleted:
    one: Gelöscht.
    other: Ich habe alle {count} gelöscht.
  restored: Es ist wieder wie vorher.
  in_yaml: Das steht in assistant.yaml. Bitte ändere es dort.
  too_many: Davon behalte ich bis zu {limit}. Bitte lösche zuerst eine.
  bad_name: So kann ich eine Routine nicht nennen.
  nothing_to_save: Ich kenne von keinem Licht, Ventilator oder Rollo den Zustand, also gibt es nichts zu speichern.
  no_trigger: Ich weiß nicht, welches Gerät und welche Änderung „{words}“ meint.
  no_condition: Die Bedingung „{words}“ verstehe ich nicht.
  no_command: Den Befehl „{words}“ verstehe ich nicht.
  no_place: Um zu wissen, wann es dunkel ist, brauche ich den Wohnort. Setze weather.location in assistant.yaml.
  not_storable: Eine Regel oder Routine kann nichts rückgängig machen und keine weiteren anlegen.
  needs_a_yes: "{name} braucht jedes Mal ein Ja. Das mache ich nicht, wenn niemand da ist, der es gibt."
  failed: Die Regel „{rule}“ hat nicht funktioniert. {reason}
  too_late: Ihre Wartezeit lief ab, als ich nicht lief. Jetzt ist es dafür zu spät.
  resting: Die Regel „{rule}“ löst ständig aus. Ich ignoriere sie {minutes} Minuten lang.
