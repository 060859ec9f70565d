"""One layout's devices, by every word that can pick them out. Look-ups cost the same in a home of any size."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, pairwise

from assistant.home import Device, Layout
from assistant.locales import Locale
from assistant.skills.devices.lexicon import Lexicon
from assistant.skills.devices.places import add_places
from assistant.skills.devices.spelling import Atom
from assistant.skills.devices.things import THINGS, tags_of
from assistant.skills.devices.vocabulary import Token
from assistant.tools import Turn

NOTHING: frozenset[Device] = frozenset()
SHORTEST_HEAD = 3
# A device that is called just one of these cannot take the word over.
_GRAMMAR = ("action", "verb", "and", "not", "all", "ask", "is", "article", "prep", "it", "here", "everywhere")
_MAY_DESCRIBE = (
    "filler",
    "only_with",
    "asked_only",
    "beyond",
    "hearsay",
    "color",
    "quality",
    "scale",
    "extent",
    "value",
)


class Index:
    def __init__(self, layout: Layout, language: str) -> None:
        self.layout = layout
        self.lexicon = Lexicon(language)
        self.numbered: set[str] = set()
        """Words that a number follows in some name."""
        self._order = {device: place for place, device in enumerate(layout.devices.values())}
        self._by_word: dict[str, set[Device]] = defaultdict(set)
        self._by_room: dict[str | None, set[Device]] = defaultdict(set)
        self._by_tag: dict[str, set[Device]] = defaultdict(set)
        self._named_as_verbs: dict[str, Token] = {}
        add_places(self.lexicon, layout, Locale(language))
        self._add_names()
        for device in layout.devices.values():
            self._by_room[device.room].add(device)
            if not device.is_setting:
                for tag in tags_of(device):
                    self._by_tag[tag].add(device)
        self._by_thing = {thing: self.tagged([f"as {thing}", *chain(*tiers)]) for thing, tiers in THINGS.items()}
        self.phrase = lru_cache(maxsize=256)(self.tokens)
        """The tokens of a tool's argument, which is read again each time that its call is planned."""

    def tokens(self, text: str) -> list[Token]:
        tokens = self._with_hidden_noun(self.lexicon.tokens(text))
        for at, token in enumerate(tokens if self._named_as_verbs else ()):
            if token.has("verb") and _stands_as_a_noun(tokens, at):
                tokens[at] = self._named_as_verbs.get(token.key, token)  # "the pump", but "pump up the volume"
        for at in reversed(range(len(tokens) - 1)):
            if self._describes(tokens[at], tokens[at + 1]):
                tokens[at] = replace(tokens[at], facets={"word": tokens[at].key})
        return tokens

    def _with_hidden_noun(self, tokens: list[Token]) -> list[Token]:
        """In "turn the light green" and "turn the light up", the light is the target and no part of a phrase."""
        if any(token.has("thing", "name") for token in tokens):
            return tokens
        for at, token in enumerate(tokens[1:], 1):
            noun, _, rest = token.text.partition(" ")
            if rest and token.has("color", "action") and tokens[at - 1].has("follows_a_verb", "place", "word"):
                apart = [*self.lexicon.tokens(noun), *self.lexicon.tokens(rest)]
                if len(apart) == 2 and apart[0].has("thing") and apart[1].has("color", "action"):
                    return [*tokens[:at], *apart, *tokens[at + 1 :]]
        return tokens

    def _describes(self, token: Token, noun: Token) -> bool:
        """Whether a word that is idle elsewhere picks out a device here, as in "the reading light"."""
        if noun.after_pause or noun.has("wanted") or token.has("name", "thing", "word", "place", *_GRAMMAR):
            return False
        if token.has("describes"):
            return noun.has("thing", "word", "name", "place", "room")
        if not (noun.has("thing", "word") and token.has(*_MAY_DESCRIBE)):
            return False
        called = self.called(token.key)
        return not (called.isdisjoint(self.of_thing(noun.get("thing"))) and called.isdisjoint(self.called(noun.key)))

    def called(self, key: str) -> set[Device] | frozenset[Device]:
        """Those with this word in their name."""
        return self._by_word.get(key, NOTHING)

    def inside(self, rooms: Iterable[str]) -> frozenset[Device]:
        return NOTHING.union(*(self._by_room.get(room, NOTHING) for room in rooms))

    def tagged(self, tags: Iterable[str]) -> frozenset[Device]:
        return NOTHING.union(*(self._by_tag.get(tag, NOTHING) for tag in tags))

    def of_thing(self, thing: str | None) -> frozenset[Device]:
        return self._by_thing.get(thing or "", NOTHING)

    def in_order(self, devices: Iterable[Device]) -> list[Device]:
        return sorted(devices, key=lambda device: self._order.get(device, len(self._order)))

    def _add_names(self) -> None:
        spelling = self.lexicon.spelling
        names: dict[str, Token] = {}
        for device in self.layout.devices.values():
            for name in (device.name, *device.aliases):
                atoms = spelling.atoms(name)
                key = "".join(atom.key for atom in atoms)
                token = names.get(key) or Token(name, key, {"name": ""}, parts=self._parts(atoms))
                names[key] = replace(token, devices=(*token.devices, device))
                if not device.is_setting:
                    self._file_under_words(device, token.parts, atoms)
        for group in self.layout.groups:
            for name in (group.name, *group.aliases):
                key = spelling.key(name)
                names[key] = Token(name, key, {"name": "", "group": "", "plural": ""}, devices=group.members)
        for scene in self.layout.scenes:
            for name in (scene.name, *scene.aliases):
                key = spelling.key(name)
                names[key] = replace(names.get(key) or Token(name, key, {"name": ""}), scene=scene)
        self._add_words(part for token in names.values() for part in token.parts)
        for key, token in names.items():
            self._add_name(key, token)
        for room in self.layout.rooms:
            self._note_numbered(spelling.atoms(room.name))

    def _parts(self, atoms: Sequence[Atom]) -> tuple[Token, ...]:
        self._note_numbered(atoms)
        parts = (part for token in self.lexicon.exact_tokens(atoms) for part in self._split(token))
        # Within a name, "warm" and "stop" are only words.
        idle = ("action", "quality")
        return tuple(replace(p, facets={"word": p.key}) if p.has(*idle) and not p.has("thing") else p for p in parts)

    def _split(self, token: Token) -> list[Token]:
        """Deckenlampe as a word of its own and a kind of thing."""
        if not token.facets and self.lexicon.spelling.compound_links:
            for cut in range(SHORTEST_HEAD, len(token.key) - 2):
                if (tail := self.lexicon.common.get(token.key[cut:])) and tail.has("thing", "setting"):
                    return [Token(token.key[:cut], token.key[:cut]), tail]
        return [token]

    def _note_numbered(self, atoms: Sequence[Atom]) -> None:
        self.numbered.update(word.key for word, following in pairwise(atoms) if following.number is not None)

    def _file_under_words(self, device: Device, parts: Sequence[Token], atoms: Sequence[Atom]) -> None:
        for key in [part.key for part in parts] + [atom.key for atom in atoms]:
            self._by_word[key].add(device)
        if device.kind == "switch" or (device.kind == "button" and device.guarded):
            self._file_as_named(device, parts)

    def _file_as_named(self, device: Device, parts: Sequence[Token]) -> None:
        """A relay is what its name ends in: "Porch light" is a light, and "Water heater" no water."""
        self._by_tag["switch.outlet"].update([device] if any(part.get("thing") == "plug" for part in parts) else [])
        telling = [p for p in parts if p.get("thing") not in ("switch", "plug") and not p.has("place", "number")]
        if telling and (thing := telling[-1].get("thing")) and (thing == "light" or not telling[-1].has("narrow")):
            self._by_tag[f"as {thing}"].add(device)
        if telling:
            self._by_tag[f"named {telling[-1].key}"].add(device)

    def _add_words(self, parts: Iterable[Token]) -> None:
        """The words of names that are in no vocabulary, each with its other endings."""
        words = {part.key: part.text for part in parts if not part.facets}
        for key, text in words.items():
            self.lexicon.add(key, Token(text, key, {"word": key, "own": ""}))
        for key in words:
            for ending in self.lexicon.spelling.endings:
                form = key.removesuffix(ending) if key.endswith(ending) else key + ending
                if len(key) > SHORTEST_HEAD and not self.lexicon.get(form):
                    facets = {"word": key, "own": ""} | ({"plural": ""} if len(form) > len(key) else {})
                    self.lexicon.add(form, Token(form, key, facets))

    def _add_name(self, key: str, token: Token) -> None:
        known = self.lexicon.get(key)
        if known and known.facets.keys() == {"verb"}:
            self._named_as_verbs[known.key] = replace(token, parts=(Token(token.text, key, {"word": key}),))
        if not key or (known and (known.has("place") or (known.has(*_GRAMMAR) and not known.has("thing")))):
            return
        if known and known.has("thing", "word", "setting") and not token.has("group") and not token.scene:
            token = replace(token, key=known.key, facets={**known.facets, "name": ""})
        self.lexicon.add(key, token)


def index_of(turn: Turn) -> Index:
    return index_for(turn.home.layout, turn.locale.language)


@lru_cache(maxsize=4)
def index_for(layout: Layout, language: str) -> Index:
    return Index(layout, language)


def _stands_as_a_noun(tokens: list[Token], at: int) -> bool:
    if at == len(tokens) - 1:
        return True
    if at == 0:
        return len(tokens) == 2 and tokens[1].has("action") and tokens[1].get("action") in ("on", "off")
    return tokens[at - 1].has("article")
