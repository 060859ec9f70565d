"""Vosk as a recogniser."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import vosk

from assistant.audio.clip import Wave, to_samples
from assistant.errors import UserError
from assistant.hearing.frames import RATE
from assistant.hearing.recogniser import Guess, weigh_by_spelling, with_words
from assistant.understanding import Expected

ALTERNATIVES = 5
UNKNOWN = "[unk]"
CLOSING_SILENCE = bytes(RATE // 2)


class Vosk:
    checks_wake_word = False

    def __init__(self, folder: Path, language: str) -> None:
        vosk.SetLogLevel(-1)
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # it raises nothing more exact
            raise UserError(f"{folder} does not hold a Vosk model.") from error
        self._between_words = "" if language == "zh" else " "
        self._grammar_for = lru_cache(1)(self._build_grammar)

    def take(self, samples: Wave, expected: Expected, glance: bool = False) -> VoskUtterance:
        return VoskUtterance(self, to_samples(samples).tobytes() + CLOSING_SILENCE, expected)

    def decode(self, sound: bytes, held_to: Expected | None = None) -> list[Guess]:
        grammar = [self._grammar_for(held_to)] if held_to else []
        decoder = vosk.KaldiRecognizer(self._model, RATE, *grammar)
        decoder.SetMaxAlternatives(ALTERNATIVES)
        decoder.AcceptWaveform(sound)
        found: list[dict[str, Any]] = json.loads(decoder.FinalResult()).get("alternatives", [])
        return [Guess(self._between_words.join(each["text"].split()), each["confidence"]) for each in found]

    def _build_grammar(self, expected: Expected) -> str:
        phrases = {self._in_known_words(text.lower()) for text in (*expected.names, *expected.words, UNKNOWN)}
        return json.dumps(sorted(phrases - {""}), ensure_ascii=False)

    def _in_known_words(self, phrase: str) -> str:
        """Vosk drops the words that it lacks. A compound, or Chinese, may split into words that it has."""
        words = []
        for rest in phrase.split():
            while rest:
                starts = (rest[:length] for length in range(len(rest), 0, -1))
                word = next((start for start in starts if self._model.vosk_model_find_word(start) >= 0), None)
                if word is None:
                    return ""
                words.append(word)
                rest = rest.removeprefix(word)
        return " ".join(words)


class VoskUtterance:
    def __init__(self, engine: Vosk, sound: bytes, expected: Expected) -> None:
        self._engine = engine
        self._sound = sound
        self._expected = expected

    def guesses(self) -> Sequence[Guess]:
        return self._free_guesses

    def held_guesses(self) -> Sequence[str]:
        return [guess.text for guess in self._engine.decode(self._sound, self._expected) if UNKNOWN not in guess.text]

    def weigh(self, text: str) -> float:
        return weigh_by_spelling(text, self.guesses())

    @cached_property
    def _free_guesses(self) -> list[Guess]:
        return with_words(self._engine.decode(self._sound))
