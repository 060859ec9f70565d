# An example to copy into your config folder. `assistant check` finds mistakes, and edits take effect at once.
# Devices on Zigbee2MQTT, Tasmota or ESPHome need no entry: they are discovered. docs/devices.md has every key.

# Optional: naming a room on a device is enough to create it.
rooms:
  - name: Kitchen
    floor: Downstairs
    aliases: [galley]
  - name: Living room
    floor: Downstairs
    aliases: [lounge]

devices:
  # The short form: it reports JSON at the topic, and takes JSON at topic/set.
  - name: Ceiling light
    type: light
    room: Kitchen
    aliases: [big light]
    features: [brightness, color, color_temperature]
    topic: zigbee2mqtt/kitchen_ceiling

  - name: Floor lamp
    type: light
    room: Living room
    features: [brightness]
    topic: zigbee2mqtt/floor_lamp

  - name: Thermostat
    type: climate
    room: Living room
    topic: home/thermostat

  - name: Outdoor humidity
    type: sensor
    class: humidity
    unit: "%"
    field: humidity # default: value
    topic: home/outdoor

  # Opening a garage door, gate or door, and unlocking a lock, waits for a typed yes.
  - name: Garage door
    type: cover
    class: garage
    features: [position]
    topic: home/garage

  # Presets: tasmota, shelly_gen1, shelly_gen2, wled, valetudo.
  - {name: Kettle, type: switch, room: Kitchen, preset: tasmota, topic: kettle}
  - {name: TV strip, type: light, room: Living room, preset: wled, topic: wled/tv}

  # Anything else takes Home Assistant's MQTT keys.
  - name: Pond pump
    type: switch
    command_topic: garden/pump/set
    state_topic: garden/pump
    value_template: "{{ value_json.relay }}"
    payload_on: 1
    payload_off: 0

# Changes to discovered devices. `assistant devices --setup` writes these for you.
discovered:
  - id: "0x00158d0001a2b3c4"
    name: Desk lamp
    room: Study

groups:
  - name: Cosy lights
    devices: [Floor lamp, TV strip]

scenes:
  - name: Movie time
    devices:
      - {device: Cosy lights, brightness: 15}
      - {device: Kitchen Ceiling light, on: false}
