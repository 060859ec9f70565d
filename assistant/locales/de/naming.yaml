rooms: [
  Wohnzimmer, Esszimmer, Küche, Speisekammer, Schlafzimmer, Gästezimmer, Kinderzimmer, Spielzimmer, Bad, Badezimmer,
  Gästebad, Gäste-WC, WC, Flur, Diele, Eingang, Treppenhaus, Büro, Arbeitszimmer, Ankleide, Waschküche,
  Hauswirtschaftsraum, Abstellraum, Werkstatt, Keller, Dachboden, Wintergarten, Terrasse, Balkon, Garten, Einfahrt,
]
generic: [
  Licht, Lampe, Leuchte, Schalter, Relais, Steckdose, Ventilator, Lüfter, Rollladen, Rolladen, Rollo, Jalousie, Vorhang,
  Tür, Tor, Fenster, Schloss, Ventil, Heizung, Taster, Temperatur, Luftfeuchtigkeit, Feuchtigkeit, Batterie, Bewegung,
]
parts: {
  temperature: Temperatur, humidity: Luftfeuchtigkeit, illuminance: Helligkeit, pressure: Luftdruck, power: Leistung,
  energy: Energie, battery: Batterie, soil moisture: Bodenfeuchte, contact: Kontakt, occupancy: Bewegung,
  presence: Anwesenheit, smoke: Rauch, water leak: Wasser, child lock: Kindersicherung, light: Licht, fan: Ventilator,
  switch: Schalter, cover: Rollladen, climate: Heizung, lock: Schloss, left: links, right: rechts, center: Mitte,
}
garage_door: Garagentor
light_name: "{name}"
patterns:
  light: licht|lampe|leucht|strahler|laterne
  garage: garagen? ?(tor|tuer|oeffner|antrieb)|sektionaltor|rolltor
  gate: \btor\b|\btor(antrieb|oeffner|steuerung|relais)|(hof|garten|einfahrts?|eingangs|schiebe|dreh|haupt)tor|schranke|pforte
  door: tuer(e|en)?\b|tuer(oeffner|schloss|summer|relais)|\bschloss\b
  beside_a_door: kamera|klingel|gong|heiz|luefter|rollo|jalousie|rolll?aden|vorhang|fenster|kuehlschrank
  window: fenster
  fan: ventilator|luefter
  setting: neustart|zuruecksetzen|kindersicherung|anlernen
in_room: "{name} in {room}"
examples:
  brightness: stelle {name} auf 50 Prozent
  on: schalte {name} ein
  open: schließe {name}
  locked: schließe {name} ab
  setpoint: stelle {name} auf {number}
  activity: starte {name}
  press: drücke {name}
  sensor: wie ist {name}
  binary_sensor: wie ist der Status von {name}
