"""Whisper as a recogniser, on windows much shorter than the 30 s that it was trained on."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np

from assistant.audio.clip import Wave
from assistant.errors import UserError
from assistant.hearing.frames import RATE
from assistant.hearing.recogniser import Guess, Transcribed, Utterance
from assistant.hearing.spelling import letters
from assistant.hearing.whisper.encoder import Encoder
from assistant.hearing.whisper.tokens import Vocabulary
from assistant.hearing.whisper.writing import CLOSING_MARKS, tidied, written_like
from assistant.understanding import Expected

GLANCE_BEAM, CAREFUL_BEAM, LONG_BEAM = 3, 5, 2
LONG_SECONDS, LONGEST_SECONDS = 8, 14
# Each token of the prompt costs time, so a glance is told only the first names, and no cues.
GLANCE_PROMPT_TOKENS, CAREFUL_PROMPT_TOKENS = 48, 136
TOKENS_PER_SECOND, SPARE_TOKENS = 7, 6
MAX_LENGTH = 448
REMEMBERED_PIECES = 6
UNCLEAR_NATS_PER_TOKEN, UNCLEAR_NO_SPEECH = -1.2, 0.7

NUMBERS = tuple(map(str, range(101)))
CHINESE_LIST_MARK, CLEAR_LIST_SCORE = "、", -4.0
MARKS = ("%", "°", "'s")


class Whisper:
    checks_wake_word = True

    def __init__(self, folder: Path, language: str, threads: int) -> None:
        try:
            self.vocabulary = Vocabulary(folder / "tokenizer.json")
            self.model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
        except (OSError, RuntimeError, ValueError, KeyError) as error:
            raise UserError(f"{folder} does not hold a Whisper model in CTranslate2's format: {error}") from error
        if language != "en" and not self.model.is_multilingual:
            raise UserError(f"The model in {folder} knows only English. Set speech.model to one such as base.")
        task = [language, "transcribe"] if self.model.is_multilingual else []
        self.opening = [self.vocabulary.ids[f"<|{name}|>"] for name in ("startoftranscript", *task, "notimestamps")]
        self.full_stop = "。" if language == "zh" else "."
        self._language = language
        self._encoder = Encoder(self.model, folder)
        self.unexpected_tokens = lru_cache(1)(self._tokens_outside)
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

    def _tokens_outside(self, expected: Expected) -> list[int]:
        words = {*NUMBERS, *expected.words, *(word for name in expected.names for word in name.split())}
        # One spelling of each word and no punctuation, or the beam fills with versions of a single guess.
        spellings = {form for word in words for form in self._spellings(word)}
        allowed = {token for form in spellings for token in self.encode(form)}
        allowed |= {token for mark in MARKS for token in self.vocabulary.encode(mark)}
        return [token for token in range(self.vocabulary.end_of_text) if token not in allowed]

    def _spellings(self, word: str) -> set[str]:
        return {word.lower()} if self._language == "en" else {word, word.lower(), word.capitalize()}


class WhisperUtterance:
    def __init__(self, whisper: Whisper, encoded: Wave, seconds: float, expected: Expected, glance: bool) -> None:
        self._whisper = whisper
        self._states = encoded  # the view below does not keep it alive
        self._encoded = ctranslate2.StorageView.from_array(encoded)
        self._expected = expected
        if glance:
            self._prompt = whisper.prompt(expected.names, GLANCE_PROMPT_TOKENS)
        else:
            self._prompt = whisper.prompt((*expected.cues, *expected.names), CAREFUL_PROMPT_TOKENS)
        self._beam = GLANCE_BEAM if glance else CAREFUL_BEAM if seconds < LONG_SECONDS else LONG_BEAM
        self._most_tokens = SPARE_TOKENS + int(seconds * TOKENS_PER_SECOND)

    def guesses(self) -> Sequence[Guess]:
        return self._free_guesses

    def held_guesses(self) -> Sequence[str]:
        return self._held_guesses

    def weigh(self, text: str) -> float:
        # `align` does not weigh the end of a text, so half a sentence would beat the whole but for a closing mark.
        tokens = self._whisper.encode(text if text.endswith(CLOSING_MARKS) else text + self._whisper.full_stop)
        # `align` adds the prompt's last token itself. It is asked for no timings, so two frames are enough.
        (aligned,) = self._whisper.model.align(self._encoded, self._prompt[:-1], [tokens], 2)
        return float(np.log(np.maximum(aligned.text_token_probs, 1e-20)).sum())

    @cached_property
    def _held_guesses(self) -> list[str]:
        result = self._generate(suppress_tokens=[-1, *self._whisper.unexpected_tokens(self._expected)])
        texts = filter(None, map(self._text, result.sequences_ids))
        return [written_like(text, guess.text) for guess in self._free_guesses[:1] for text in texts]

    @cached_property
    def _free_guesses(self) -> list[Guess]:
        result = self._generate(return_scores=True, return_no_speech_prob=True)
        guesses = []
        for tokens, score in zip(result.sequences_ids, result.scores, strict=True):
            unclear = result.no_speech_prob > UNCLEAR_NO_SPEECH or score / (len(tokens) + 1) < UNCLEAR_NATS_PER_TOKEN
            if math.isfinite(score) and any(map(str.isalnum, text := self._text(tokens))):
                guesses.append(Guess(text, score, unclear or self._echoes_prompt(text)))
        return [] if guesses and _is_echoed_chinese(guesses[0]) else guesses

    def _echoes_prompt(self, text: str) -> bool:
        first, *others = re.split("[,、，]", text)
        lists = (set(map(letters, listed)) for listed in (self._expected.names, self._expected.cues))
        return bool(others) and any({letters(first), letters(others[0])} <= listed for listed in lists)

    def _generate(self, **options: Any) -> Any:
        # CTranslate2 writes at most half of max_length, and no more than what the prompt leaves of it.
        length = min(MAX_LENGTH, self._most_tokens + max(self._most_tokens, len(self._prompt)))
        (result,) = self._whisper.model.generate(
            self._encoded,
            [self._prompt],
            beam_size=self._beam,
            num_hypotheses=self._beam,
            length_penalty=0,
            max_length=length,
            **options,
        )
        return result

    def _text(self, tokens: list[int]) -> str:
        return tidied(self._whisper.vocabulary.decode(tokens))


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
