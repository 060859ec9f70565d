# Regular expressions, which build on those of periods.yaml. § stands where a time was said.
macros:
  calendar_cue: kalender|termin|steht|\bvor\b|zeit|frei|geplant
  diary: (?:(?:meine[mn]?|den|dem|unsere[mn]) )?(?:termin)?kalender
  in_diary: (?:im|in|zum|zu) <diary>
  then_time: '(?: (?:für |von )?§)*'
  add: '(?:trage?|schreibe?|setze?|füge?|erstelle?|mache?|lege?|plane?)(?: mir)?'
  no_title: (?:einen |ein )?(?:neuen )?(?:termin|etwas|das|es)?
questions:
  - was (?:steht|ist|habe? ich)<then_time> <in_diary><then_time>
  - was (?:steht<then_time> an|habe? ich<then_time> vor|ist<then_time> geplant)
  - '(?:welche|was für|wie viele) termine (?:habe? ich|gibt es|stehen)<then_time>(?: an| <in_diary>)?'
  - (?:habe? ich|gibt es)<then_time> (?:noch )?(?:termine|einen termin|(?:et)?was vor)<then_time>
  - (?:habe? ich § (?:zeit|frei)|bin ich § frei)
  - (?:wann|was) ist (?:mein|der) nächster? termin
  - '(?:(?:zeige?|lies|nenne?|sag)(?: mir)? |was sind )?(?:(?:meine |die )?(?:nächsten )?termine|<diary>)<then_time>(?: vor)?'
follow_ups:
  - (?:und|(?:und )?was ist mit) §
additions:
  - '(?:<add> (?:einen )?(?:neuen )?|neuer )(?:termin|kalendereintrag)(?: <in_diary>)?(?:(?: namens| mit dem titel| für|:)? (?!(?:ein|an|hinzu)$|mit |beim? )(?P<title>.+?))??(?: <in_diary>)?(?: ein| an| hinzu)?'
  - '<add> (?:einen )?(?P<title>.+?) <in_diary>(?: ein| hinzu)?'
  - '<add> einen (?P<title>\w*termin(?: (?:mit|beim?) .+?)?)(?: ein| an| hinzu)?'
  - (?P<title>.+?) <in_diary> eintragen

sentences:
  get_events:
    - "wann ist (mein|der|unser) [nächster|nächste] termin (mit|bei|beim) [der|dem] {about}"
    - "wann (ist|steht) [der|die|das] {about} (im|in meinem) kalender"

replies:
  service: der Kalenderserver
  feed: der Kalender {name}
  read_only: Ich kann deine Kalender nur lesen. Für neue Termine braucht es einen CalDAV-Server in den Einstellungen.
  no_calendars: Das Konto hat keinen Kalender für Termine.
  no_such_calendar: Das Konto hat keinen Kalender namens {name}.
  nothing: "{when} steht nichts in deinem Kalender."
  nothing_found: "{when} steht nichts in den Kalendern, die ich lesen konnte."
  nothing_about: "{when} finde ich keinen Termin zu {about}."
  day: "{day}: {events}."
  at: "{title} um {clock}"
  until: "{title} bis {clock}"
  whole_day: ganztägig {title}
  untitled: ein Termin ohne Titel
  more: {one: Es gibt noch einen weiteren., other: "Es gibt noch {count} weitere."}
  which_title: Wie soll der Termin heißen?
  which_time: Wann ist der Termin?
  unclear_time: Diese Zeit kann ich nicht eintragen. Bitte nenne einen Tag und, falls nötig, eine Uhrzeit.
  passed: Dieser Zeitpunkt ist vorbei oder existiert nicht.
  timed: "{day} von {start} bis {end}"
  all_day: "{day}, ganztägig"
  repeating: "{when}, danach {every}"
  on_days: "{every} am {days}"
  up_to: "{every} bis {day}"
  daily: {one: täglich, other: "alle {count} Tage"}
  weekly: {one: wöchentlich, other: "alle {count} Wochen"}
  monthly: {one: monatlich, other: "alle {count} Monate"}
  yearly: {one: jährlich, other: "alle {count} Jahre"}
  confirm: Soll ich „{title}“ eintragen, {when}?
  added: "„{title}“ steht im Kalender."
  removed: Ich habe „{title}“ aus dem Kalender entfernt.
  uncertain: Der Kalenderserver hat nicht rechtzeitig geantwortet, daher weiß ich nicht, ob der Termin eingetragen ist. Bitte sieh nach.
