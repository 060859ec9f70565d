# Regular expressions, which build on those of times.yaml.
tables:
  vague: # as the time reader takes it, and as people say it
    3 days: (?:(?:in|für) )?(?:den |die )?(?:nächsten|kommenden) (?:paar )?tagen?|(?:für )?die (?:nächsten|kommenden) tage
    7 days: (?:für )?die woche
macros:
  lead_in: (?!)
  possessive: (?!)
  closing: \b(?:bitte|danke|jarvis|alexa)
replies:
  unreadable: Ich verstehe nicht, wann „{text}“ ist.
  no_such_day: Diesen Tag gibt es nicht.
  next: für die nächsten {length}
  next_days: in den nächsten {count} Tagen
  weekend: am Wochenende
  between: von {first} bis {last}
  this_morning: heute Vormittag
  this_midday: heute Mittag
  this_afternoon: heute Nachmittag
  this_evening: heute Abend
  this_night: heute Nacht
  morning: "{day} Vormittag"
  midday: "{day} Mittag"
  afternoon: "{day} Nachmittag"
  evening: "{day} Abend"
  night: "{day} Nacht"
