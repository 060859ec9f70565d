"""Whisper's byte-pair vocabulary. The `tokenizers` package would cost half a second and 40 MB at every start."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

TOKENIZER_FILE = "tokenizer.json"
PIECES = re.compile(r"'(?:s|t|re|ve|m|ll|d)| ?[^\W\d_]+| ?\d+| ?(?:[^\s\w]|_)+|\s+")

# The vocabulary spells each byte as a printable character: its own if it has one, or else one from 256 up.
_PRINTABLE = {*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)}
_SPELLING = {byte: 0x100 + place for place, byte in enumerate(sorted(set(range(0x100)) - _PRINTABLE))}
_BYTES = {spelled: byte for byte, spelled in _SPELLING.items()}


class Vocabulary:
    def __init__(self, tokenizer_json: Path) -> None:
        described = json.loads(tokenizer_json.read_bytes())
        self.ids: dict[str, int] = described["model"]["vocab"]
        self.ids |= {token["content"]: token["id"] for token in described["added_tokens"]}
        self.start_of_text, self.end_of_text = self.ids["<|startoftranscript|>"], self.ids["<|endoftext|>"]
        last = self.ids["<|notimestamps|>"]  # only timestamps follow it
        self.no_speech = last - 1
        self.tokens = sorted(self.ids, key=self.ids.__getitem__)[: last + 1]

    def encode(self, text: str) -> list[int]:
        return [self.ids[token] for piece in PIECES.findall(text) for token in self._merge(piece)]

    def decode(self, ids: Iterable[int]) -> str:
        spelled = "".join(self.tokens[token] for token in ids if token < self.end_of_text)
        return spelled.translate(_BYTES).encode("latin-1").decode(errors="ignore")

    def _merge(self, piece: str) -> list[str]:
        """A token's id is also the rank of the merge that makes it."""
        parts = list(piece.encode(errors="ignore").decode("latin-1").translate(_SPELLING))
        while merges := [(self.ids[a + b], at) for at, (a, b) in enumerate(pairwise(parts)) if a + b in self.ids]:
            _, at = min(merges)
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        return parts
