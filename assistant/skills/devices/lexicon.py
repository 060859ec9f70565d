"""Text to tokens, by the longest phrase that is known at each point."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from assistant.skills.devices.spelling import Atom, spelling_of
from assistant.skills.devices.vocabulary import Token, vocabulary

SHORTEST_MISSPELT = 6
SHORTEST_MISTYPED = 4
SHORTEST_SOUND = 4
MOST_ATOMS_BY_SOUND = 6
LONGEST_COMPOUND = 48
_IN_COMPOUNDS = ("thing", "word", "place", "name", "setting", "action", "verb", "color", "level")


class Lexicon:
    """A language's vocabulary, and over it the names of one home."""

    def __init__(self, language: str) -> None:
        self.spelling = spelling_of(language)
        self.common = vocabulary(language)
        self._common_starts = _starts_of_vocabulary(language)
        self._own: dict[str, Token] = {}
        self._own_starts: set[str] = set()
        self._by_sound: dict[str, set[str]] | None = None

    def get(self, key: str) -> Token | None:
        return self._own.get(key) or self.common.get(key)

    def add(self, key: str, token: Token) -> None:
        self._own[key] = token
        self._own_starts.update(_starts(key))

    def goes_on(self, text: str) -> bool:
        """Whether a longer name begins with this."""
        return self.spelling.key(text) in self._own_starts

    def tokens(self, text: str) -> list[Token]:
        """With near misses put right."""
        atoms = self.spelling.atoms(text)
        spans = list(self._spans(atoms))
        if unknown := [start for start, _, tokens in spans if not tokens[0].facets]:
            for start in reversed(unknown[:MOST_ATOMS_BY_SOUND]):
                atoms = self._repaired(atoms, start)
            spans = list(self._spans(atoms))
        return [token for _, _, tokens in spans for token in tokens]

    def exact_tokens(self, atoms: Sequence[Atom]) -> list[Token]:
        return [token for _, _, tokens in self._spans(atoms) for token in tokens]

    def _spans(self, atoms: Sequence[Atom]) -> Iterator[tuple[int, int, list[Token]]]:
        start = 0
        while start < len(atoms):
            atom = atoms[start]
            end, known = self._longest(atoms, start)
            if known:
                text = (
                    known.text
                    if known.has("name", "place", "own")
                    else self.spelling.join([a.text for a in atoms[start:end]])
                )
                tokens = [_placed(known, text, atom)]
            elif atom.number is not None:
                tokens = [Token(atom.text, atom.key, {"number": ""}, atom.number, after_pause=atom.after_pause)]
            elif pieces := self._compound(atom.key):
                tokens = [_placed(pieces[0], pieces[0].text, atom), *pieces[1:]]
            else:
                tokens = [Token(atom.text, atom.key, after_pause=atom.after_pause)]
            yield start, end, tokens
            start = end

    def _longest(self, atoms: Sequence[Atom], start: int) -> tuple[int, Token | None]:
        key, broken = "", False
        best: tuple[int, Token | None] = start + 1, None
        for end in range(start + 1, len(atoms) + 1):
            key += atoms[end - 1].key
            # A recogniser may put a comma inside a name, but "no, lights off" is not "no lights".
            broken = broken or (end > start + 1 and atoms[end - 1].after_pause)
            if (token := self._own.get(key) if broken else self.get(key)) and not self._takes_a_value(
                token, atoms, end
            ):
                best = end, token
            if key not in self._own_starts and key not in self._common_starts:
                break
        return best

    def _takes_a_value(self, token: Token, atoms: Sequence[Atom], end: int) -> bool:
        """In "dim the lamp 10 percent" the number is no part of a name."""
        if atoms[end - 1].number is None or end == len(atoms):
            return False
        following = self.common.get(atoms[end].key)
        return following is not None and following.has("unit") and token.has("name", "place")

    def _compound(self, key: str) -> list[Token]:
        """Küchenlicht as Küche and Licht."""
        if not self.spelling.compound_links or len(key) > LONGEST_COMPOUND:
            return []
        for cut in range(len(key) - 2, 1, -1):
            head = self.get(key[:cut])
            if head is None or not head.has(*_IN_COMPOUNDS):
                continue
            for link in self.spelling.compound_links:
                if key.startswith(link, cut):
                    rest = key[cut + len(link) :]
                    tail = self.get(rest)
                    if pieces := [tail] if tail and tail.has(*_IN_COMPOUNDS) else self._compound(rest):
                        return [head, *pieces]
        return []

    def _repaired(self, atoms: list[Atom], unknown: int) -> list[Atom]:
        """With the unknown atom, and its neighbours if need be, as the one name that they sound or look like."""
        if unknown >= len(atoms):
            return atoms
        for length in range(MOST_ATOMS_BY_SOUND, 0, -1):
            for start in range(max(0, unknown - length + 1), min(unknown, len(atoms) - length) + 1):
                said = atoms[start : start + length]
                sound = self.spelling.sound("".join(atom.key for atom in said))
                if len(keys := self._sounds().get(sound, ())) == 1:
                    return [*atoms[:start], Atom(said[0].text, *keys), *atoms[start + length :]]
        if key := self._misspelt(atoms[unknown].key) or self._mistyped(atoms[unknown].key):
            return [*atoms[:unknown], Atom(key, key), *atoms[unknown + 1 :]]
        return atoms

    def _sounds(self) -> Mapping[str, set[str]]:
        if self._by_sound is None:
            by_sound: dict[str, set[str]] = {}
            for key in self._own:
                if len(key) > 1 and len(sound := self.spelling.sound(key)) >= SHORTEST_SOUND:
                    by_sound.setdefault(sound, set()).add(key)
            self._by_sound = by_sound
        return self._by_sound

    def _misspelt(self, key: str) -> str | None:
        if len(key) < SHORTEST_MISSPELT:
            return None
        near = process.extract(key, self._own.keys(), scorer=OSA.distance, score_cutoff=1)
        # Another first letter or ending makes another word: roaster, heated.
        keys = [other for other, _, _ in near if other[0] == key[0] and other[-1] == key[-1]]
        return str(keys[0]) if len(keys) == 1 else None

    def _mistyped(self, key: str) -> str | None:
        """Two letters swapped, or one doubled or not: slips that seldom make another word."""
        if not SHORTEST_MISTYPED <= len(key) <= LONGEST_COMPOUND:
            return None
        known = {form: token for form in _slips(key) if (token := self.get(form))}
        meant = {token.key: form for form, token in known.items() if token.has(*_IN_COMPOUNDS, "polite")}
        return meant.popitem()[1] if len(meant) == 1 else None


def _slips(key: str) -> Iterator[str]:
    for at in range(1, len(key)):
        before, letter, after = key[:at], key[at], key[at + 1 :]
        yield before + after[:1] + letter + after[1:]
        yield before + after if before.endswith(letter) else before + letter * 2 + after


def _placed(known: Token, text: str, first: Atom) -> Token:
    return Token(
        text, known.key, known.facets, None, known.rooms, known.devices, known.scene, known.parts, first.after_pause
    )


def _starts(key: str) -> Iterator[str]:
    return (key[:length] for length in range(1, len(key)))


@cache
def _starts_of_vocabulary(language: str) -> frozenset[str]:
    return frozenset(start for key in vocabulary(language) for start in _starts(key))
