replies:
  service: the weather service
  place: "{name}, {region}"
  no_such_place: I can't find a place called {place}.
  which_town: For which town?
  no_home: I don't know where the home is. Set the weather location in the settings.
