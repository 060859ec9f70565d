titles: {shopping: Einkaufsliste, todo: Aufgabenliste, notes: Notizliste}
# These are regular expressions, for lower-case text.
built_in:
  shopping: einkaufs?|einkäufe|einkaufen|shopping|lebensmittel
  todo: to[- ]?dos?|aufgaben?|erledigungs?
  notes: notiz(en)?|merk
around_name: ^((die|der|den|dem|meine[rnm]?|unsere[rnm]?|eine[rn]?|neue[rn]?|ganze)\b ?)+|[- ]*(liste|zettel)$
not_a_name: \b(kontakte?|play|wiedergabe|erinnerung\w*|wecker|timer|geräte|regeln?|termine?|von|auf|zu|und|was|ist)\b
not_a_note: (mich|wann|wie|was|wo)\b
vague: ((eine?n?|den|diesen|neuen) )*(|es|das|dies|etwas|was|eintrag|artikel|sachen|notiz)
not_only_items: ',\s*nein\b|\b(aber kein|aber nicht|statt\b|anstatt\b)'
second_list: \bauf (die|meine) \w*liste,? und\b
between_items: \s*(?:(?<!\d),|,(?!\d))\s*|\s+(?:und|sowie)\s+
little_words: \b(der|die|das|den|dem|eine?n?|meine?[nmr]?|unsere?[nmr]?|ist|sind|ich|wir|dass|noch|habe)\b
plural_endings: [n, en, e, er, s]

rules:
  list_mine: "[die|der|den|dem|meine|meiner|meinen|meinem|unsere|unserer|unseren|eine] [neue]"
  list_named: "<list_mine> (Liste [namens|für] {name}|Liste|{name} Liste)"
  list_read: "(lies|lese|zeig|zeige|nenn|nenne|öffne|sag) [mir|uns]"

sentences:
  add_to_list:
    - "(setz|setze|schreib|schreibe|pack|packe|tu|nimm|notiere) [noch] {items} [mit] (auf|in) <list_named> [auf|drauf]"
    - "(füg|füge) {items} (zu|zur|zum|der|meiner|auf|in) <list_named> (hinzu|ein)"
    - "{items} (auf|zu|zur|zum) <list_named> (setzen|schreiben|hinzufügen|packen)"
    - say: ["(ich muss|wir müssen) [noch] {items} (kaufen|einkaufen|besorgen)", "wir haben (kein|keine|keinen) {items} mehr"]
      with: {name: shopping}
  remove_from_list:
    - "(streich|streiche|lösch|lösche|entferne|nimm) {items} (von|vom|aus) <list_named> [runter|raus]"
    - "{items} (von|vom|aus) <list_named> (streichen|löschen|entfernen|nehmen)"
    - "(hak|hake) {items} [auf <list_named>] ab"
  edit_list:
    - say: ["(leer|leere) <list_named>", "<list_named> leeren", "(lösch|lösche|entferne|streiche) alles (von|vom|auf|aus) <list_named>"]
      with: {action: clear}
    - say: ["(lösch|lösche|entferne) <list_named>", "<list_named> löschen"]
      with: {action: delete}
    - say: ["(erstell|erstelle|mach|mache|beginne) <list_named>", "(leg|lege) <list_named> an", "neue Liste [{name}]"]
      with: {action: create}
  read_list:
    - "was (steht|ist|habe ich|haben wir) [noch|alles] auf <list_named>"
    - "<list_read> <list_named> [vor|an]"
    - "<list_named> (vorlesen|anzeigen)"
    - "(steht|stehen|ist|sind) [schon] {item} [schon] auf <list_named>"
    - say: ["was (muss ich|müssen wir) [noch] (kaufen|einkaufen|besorgen)", "[meine] Einkaufs Liste"]
      with: {name: shopping}
    - say: ["was (muss ich|müssen wir) [noch] (tun|erledigen)", "was sind meine Aufgaben"]
      with: {name: todo}
  read_lists:
    - "(welche|was für) Listen (habe ich|haben wir|gibt es)"
    - "<list_read> [alle] [meine|die] Listen [vor|an]"
  remember:
    - "(merk|merke) dir [dass] {text}"
    - "(notier|notiere) [dir] dass {text}"
    - "(mach|mache|erstelle|schreib) eine Notiz [{text}]"
  recall:
    - "was habe ich [dir] (über|zu|zum|zur) {about} (gesagt|notiert)"
    - "was (hast du dir gemerkt|solltest du dir merken)"
    - "<list_read> meine Notizen [vor|an]"
    - say: ["(wo|was|wie|wann|wer) (ist|sind|liegt|liegen|steht|lautet|hat) {about}", "wo habe ich {about} [hingelegt|gelassen]", "weißt du noch [wo|was|wann] {about}"]
      with: {only_if_known: "true"}
  forget:
    - "vergiss [dass] {about}"
    - "(lösch|lösche) die Notiz (über|zu|zum|zur) {about}"

replies:
  title: Liste „{name}“
  which: "Welche: die {lists}?"
  which_item: "Was davon: {items}?"
  bad_name: So kann ich eine Liste nicht nennen.
  what_name: Wie soll die Liste heißen?
  what_to_add: Was soll ich aufschreiben?
  what_to_remove: Was soll ich streichen?
  what_to_remember: Was soll ich mir merken?
  added: Ich habe {items} auf deine {list} gesetzt.
  already_on: Deine {list} enthält schon {items}.
  removed: Ich habe {items} von deiner {list} gestrichen.
  not_on: Ich finde {item} nicht auf deiner {list}.
  is_on: Ja, deine {list} enthält {items}.
  several: Deine {list} enthält {items}. Bitte sag, was davon.
  created: Ich habe deine {list} angelegt.
  exists: Deine {list} gibt es schon.
  no_such: Du hast noch keine {list}.
  empty: Deine {list} ist leer.
  cleared: Deine {list} ist jetzt leer.
  deleted: Ich habe deine {list} gelöscht.
  confirm_clear:
    one: Den einen Eintrag auf deiner {list} löschen?
    other: Alle {count} Einträge auf deiner {list} löschen?
  confirm_delete:
    one: Deine {list} mit einem Eintrag löschen?
    other: Deine {list} mit {count} Einträgen löschen?
  holds:
    one: "Auf deiner {list} steht ein Eintrag: {items}."
    other: "Auf deiner {list} stehen {count} Einträge: {items}."
  more: "{count} weitere"
  all:
    one: "Du hast eine Liste: {lists}."
    other: "Du hast {count} Listen: {lists}."
  none: Du hast noch keine Listen.
  full: Deine {list} ist voll. Sie fasst {limit} Einträge.
  too_many: Ich führe bis zu {limit} Listen. Bitte lösche zuerst eine.
  item_too_long: Das ist zu lang. Ein Eintrag fasst bis zu {limit} Zeichen.
  remembered: 'Ich habe mir gemerkt: „{text}“.'
  quoted: „{text}“
  recalled: "Du hast mir gesagt: {notes}."
  no_note: Zu {about} habe ich keine Notiz.
  no_notes: Ich sollte mir bisher nichts merken.
