from dataclasses import dataclass, field

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.hearing.recogniser import Guess, Transcribed
from assistant.hearing.repair import Phrasebook
from assistant.hearing.spelling import letters, without_wake_word
from assistant.hearing.steering import choose
from assistant.hearing.whisper.writing import without_repeats
from assistant.understanding import Expected, Pace, Verdict

HOME = Expected(("Bed light", "Back door"), frozenset({"to", "the", "is", "open"}))
VERDICTS = {
    "bedlightto50": Verdict(Pace.EARLY, 50, acts=True),
    "bedlightto30": Verdict(Pace.EARLY, 30, acts=True),
    "thebedlightto30": Verdict(Pace.EARLY, 30, acts=True),
    "bedlitto50": Verdict(Pace.EARLY, 50, acts=True),
    "isthebackdooropen": Verdict(Pace.EARLY, "question"),
    "notebuybadlight": Verdict(Pace.OPEN, "note", free_text=True, acts=True),
    "notebuybedlight": Verdict(Pace.OPEN, "other note", free_text=True, acts=True),
}


def judge(text):
    return VERDICTS.get(letters(text), Verdict(Pace.OPEN))


@dataclass
class Scripted:
    free: dict
    held: dict = field(default_factory=dict)

    def guesses(self):
        return [Guess(text, score) for text, score in self.free.items()]

    def held_guesses(self):
        return list(self.held)

    def weigh(self, text):
        return self.held.get(text, -50)


def chosen(free, held=None):
    choice = choose(Scripted(free, held or {}), judge, HOME, search=True)
    return (choice.guess.text, *choice.rivals)


def test_a_close_guess_that_is_a_request_beats_one_that_is_not():
    assert chosen({"It's the back door open.": -1, "Is the back door open?": -2}) == ("Is the back door open?",)


def test_close_guesses_that_would_do_different_things_are_rivals():
    assert chosen({"Bed light to 50": -1, "Bed light to 30": -1.2}) == ("Bed light to 50", "Bed light to 30")
    assert chosen({"Bed light to 50": -1, "Bed light to 30": -4}) == ("Bed light to 50",)


def test_two_wordings_of_one_request_are_not_rivals():
    assert chosen({"Bed light to 30": -1, "The bed light to 30": -1}) == ("Bed light to 30",)


def test_a_held_guess_counts_only_if_the_sound_supports_it():
    assert chosen({"Bad lie to 50": -1}, {"Bed light to 50": -3}) == ("Bed light to 50",)
    assert chosen({"Bad lie to 50": -1}, {"Bed light to 50": -15}) == ("Bad lie to 50",)


def test_a_word_that_the_home_lacks_is_not_just_left_out():
    assert chosen({"Bed fog light to 50": -1, "Bed light to 50": -2}) == ("Bed fog light to 50",)


def test_a_shaky_number_is_asked_about_even_if_its_rival_was_not_among_the_guesses():
    assert chosen({"Bed light to 30": -3}, {"Bed light to 50": -5.6}) == ("Bed light to 30", "Bed light to 50")
    assert chosen({"Bed light to 30": -1}, {"Bed light to 50": -3.6}) == ("Bed light to 30",)


def test_a_shaky_number_is_not_acted_on_at_a_glance():
    assert not choose(Scripted({"Bed light to 30": -2.7}), judge, HOME, search=False).is_plain
    assert choose(Scripted({"Bed light to 30": -1.2}), judge, HOME, search=False).is_plain


def test_a_name_that_the_home_lacks_needs_better_proof_to_become_an_unlike_one():
    assert chosen({"Shore light to 50": -1, "Bed light to 50": -3}) == ("Shore light to 50",)
    assert chosen({"Bad light to 50": -1, "Bed light to 50": -3}) == ("Bed light to 50",)


def test_a_lesser_guess_does_not_count_if_it_too_needs_a_slip_forgiven():
    assert chosen({"Bed lid to 50": -1, "Bed lit to 50": -1.5}) == ("Bed lid to 50",)


def test_free_text_stays_as_it_was_said():
    assert chosen({"Note buy bad light": -1, "Note buy bed light": -1.1}) == ("Note buy bad light",)


def test_a_lone_transcript_has_a_slip_in_a_name_put_right_but_not_another_name():
    assert choose(Transcribed("bad light to 50"), judge, HOME, True).guess.text == "bed light to 50"
    assert choose(Transcribed("pool light to 50"), judge, HOME, True).guess.text == "pool light to 50"


@pytest.mark.parametrize(
    ("heard", "kept"),
    [
        ("Lights on. Lights on. Lights", "Lights on."),
        ("next, next, next,", "next,"),
        ("Set it to 20, 5%.", "Set it to 20, 5%."),
        ("Turn on the lamp, turn on the fan.", "Turn on the lamp, turn on the fan."),
        ("Lamp to 20. Lamp to 30.", "Lamp to 20. Lamp to 30."),
        ("开灯。开灯。", "开灯。"),
    ],
)
def test_repeats_are_cut_and_nothing_else(heard, kept):
    assert without_repeats(heard) == kept


@pytest.mark.parametrize(
    ("heard", "kept"),
    [("Hey Jarvis, lamp on", "lamp on"), ("Jarvis. Stop", "Stop"), ("Jarvis!", ""), ("Call Jarvis", "Call Jarvis")],
)
def test_the_wake_word_is_taken_off_the_front(heard, kept):
    assert without_wake_word(heard, "Hey Jarvis") == kept


@given(st.text(max_size=60))
def test_any_text_is_only_ever_shortened_or_given_a_name(text):
    assert text.startswith(without_repeats(text))
    assert text.endswith(without_wake_word(text, "Alexa"))
    assert all("bed light" in version.lower() for version in Phrasebook(Expected(("Bed light",))).with_one_swap(text))


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("Starte den Staublauger im Rohnzimmer.", "Starte den staubsauger im wohnzimmer."),
        ("大开卧室床帘", "打开卧室窗帘"),
        ("Starte den Staubsauger um 20", "Starte den Staubsauger um 20"),
    ],
)
def test_several_slips_are_respelt_at_once(heard, meant):
    names = ("Staubsauger", "Wohnzimmer", "卧室", "窗帘")
    assert Phrasebook(Expected(names, frozenset({"starte", "den", "im", "um", "打开"}))).respelt(heard) == meant
