"""Groups and scenes, from the names that devices.yaml lists in them."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from assistant.config.devices import DevicesFile, GroupEntry, SceneEntry
from assistant.config.explain import did_you_mean
from assistant.config.files import Findings
from assistant.home.model import Change, Device, Group, Scene
from assistant.home.naming import key


class Directory:
    """Finds a device by its id, its name, an alias, or its room and name."""

    def __init__(self, devices: Iterable[Device]) -> None:
        self._by_id = {device.id: device for device in devices}
        self._by_name: dict[str, dict[Device, None]] = defaultdict(dict)
        for device in self._by_id.values():
            for name in (device.name, *device.aliases):
                for spelling in (name, f"{device.room or ''} {name}"):
                    self._by_name[key(spelling)][device] = None

    def candidates(self, name: str) -> list[Device]:
        if name in self._by_id:
            return [self._by_id[name]]
        named = list(self._by_name.get(key(name), ()))
        return [device for device in named if device.abilities] or named

    def find(self, name: str) -> Device | None:
        candidates = self.candidates(name)
        return candidates[0] if len(candidates) == 1 else None

    def suggestion(self, name: str) -> str:
        return did_you_mean(name, (device.name for device in self._by_id.values()))


def gather(file: DevicesFile, devices: Iterable[Device]) -> tuple[list[Group], list[Scene]]:
    if not file.groups and not file.scenes:
        return [], []
    directory = Directory(devices)
    groups = {key(entry.name): _group(entry, directory) for entry in file.groups}
    return list(groups.values()), [_scene(entry, directory, groups) for entry in file.scenes]


def unknown_names(file: DevicesFile, devices: Iterable[Device], promised: Container[str | None] = ()) -> list[str]:
    """A warning for each name that fits no one device. It may yet be discovered, so that is no error."""
    groups = {key(group.name) for group in file.groups}
    listed = [(group.name, name) for group in file.groups for name in group.devices]
    listed += [
        (scene.name, step.device) for scene in file.scenes for step in scene.devices if key(step.device) not in groups
    ]
    directory = Directory(devices if listed else ())
    return [
        f"{owner} lists {name}, which is not one known device{directory.suggestion(name) or '.'}"
        for owner, name in listed
        if not directory.find(name) and name not in promised
    ]


def faults(file: DevicesFile, devices: Sequence[Device]) -> Findings:
    directory = Directory(devices if file.groups or file.scenes else ())
    for number, group in enumerate(file.groups):
        for index, name in enumerate(group.devices):
            if fault := _fault(name, directory, ()):
                yield ("groups", number, "devices", index), fault
    for number, scene in enumerate(file.scenes):
        for index, step in enumerate(scene.devices):
            fault = _fault(step.device, directory, step.values) if step.values else "say what to do, such as on: true"
            if fault:
                yield ("scenes", number, "devices", index), fault


def _fault(name: str, directory: Directory, attributes: Iterable[str]) -> str | None:
    candidates = directory.candidates(name)
    if len(candidates) > 1:
        return f"{len(candidates)} devices are called {name}; put the room before the name"
    if candidates and (lacking := sorted(set(attributes) - candidates[0].abilities)):
        return f"{name} has no {lacking[0]}; it has {', '.join(sorted(candidates[0].abilities)) or 'nothing to set'}"
    return None


def _absent(name: str, like: Device | None = None) -> Device:
    """Stands in for a device that is not known, so that the reply says it is offline instead of leaving it out."""
    template = like or Device("", "", "light", abilities=frozenset({"on"}))
    return replace(template, id=f"absent:{name}", name=name, room=None, aliases=(), guarded=False, confirm=False)


def _group(entry: GroupEntry, directory: Directory) -> Group:
    found = {name: directory.find(name) for name in entry.devices}
    like = next(filter(None, found.values()), None)
    members = (device or _absent(name, like) for name, device in found.items())
    return Group(entry.name, tuple(dict.fromkeys(members)), entry.aliases)


def _scene(entry: SceneEntry, directory: Directory, groups: dict[str, Group]) -> Scene:
    changes: dict[str, Change] = {}
    for step in entry.devices:
        device, group = directory.find(step.device), groups.get(key(step.device))
        for each in group.members if group and not device else [device or _absent(step.device)]:
            possible = {name: value for name, value in step.values.items() if name in each.abilities}
            changes[each.id] = Change(each, possible or step.values)
    return Scene(entry.name, tuple(changes.values()), entry.aliases)
