# Regular expressions, which build on those of periods.yaml. § stands where a time was said.
tables:
  topic:
    coat: (?:regen|winter)?(?:jacke|mantel)|pullover|pulli|schal|mütze|handschuhe|kurze hosen?|anziehen
    umbrella: (?:regen)?schirm
    sunrise: 'sonnenaufgang|sonne(?: +(?:in|§))* +auf|wann wird es(?: +(?:in|§))* +hell'
    sunset: 'sonnenuntergang|sonne(?: +(?:in|§))* +unter|wann wird es(?: +(?:in|§))* +dunkel'
    rain: regen(?:wahrscheinlichkeit|risiko)?|regne[nt]|regnerisch|niederschlag|schauer|niesel[nt]|trocken
    snow: schnee(?:fall)?|schnei(?:t|en)
    storm: gewitter[nt]?|unwetter
    fog: nebel|neb(?:e)?lig
    wind: wind(?:ig|stärke|geschwindigkeit)?|sturm|stürmisch|stürmt
    humidity: luftfeuchtigkeit|luftfeuchte|schwül
    sun: sonnencreme|sonnenbrille|sonnenschein|sonnig|sonne|bewölkt|wolkig|wolken|uv[- ]index
    temperature: (?:außen|aussen|höchst|tiefst)?temperatur(?:en)?|grad|warm|wärmer|kalt|kälter|heiß|kühl|frost|friert
    all: wetter(?:bericht|vorhersage|aussichten|lage|prognose)?|vorhersage|(?:es|§) schön
macros:
  plain: |-
    zu hause|bei (?:mir|uns)|im moment|zur arbeit|(?:wie|gibt|wird|ist)'?s|wie|was|wann|welche[srn]?|ob|ist|sind|wird|
    werden|soll|sollte|muss|kann|brauche?n?|gibt|geben|hat|haben|bleibt|kommt|sieht|aus|sein|es|ich|wir|man|mir|uns|du|
    der|die|das|den|dem|eine?n?|meine?n?|mit|für|von|am|an|auf|unter|und|oder|nicht|noch|schon|mal|denn|eigentlich|so|
    bitte|sage?n?|gib|zeige?n?|wissen|möchte|will|weißt|lautet|sagt|draußen|draussen|hier|jetzt|gerade|aktuelle?[sn]?|
    momentan|zurzeit|später|bald|wieder|viele?|wieviel|hoch|stark|sehr|zu|geht|scheint|scheinen|weht|mitnehmen|nehmen|
    einpacken|tragen|rechnen|erwarten|nötig|nächsten?|kommenden|in(?= den)|uhr|um|wahrscheinlich|dicke|warme|fällt
  known: (?>(?:<topic>|§|<plain>)(?:[ ,]+|$))
  town: (?P<place>[^\s§]+?(?:,? [^\s§]+?){0,3}?)(?:[ ,]+|$)
  asking: |-
    \b(?:wetter\w*|wie|was|wann|wieviel|welche\w?|ob|sag|gib|zeig|regenwahrscheinlichkeit|au(?:ß|ss)entemperatur)\b|
    ^(?:ist|wird|soll\w*|muss|kann|brauch\w*|gibt|bleibt|kommt|regnet|schneit|scheint|friert|gewittert|sonnen\w+gang)\b
  present: \b(?:jetzt|gerade|aktuell\w*|momentan|zurzeit|im moment)\b|^(?:regnet|schneit|scheint) (?!.*\b(?:noch|später|bald)\b)
  someday: \b(?:wann|bald)\b
  no_town: |-
    ^(?:der|die|das|dem|den(?! haag)|ein\w{0,2}|mein\w{0,2}|unser\w{0,2}|dies\w+|hier|in|für)\b|zimmer\b|raum\b|
    \b(?:und|oder|dann|küche|flur|keller|büro|garage|garten|wohnung|haus|celsius|fahrenheit)\b
questions:
  - <known>+
  - <known>*in <town><known>*
  - <known>*(?:wetter\w*|vorhersage) (?:§ )?(?:für|von|auf|bei) <town><known>*
  - wetter (?=(?-i:[A-ZÄÖÜ]))<town>§?
follow_ups:
  - '(?:und|(?:und )?(?:was|wie) ist(?: es)? mit) (?:§|(?:de[rm] |die )?<topic>(?: §)?)'
  - und (?:§ )?in <town>§?
before_town: [in, für]

skies: # by WMO code
  {0: klar, 1: überwiegend klar, 2: teils bewölkt, 3: bedeckt, 45: Nebel, 48: gefrierender Nebel,
   51: leichter Nieselregen, 53: Nieselregen, 55: starker Nieselregen, 56: leichter gefrierender Nieselregen,
   57: gefrierender Nieselregen, 61: leichter Regen, 63: Regen, 65: starker Regen, 66: leichter gefrierender Regen,
   67: gefrierender Regen, 71: leichter Schneefall, 73: Schneefall, 75: starker Schneefall, 77: Schneegriesel,
   80: leichte Schauer, 81: Schauer, 82: heftige Schauer, 85: leichte Schneeschauer, 86: starke Schneeschauer,
   95: Gewitter, 96: schwere Gewitter, 99: schwere Gewitter}

replies:
  service: der Wetterdienst
  place: "{name}, {region}"
  no_such_place: Ich finde keinen Ort namens {place}.
  which_town: Für welchen Ort?
  no_home: Ich weiß nicht, wo dein Zuhause liegt. Trag den Ort fürs Wetter in den Einstellungen ein.
  past: Ich habe nur die Vorhersage, nicht das vergangene Wetter.
  too_far: Die Vorhersage reicht nur {count} Tage weit.
  no_data: Dazu hat der Wetterdienst keine Werte.
  now: gerade
  at_place: "{when} in {place}"
  line: "{when}: {facts}."
  between_facts: ", "
  degrees: "{number} {unit}"
  range: "{low} bis {high}"
  up_to: bis zu {degrees}
  feels: gefühlt {degrees}
  chance_of_rain: Regenrisiko {percent} %
  chance_of_snow: Schneerisiko {percent} %
  percent: zu {percent} %
  humidity: "{percent} % Luftfeuchtigkeit"
  uv: UV-Index {index}
  wind: "{kind} mit bis zu {speed}"
  wind_now: "{kind} mit {speed}"
  light: schwacher Wind
  moderate: mäßiger Wind
  strong: starker Wind
  gale: Sturm
  rain: Regen
  snow: Schnee
  storm: Gewitter
  fog: Nebel
  likely: wahrscheinlich {event}
  possible: vielleicht {event}
  on_days: "{days} {fact}"
  no_rain: kein Regen in Sicht
  no_snow: kein Schnee in Sicht
  no_storm: kein Gewitter in Sicht
  no_fog: kein Nebel in Sicht
  none_now_rain: kein Regen
  none_now_snow: kein Schnee
  none_now_storm: kein Gewitter
  none_now_fog: kein Nebel
  umbrella_likely: Nimm einen Schirm mit.
  umbrella_possible: Ein Schirm kann nicht schaden.
  umbrella_no: Du brauchst keinen Schirm.
  coat: Zieh eine warme Jacke an.
  jacket: Nimm eine Jacke mit.
  raincoat: Nimm eine Regenjacke mit.
  no_coat: Du brauchst keine Jacke.
  sunscreen: Denk an Sonnenschutz.
  sunrise: "{when}: Die Sonne geht um {clock} auf."
  sunset: "{when}: Die Sonne geht um {clock} unter."
  no_sunrise: "{when}: kein Sonnenaufgang."
  no_sunset: "{when}: kein Sonnenuntergang."
