tables:
  kind:
    timer: timers?|countdowns?|kurzzeitwecker|eieruhr
    alarm: weckern?|alarme?|weckrufe?|weckzeit(?:en)?
    reminder: erinnerung(?:en)?
    command: geplante[nr]? (?:befehle?|aktion(?:en)?)|zeitplan|zeitpläne
  action:
    cancel: lösche?n?|entferne?n?|streiche?n?|storniere?n?|abbrechen|vergiss|ab
    stop: stopp?e?n?|beende?n?|aus(?:schalten|machen|stellen)?
    pause: pausiere?n?|pause|anhalten|unterbrich|unterbrechen|deaktiviere?n?|an
    resume: fortsetzen|fort|weiter(?:laufen)?|aktiviere?n?|wieder (?:an|ein)
    restart: 'neu(?: starten)?|zurücksetzen|zurück'
    skip: überspringe?n?|auslassen
  position: {next: 'nächste[nrs]?', last: 'letzte[nrs]?', 1: 'erste[nrs]?', 2: 'zweite[nrs]?', 3: 'dritte[nrs]?'}

macros:
  topic_cue: timer|countdown|eieruhr|weck|alarm|erinner|spät|uhrzeit|uhr ist|datum|tag\b|wievielte|schlummer|snooze|verpasst|geplant|zeit|sorg|vergess|bescheid|wie lange|minute|jahr\b|monat\b|sicher|tage\b|verschieb|wann ist
  time_cue: |-
    minut|stunde|sekund|\buhr\b|\duhr|\d:\d|morgen|heute|mittag|abend|nachts?\b|täglich|stündlich|wöchentlich|monatlich|jede[nr]|tag|mittwoch|
    woche|sonne|dämmerung|dunkel|hell wird|\bmin\b|\b(?:um|gegen|bis|von|am) (?:\d|halb|viertel|ein|zw|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf)
  edge: (?!\w)
  all: alle[ns]?|sämtliche|beide
  plural: erinnerungen|alarme|timers|.*befehle|.*aktionen
  little_word: de[mnrs]|die|das|meine?[nmr]?|eine?[nmr]?|für|an|ans|zum|zur|um|von|auf|am|namens|ich|habe?|sind|ist|gibt|es|noch|gestellt|aktive?n?|gerade|mir|bitte|laufen(?:den?)?|läuft|zu|stehen|mal|wieder|eingestellt
  no_description: nicht|außer|ausser|aber|anderen?|nach|vor|ab|nur|einmal|wenn|falls|und|oder|pausiert
  answer: |-
    (?:(?:ok(?:ay)?|ja|bitte)[, ]+)?(?:stopp?|aus|ruhe|genug|hör auf|aufhören|ich bin (?:wach|auf)|
    (?P<done>(?:ist |schon )?erledigt|fertig|(?:hab(?:e)? ich|ich habe?)(?: (?:sie|es|die \w+|meine \w+))?(?: schon)? (?:gemacht|genommen|erledigt))|
    (?:ok(?:ay)?|danke|alles klar|verstanden|mach ich)|noch (?P<more>\w+ minuten?))(?:[, ]+(?:bitte|danke))?
  thing: '(?P<which>.*?)[ -]??(?P<kind><kind>)(?: (?P<which_>.+?))??'
  timer: timer|countdown|kurzzeitwecker|eieruhr
  make: '(?:(?:stelle?|setze?|starte?|erstelle?|mache?|richte|lege?|programmiere)(?: mir)?(?: bitte| mal)*|ich (?:brauche|möchte|will)|mir)'
  an: (?:eine?n?|den|die|meinen|neuen?r?|noch einen|einen neuen|eine neue)
  made: '(?: (?:ein|an|stellen|setzen|starten|erstellen|einstellen|einrichten|anlegen))?'
  set_timer: '(?:<make> )?(?:<an> )?-? ?(?:(?P<name>(?!(?:kein|lösch|stop|wie))\w+?)[ -]?)??<timer>(?: (?:für(?: die| den| das)?|namens|mit dem namen) (?P<name_>\w+(?: \w+)??))?(?: auf| für)?<made>'
  several_timers: '(?:<make> )?(?:zwei|drei|vier|fünf|[2-5]) (?:timer|countdowns)[,:]? '
  between_timers: ",? und |, "
  another_timer: '(?:noch )?einen(?: zweiten| weiteren| anderen)? '
  listed_timer: '(?:für(?: die| den| das)? (?P<name>\w+))?(?: ?auf| ?für)?<made>'
  remind: 'erinnere?(?: mich| uns)(?: bitte)?|(?:<make> )?(?:<an> )?erinnerung|sorge? dafür|stelle? sicher|lass mich nicht vergessen'
  tell: '(?:sag|gib) mir(?: bescheid)?|benachrichtige mich'
  wake: 'wecke?(?: mich| uns)(?: bitte)?|(?:<make> )?(?:<an> )?(?:wecker|alarm|weckruf)|ich (?:muss|will|möchte)'
  lead_in: (?:<remind>|<tell>|<wake>|<make>|mich|uns)?
  after_a_time: '[ ,:]*(?:$|(?:an|ans|daran|dass|zu|für|namens|ein|einen|eine|den|auf|stellen|wecken|erinnern|aufstehen|jeden|meine?|die|das)\b)'
  connector: (?:daran,? )?(?:dass ich|dass|an|ans|für|namens)?(?:[ :,]+|$)|daran[ ,]*
  after_label: ",? (?:bitte|erinnern)"
  ends_in_a_verb: \b(?:ist|sind|beginnt) $
  for_a_time: (?:für|auf)\b
  attribute: \b(?:de[nmr]|die|das|meine?[nmr]?) «(?:\w+liche[nr]?|\d[^»]*)»[ -](?!(?:zu|an|erinnern)\b)\w
  hint_of_an_hour: '\b(?:de[nmr]|die|das|meine?[nmr]?|für|auf|nach|vor) \d\d?(?::\d\d|[ -]uhr)|\b(?:nach|vor|beim|zum) (?:de[mr] )?(?:\w*essen|arbeit|schule|feierabend)\b'
  unread_before: \b(?:ende|mitte|übernächste[nrs]?)|, nein
  unread_after: '(?:nicht (?:mehr )?an|vor \d)\b'
  part_of_label: \bdass\b|\bfür \w+$
  not_a_label: ^(?:was|wann|wenn|wo|wer|wie|warum|ob|falls|sobald|bevor|nachdem|später)\b|\b(?:minuten?|stunden?|tage?) (?:vor|nach|vorher)\b|mal (?:am|pro) tag|\bwenn\b|\bau(?:ß|ss)er\b|^(?:ab|und)\b|\b(?:ab|nicht|aber|und|oder|vor)$|\bund (?:dann )?(?:erinnere? mich|jeden|um \w+ (?:uhr|an)\b|in \w+ (?:minuten|stunden))
  insist: sorge? dafür|stelle? sicher|nicht vergessen|unbedingt|<insist_tail>
  insist_tail: bis ich (?:es )?(?:bestätige|antworte).*
  about_a_level: heller|dunkler|lauter|leiser|wärmer|kälter|kühler|höher|niedriger|erhöh|senk|reduzier|verringer|dimm
  around_a_command: ^(?:dann|und) | wieder(?= \w+$)
  follow_up: '^(?:und|nein)\b|\bauch\b'
  and_more: \bund (?:schalte?|mache?|stelle?|starte?|öffne|schließe?|lösche?)\b
  idle_words: ",? danke$| mal(?! (?:am|pro))| bitte"
  now_and_later: \b(?:jetzt|sofort)\b.* (?:und|dann)\b
  and_then: ",? (?:und dann|und|dann) "
  ask: '(?:(?:sag|sage|nenn|nenne) mir(?: bitte| mal)?,? |weißt du,? )?'
  now: '(?: jetzt| gerade| heute| denn| eigentlich)*'
  in_place: '<now>(?: in (?:der |den )?(?P<place>.+?))?<now>(?: ist)?'

rewordings:
  - ['^(.*) (an|ein),? und (?:um|bei) (.+?)(?: wieder)? aus$', '\1 bis \3 \2']

settings:
  - {kind: alarm, say: '(?:wecke?(?: mich| uns)(?: bitte)?(?: auf)?|(?:mich|uns) (?:auf)?wecken|(?:<make> )?(?:<an> )?(?:wecker|alarm|weckruf)(?: (?P<text>(?:für|namens) .+?))??(?: auf| für)?<made>)'}
  - {kind: alarm, say: 'ich (?:muss|will|möchte) (?:aufstehen|geweckt werden)', if: time}
  - {kind: reminder, say: '(?:<make> )?(?:<an> )?erinnerung(?:[,:]? (?P<text>.+?))??<made>'}
  - {kind: reminder, say: '(?:erinnere?(?: mich| uns)(?: bitte| unbedingt)*|(?:sorge? dafür|stelle? sicher)(?=,? dass ich)|lass mich nicht vergessen)[,:]?(?: (?P<text>.+))?'}
  - {kind: reminder, say: '(?:mich|uns) (?:bitte )?(?:daran erinnern,? (?P<text>.+)|(?:(?P<text_>.+) )?erinnern)'}
  - {kind: reminder, say: '(?:denke? da?ran|denke? dran|vergiss nicht),? (?:mich|uns) (?P<text>.+) zu erinnern'}
  - {kind: reminder, say: '(?:(?:sag|gib) mir bescheid|benachrichtige mich)(?:,? (?P<text>dass .+))?', if: time}

frames:
  - {tool: get_time, with: {about: time}, say: '<ask>(?:wie spät (?:ist es|es|haben wir es)|wie ?viel uhr (?:ist es|es|haben wir)|(?:(?:was|wie) ist )?(?:die )?(?:aktuelle )?(?:uhr)?zeit|welche uhrzeit (?:ist es|haben wir))<in_place>'}
  - tool: get_time
    with: {about: date}
    say: |-
      <ask>(?:(?:welche[nrs]|was für ein(?:en)?) (?:(?:wochen)?tag|datum|jahr|monat) (?:ist(?: es)?|haben wir)|de[nr] wievielten? (?:ist|haben wir)|
      (?:(?:was|wie) ist )?(?:das )?(?:heutige )?datum)<now>
  - {tool: get_time, with: {about: date}, say: '(?:(?:welche[nrs]|was für ein) (?:(?:wochen)?tag|datum)|de[nr] wievielten?|wann) (?:ist|war(?=.*(?:gestern|letzte|diese|\d{4}))|haben wir) (?P<day>.+)'}
  - {tool: get_time, with: {about: until}, say: 'wie (?:viele tage|lange)(?: sind es| ist es| dauert es)?(?: noch)? bis (?:zum )?(?P<day>.+)'}
  - {tool: list_scheduled, with: {kind: missed}, say: 'was habe? ich verpasst|habe? ich (?:et)?was verpasst|(?:zeige? )?(?:mir )?(?:die |meine )?verpassten? <kind>'}
  - {tool: change_scheduled, with: {action: snooze}, say: '(?:(?:den )?wecker )?(?:schlummern?|snooze)(?: (?P<when>.+))?|(?:noch )?(?P<when_>.+) schlummern'}
  - {tool: change_scheduled, with: {action: snooze}, if: went_off, say: 'erinnere? mich (?:später(?: noch ?(?:ein)?mal)?|(?P<when>in .+) (?:noch ?(?:ein)?mal|wieder|erneut)|noch ?(?:ein)?mal (?P<when_>in .+))'}
  - {tool: change_scheduled, with: {action: add}, say: '(?:verlängere?|verschiebe?) <thing> um (?P<when>.+?)(?: nach hinten)?'}
  - {tool: change_scheduled, with: {action: add}, say: '<thing> um (?P<when>.+) (?:verlängern|verschieben)'}
  - {tool: change_scheduled, with: {action: add}, say: '(?:füge? )?(?P<when>.+?) (?:zum|zu) <thing> hinzu(?:fügen)?'}
  - {tool: change_scheduled, with: {action: add}, say: 'füge? (?P<which>dem .*?)(?P<kind><kind>) (?P<when>.+) hinzu'}
  - {tool: change_scheduled, with: {action: subtract}, say: '(?:verkürze? )<thing> um (?P<when>.+)'}
  - {tool: change_scheduled, with: {action: subtract}, say: '<thing> um (?P<when>.+) verkürzen'}
  - {tool: change_scheduled, with: {action: move}, say: '(?:verschiebe?|verlege?|ändere?) <thing> auf (?P<when>.+)'}
  - {tool: change_scheduled, with: {action: move}, say: '<thing> auf (?P<when>.+) (?:verschieben|verlegen|ändern)'}
  - {tool: change_scheduled, with: {action: move}, if: just_scheduled, say: '(?:nein,?|(?:nein,? )?(?:(?:doch )?lieber|verschiebe? (?:ihn|sie|es|das) auf)) (?P<when>.+)'}
  - {tool: change_scheduled, if: no_device, say: '(?P<action><action>) (?:ihn|sie|es)'}
  - {tool: change_scheduled, if: no_device, say: '(?:brich|halte?|setze?|mache?|schalte?) (?:ihn|sie|es) (?P<action><action>)'}
  - {tool: change_scheduled, with: {action: add, kind: timer}, if: timer, say: '(?:noch )?(?P<when>.+) (?:mehr|länger|dazu)'}
  - {tool: change_scheduled, with: {action: skip}, say: 'lass <thing> aus'}
  - {tool: change_scheduled, with: {action: skip}, say: '(?P<which>morgen(?: früh)?|heute|am \w+) kein(?:en?)? (?P<kind>wecker|erinnerung)'}
  - {tool: change_scheduled, say: '(?:(?:schalte?|mache?|stelle?) (?=.* (?:aus|wieder \w+)$)|(?:brich|breche) (?=.* ab$)|halte? (?=.* an$)|setze? (?=.* (?:fort|zurück)$)|starte? (?=.* neu$)|lass (?=.* weiterlaufen$))<thing> (?P<action><action>)'}
  - {tool: change_scheduled, say: '(?!an |ab |neu )(?P<action><action>) <thing>'}
  - {tool: change_scheduled, say: '(?P<which>.*?)[ -]??(?P<kind><kind>)(?: (?P<which_>.+?))?? (?!an$|ab$|neu$)(?P<action><action>)'}
  - {tool: change_scheduled, with: {action: cancel, kind: reminder}, say: 'erinnere? mich nicht(?: mehr)?(?: (?P<which>.+))?'}
  - {tool: change_scheduled, with: {action: cancel, kind: alarm}, say: 'wecke? mich (?:(?P<which>.+) )?nicht'}
  - {tool: list_scheduled, say: 'wie (?:lange|viel zeit) (?:läuft|dauert|geht|hat|ist|bleibt)?(?: noch)?(?: auf| bei| bis)? ?<thing>(?: noch)?(?: übrig)?'}
  - {tool: list_scheduled, with: {kind: timer}, say: 'wie lange (?:dauert es )?noch|wie viel zeit (?:ist|bleibt)(?: noch)?(?: übrig)?|restzeit'}
  - {tool: list_scheduled, say: '(?:welche[nr]?|wie viele|was für) (?P<kind><kind>)(?: (?P<which>.+?))??(?: an)?'}
  - {tool: list_scheduled, say: '(?:(?:zeige?|nenne?|liste|lies)(?: mir)?|habe? ich|gibt es|läuft|ist|was sind|(?:wann|um wie ?viel uhr|auf wann) (?:klingelt|ist|kommt|geht|steht)) <thing>(?: an| auf| vor| los)?'}
  - {tool: list_scheduled, say: 'meine (?P<kind><kind>)|was ist(?: (?P<which>.+))? geplant'}

places:
  Europe/Berlin: deutschland, münchen, hamburg, köln, frankfurt
  Europe/Madrid: spanien
  Europe/London: england, großbritannien, schottland
  Asia/Shanghai: peking
  Asia/Kolkata: indien, neu-delhi
  America/Los_Angeles: kalifornien
  Pacific/Auckland: neuseeland

vocabulary: >-
  timer wecker erinnerung erinnerungen erinnere wecke weck schlummern lösche stoppe pausiere verschiebe uhr spät datum
  tag tage woche monat stunde stunden minute minuten sekunde sekunden halb halbe viertel vor nach morgen morgens mittag
  abend abends nacht heute übermorgen jeden täglich werktags wochenende bis sonnenaufgang sonnenuntergang montag
  dienstag mittwoch donnerstag freitag samstag sonntag erledigt verpasst lange noch in um für mich stelle
