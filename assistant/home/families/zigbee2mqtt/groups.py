"""The groups that Zigbee2MQTT lists."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from assistant.home.codecs import dig, short_text
from assistant.home.families.zigbee2mqtt.exposes import Expose, objects
from assistant.home.model import Device

EndpointNames = dict[tuple[str, str], str]
"""By address and endpoint number. Groups give an endpoint's number, and exposes its name."""


@dataclass(frozen=True)
class ZigbeeGroup:
    name: str
    members: tuple[tuple[str, str], ...]
    """Each one's address and endpoint number."""

    def devices(self, by_address: Mapping[str, Sequence[Device]], names: EndpointNames) -> Iterator[Device]:
        for address, number in self.members:
            endings = tuple(f"_{name}" for name in (names.get((address, number)), f"l{number}", number) if name)
            yield from (part for part in by_address.get(address, ()) if part.id == address or part.id.endswith(endings))


def groups_in(listing: Iterable[Expose]) -> list[ZigbeeGroup]:
    groups = (ZigbeeGroup(short_text(group.get("friendly_name")), tuple(_members(group))) for group in listing)
    return [group for group in groups if group.members and group.name not in ("", "default_bind_group")]


def endpoint_names(listing: Iterable[Expose]) -> EndpointNames:
    names = {}
    for device in listing:
        endpoints = device.get("endpoints")
        for number, endpoint in endpoints.items() if isinstance(endpoints, dict) else ():
            if name := short_text(dig(endpoint, "name")):
                names[short_text(device.get("ieee_address")), number] = name
    return names


def _members(group: Expose) -> Iterator[tuple[str, str]]:
    for member in objects(group.get("members")):
        if address := short_text(member.get("ieee_address")):
            yield address, short_text(member.get("endpoint"))
