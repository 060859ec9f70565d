replies:
  service: der Wetterdienst
  place: "{name}, {region}"
  no_such_place: Ich finde keinen Ort namens {place}.
  which_town: Für welchen Ort?
  no_home: Ich weiß nicht, wo dein Zuhause liegt. Trag den Ort fürs Wetter in den Einstellungen ein.
