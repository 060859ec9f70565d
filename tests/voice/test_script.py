import pytest
from hypothesis import given
from hypothesis import strategies as st
from piper_tts.phonemize_chinese import PHONEME_TO_ID

from assistant.voice.pinyin import phonemes
from assistant.voice.piper import in_runs
from assistant.voice.script import Script

SCRIPTS = {language: Script(language) for language in ("en", "de", "zh")}


@pytest.mark.parametrize(
    ("language", "written", "spoken"),
    [
        ("en", "It's -3.5°C at 45%.", "It's minus 3.5 degrees at 45 percent."),
        ("en", "1 W, 21 W and 3 km/h", "1 watt, 21 watts and 3 kilometers an hour"),
        ("en", "At 07:05 a.m., 7:00 pm, 9:00 or 18:30", "At 7 oh 5 AM., 7 PM, 9 o'clock or 18 30"),
        ("en", "$1,200 or £3 billion", "1,200 dollars or 3 billion pounds"),
        ("en", "2 Watts lamps in room 4-B", "2 Watts lamps in room 4-B"),
        ("en", "**See** [this](http://a.b/c) or https://www.example.com/x?y=1. 😀", "See this or example.com."),
        ("en", "[[h@l'oU]] 6*7", "h@l'oU 6 times 7"),
        ("de", "Am 3. Mai um 1:05 Uhr: -3,5 °C", "Am dritten Mai um ein Uhr 5: minus 3,5 Grad"),
        ("de", "Es ist der 1. März, 18:00.", "Es ist der erste März, 18 Uhr."),
        ("zh", "14:05，-3.5°C，45%，还有2分钟", "十四点零五分，零下三点五度，百分之四十五，还有两分钟"),
    ],
)
def test_symbols_become_words(language, written, spoken):
    assert SCRIPTS[language].spoken(written) == spoken


def test_cuts_at_sentences_then_clauses_and_never_inside_a_number_or_title():
    text = "Dr. Lee says 21.5. Tomorrow it will be mostly cloudy and rather windy, with some rain late in the day."
    assert list(SCRIPTS["en"].pieces(text)) == [
        "Dr. Lee says 21.5.",
        "Tomorrow it will be mostly cloudy and rather windy,",
        "with some rain late in the day.",
    ]


@given(st.sampled_from(list(SCRIPTS)), st.text() | st.text("19 .,:-%°C$*[]()\n年 der and", max_size=300))
def test_any_text_gives_short_pieces_that_lose_no_word(language, text):
    script = SCRIPTS[language]
    pieces = list(script.pieces(text, opening=True))
    assert all(0 < len(piece) <= 60 and "[[" not in piece for piece in pieces)
    assert list(filter(str.isalnum, "".join(pieces))) == list(filter(str.isalnum, script.spoken(text)))


def test_chinese_becomes_phonemes_that_piper_knows():
    assert phonemes("绿灯，二月") == ["l", "v", "4", "d", "eng", "1", "，", "Ø", "er", "4", "y", "ue", "4"]
    assert set(phonemes("厨房的窗帘已经关上了，明天北京有雨，最高温度二十一度。")) <= set(PHONEME_TO_ID)


def test_a_reply_opens_with_its_first_clause_alone():
    text = "It is 12 degrees and cloudy in Oslo. Later, some rain and a strong wind."
    assert list(SCRIPTS["en"].pieces(text, opening=True)) == [
        "It is 12 degrees",
        "and cloudy in Oslo.",
        "Later, some rain and a strong wind.",
    ]


@given(st.lists(st.sampled_from("ab 3"), max_size=400))
def test_the_model_never_gets_more_phonemes_at_once_than_its_memory_allows(sentence):
    runs = list(in_runs(sentence, 72))
    assert all(0 < len(run) <= 72 for run in runs)
    assert [phoneme for run in runs for phoneme in run] == sentence
