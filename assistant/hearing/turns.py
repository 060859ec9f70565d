"""Turn-taking, as a pure state machine. Every time is in milliseconds of audio, so a recording replays exactly.

No fixed silence ends a turn. The words are recognised at each pause, and they decide how long to wait.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from assistant.hearing.events import Failed, Idle, Stop, Woke
from assistant.hearing.spelling import letters
from assistant.understanding import Pace

WAIT_MS = {Pace.EARLY: 128, Pace.WHOLE: 704, Pace.OPEN: 992}
TURN_ENDS_MS = WAIT_MS[Pace.OPEN]
AFTER_WAKE_MS = 6000
LONGEST_MS = 32_000
"""A request of 30 s, and some to spare."""
LEAD_MS = 448
"""Kept from before speech is noticed, which can be late."""
SHORTEST_SPEECH_MS = 128
CAREFUL_AFTER_MS = 192
LONG_SPEECH_MS, LONG_SPEECH_PAUSE_MS = 6000, 384
"""Longer speech is no quick command, and costs too much to be recognised at every breath."""
STOP_SPAN_MS = 1600
TOO_LONG = "the request was longer than 30 s"


@dataclass(frozen=True)
class Reading:
    """What was made of the speech so far. Without a text, it was nothing that is meant for us."""

    text: str = ""
    pace: Pace = Pace.OPEN
    final: bool = True
    """A more careful look is not needed."""
    rivals: tuple[str, ...] = ()
    doubtful: bool = False
    recognise_ms: float = 0.0


@dataclass(frozen=True)
class Turn:
    start: int
    gives_up: int = 0
    """Until then, speech that comes to nothing leaves the turn open."""
    woke: int | None = None
    """When the wake word ended, if there was one."""
    spoken_ms: int = 0
    told: str = ""
    last_words: tuple[str, int] | None = None
    """The latest words to be settled, as letters, and when they ended."""
    only_stop: bool = False
    """It began while the assistant was sounding."""


@dataclass(frozen=True)
class Recognise:
    """Asks for a `Read`. An earlier one that has not been answered no longer matters."""

    turn: Turn
    end: int
    glance: bool


@dataclass(frozen=True)
class Tell:
    reading: Reading
    continues: bool
    speech_ended: int


Effect = Recognise | Tell | Woke | Stop | Failed | Idle


@dataclass(frozen=True)
class Asleep:
    pass


@dataclass(frozen=True)
class Waiting:
    turn: Turn


@dataclass(frozen=True)
class Speaking:
    turn: Turn
    until: int


@dataclass(frozen=True)
class Pausing:
    turn: Turn
    since: int
    asked: Recognise | None = None
    reading: Reading | None = None
    answered: bool = False


State = Asleep | Waiting | Speaking | Pausing


@dataclass(frozen=True)
class Tick:
    speech: bool
    sounding: bool = False
    needs_wake: bool = True
    murmured_ms: int = 0
    """Speech may have begun this long ago."""


@dataclass(frozen=True)
class Wake:
    word_ended: int


@dataclass(frozen=True)
class Listen:
    for_ms: int


@dataclass(frozen=True)
class Read:
    asked: Recognise
    reading: Reading


@dataclass(frozen=True)
class Cancel:
    pass


Input = Tick | Wake | Listen | Read | Cancel
Step = tuple[State, list[Effect]]


def step(state: State, given: Input, now: int) -> Step:
    match state, given:
        case _, Wake(word_ended):
            return Waiting(Turn(word_ended, now + AFTER_WAKE_MS, woke=word_ended)), [Woke()]
        case _, Cancel():
            return _end(state)
        case Speaking(turn) | Pausing(turn), Listen(for_ms) if not turn.only_stop:
            return replace(state, turn=replace(turn, gives_up=now + for_ms)), []
        case _, Listen(for_ms):
            return Waiting(Turn(now, now + for_ms)), []
        case Pausing(asked=asked), Read() if given.asked is asked:
            return _pause(_with_reading(state, given.reading), now)
        case _, Tick():
            return _tick(state, given, now)
    return state, []


def is_stalled(state: State, now: int) -> bool:
    """The turn would be over, were the recogniser not still at work. Further sound should wait for it."""
    return isinstance(state, Pausing) and state.asked is not None and now - state.since >= TURN_ENDS_MS


def _tick(state: State, tick: Tick, now: int) -> Step:
    began = now - tick.murmured_ms - LEAD_MS
    match state:
        case Asleep() if tick.speech and (tick.sounding or not tick.needs_wake):
            return Speaking(Turn(began, only_stop=tick.sounding), now), []
        case Waiting(turn) if tick.speech:
            return Speaking(replace(turn, start=max(turn.start, began)), now), []
        case Waiting(turn) if now >= turn.gives_up:
            return _end(state)
        case Speaking(turn) | Pausing(turn) if turn.only_stop and not tick.sounding and tick.speech:
            return Asleep(), []
        case Speaking(turn) | Pausing(turn) if tick.speech and now - turn.start >= LONGEST_MS:
            # Half a request is not acted on. Without a wake word, it is more likely a radio than a person.
            asleep, effects = _end(state)
            return asleep, effects if turn.woke is None else [Failed(TOO_LONG), *effects]
        case Speaking(turn, until) if tick.speech:
            return Speaking(replace(turn, spoken_ms=turn.spoken_ms + now - until), now), []
        case Speaking(turn, until):
            return _pause(Pausing(turn, until), now)
        case Pausing(turn) if tick.speech:
            return Speaking(turn, now), []
        case Pausing():
            return _pause(state, now)
    return state, []


def _with_reading(state: Pausing, reading: Reading) -> Pausing:
    state = replace(state, asked=None, reading=reading)
    turn, words = state.turn, letters(reading.text)
    if not reading.final:
        return state
    if turn.last_words and (words == turn.last_words[0] or (turn.told and not words)):
        # What broke the pause was a clatter, so the pause has lasted since those words.
        return replace(state, since=turn.last_words[1], answered=words == letters(turn.told))
    return replace(state, turn=replace(turn, last_words=(words, state.since))) if words else state


def _pause(state: Pausing, now: int) -> Step:
    turn, reading, quiet = state.turn, state.reading, now - state.since
    if state.asked:
        return state, []
    if turn.spoken_ms < SHORTEST_SPEECH_MS:
        return _come_to_nothing(state, now) if quiet >= CAREFUL_AFTER_MS else (state, [])
    if reading is None or not reading.final:
        return _ask(state, now)
    if turn.only_stop:
        return Asleep(), [Stop()] if reading.text else []
    if not reading.text or state.answered:
        return _come_to_nothing(state, now) if quiet >= TURN_ENDS_MS else (state, [])
    if quiet < WAIT_MS[reading.pace]:
        return state, []
    answered = replace(state, turn=replace(turn, told=reading.text, gives_up=0), answered=True)
    return answered, [Tell(reading, bool(turn.told), state.since)]


def _ask(state: Pausing, now: int) -> Step:
    turn = state.turn
    if turn.only_stop:
        turn = replace(turn, start=max(turn.start, now - STOP_SPAN_MS))
    is_long = now - turn.start > LONG_SPEECH_MS
    glance = state.reading is None and not is_long
    if not glance and now - state.since < (LONG_SPEECH_PAUSE_MS if is_long else CAREFUL_AFTER_MS):
        return state, []
    asked = Recognise(turn, now, glance)
    return replace(state, asked=asked), [asked]


def _come_to_nothing(state: Pausing, now: int) -> Step:
    """Nothing more will be made of this speech."""
    turn = state.turn
    if now >= turn.gives_up:
        return _end(state)
    if turn.told:
        return Waiting(Turn(now, turn.gives_up)), []
    # A blip may have been the first syllable, so its sound is kept.
    return Waiting(replace(turn, start=now if state.reading else turn.start, spoken_ms=0)), []


def _end(state: State) -> Step:
    was_listening = not isinstance(state, Asleep) and not state.turn.only_stop
    return Asleep(), [Idle()] if was_listening else []
