"""Whisper as a recogniser, on windows much shorter than the 30 s that it was trained on."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from assistant.audio.clip import Wave
from assistant.errors import UserError
from assistant.hearing.frames import RATE
from assistant.hearing.recogniser import Guess, Transcribed, Utterance
from assistant.hearing.spelling import letters
from assistant.hearing.whisper.encoder import Encoder
from assistant.hearing.whisper.network import Floats, Memory, Network
from assistant.hearing.whisper.search import Decoding
from assistant.hearing.whisper.tokens import TOKENIZER_FILE, Vocabulary
from assistant.hearing.whisper.writing import CLOSING_MARKS, tidied, written_like
from assistant.understanding import Expected

GLANCE_BEAM, CAREFUL_BEAM, LONG_BEAM = 3, 5, 2
LONG_SECONDS, LONGEST_SECONDS = 8, 14
# Each token of the prompt costs time, so a glance is told only the first names, and no cues.
GLANCE_PROMPT_TOKENS, CAREFUL_PROMPT_TOKENS = 48, 136
TOKENS_PER_SECOND, SPARE_TOKENS = 7, 6
# In nats. Steering could do nothing with a guess that is this much less likely than the best.
GLANCE_MARGIN, CAREFUL_MARGIN = 5.0, 12.0
LONGEST_WEIGHED_TOKENS = 300
"""With the prompt, they must fit the decoder's 448 positions."""
REMEMBERED_PIECES = 6
UNCLEAR_NATS_PER_TOKEN, UNCLEAR_NO_SPEECH = -1.2, 0.7

NUMBERS = tuple(map(str, range(101)))
CHINESE_LIST_MARK, CLEAR_LIST_SCORE = "、", -4.0
MARKS = ("%", "°", "'s")


class Whisper:
    checks_wake_word = True

    def __init__(self, folder: Path, language: str, threads: int) -> None:
        try:
            self.vocabulary = Vocabulary(folder / TOKENIZER_FILE)
            self.network = Network(folder, threads)
            self._encoder = Encoder(self.network, folder)
        except Exception as error:
            raise UserError(f"{folder} does not hold a whole Whisper model: {error}") from error
        if language != "en" and not self.network.is_multilingual:
            raise UserError(f"The model in {folder} knows only English. Set speech.model to one such as base.")
        task = [language, "transcribe"] if self.network.is_multilingual else []
        self.opening = [self.vocabulary.ids[f"<|{name}|>"] for name in ("startoftranscript", *task, "notimestamps")]
        self.full_stop = "。" if language == "zh" else "."
        self._language = language
        self.any_words = self._allowing(range(self.vocabulary.end_of_text))
        self.expected_words = lru_cache(1)(self._expected_words)
        # Long speech is recognised at each of its pauses, but its earlier pieces stay the same.
        self._words_in = lru_cache(REMEMBERED_PIECES)(self._recognise_piece)

    def take(self, samples: Wave, expected: Expected, glance: bool = False) -> Utterance:
        if len(samples) > LONGEST_SECONDS * RATE:
            texts = (self._words_in(piece.tobytes(), expected) for piece in _pieces(samples))
            return Transcribed(" ".join(filter(None, texts)))
        encoded = self._encoder.glance(samples) if glance else self._encoder.encode(samples)
        return WhisperUtterance(self, encoded, len(samples) / RATE, expected, glance)

    def _recognise_piece(self, piece: bytes, expected: Expected) -> str:
        guesses = self.take(np.frombuffer(piece, np.float32), expected).guesses()
        return guesses[0].text if guesses else ""

    def prompt(self, names: Sequence[str], limit: int) -> list[int]:
        """Names and single words only: an example sentence would be echoed when the sound is unclear."""
        between = CHINESE_LIST_MARK if self._language == "zh" else ", "
        tokens: list[int] = []
        for name in names:
            # English requests come out better after names in lower case, as they would be in a sentence.
            spelt = name.lower() if self._language == "en" else name
            more = self.encode(spelt) if not tokens else self.vocabulary.encode(between + spelt)
            if len(tokens) + len(more) > limit:
                break
            tokens += more
        if not tokens:
            return self.opening
        return [self.vocabulary.ids["<|startofprev|>"], *tokens, *self.vocabulary.encode(self.full_stop), *self.opening]

    def encode(self, text: str) -> list[int]:
        """As Whisper would begin to write it."""
        return self.vocabulary.encode(text if self._language == "zh" else f" {text}")

    def _expected_words(self, expected: Expected) -> Floats:
        words = {*NUMBERS, *expected.words, *(word for name in expected.names for word in name.split())}
        # One spelling of each word and no punctuation, or the beam fills with versions of a single guess.
        spellings = {form for word in words for form in self._spellings(word)}
        allowed = {token for form in spellings for token in self.encode(form)}
        allowed |= {token for mark in MARKS for token in self.vocabulary.encode(mark)}
        return self._allowing(allowed)

    def _allowing(self, tokens: Iterable[int]) -> Floats:
        """Less those that Whisper keeps for sounds other than speech."""
        bias = np.full(len(self.vocabulary.tokens), -np.inf, np.float32)
        bias[[*tokens, self.vocabulary.end_of_text]] = 0
        bias[self.network.never_written] = -np.inf
        return bias

    def _spellings(self, word: str) -> set[str]:
        return {word.lower()} if self._language == "en" else {word, word.lower(), word.capitalize()}


class WhisperUtterance:
    def __init__(self, whisper: Whisper, sound: Memory, seconds: float, expected: Expected, glance: bool) -> None:
        self._whisper = whisper
        self._sound = sound
        self._expected = expected
        if glance:
            self._prompt = whisper.prompt(expected.names, GLANCE_PROMPT_TOKENS)
        else:
            self._prompt = whisper.prompt((*expected.cues, *expected.names), CAREFUL_PROMPT_TOKENS)
        self._beam = GLANCE_BEAM if glance else CAREFUL_BEAM if seconds < LONG_SECONDS else LONG_BEAM
        self._margin = GLANCE_MARGIN if glance else CAREFUL_MARGIN
        self._most_tokens = SPARE_TOKENS + int(seconds * TOKENS_PER_SECOND)

    def guesses(self) -> Sequence[Guess]:
        return self._free_guesses

    def held_guesses(self) -> Sequence[str]:
        return self._held_guesses

    def weigh(self, text: str) -> float:
        # The end of the text is not weighed, so half a sentence would beat the whole but for a closing mark.
        closed = text if text.endswith(CLOSING_MARKS) else text + self._whisper.full_stop
        return self._decoding.score(self._whisper.encode(closed)[:LONGEST_WEIGHED_TOKENS])

    @cached_property
    def _decoding(self) -> Decoding:
        return Decoding(self._whisper.network, self._whisper.vocabulary, self._sound, self._prompt)

    @cached_property
    def _held_guesses(self) -> list[str]:
        texts = [text for text, _, _ in self._search(self._whisper.expected_words(self._expected)) if text]
        return [written_like(text, guess.text) for guess in self._free_guesses[:1] for text in texts]

    @cached_property
    def _free_guesses(self) -> list[Guess]:
        is_noise = self._decoding.no_speech_probability > UNCLEAR_NO_SPEECH
        guesses = [
            Guess(text, score, is_noise or score / (tokens + 1) < UNCLEAR_NATS_PER_TOKEN or self._echoes_prompt(text))
            for text, score, tokens in self._search(self._whisper.any_words)
            if any(map(str.isalnum, text))
        ]
        return [] if guesses and _is_echoed_chinese(guesses[0]) else guesses

    def _echoes_prompt(self, text: str) -> bool:
        first, *others = re.split("[,、，]", text)
        lists = (set(map(letters, listed)) for listed in (self._expected.names, self._expected.cues))
        return bool(others) and any({letters(first), letters(others[0])} <= listed for listed in lists)

    def _search(self, allowed: Floats) -> list[tuple[str, float, int]]:
        """Each text, with its score and its number of tokens."""
        paths = self._decoding.search(self._beam, self._most_tokens, allowed, self._margin)
        return [(tidied(self._whisper.vocabulary.decode(path.tokens)), path.score, len(path.tokens)) for path in paths]


def _pieces(samples: Wave) -> Iterator[Wave]:
    """The encoder's time and memory grow with the square of its window, so long speech is cut where it is quiet."""
    tenth = RATE // 10
    while len(samples) > LONGEST_SECONDS * RATE:
        places = range(LONGEST_SECONDS * RATE // 2, (LONGEST_SECONDS - 2) * RATE, tenth)
        loudness = [np.abs(samples[place - tenth : place + tenth]).sum() for place in places]
        piece, samples = np.split(samples, [places[int(np.argmin(loudness))]])
        yield piece
    yield samples


def _is_echoed_chinese(guess: Guess) -> bool:
    """A list is seldom said, and one that echoes the prompt's names can read as a command."""
    return CHINESE_LIST_MARK in guess.text and guess.score < CLEAR_LIST_SCORE
