# How discovered devices are named. The words of every language apply at once: people name devices in any of them.
rooms: [
  Living room, Lounge, Sitting room, Family room, Dining room, Kitchen, Pantry, Bedroom, Master bedroom, Main bedroom,
  Guest bedroom, Spare bedroom, Kids bedroom, Guest room, Spare room, Kids room, Nursery, Playroom, Bathroom,
  Master bathroom, Guest bathroom, Ensuite, Toilet, Hall, Hallway, Corridor, Entrance, Entryway, Foyer, Landing, Stairs,
  Office, Study, Den, Library, Gym, Laundry, Laundry room, Utility room, Closet, Garage, Workshop, Shed, Basement,
  Cellar, Attic, Loft, Conservatory, Porch, Patio, Terrace, Balcony, Deck, Garden, Backyard, Front yard, Driveway,
]
# Words that say only what kind of thing it is.
generic: [
  light, lights, lamp, bulb, dimmer, switch, relay, plug, socket, outlet, output, power, state, status, fan, cover,
  blind, blinds, shutter, curtain, door, window, gate, lock, valve, thermostat, climate, vacuum, robot, button, sensor,
  temperature, humidity, pressure, illuminance, battery, energy, voltage, current, contact, motion, occupancy, presence,
]
# For the parts of a device, which bridges name in English.
parts: {co2: CO2, voc: VOC, pm25: PM2.5}
garage_door: garage door
light_name: "{name} light"
# Regular expressions, for a name in lower case, with ä as ae and spaces between its words.
patterns:
  light: light|lamp|bulb|\bleds?\b|strip|spot|pendant|chandelier|sconce|lantern|dimmer
  garage: garage ?(door|opener|gate|relay|trigger|remote|motor|button)|\b(roller|overhead) door|ratgdo|\bgdo\b
  gate: \bgates?\b|\bgate ?opener|\bbarrier\b
  door: \bdoors?\b|\b(front|back)door|\bdoor(lock|opener)|\b(un)?(lock|latch)\b|\bstrike\b|\bbuzzer\b
  # What stands by a door without opening it.
  beside_a_door: camera|\bcam\b|bell|chime|heater|\bfan\b|\bsign\b|blind|curtain|shade|window|fridge|freezer
  window: window
  fan: \bfan\b
  setting: >-
    \b(restart|reboot|reset|firmware|ota|update|identify|pair|pairing|calibrat\w+|indicator)\b|child ?lock|safe mode|permit
    join|status (led|light)
# A sentence to try, by the first ability that a device has, or else by its type.
in_room: "{name} in the {room}"
examples:
  brightness: set the {name} to 50 percent
  on: turn on the {name}
  open: close the {name}
  locked: lock the {name}
  setpoint: set the {name} to {number}
  activity: start the {name}
  press: press the {name}
  sensor: what is the {name}
  binary_sensor: what is the state of the {name}
