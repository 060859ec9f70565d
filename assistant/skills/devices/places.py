"""All that a home's rooms and floors can be called."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set

from assistant.home import Layout
from assistant.locales import Locale
from assistant.skills.devices.lexicon import Lexicon
from assistant.skills.devices.vocabulary import Token, phrases


def add_places(lexicon: Lexicon, layout: Layout, locale: Locale) -> None:
    """Real names first: a synonym or a part of a name counts only where it means nothing else."""
    places = _Places(lexicon, layout, locale)
    places.add_names()
    places.add_floors_and_ordinals()
    places.add_parts_of_names()
    outdoors = places.outdoor_rooms()
    places.add_synonyms()
    places.add_endings()
    places.add_sides(outdoors)


class _Places:
    def __init__(self, lexicon: Lexicon, layout: Layout, locale: Locale) -> None:
        self._lexicon = lexicon
        self._key = lexicon.spelling.key
        self._layout = layout
        self._words = locale.data("vocabulary")["places"]
        self._named = _named(layout)
        self._taken: set[str] = set()

    def add_names(self) -> None:
        outdoors = set(map(self._key, phrases(self._words["outdoors"])))
        for name, rooms in self._named.items():
            self._add([name], rooms, ["outdoors"] if self._key(name) in outdoors else [])

    def add_floors_and_ordinals(self) -> None:
        for floor in {room.floor for room in self._layout.rooms if room.floor}:
            self._add((form.format(floor) for form in phrases(self._words["floor"])), self._named[floor])
        for name, rooms in self._named.items():
            self._add(_ordinal_forms(name, self._lexicon, self._words["ordinals"]), rooms)

    def add_parts_of_names(self) -> None:
        for word, rooms in _shared_words(self._named, self._lexicon).items():
            self._add([word], rooms, ["loose"] if len(rooms) > 1 else [])

    def add_synonyms(self) -> None:
        for synonyms in self._words["synonyms"]:
            if len(meant := self._called(synonyms)) == 1:
                self._add(phrases(synonyms), meant.pop())

    def add_endings(self) -> None:
        for name, rooms in self._named.items():
            forms = (name + ending for ending in self._lexicon.spelling.endings)
            self._add((form for form in forms if self._key(form) not in self._lexicon.common), rooms)

    def outdoor_rooms(self) -> set[str]:
        return set().union(*self._called(self._words["outdoors"]), *self._called(self._words["in_the_open"]))

    def add_sides(self, outdoors: set[str]) -> None:
        self._add(phrases(self._words["outdoors"]), outdoors, ["outdoors"])
        self._add(phrases(self._words["indoors"]), {room.name for room in self._layout.rooms} - outdoors, ["indoors"])

    def _called(self, listed: str) -> set[frozenset[str]]:
        """The rooms of each place that goes by one of these words so far."""
        tokens = (self._lexicon.get(self._key(phrase)) for phrase in phrases(listed))
        return {token.rooms for token in tokens if token and token.rooms}

    def _add(self, texts: Iterable[str], rooms: Set[str], facets: Sequence[str] = ()) -> None:
        for text in texts:
            key = self._key(text)
            if not (key and rooms) or key in self._taken:
                continue
            self._taken.add(key)
            meanings = dict.fromkeys(("place", *facets), "")
            if (common := self._lexicon.common.get(key)) and common.has("beyond"):
                meanings["beyond"] = ""  # a floor called Second, and "in a second"
            self._lexicon.add(key, Token(text, key, meanings, rooms=frozenset(rooms)))


def _named(layout: Layout) -> dict[str, set[str]]:
    named = defaultdict(set)
    for room in layout.rooms:
        for name in filter(None, (room.name, *room.aliases, room.floor)):
            named[name].add(room.name)
    return named


def _ordinal_forms(name: str, lexicon: Lexicon, ordinals: list[str]) -> Iterator[str]:
    """The second bedroom, for Bedroom 2."""
    atoms = lexicon.spelling.atoms(name)
    if len(atoms) > 1 and atoms[-1].number in range(1, len(ordinals) + 1):
        stem = lexicon.spelling.join([atom.text for atom in atoms[:-1]])
        yield from (form.format(stem) for form in phrases(ordinals[int(atoms[-1].number or 0) - 1]))


def _shared_words(named: dict[str, set[str]], lexicon: Lexicon) -> dict[str, set[str]]:
    """Terrace for Rooftop terrace; bedroom for all of Bedroom 1 to 4."""
    words: dict[str, set[str]] = defaultdict(set)
    for name, rooms in named.items():
        for atom in lexicon.spelling.atoms(name):
            if atom.number is None and len(atom.key) > 2 and atom.key not in lexicon.common:
                words[atom.text] |= rooms
    return words
