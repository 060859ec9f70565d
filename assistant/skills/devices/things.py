"""What people mean by a kind of thing, in terms of kinds and classes of device."""

from assistant.home import Device

_BLINDS = ("cover.blind", "cover.shade")
_COVERINGS = (*_BLINDS, "cover.shutter", "cover.curtain", "cover.awning", "cover.")

# The first tier that has a device there is the one meant. "cover." is a cover with no class.
THINGS: dict[str, tuple[tuple[str, ...], ...]] = {
    "light": (("light",),),
    "switch": (("switch",),),
    "plug": (("switch.outlet",),),
    "fan": (("fan",),),
    "covering": (_COVERINGS,),
    "blind": (_BLINDS, ("cover.shutter", "cover."), ("cover.curtain",)),
    "shutter": (("cover.shutter",), (*_BLINDS, "cover.")),
    "curtain": (("cover.curtain",), ("cover.",), _BLINDS),
    "awning": (("cover.awning",),),
    "window": (("cover.window", "binary_sensor.window"),),
    "door": (("cover.door", "binary_sensor.door", "lock"), ("cover.garage", "binary_sensor.garage_door")),
    "garage": (("cover.garage",), ("binary_sensor.garage_door",)),
    "gate": (("cover.gate", "cover.garage"),),
    "lock": (("lock",),),
    "valve": (("valve",),),
    "climate": (("climate",),),
    "media": (("media_player",),),
    "tv": (("media_player.tv",),),
    "speaker": (("media_player.speaker", "media_player.receiver"), ("media_player.",)),
    "vacuum": (("vacuum",),),
    "button": (("button",),),
    "sensor": (("sensor", "binary_sensor"),),
    "everything": (("everything",),),
}
# The last tier of these is only a loose way of speaking, for a home that has nothing better.
LOOSELY_MEANT = ("blind", "curtain")


def tags_of(device: Device) -> set[str]:
    tags = {device.kind, f"{device.kind}.{device.device_class or ''}"}
    return tags | {"everything"} if device.in_everything else tags
