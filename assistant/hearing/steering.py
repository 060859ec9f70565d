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

from assistant.hearing.recogniser import Guess, Utterance
from assistant.hearing.repair import Phrasebook, phrasebook
from assistant.hearing.spelling import WORD, differing_words, likeness, sound_of
from assistant.understanding import Expected, Verdict

Judge = Callable[[str], Verdict]

# In nats: how much less likely than the best free guess a request may be.
ACTION_LOSS, QUESTION_LOSS = 2.3, 6.0
UNLIKE_WORD_LOSS, UNLIKE_SENTENCE_LOSS = 1.5, 1.0
SAME_SOUND_CREDIT = 2.5
# And how much likelier than the next meaning, to be acted on without a question, or at a glance.
RIVAL_MARGIN, SHAKY_MARGIN, SHAKY_NUMBER_MARGIN = 0.7, 1.8, 3.0
PLAIN_MARGIN = 2.5
SHAKY_SCORE, SHAKY_NUMBER_SCORE = -3.2, -2.4
"""Of Whisper's. A command that it scores lower is often misheard; a number sooner, as any other would fit too."""
LEAST_WORD_LIKENESS, LEAST_SENTENCE_LIKENESS = 0.5, 0.6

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
    def has_shaky_number(self) -> bool:
        return self.guess.score < SHAKY_NUMBER_SCORE and any(map(str.isdigit, self.guess.text))

    @property
    def is_shaky(self) -> bool:
        return (self.guess.score < SHAKY_SCORE or self.has_shaky_number) and not self.verdict.free_text

    @property
    def is_plain(self) -> bool:
        """It took little steering, and nothing else came close."""
        is_clear = not self.guess.unclear and not (self.verdict.acts and self.is_shaky)
        return is_clear and self.loss <= ACTION_LOSS and self.lead >= PLAIN_MARGIN

    @property
    def needed_lead(self) -> float:
        if not (self.verdict.acts and self.is_shaky):
            return RIVAL_MARGIN
        return SHAKY_NUMBER_MARGIN if self.has_shaky_number else SHAKY_MARGIN


def choose(utterance: Utterance, judge: Judge, expected: Expected, search: bool) -> Choice | None:
    """With `search`, look beyond the free guesses if need be, which takes longer. None for silence."""
    guesses = list(utterance.guesses())
    if not guesses:
        return None
    judge, book = cache(judge), phrasebook(expected)
    as_said = Choice(guesses[0], judge(guesses[0].text))
    if as_said.verdict.free_text or len(as_said.guess.text) > LONGEST_REQUEST_CHARACTERS:
        return as_said
    if search and (not _is_request(as_said.verdict) or as_said.has_shaky_number):
        guesses += _further_guesses(utterance, judge, book)
    requests = [Choice(guess, judge(guess.text)) for guess in guesses if _is_request(judge(guess.text))]
    eligible = [request for request in requests if _may_stand_for(request, as_said, book)]
    if not eligible:
        return as_said
    (winner, likelihood), *others = _by_meaning(eligible)
    if winner.has_shaky_number:  # even a number that could not win is reason to ask
        others = _by_meaning(request for request in requests if request.verdict.meaning != winner.verdict.meaning)
    rivals = tuple(rival.guess.text for rival, theirs in others if likelihood - theirs < winner.needed_lead)
    lead = likelihood - others[0][1] if others else math.inf
    return Choice(winner.guess, winner.verdict, rivals, as_said.guess.score - winner.guess.score, lead)


def _is_request(verdict: Verdict) -> bool:
    return verdict.meaning is not None and not verdict.refused


def _may_stand_for(request: Choice, as_said: Choice, book: Phrasebook) -> bool:
    text, heard = request.guess.text, as_said.guess.text
    if as_said.verdict.meaning is None and _lacks_an_inner_word(text, heard):
        return False
    # Understanding forgives a slip in a name too, and two such leaps can end at any device.
    is_new_command = request.verdict.acts and not request.verdict.free_text and not _is_request(as_said.verdict)
    if is_new_command and book.strange_words(differing_words(text, heard)[0]):
        return False
    return as_said.guess.score - request.guess.score <= _allowed_loss(request, as_said)


def _allowed_loss(request: Choice, as_said: Choice) -> float:
    text, heard, verdict = request.guess.text, as_said.guess.text, request.verdict
    usual = ACTION_LOSS if verdict.acts or verdict.free_text or as_said.verdict.refused else QUESTION_LOSS
    if sound_of(text) == sound_of(heard):
        return usual + SAME_SOUND_CREDIT
    if likeness(text, heard) < LEAST_SENTENCE_LIKENESS:
        return 0 if as_said.guess.unclear else UNLIKE_SENTENCE_LOSS
    new_words, old_words = differing_words(text, heard)
    if verdict.acts and new_words and likeness(new_words, old_words) < LEAST_WORD_LIKENESS:
        return UNLIKE_WORD_LOSS
    return usual


def _lacks_an_inner_word(text: str, heard: str) -> bool:
    """For "turn on the fog light" names a light that this home lacks, and must not become "turn on the light"."""
    words, all_words = WORD.findall(text.lower()), WORD.findall(heard.lower())
    inner = range(1, len(all_words) - 1)
    return any(len(all_words[at]) > 2 and words == all_words[:at] + all_words[at + 1 :] for at in inner)


def _further_guesses(utterance: Utterance, judge: Judge, book: Phrasebook) -> list[Guess]:
    """Requests that the engine did not think of by itself, held against the sound."""
    free = utterance.guesses()
    best = free[0]
    # With many strange words, this was no command.
    held = utterance.held_guesses() if book.strange_words(best.text) <= MOST_STRANGE_WORDS else []
    repairs = [*book.with_one_swap(best.text)[:MOST_REPAIRS], *(book.respelt(guess.text) for guess in free)]
    alike = (text for text in repairs if likeness(text, best.text) >= LEAST_SENTENCE_LIKENESS)
    known = {judge(guess.text).meaning for guess in free}
    fresh: dict[Hashable, str] = {}
    for text in (*held, *alike):
        verdict = judge(text)
        if _is_request(verdict) and not verdict.free_text and verdict.meaning not in known:
            fresh.setdefault(verdict.meaning, text)
    return [Guess(text, utterance.weigh(text), best.unclear) for text in islice(fresh.values(), MOST_WEIGHED)]


def _by_meaning(requests: Iterable[Choice]) -> list[tuple[Choice, float]]:
    """The best wording of each meaning, with the likelihood of all its wordings. The likeliest comes first."""
    wordings: dict[Hashable, list[Choice]] = {}
    for request in sorted(requests, key=lambda request: -request.guess.score):
        wordings.setdefault(request.verdict.meaning, []).append(request)
    totals = [(same[0], float(np.logaddexp.reduce([each.guess.score for each in same]))) for same in wordings.values()]
    return sorted(totals, key=lambda total: -total[1])
