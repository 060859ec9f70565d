"""All that a home's rooms and floors can be called."""

from collections import defaultdict
from collections.abc import Iterator

from assistant.home import Layout
from assistant.locales import Locale
from assistant.skills.devices.lexicon import Lexicon
from assistant.skills.devices.vocabulary import Token, phrases


def add_places(lexicon: Lexicon, layout: Layout, locale: Locale) -> None:
    """Real names first: a synonym or a part of a name counts only where it means nothing else."""
    data = locale.data("vocabulary")["places"]
    named = _named(layout)
    taken: set[str] = set()

    def add(text: str, rooms: set[str], *facets: str) -> None:
        key = lexicon.spelling.key(text)
        if key and rooms and key not in taken:
            taken.add(key)
            if key in lexicon.common and lexicon.common[key].has("beyond"):
                facets = (*facets, "beyond")  # a floor called Second, and "in a second"
            lexicon.add(key, Token(text, key, dict.fromkeys(("place", *facets), ""), rooms=frozenset(rooms)))

    outdoor_keys = {lexicon.spelling.key(phrase) for phrase in phrases(data["outdoors"])}
    for name, rooms in named.items():
        add(name, rooms, *(["outdoors"] if lexicon.spelling.key(name) in outdoor_keys else []))
    for floor in {room.floor for room in layout.rooms if room.floor}:
        for form in phrases(data["floor"]):
            add(form.format(floor), named[floor])
    for name, rooms in named.items():
        for text in _ordinal_forms(name, lexicon, data["ordinals"]):
            add(text, rooms)
    for word, rooms in _shared_words(named, lexicon).items():
        add(word, rooms, *(["loose"] if len(rooms) > 1 else []))

    def rooms_of(listed: str) -> list[frozenset[str]]:
        tokens = (lexicon.get(lexicon.spelling.key(phrase)) for phrase in phrases(listed))
        return [token.rooms for token in tokens if token and token.rooms]

    outdoors = set().union(*rooms_of(data["outdoors"]), *rooms_of(data["in_the_open"]))
    for synonyms in data["synonyms"]:
        if len(meant := set(rooms_of(synonyms))) == 1:
            for phrase in phrases(synonyms):
                add(phrase, set().union(*meant))
    for name, rooms in named.items():
        for form in (name + ending for ending in lexicon.spelling.endings):
            add(form, rooms if lexicon.spelling.key(form) not in lexicon.common else set())
    for phrase in phrases(data["outdoors"]):
        add(phrase, outdoors, "outdoors")
    for phrase in phrases(data["indoors"]):
        add(phrase, {room.name for room in layout.rooms} - outdoors, "indoors")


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
