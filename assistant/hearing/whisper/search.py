"""What the decoder writes after a prompt: a beam search, and the likelihood of given tokens."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assistant.hearing.whisper.network import Floats, Memory, Network
from assistant.hearing.whisper.tokens import Vocabulary


@dataclass(frozen=True)
class Path:
    tokens: tuple[int, ...]
    score: float
    """The logarithm of its likelihood."""


def log_softmax(logits: Floats) -> Floats:
    shifted = logits - logits.max(axis=-1, keepdims=True)
    logs: Floats = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return logs


class Decoding:
    """One sound and one prompt. The prompt is read once, whatever is asked afterwards."""

    def __init__(self, network: Network, vocabulary: Vocabulary, sound: Memory, prompt: Sequence[int]) -> None:
        self._network, self._sound, self._end = network, sound, vocabulary.end_of_text
        wanted = [prompt.index(vocabulary.start_of_text), len(prompt) - 1]
        nothing = [part[:, :0] for part in sound]
        logits, self._prompt = network.decode(sound, nothing, prompt, np.tri(len(prompt), dtype=bool), wanted)
        self.no_speech_probability = float(np.exp(log_softmax(logits[0])[vocabulary.no_speech]))
        self._first = logits[1:]
        self._length = len(prompt)

    def score(self, tokens: Sequence[int]) -> float:
        """Of a text that begins with these tokens."""
        sees = np.tri(len(tokens), self._length + len(tokens), self._length, dtype=bool)
        later, _ = self._network.decode(self._sound, self._prompt, tokens, sees, range(len(tokens)))
        logs = log_softmax(np.concatenate([self._first, later[:-1]])[:, : self._end])
        return float(logs[np.arange(len(tokens)), tokens].sum())

    def search(self, width: int, most_tokens: int, allowed: Floats, margin: float) -> list[Path]:
        """Up to `width` texts, the likeliest first, and none that is `margin` less likely than it.

        `allowed` is added to the logits: 0 for each token, or minus infinity.
        """
        logits, past = self._first.copy(), self._prompt
        logits[:, self._network.never_first] = -np.inf
        paths, sees = [Path((), 0.0)], np.ones((1, self._length), bool)
        ended: list[Path] = []
        is_best_ended = False
        for step in range(1, most_tokens + 1):
            scores = log_softmax(logits + allowed) + np.array([[path.score] for path in paths], np.float32)
            parents, longer = list[int](), list[Path]()
            for rank, (parent, token) in enumerate(_highest(scores, 2 * width)):
                score = float(scores[parent, token])
                if token != self._end:
                    parents.append(parent)
                    longer.append(Path((*paths[parent].tokens, token), score))
                elif rank < width:
                    ended.append(Path(paths[parent].tokens, score))
                    is_best_ended |= rank == 0
            floor = max((path.score for path in ended), default=-np.inf) - margin
            paths = [path for path in longer[:width] if path.score > floor]
            if not paths or (is_best_ended and len(ended) >= width):
                break
            if step == most_tokens:
                ended += paths
                break
            sees = np.hstack([sees[parents[: len(paths)]], np.eye(len(paths), dtype=bool)])
            last = [path.tokens[-1] for path in paths]
            logits, past = self._network.decode(self._sound, past, last, sees, range(len(paths)))
        ended.sort(key=lambda path: -path.score)
        return [path for path in ended[:width] if path.score > ended[0].score - margin]


def _highest(scores: Floats, count: int) -> list[tuple[int, int]]:
    """The row and column of each, the highest first."""
    flat = scores.ravel()
    best = np.argpartition(flat, -count)[-count:]
    return [divmod(int(at), scores.shape[1]) for at in best[np.argsort(-flat[best])]]
