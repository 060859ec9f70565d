"""Announcements as Tasmota and ESPHome make them."""

TASMOTA = "tasmota/discovery/020000A1000C/config"


def tasmota(**changes):
    return {
        "dn": "Board", "fn": ["Tasmota"], "hn": "board-1234", "mac": "020000A1000C", "t": "board",
        "ft": "%prefix%/%topic%/", "tp": ["cmnd", "stat", "tele"], "state": ["OFF", "ON", "TOGGLE", "HOLD"],
        "onln": "Online", "ofln": "Offline", "rl": [1], "so": {}, "lk": 1, "lt_st": 0, "sho": [],
    } | changes  # fmt: skip


def entity(name, base="node", **keys):
    return {"name": name, "~": base, "cmd_t": "~/set", "stat_t": "~/state", "uniq_id": base, **keys}
