spelling:
  gap: " "
  symbols: {"&": " und "}
  letters: {ä: ae, ö: oe, ü: ue}
  beside_numbers: '\b(nummer|nr\.?) (?=\d)'
  respellings:
    - ['(?<=\w )(?<!den )(?<!allen )(?<!von )lichtern\W*$', licht an] # as recognisers mishear it
    - ['\bzu (?=\w+ ?(%|prozent) (schlie|zu))', ""] # that much shut, and not that much open
    - ['(?<=\d) ?k\b', " kelvin"] # "2700 K ein" holds no "kein"
  endings: [s, n, e, en, es, er]
  compound_links: ["", s, n, en]
  sounds: [[ph|v, f], [ck|c(?!h), k], [th|dt, t], [ie|y, i], [ae, e], [ai, ei], [tz, z], ['(?<=[aeiou])h', ""], ['([a-z])\1', '\1']]

places:
  floor: "{} (stock|etage|stockwerk|geschoss)"
  ordinals: ["erste[n|s|r] {}", "zweite[n|s|r] {}", "dritte[n|s|r] {}", "vierte[n|s|r] {}"]
  outdoors: draußen, außen, außenbereich
  in_the_open: garten, terrasse, balkon, hof, einfahrt, veranda
  indoors: drinnen, innen, innenbereich
  synonyms:
    - wohnzimmer, stube, wohnbereich
    - flur, diele, gang, korridor
    - bad, badezimmer
    - büro, arbeitszimmer
    - erdgeschoss, eg, parterre
    - obergeschoss, og, erste[n|r] (stock|etage)
    - obergeschoss, oben
    - erdgeschoss, unten
    - keller, untergeschoss

meanings:
  article: der, die, das, den, dem, des, eine, einen, einem, einer, mein[e|en|em|er|es], unser[e|en|em|er|es], diese[r|s|m|n]
  prep within: in, im
  prep: an dem, ins, vom, beim, bei, am, für, mit, innerhalb
  prep from: von
  filler: >-
    mal, doch, jetzt, sofort, gerade, aktuell[e|en|er], momentan, derzeit, zurzeit, schon, noch, kurz, schnell, einfach, eben, ja, äh, ähm, hm,
    ok, okay, also, hey, hallo, danke [schön], alexa, jarvis, mir, uns, du, denn, eigentlich, so, sehr, ziemlich, gern[e], nur, sein, werden,
    wert, status, zustand, szene, modus, stand, da, gefälligst, im moment, für (mich|uns), schauen, hören, anschauen, ansehen, anhören, vorgang, vielleicht, es sich, sich
  thanks: danke [schön]
  filler both: beide[n]
  dummy: es, das
  repeats: wieder
  polite: bitte, (kannst|könntest|würdest|magst) du, du (könntest|sollst|kannst), (können|könnten|würden) sie, sei so (gut|nett) [und], wärst du so nett
  verb: >-
    mach[e|en|t], schalt[e|en|et], stell[e|en|t], setz[e|en|t], dreh[e|en|t], befehl[e|en], befiehl, spul[e|en], änder[e|n], ändre, veränder[e|n], fahr[e|en|t], zieh[e|en], lass[e|en],
    regel[e|n], regle, regulier[e|en], knips[e|en], bring[e|en], schick[e|en], sende[n], wechsel[e|n], wechsle, gib, tu[e|n], pass[e|en], geh[e|en],
    spring[e|en], kehr[e|en], leucht[e|en], führ[e|en], nimm, schieb[e|en], roll[e|en], erstrahlen, umstellen, einstellen
  adjusts: stell[e|en|t], setz[e|en|t], einstellen
  states: ist, sind
  verb sends: schick[e|en], sende[n]
  with_open=increase dials: dreh[e|en]
  with_off=decrease: kühl[e|en]
  with_off=lock with_open=unlock: schließ[e|en], sperr[e|en]
  with_increase=increase either_way: dimm[e|en]
  with_open=off with_on=increase: heb[e|en]
  with_play=next: spul[e|en], spring[e|en]
  verb with_off=stop: brich, brech[e|en]
  with_off=play: spiel[e|en], start[e|en]
  calls_off: abbrechen, brich, brech[e|en], beende[n], stop[p], stoppe[n]
  with_stop=play: pause
  verb setting=color: färb[e|en], verfärb[e|en], umfärben
  verb setting=temperature: heiz[e|en], kühl[e|en], wärm[e|en], erwärm[e|en], temperier[e|en], aufheizen, beheiz[e|en], klimatisier[e|en], abkühlen, aufwärmen
  verb wants: ich (möchte|will|brauche|hätte gern[e]|würde gern[e]), wir (möchten|wollen|brauchen|würden gern[e]), soll[en]
  aside: ich (bin|habe|muss|kann), wir (sind|haben|müssen)
  hearsay: sagt[e], gesagt, schreib[e], geschrieben, wird, werde, würde, sollte
  reason: weil, damit (ich|wir), ich gehe

  and: und, dann, und dann, danach, und danach, sowie, anschließend
  and but: aber
  also: auch, ebenfalls, ebenso
  also ask=state: (was ist|wie ist es) mit
  except: außer, bis auf, ausgenommen, aber nicht, mit ausnahme [von], nur nicht, statt, anstatt
  not: nicht, nie, niemals, kein[e|en|s], auf keinen fall, nichts, ohne
  keeps: lass[e|en]
  if: wenn, falls
  correct: nein, nee, ne, warte, ich (meine|meinte), sorry, entschuldigung, lieber, doch lieber, quatsch
  beyond: >-
    heute, morgen, übermorgen, gestern, später, gleich, nachher, bald, morgens, abend[s], nacht[s], mittag[s], täglich, uhr, sekunde[n], minute[n],
    stunde[n], tag[e|en], sobald, nachdem, bevor, während, immer, oder, warum, wann, sonnenuntergang, sonnenaufgang

  all: alle[n|r], sämtliche[n|r], jede[s|r|n|m], ganze[n|s|r], gesamte[n|s|r], komplette[n|s|r]
  everywhere: überall, haus, wohnung, zuhause, (alle|allen|aller) (räume[n]|zimmer[n]), jedem (raum|zimmer)
  here room: raum[s|es], zimmer[s], bereich[s]
  here: hier, hier drin[nen]
  it: es, sie, ihn, das, die, den
  thing=everything: alles, /geräte
  thing=light: licht/lichter, lampe/lampen, leuchte/leuchten, /beleuchtung, /beleuchtungen, /lichtern, lichts, lichtes
  thing=switch: schalter
  thing=plug: steckdose/steckdosen, stecker, zwischenstecker
  thing=fan: ventilator/ventilatoren, ventilators, lüfter, lüfters, /lüftern, lüftung
  thing=covering: abdeckung/abdeckungen, beschattung/beschattungen
  thing=blind word=rollo: rollo/rollos
  thing=blind: jalousie/jalousien, raffstore/raffstores, plissee/plissees
  thing=shutter word=rollladen: rollladen/rollläden, rolladen/rolläden, rollladens, rolllade, rollade
  thing=curtain word=vorhang: vorhang/vorhänge, vorhangs, /vorhängen, gardine/gardinen
  thing=awning: markise/markisen
  thing=window: fenster, fensters, /fenstern
  thing=door word=tuer: tür/türen, türe
  thing=garage: garagentor/garagentore, garagentor[e]s, garagentür
  thing=gate: tor/tore, tor[e]s
  thing=lock: schloss/schlösser, türschloss/türschlösser
  thing=valve: ventil/ventile, ventils, hahn, wasserhahn
  thing=valve own_object: wasser
  thing=climate: thermostat/thermostate, thermostat[e]s, /thermostaten, klimatisierung
  thing=climate suggests=heat: heizung/heizungen, heizkörper
  thing=climate narrow suggests=cool: klimaanlage, klima
  thing=media: mediengerät, wiedergabegerät, player, mediaplayer
  thing=media music: musik, wiedergabe, medien, film, video, podcast, [fernseh]sendung, serie, hörbuch
  thing=media music numbered: lied[s|es], song[s], titel[s], stück[s], track[s], folge, sender, kanal, episode
  thing=speaker: lautsprecher[s], box/boxen, anlage
  thing=speaker narrow: radio
  thing=tv word=tv: tv[s], fernseher[s], fernsehen, glotze
  thing=vacuum word=staubsauger: staubsauger[s], sauger, saugroboter, staubsaugerroboter, staubsaugroboter, roboter
  thing=vacuum word=staubsauger wanted: reinigung, (saug|wisch|putz|reinigungs)vorgang
  thing=button: knopf, taste, taster
  thing=sensor: sensor/sensoren, sensors, melder, thermometer
  word=kaffee: kaffeemaschine, kaffeeautomat
  word=kaffee wanted: kaffee, espresso
  word=links: links, linke[n|r|s|m]
  word=rechts: rechts, rechte[n|r|s|m]
  word=vorn: vorn[e], vordere[n|r|s|m]
  word=hinten: hinten, hintere[n|r|s|m]
  word=haustuer: haustür[e], eingangstür, wohnungstür
  only_with=media: gerät
  thing=media music action=previous stays: (lied|song|stück|titel|track) nochmal (ab|starten)
  only_with=vacuum: boden, teppich, staub

  action=on prep: an
  action=on article: ein
  action=on: aktivier[e|en]
  action=on setting=brightness: beleuchte[n], erleuchte[n]
  action=off: aus, ab, deaktivier[e|en], lösch[e|en]
  action=toggle: umschalten
  action=start: start[e|en], beginn[e|en], koch[e|en], laufen, los, ausführen
  action=pause: paus[e], pausier[e|en], stop[p], stoppe[n], anhalten, halt[e], unterbrich, unterbreche[n], auf pause
  action=stop: abbrechen, beende[n], aufhören
  action=open to prep: auf
  action=open: öffne[n]
  action=close to: zu
  action=close: schließ[e|en]
  action=lock: verriegel[e|n], verriegle, abschließen, absperren, zusperren, zuschließen, verschließ[e|en], sperr[e|en], versperr[e|en]
  action=unlock: entriegel[e|n], entriegle, aufschließen, aufsperren, entsperr[e|en]
  action=play: spiel[e|en], abspielen, fortsetzen, fort, fortfahren, weiter(spielen|schauen|hören|sehen|gucken), weiter, play, wiedergeben, fortführen, [wieder] aufnehmen
  with_open=play: nimm
  action=again: wieder
  action=repeat: erneut, nochmal[s], noch (einmal|mal), von (vorne|vorn|anfang [an]), neu
  action=next: nächste[r|s|n|m], überspring[e|en], skip[pe|pen], vor, vorwärts, weiter zum nächsten, (lied|titel|song|track) weiter, zu [dem] nächste[r|s|n|m], (weiter|vor|vorwärts)(spulen|springen), ein[en] stück (weiter|vor|vorwärts)[springen|spulen], überspring[e] ein stück, ein stück überspringen, [ein|einen] andere[s|n] (lied|titel|song|track|stück), nachfolgende[r|s|n]
  action=previous: vorherige[r|s|n|m], vorige[r|s|n|m], letzte[r|s|n|m], zurück, rückwärts, zu [dem] (vorherige|vorige|letzte)[r|s|n|m], ein[en] stück (zurück|rückwärts)[springen|spulen], wiederhol[e|en], vorangegangene[r|s|n|m]
  action=mute: stumm, lautlos, mute[n], [die] stummschaltung
  action=unmute: entstumm[e|en], entmut[e|en], [die] stummschaltung aufheben, nicht mehr stumm[schalten], unmute[n], (wieder|auf) laut, laut (schalten|stellen)
  action=clean: saug[e|en], staubsaug[e|en], putz[e|en], reinig[e|en], wisch[e|en], sauber, säuber[e|n]
  action=dock: "[zur|zu der|in die|an die|auf die|zu seiner|in seine] (basis|station|ladestation|basisstation|dockingstation), nach hause, heim, andocken, aufladen"
  action=press: drück[e|en], betätig[e|en]
  action=increase: hoch, rauf, herauf, hinauf, nach oben[machen|fahren|ziehen], höher, erhöh[e|en], steiger[e|n], anheben, heb[e|en], stärker, vergrößer[e|n], plus
  action=decrease: runter, herunter, hinunter, herab, nach unten[machen|fahren|ziehen], niedriger, tiefer, verringer[e|n], reduzier[e|en], senk[e|en], absenken, schwächer, verminder[e|n]
  action=increase setting=brightness: heller, aufhellen, erhell[e|en]
  action=decrease setting=brightness: dunkler, abdunkeln, verdunkel[e|n], dimm[e|en]
  action=increase setting=volume: lauter
  action=decrease setting=volume: leiser
  action=increase setting=temperature: wärmer
  action=decrease setting=temperature: kälter, kühler
  action=increase setting=speed: schneller
  action=decrease setting=speed: langsamer
  action=on past: eingeschaltet, angeschaltet, angemacht, aktiv, aktiviert
  action=on past is: läuft, brennt, brennen
  action=off past: ausgeschaltet, abgeschaltet, ausgemacht, deaktiviert
  action=open past: offen, geöffnet
  action=close past: geschlossen
  action=lock past: abgeschlossen, verriegelt, verschlossen, abgesperrt, zugesperrt
  action=unlock past: aufgeschlossen, entriegelt, aufgesperrt, entsperrt
  action=play past is: spielt
  action=pause past: pausiert
  effort: stärker, schwächer, zu (stark|schwach)
  more=1: mehr
  more=1 extent=little: noch (etwas|ein bisschen)
  more=-1: weniger

  intensifies: so, sehr, ziemlich
  quality=1 setting=brightness: hell, grell
  quality=-1 setting=brightness: dunkel, finster
  quality=1 setting=volume: laut
  quality=-1 setting=volume: leise
  quality=1 setting=temperature: warm, heiß
  quality=-1 setting=temperature: kalt, kühl
  quality=1 setting=brightness too: zu (hell|grell)
  quality=-1 setting=brightness too: zu dunkel
  quality=1 setting=volume too: zu laut
  quality=-1 setting=volume too: zu leise
  quality=1 setting=temperature too: zu (warm|heiß)
  quality=-1 setting=temperature too: zu kalt
  quality=1 too: zu (hoch|stark)
  quality=-1 too: zu (niedrig|tief|schwach)
  quality=1 setting=speed too: zu schnell
  quality=-1 setting=speed too: zu langsam
  felt: "[zu] heiß"
  remark: es ist, das ist
  remark too: mir ist
  wish=increase setting=brightness: ich sehe nichts, ich kann nichts sehen
  wish=increase setting=temperature: ich friere

  setting=brightness: helligkeit[sstufe], lichtstärke
  setting=volume: lautstärke, ton, volume, sound
  setting=speed: geschwindigkeit, drehzahl, tempo
  setting=position: position, stellung, öffnung, höhe
  setting=temperature: temperatur, raumtemperatur, zimmertemperatur
  setting=setpoint: solltemperatur, zieltemperatur, sollwert, wunschtemperatur
  setting=color: farbe, lichtfarbe, farbton
  setting=color_temperature: farbtemperatur, lichttemperatur, weißton
  setting=humidity: luftfeuchtigkeit, luftfeuchte, feuchtigkeit, feucht
  setting=battery: batterie, akku, batteriestand, akkustand, ladestand
  setting=energy: energie, verbrauch, stromverbrauch, strom
  setting=power: leistung
  setting=motion: bewegung
  setting=occupancy: jemand
  setting=smoke: rauch
  scale: stufe, level, stärke
  to: zum, zur, bis, bis zu, nach
  by clock ends: um
  unit=percent: "%, prozent"
  unit=degrees: "°, grad"
  unit=celsius: "[°|grad] (c|celsius)"
  unit=fahrenheit: "[°|grad] (f|fahrenheit)"
  unit=kelvin: k, kelvin
  unit=degrees value=0.5: ein halbes grad, einen halben grad
  unit=degrees value=1: ein[en] grad
  minus: minus
  extent=little: etwas, [ein] [klein[es]] (bisschen|wenig), leicht, ein stück, einen tick, eine stufe
  extent=lot: viel, deutlich
  extent=max: max, maximum, maximal[e|en|er|es], höchste[n|r|s], voll[e|en|er|es], hellste[n|r|s], größte[n|r|s], lauteste[n|r|s], schnellste[n|r|s], ganz (hell|laut), auf [die|das] hell, auf hoch
  extent=min: min, minimum, minimal[e|en|er|es], niedrigste[n|r|s], kleinste[n|r|s], dunkelste[n|r|s], geringste[n|r|s], leiseste[n|r|s], tiefste[n|r|s], langsamste[n|r|s], ganz dunkel
  value=10 setting=volume: ganz leise
  fully: ganz, komplett, vollständig
  value=50: halb[e|er|en], hälfte, mittel, mittlere[n|r]
  value=25: niedrig[e], viertel
  mode=heat: heizmodus, heizbetrieb, auf heizen
  mode=cool: kühlmodus, kühlbetrieb, auf kühlen
  mode=auto: auto, automatik, automatisch
  color=red: rot[e|es|er], dunkelrot
  color=orange: orange[s]
  color=amber: gold, bernstein
  color=yellow: gelb[e|es|er]
  color=green: grün[e|es|er], dunkelgrün
  color=light_green: hellgrün
  color=turquoise: türkis
  color=cyan: cyan
  color=light_blue: hellblau
  color=blue: blau[e|es|er], dunkelblau
  color=purple: lila, violett, purpur
  color=lavender: lavendel, flieder
  color=magenta: magenta
  color=pink: pink, rosa
  color=brown: braun
  color=white: weiß[e|es|er]
  color=candlelight: kerzenlicht, kerzenschein, kerze
  color=warm_white: warm[es] weiß[leuchten], warm, warmes
  color=neutral_white: neutral[es] [weiß]
  color=cool_white: (kalt|kaltes|kühl|kühles) weiß[leuchten], kalt, kaltes
  color=daylight: tageslicht [weiß]
  color=different: (andere|zufällige) farbe, bunt

  is: ist, sind, war, waren, hat, haben, steht, stehen, wurde[n]
  ask=whether: ob, (sag mir|prüfe|prüf|schau [nach]|weißt du) ob, habe ich, soll ich
  auxiliary: hat, haben, habe ich, soll ich, wurde[n]
  ask=state set_to how: auf wie viel [grad]
  ask=state either: an oder aus, (auf|offen) oder (zu|geschlossen)
  ask=state: sag[e] [mir], sagen, zeig[e] [mir], nenn[e] [mir], wo, prüf[e]
  ask=state what: was
  ask=state how: wie, wie (hoch|viel|weit)
  untested: war, waren, wurde[n], soll ich, nur
  some: ein, eine
  ask=which: welche[r|s|n|m]
  ask=count: wie viele
  ask=any: irgendein[e|en], irgendwelche, irgendwo, gibt es, irgendwas, irgendetwas
  set_to asked_only: eingestellt, gestellt
  above: über, (mehr|wärmer|höher) als
  below: unter, (weniger|kälter|niedriger) als
  condition=offline: offline, unerreichbar
  condition=online: online, erreichbar
  asked_only: ich, wir, beträgt, verbraucht, zeigt, gelassen, erkannt
