"""Entries of Zigbee2MQTT's device list."""

LIST = "zigbee2mqtt/bridge/devices"


def feature(name, access=7, **more):
    return {"name": name, "property": name, "access": access, **more}


def switch(endpoint=None):
    state = feature("state", value_on="ON", value_off="OFF", property=f"state_{endpoint}" if endpoint else "state")
    return {"type": "switch", "features": [state], **({"endpoint": endpoint} if endpoint else {})}


LIGHT = {
    "type": "light",
    "features": [
        feature("state", value_on="ON", value_off="OFF"),
        feature("brightness", value_min=0, value_max=254),
        feature("color_temp", value_min=250, value_max=454),
        feature("color_xy", property="color"),
    ],
}
COVER = {"type": "cover", "features": [feature("state", 3), feature("position", value_min=0, value_max=100)]}
LOCK = {"type": "lock", "features": [feature("state", value_on="LOCK", value_off="UNLOCK"), feature("lock_state", 1)]}
FAN = {
    "type": "fan",
    "features": [
        feature("state", property="fan_state"),
        feature("mode", property="fan_mode", values=["off", "low", "smart", "medium", "high", "on"]),
    ],
}
THERMOSTAT = {
    "type": "climate",
    "features": [
        feature("current_heating_setpoint", 3, value_min=5, value_max=30, unit="°C"),
        feature("local_temperature", 1),
        feature("system_mode", 3, values=["heat", "auto"]),
    ],
}
CONTACT = feature("contact", 1, type="binary", value_on=False, value_off=True)
TEMPERATURE = feature("temperature", 1, type="numeric", unit="°C")
CHILD_LOCK = feature("child_lock", 3, type="binary", value_on="LOCK", value_off="UNLOCK")
TRIGGER = feature("trigger", 3, type="binary", value_on=True, value_off=False)


def entry(name, *exposes, address="0x01", description=""):
    definition = {"description": description, "exposes": list(exposes)}
    return {"friendly_name": name, "ieee_address": address, "type": "Router", "definition": definition}
