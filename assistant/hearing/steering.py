"""Chooses among a recogniser's guesses by what this home can be asked, for any engine.

The engine always guesses freely first. A request may take the place of its best guess only if the sound supports
it nearly as well, so that other talk is never forced into a command.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import islice

import numpy as np

from assistant.hearing.recogniser import Clip, Guess
from assistant.hearing.repair import phrasebook
from assistant.hearing.spelling import WORD, likeness, sound_of
from assistant.understanding import Expected, Verdict

Judge = Callable[[str], Verdict]

# In nats: how much less likely than the best free guess a request may be.
ACTION_LOSS, QUESTION_LOSS, UNLIKE_LOSS = 2.3, 6.0, 1.0
SAME_SOUND_CREDIT = 2.5
# And how much likelier than the next meaning, to be acted on: at all, if it is shaky, and at a glance.
RIVAL_MARGIN, SHAKY_MARGIN, PLAIN_MARGIN = 0.7, 1.8, 2.5
SHAKY_SCORE = -3.2
"""Of Whisper's. A command that it scores lower than this is often misheard."""
LEAST_LIKENESS = 0.6

MOST_REPAIRS = 16
MOST_WEIGHED = 3
MOST_STRANGE_WORDS = 2
LONGEST_REQUEST_CHARACTERS = 120


@dataclass(frozen=True)
class Choice:
    guess: Guess
    verdict: Verdict
    rivals: tuple[str, ...] = ()
    loss: float = 0.0
    lead: float = math.inf

    @property
    def is_shaky(self) -> bool:
        return self.guess.score < SHAKY_SCORE and not self.verdict.free_text

    @property
    def is_plain(self) -> bool:
        """It took little steering, and nothing else came close."""
        is_clear = not self.guess.unclear and not (self.verdict.acts and self.is_shaky)
        return is_clear and self.loss <= ACTION_LOSS and self.lead >= PLAIN_MARGIN


def choose(clip: Clip, judge: Judge, expected: Expected, search: bool) -> Choice | None:
    """With `search`, look beyond the free guesses if need be, which takes longer. None for silence."""
    guesses = list(clip.guesses())
    if not guesses:
        return None
    judge = cache(judge)
    best = guesses[0]
    as_said = Choice(best, judge(best.text))
    if as_said.verdict.free_text or len(best.text) > LONGEST_REQUEST_CHARACTERS:
        return as_said
    if search and not _is_request(as_said.verdict):
        guesses += _further_guesses(clip, judge, expected)
    requests = [guess for guess in guesses if _may_stand_for(guess, as_said, judge(guess.text))]
    if not requests:
        return as_said
    (winner, likelihood), *others = _by_meaning(requests, judge)
    margin = SHAKY_MARGIN if winner.score < SHAKY_SCORE and judge(winner.text).acts else RIVAL_MARGIN
    rivals = tuple(rival.text for rival, theirs in others if likelihood - theirs < margin)
    lead = likelihood - others[0][1] if others else math.inf
    return Choice(winner, judge(winner.text), rivals, best.score - winner.score, lead)


def _is_request(verdict: Verdict) -> bool:
    return verdict.meaning is not None and not verdict.refused


def _may_stand_for(guess: Guess, as_said: Choice, verdict: Verdict) -> bool:
    best = as_said.guess
    if not _is_request(verdict) or (as_said.verdict.meaning is None and _lacks_an_inner_word(guess.text, best.text)):
        return False
    limit = ACTION_LOSS if verdict.acts or verdict.free_text or as_said.verdict.refused else QUESTION_LOSS
    if sound_of(guess.text) == sound_of(best.text):
        limit += SAME_SOUND_CREDIT
    elif likeness(guess.text, best.text) < LEAST_LIKENESS:
        limit = 0 if best.unclear else UNLIKE_LOSS
    return best.score - guess.score <= limit


def _lacks_an_inner_word(text: str, heard: str) -> bool:
    """For "turn on the fog light" names a light that this home lacks, and must not become "turn on the light"."""
    words, all_words = WORD.findall(text.lower()), WORD.findall(heard.lower())
    inner = range(1, len(all_words) - 1)
    return any(len(all_words[at]) > 2 and words == all_words[:at] + all_words[at + 1 :] for at in inner)


def _further_guesses(clip: Clip, judge: Judge, expected: Expected) -> list[Guess]:
    """Requests that the engine did not think of by itself, held against the sound."""
    free, book = clip.guesses(), phrasebook(expected)
    repairs = [*book.with_one_swap(free[0].text)[:MOST_REPAIRS], *(book.respelt(guess.text) for guess in free)]
    # With no strange word, holding the engine would change nothing. With many, this was no command.
    held = clip.held_guesses() if 0 < book.strange_words(free[0].text) <= MOST_STRANGE_WORDS else []
    known = {judge(guess.text).meaning for guess in free}
    alike = (text for text in (*held, *repairs) if likeness(text, free[0].text) >= LEAST_LIKENESS)
    fresh: dict[Hashable, str] = {}
    for text in alike:
        verdict = judge(text)
        if _is_request(verdict) and not verdict.free_text and verdict.meaning not in known:
            fresh.setdefault(verdict.meaning, text)
    return [Guess(text, clip.weigh(text), free[0].unclear) for text in islice(fresh.values(), MOST_WEIGHED)]


def _by_meaning(guesses: Iterable[Guess], judge: Judge) -> list[tuple[Guess, float]]:
    """The best wording of each meaning, with the likelihood of all its wordings. The likeliest comes first."""
    wordings: dict[Hashable, list[Guess]] = {}
    for guess in sorted(guesses, key=lambda guess: -guess.score):
        wordings.setdefault(judge(guess.text).meaning, []).append(guess)
    totals = [(same[0], float(np.logaddexp.reduce([guess.score for guess in same]))) for same in wordings.values()]
    return sorted(totals, key=lambda total: -total[1])
