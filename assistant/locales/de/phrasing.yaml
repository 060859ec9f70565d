words:
  done: |
    (?:ein|aus|an|ab|um)geschaltet|(?:an|aus|auf|zu|heller |dunkler |lauter |leiser )gemacht|gedimmt|geöffnet|geschlossen
    |(?:ab|auf|zu)geschlossen|(?:ver|ent)riegelt|(?:ent|ab|auf|zu)?(?:ge)?sperrt|(?:ein|um|ab)?gestellt|gesetzt|gestartet
    |gestoppt|angehalten|pausiert|(?:de)?aktiviert|erhöht|gesenkt|verringert|reduziert|geändert|angepasst|stummgeschaltet
    |(?:hoch|runter|herunter|auf|zu)ge(?:fahren|dreht|zogen)|gesendet|(?:ver|ge|abge)schickt|weitergeleitet|hinzugefügt
    |eingetragen|erstellt|angelegt|eingerichtet|gelöscht|entfernt|gespeichert|notiert|storniert|erstattet|veranlasst|erledigt
  doing: schalte|mache?|dimme|öffne|schlie(?:ß|ss)e|(?:ver|ent)riegle|(?:ent)?sperre|stelle|setze|starte|stoppe|spiele|fahre|drehe|sende|schicke|füge|trage|erstelle|lösche|erhöhe|senke|(?:de)?aktiviere
  to_do: \w*(?:schalten|machen|dimmen|öffnen|schlie(?:ß|ss)en|riegeln|sperren|stellen|setzen|starten|stoppen|senden|schicken|erinnern)
  condition: an|aus|ein|offen|auf|zu|geöffnet|(?:ab|ver)?(?:ge)?schlossen|(?:ver|ent)riegelt|(?:ein|aus|an)geschaltet|stumm|heller|dunkler|lauter|leiser
  device: |
    \w*(?:licht(?:er)?|lampen?|leuchten?|beleuchtung|tür(?:en)?|fenster|schloss|heizung|ventil)|(?:garagen|garten|hof)?tor|garage
    |ventilator|lüfter|roll+[aä]den|rollos?|jalousien?|vorh[aä]nge?|thermostat|klimaanlage|fernseher|lautsprecher|musik
    |lautstärke|helligkeit|\w*sauger|steckdosen?|luftfeuchtigkeit|drinnen|\w+zimmer|küche|bad|flur|(?:die|raum) ?temperatur
  record: erinnerung(?:en)?|timer|wecker|e?-?mails?|\w*liste|notiz(?:en)?|termine?|kalender|routinen?|regeln?|szenen?
  number: (?:[-−]|minus )?\d{1,12}(?:[.,]\d{1,12})?
  spelled: null|\w*(?:zehn|zig|ßig|hundert)|zwei|drei|vier|fünf|sechs|sieben|acht|neun|elf|zwölf

patterns:
  between_clauses: [' (?:aber|und) ']
  joiner: ['\b(?:und dann|und|dann|danach|außerdem|sowie)\b']
  filler: ['^.*\b(?:sonst noch|noch etwas)\b.*', '\b(?:ja|nein|klar|alles klar|gerne?|natürlich|in ordnung|selbstverständlich|kein problem)\b']
  apology: ['\b(?:(?:es |das )?tut mir leid|entschuldig(?:ung|e)|leider)\b']
  reassurance: ['\bkeine (?:sorge|angst)\b']
  inability:
    - '\b(?:ich (?:kann|konnte|darf|wei(?:ß|ss)|kenne|finde|verstehe)|(?:kann|konnte|darf|wei(?:ß|ss)|kenne|finde|verstehe) ich)\b.{0,80}\b(?:nicht|nichts|keine?[nr]?|nur)\b'
    - '\b(?:ich habe|habe ich)\b.{0,60}\b(?:nicht|nichts|keinen zugriff|keine (?:ahnung|möglichkeit|daten|informationen))\b|\bes gibt (?:hier |leider )*keine?n? (?!regen|problem)'
    - '\bnicht (?:geklappt|funktioniert|möglich|erreichbar|verfügbar|gefunden|eingerichtet)\b|\b(?:geht|antwortet|reagiert) (?:leider )?nicht\b|\b(?:fehlgeschlagen|schiefgegangen|ein fehler)\b'
  pleasantry:
    - '^(?:gute (?:nacht|reise|fahrt|besserung)|guten (?:morgen|abend|tag)|schlaf (?:gut|schön)|träum \w+(?: \w+)?|hallo(?: \w+)?|tschüss|bis \w+|willkommen \w+(?: \w+)?|(?:herzlichen )?glückwunsch|danke|viel (?:spaß|erfolg|glück))$'
    - '^(?:das freut mich|das verstehe ich|(?:das (?:ist|klingt)|wie) (?:ja |aber |wirklich )?(?:toll|schön|super|schade|anstrengend|spannend|ärgerlich|nett|richtig))$'
  question_word: ['^(?:welche[nmrs]?|was|wo|wann|wie|soll|meinst|möchtest|willst|kannst)\b']
  yes_or_no: ['^(?:ja|nein)\W*$']
  stative: ['\b(?:ist|sind|bin|war|hat|haben?|wird|werden|sollte|jetzt|ich|es)\b']
  presuming: ['\bjetzt,? (?:wo|da)\b|\bbesser so\b|\b(?:so|jetzt) besser\b']
  errand:
    - '^(?:bitte )?(?:schalte?|öffne|schlie(?:ß|ss)e?|setze?|starte|spiele?(?!.*(?:mit mir|spiel))|schicke?|bestelle?)\b|^(?:ist|sind) (?:der|die|das) \w+ (?:schon |noch )?(?:fertig|<condition>)\W*$'
    - '\b(?:erinnere?|wecke?) mich\b|^(?:sage?|schreibe?) (?!mir|uns|ein|mal|was|etwas)|^(?:notiere?|merke? dir)\b|\b(?:ist|sind) (?:alle|leer)\W*$'
    - '\b(?:meine?[nmr]?|unsere?[nmr]?|neuen?|ungelesenen?) (?:\w+ )?<record>\b|\b(?:posteingang|\w*aktie|wechselkurs|schlagzeilen)\b|^habe? ich .*\b(?:zeit|frei)\b'
  wish:
    - '\b(?:mir ist|ist mir|es ist|hier|zu|so)(?: \w+){0,2} (?:kalt|warm|hei(?:ß|ss)|dunkel|hell|laut|leise|stickig)\b|\bich (?:friere|schwitze|sehe nichts)\b'
    - '\b(?:gute nacht|ins bett|gehen? (?:jetzt )?(?:schlafen|los|raus)|(?:bin|sind) (?:dann |wieder |jetzt )*(?:weg|da|zu ?hause)|filmabend|gemütlich)\b'
  composing:
    - '^(?:bitte |kannst du )?(?:erzähl|schreib|dicht|lies|sing|erfind|kennst|mir|noch ein)\w*\b.{0,40}(?:geschichte|märchen|witze?|gedicht|rätsel|brief|rede|rezept)\b'
    - '^(?:bitte )?(?:übersetze?|buchstabiere?|definiere?|formuliere?|wie (?:sagt|schreibt) man)\b'
  material: ['„[^“]*“']
  consulting: ['^(?:bitte )?(?:warum|wieso|weshalb|wie (?:funktionier\w+|kann|macht|\w+e(?<!wie)(?= ich))|wie \w+ (?:muss|soll) ich|was (?:soll|kann|könnte|koche)n? (?:ich|wir)|erklär\w*|beschreib\w*|empfiehl)\b|\b(?:erklären|tipps?|ideen?|ratschlag|vorschlag)\b']
  chat: ['^(?:hallo|guten (?:morgen|tag|abend)|danke|tschüss)(?:,? \w+){0,2}\W*$|^(?:wie geht(?:''s| es dir)|wer bist du|was kannst du|bist du|magst du|du bist|ich (?:finde|glaube|liebe|mag|heiße)|mir ist langweilig|wie spät)\b']
  question: ['^(?:(?:in|bei|seit|aus|mit|von|für) )?(?:wer|wen|wem|was|wie|wieviel|wo|woher|woraus|wofür|wann|welche[nmrs]?|ist|sind|gibt es|können|dürfen|nenne?|rechne|erzähle?|hauptstadt)\b']
  personal: ['\b(?:ich|wir|meine?[nmrs]?|unsere?[nmrs]?|hier|alles|jemand|noch|schon|ist es|wäre es)\b|^wie (?:geht es de|feucht|warm|kalt|voll|laut|hell)|^(?:wo )?ist (?:der|die|das) \w+(?: \w+)?\W*$']
  follow_up: ['^(?:weiter|noch eine?[nrs]?|mehr|wirklich|was ist mit)\b']
  looking: ['\b(?:wetter\w*|nachrichten|wissen|zeige?|lies|prüfe?|suche?)\b']
  ours: ['\b(?:de[rnm]|die|das|im|meine?[nmr]?|unsere?[nmr]?|alle|noch eine?|welche[rs]?) <device>\b|\b<device> (?:an|aus|auf|zu|hoch|runter)\W*$']
  order:
    - '^(?:bitte )?(?:<doing>|schalt|stell|dreh|fahr|schlie(?:ß|ss)|sperr)\b|^(?:kannst|könntest) du\b.* <to_do>\b'
  denial: ['\b(?:nicht|nichts|keine?[nr]?(?! problem)|nie)\b']
  condition: ['\b(?:wenn|falls|ob|sobald|sag|sage)\b']
  generality: ['\b(?:normalerweise|meist(?:ens)?|üblich\w*|empf(?:ohlen|ehle)\w*|ideale?|optimale?|durchschnitt\w*)\b']
  offer: ['^(?:\w+ )?(?:ich (?:kann|könnte)|(?:kann|könnte) ich|du könntest|bitte (?!schön|sehr|warte)\w+|versuche?|prüfe?|sag mir|ich bin (?:ein|dein)\w*)\b|^(?:wenn|falls) (?:\S+ ?){1,6}$']
  own_deed:
    - '\b(?:ich habe?|habe? ich|hab)\b.{0,100}\b(?:(?:ein|aus|an|ab)geschaltet|(?:an|aus)gemacht|gedimmt|(?:ver|ent)riegelt|gesendet|(?:ver|ge)schickt|weitergeleitet|erstattet|storniert|erledigt)\b'
    - '\bich (?:erinnere|wecke) (?:dich|sie)\b|\bich werde (?:dich|sie) .{0,80}(?:erinnern|wecken)'
  deed:
    - '^(?:ist |schon |alles |wird |das ist )?(?:erledigt|gemacht|fertig|passiert)$|^mache? ich$'
  topical_deed:
    - '\b(?:ich habe?|habe? ich|hab)\b.{0,100}\b<done>\b'
    - '\bich <doing>\b|\b<doing> ich\b'
    - '\bich werde\b.{0,100}\b<to_do>\b'
  result:
    - '\b(?:ist|sind|wurden?|wird|werden)\b.{0,80}\b<done>\b'
    - '^(?:\S+ ){0,6}<done>$'
  state:
    - '\b(?:ist|sind|bleibt|bleiben|steht|stehen)\b.{0,60} <condition>(?: für dich)?$'
    - '^(?:\w+ ){0,2}<device>:? <condition>$|\b(?:brennt|brennen|läuft)(?: jetzt| noch| gerade| nicht)*$'
  finding:
    - '\bes (?:regnet|schneit)\b|\b(?:regnet|schneit) es\b|\b(?:es ist|ist es|es wird|wird es)\b.{0,40}\b(?:sonnig|bewölkt|regnerisch|neblig|regnen|schneien)\b'
    - '\b(?:du hast|sie haben) (?:keine?n?|\d{1,12}|eine?n?|<spelled>) (?:neuen? |ungelesenen? )?<record>\b'
  reading: ['(?:(?:<number> ?(?:bis|[-–]) ?)?<number>|\b<spelled>) ?(?:grad|prozent)\b']
  present: ['\b(?:jetzt|nun|gerade|aktuell|derzeit|momentan|zurzeit|draußen|heute|morgen)\b|^es (?:sind|hat|ist) (?:etwa )?-?\d']
  weather: ['\b(?:wetter\w*|regenschirm|ich eine jacke|es draußen|wie (?:warm|kalt|heiß) (?:ist|wird) es|(?:regnet|schneit) es|es \w* ?(?:regnen|schneien))\b']
  home: ['\b<device>\b']
  record: ['\b<record>\b']
