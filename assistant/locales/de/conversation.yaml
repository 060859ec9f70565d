# Understood once at start-up, and not acted on, so that the first real request waits for no grammar to be built.
rehearsal: [mach das Licht an, erinnere mich um sieben ans Essen, wie ist das Wetter, setz Milch auf die Liste, wer bist du]
# Regular expressions for a whole request, in lower case and without punctuation.
say_again: 'wie bitte|was hast du gesagt|(?:bitte )?(?:sag das (?:bitte )?noch ?(?:ein)?mal|wiederhole? das)(?: bitte)?'
what_was_done: 'was hast du (?:da |denn )?(?:gerade |eben |zuletzt )*(?:gemacht|getan)'
thanks: '(?:ok |okay |super )?(?:danke(?: ?schön| sehr| dir)?|vielen dank)'
replies:
  last_done: "Zuletzt habe ich das gemeldet: {deeds}"
  welcome: Gern geschehen.
  not_understood: Ich habe „{text}“ verstanden, weiß aber nicht, was ich damit tun soll.
  not_understood_because: Ich habe „{text}“ verstanden. {problem}
  not_understood_private: Ich weiß nicht, was ich damit tun soll.
  empty: Das habe ich nicht mitbekommen.
  too_long: Das ist mir zu lang. Ich nehme bis zu {limit} Zeichen an.
  busy: Ich habe gerade zu viele Anfragen. Bitte versuch es gleich noch einmal.
  malformed: 'Eine Anfrage ist reiner Text oder JSON wie {{"text": "Licht aus"}}.'
  broken: Bei mir ist etwas schiefgegangen. Bitte sieh nach, ob es ausgeführt wurde.
  dropped: In Ordnung, ich lasse es.
  nothing_asked: Ich warte gerade auf keine Antwort.
  expired: Die Frage ist abgelaufen, ich habe nichts getan. Bitte frag noch einmal.
  which_words: Hast du „{first}“ oder „{second}“ gesagt?
  taken_back: Ich habe das wieder zurückgestellt.
  not_taken_back: Was ich vorher getan habe, bleibt bestehen.
  cut_short: Ich musste mittendrin aufhören. Bitte sieh nach, ob es ausgeführt wurde.
  closing: Ich starte gerade neu. Bitte versuch es gleich noch einmal.
  say_pin: Sag zur Bestätigung deine PIN.
  wrong_pin: Das ist nicht die PIN. Bitte versuch es noch einmal.
  pin_blocked: Die PIN war zu oft falsch. Auf Zuruf entriegle ich vorerst nichts.
  no_pin: Es ist keine PIN festgelegt, deshalb geht das nicht auf Zuruf.
