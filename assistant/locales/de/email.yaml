rules:
  mail_word: "(e-mail|e-mails|e mail|e mails|email|emails|mail|mails)"
  mail_new: "[meine|die|eine] [neue|neuen|ungelesene|ungelesenen]"
  mail_ask: "(habe ich|hab ich|gibt es|gibt's|(lies|zeig|zeige) [mir]|prüfe|prüf|checke|check)"
  mail_send: "(schick|schicke|sende|send|schreib|schreibe)"
  mail_saying: "(mit dem text|mit dem inhalt|mit der nachricht|dass|und sag|und schreib)"
sentences:
  check_email:
    - "[<mail_ask>] <mail_new> <mail_word> [bekommen|vor]"
    - "[<mail_ask>] <mail_new> <mail_word> von [der|dem|meiner|meinem] {sender} [bekommen|vor]"
    - "(gibt es|habe ich|hab ich) [neue] post von [der|dem|meiner|meinem] {sender}"
    - "wie viele <mail_new> <mail_word> (habe|hab) ich"
    - "(was ist in meinem|prüfe meinen|prüf meinen) posteingang"
    - "hat [mir] {sender} [mir] (gemailt|eine <mail_word> (geschickt|geschrieben))"
  send_email:
    - "<mail_send> [eine] <mail_word> an {to} mit dem betreff {subject} und dem text {message}"
    - "<mail_send> [eine] <mail_word> an {to} [<mail_saying> {message}]"
    - "<mail_send> {to} eine <mail_word> [<mail_saying> {message}]"
    - "<mail_send> [eine] [neue] <mail_word>"
replies:
  service: der Mailserver
  cannot_send: Ich kann keine E-Mails senden, weil dafür kein Server eingerichtet ist.
  cannot_read: Ich kann deine E-Mails nicht lesen, weil dafür kein Server eingerichtet ist.
  no_contacts: Ich schreibe nur an deine Kontakte, und in den Einstellungen stehen keine.
  no_such_contact: Ich schreibe nur an deine Kontakte, und {name} gehört nicht dazu.
  one_contact_now: Ich schreibe immer nur an einen Kontakt und nur sofort, daher geht „{name}“ nicht.
  to_whom: An wen?
  which: "{names}?"
  what_to_say: Was soll ich {name} schreiben?
  confirm: "An {name}: „{message}“. Soll ich das senden?"
  confirm_with_subject: "An {name}, mit dem Betreff „{subject}“: „{message}“. Soll ich das senden?"
  sent: Die E-Mail an {name} ist gesendet.
  address_refused: Der Mailserver hat die Adresse von {name} abgelehnt. Es wurde nichts gesendet.
  uncertain: Der Mailserver antwortet nicht mehr, daher weiß ich nicht, ob die E-Mail gesendet wurde. Bitte sieh nach, bevor du sie noch einmal sendest.
  no_tls: Der Mailserver bietet keine Verschlüsselung an, deshalb habe ich mich nicht angemeldet.
  bad_ca_file: Ich kann die Zertifikatsdatei aus den E-Mail-Einstellungen nicht lesen.
  none: Du hast keine ungelesenen E-Mails.
  none_from: Du hast keine ungelesenen E-Mails von {name}.
  unread:
    one: Du hast eine ungelesene E-Mail.
    other: Du hast {count} ungelesene E-Mails.
  unread_from:
    one: Du hast eine ungelesene E-Mail von {name}.
    other: Du hast {count} ungelesene E-Mails von {name}.
  newest: Hier sind die neuesten {count}.
  mail: "Von {name}: „{subject}“."
  bare: Von {name}, ohne Betreff.
  nobody: einem unbekannten Absender
