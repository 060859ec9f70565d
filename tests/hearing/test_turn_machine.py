from hypothesis import given
from hypothesis import strategies as st

from assistant.hearing import Failed, Idle, Stop, Woke, turns
from assistant.hearing.frames import FRAME_MS
from assistant.hearing.turns import Asleep, Cancel, Listen, Read, Reading, Recognise, Tell, Tick, Wake
from assistant.understanding import Pace

LIGHT = Reading("desk lamp on", Pace.EARLY)
LIGHTS = Reading("lights off", Pace.WHOLE)
FRAGMENT = Reading("turn off the", Pace.OPEN)


class Run:
    """The machine, with a recogniser that gives `reading` after `delay` ms."""

    def __init__(self, reading=LIGHT, delay=0, needs_wake=False):
        self.reading, self.delay, self.needs_wake = reading, delay, needs_wake
        self.state, self.now, self.sounding = Asleep(), 0, False
        self.log, self.asked = [], None

    def give(self, given):
        self.state, effects = turns.step(self.state, given, self.now)
        self.log += [(self.now, effect) for effect in effects]
        self.asked = next((effect for effect in effects if isinstance(effect, Recognise)), self.asked)
        return self

    def _pass(self, ms, speech):
        for _ in range(ms // FRAME_MS):
            self.now += FRAME_MS
            self.give(Tick(speech, self.sounding, self.needs_wake))
            if self.asked and (self.now - self.asked.end >= self.delay or turns.is_stalled(self.state, self.now)):
                asked, self.asked = self.asked, None
                self.give(Read(asked, self.reading))
        return self

    def speak(self, ms=960):
        return self._pass(ms, True)

    def pause(self, ms):
        return self._pass(ms, False)

    def wake(self):
        return self.give(Wake(self.now))

    def all(self, kind):
        return [effect for _, effect in self.log if isinstance(effect, kind)]


def test_a_harmless_whole_request_is_told_after_a_short_pause():
    assert Run(LIGHT).speak().pause(128).all(Tell) == [Tell(LIGHT, False, 960)]


def test_a_hesitation_of_half_a_second_does_not_end_other_requests():
    run = Run(LIGHTS).speak().pause(576).speak().pause(2000)
    assert [tell.continues for tell in run.all(Tell)] == [False]
    assert run.all(Recognise)[-1].turn.start < 0


def test_speech_within_a_second_continues_the_turn_and_later_speech_does_not():
    run = Run(LIGHT).speak().pause(900)
    run.reading = Reading("desk lamp on in an hour", Pace.WHOLE)
    run.speak().pause(1100).speak().pause(1100)
    assert [tell.continues for tell in run.all(Tell)] == [False, True, False]


def test_a_clatter_in_the_pause_neither_delays_the_request_nor_keeps_the_turn_open():
    run = Run(LIGHTS).speak().pause(480).speak(192).pause(320)
    assert (run.all(Tell), run.all(Idle)) == ([Tell(LIGHTS, False, 960)], [Idle()])


def test_a_glance_that_settles_nothing_is_followed_by_a_careful_look_at_more_sound():
    run = Run(Reading(final=False)).speak().pause(96)
    run.reading = LIGHTS
    glance, careful = run.pause(1000).all(Recognise)
    assert (glance.glance, careful.glance) == (True, False)
    assert careful.end > glance.end


def test_the_request_may_come_seconds_after_the_wake_word_and_a_cough():
    run = Run(Reading(), needs_wake=True).wake().pause(500).speak(320).pause(2000)
    run.reading = LIGHT
    assert len(run.speak().pause(1100).all(Tell)) == len(run.all(Idle)) == 1


def test_a_wake_word_with_nothing_after_it_ends_in_silence():
    assert [effect for _, effect in Run(needs_wake=True).wake().speak(64).pause(7000).log] == [Woke(), Idle()]


def test_an_answer_needs_no_wake_word_even_if_the_question_ended_within_the_turn():
    run = Run(needs_wake=True).wake().speak().pause(320).give(Listen(5000)).pause(2000).speak().pause(1100)
    assert [tell.continues for tell in run.all(Tell)] == [False, False]
    assert len(run.all(Idle)) == 1


def test_while_sounding_speech_can_only_be_a_stop():
    run = Run(Reading("stop"))
    run.sounding = True
    run.speak().pause(1100)
    assert (run.all(Stop), run.all(Tell), run.all(Idle)) == ([Stop()], [], [])


def test_a_request_of_thirty_seconds_is_told_and_a_longer_one_is_refused():
    assert len(Run(FRAGMENT, needs_wake=True).wake().speak(30_000).pause(1100).all(Tell)) == 1
    endless = Run(FRAGMENT, needs_wake=True).wake().speak(60_000).pause(1100)
    assert (endless.all(Tell), len(endless.all(Failed))) == ([], 1)


readings = st.builds(Reading, st.sampled_from(["", "words"]), st.sampled_from(Pace), st.booleans())
moves = st.lists(
    st.tuples(st.sampled_from(["speak", "pause"]), st.integers(0, 2500))
    | st.tuples(st.just("reading"), readings)
    | st.tuples(st.just("sounding"), st.booleans())
    | st.tuples(st.just("give"), st.sampled_from([Listen(3000), Cancel()]))
    | st.tuples(st.just("wake")),
    max_size=25,
)


def played(moves, delay, needs_wake):
    run = Run(delay=delay, needs_wake=needs_wake)
    for name, *values in moves:
        if name in ("reading", "sounding"):
            setattr(run, name, *values)
        else:
            getattr(run, name)(*values)
    return run


@given(moves, st.integers(0, 3000), st.booleans())
def test_silence_ends_every_turn_and_says_so(moves, delay, needs_wake):
    run = played(moves, delay, needs_wake)
    run.reading = FRAGMENT
    assert run.pause(10_000).state == Asleep()
    reported = run.all(Woke | Tell | Idle)
    assert not reported or reported[-1] == Idle()


@given(moves, st.integers(0, 3000), st.booleans())
def test_only_final_words_are_told_once_each_and_never_before_their_wait(moves, delay, needs_wake):
    run = played(moves, delay, needs_wake)
    tells = [(now, effect) for now, effect in run.log if isinstance(effect, Tell)]
    assert len({tell.speech_ended for _, tell in tells}) == len(tells)
    for now, tell in tells:
        assert tell.reading.text and tell.reading.final
        assert now - tell.speech_ended >= turns.WAIT_MS[tell.reading.pace]


@given(moves, st.integers(0, 3000), st.booleans())
def test_a_continuation_follows_words_of_the_same_turn(moves, delay, needs_wake):
    reported = played(moves, delay, needs_wake).all(Woke | Tell | Idle)
    for before, effect in zip([Idle(), *reported], reported, strict=False):
        assert not (isinstance(effect, Tell) and effect.continues) or isinstance(before, Tell)


@given(moves, st.integers(0, 3000))
def test_nothing_is_told_without_a_wake_word_or_an_invitation(moves, delay):
    uninvited = [move for move in moves if move[0] not in ("wake", "give")]
    assert played(uninvited, delay, needs_wake=True).all(Tell) == []
