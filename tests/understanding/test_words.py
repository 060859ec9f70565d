"""Numbers, answers and the vocabulary files."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.config.document import Document
from assistant.home.colors import COLORS, WHITES
from assistant.locales import FOLDER, Locale, languages
from assistant.locales.numbers import number_in, with_digits
from assistant.skills.devices.things import THINGS
from assistant.skills.devices.vocabulary import vocabulary
from assistant.understanding import choose, digits_in, yes_or_no

EN, DE, ZH = Locale("en"), Locale("de"), Locale("zh")


@pytest.mark.parametrize(
    ("locale", "text", "digits"),
    [
        (EN, "Seven thirty-five", "7 35"),
        (EN, "a hundred and five for someone", "105 for someone"),
        (EN, "twenty one point five, or 21 and a half", "21.5, or 21.5"),
        (DE, "ein Licht auf einundzwanzig komma fünf", "ein Licht auf 21.5"),
        (DE, "zweitausendsiebenhundert, Achtung", "2700, Achtung"),
        (ZH, "百分之五十，两千七，一百零五", "百分之50，2700，105"),
        (ZH, "七点三十，二十一点五度", "7点30，21.5度"),
    ],
)
def test_number_words_become_digits(locale, text, digits):
    assert with_digits(text, locale) == digits


@given(st.integers(-9999, 9999))
def test_a_written_number_is_read_in_each_languages_way(tenths):
    number = tenths / 10
    assert number_in(f"{number:,}", EN) == number_in(str(number).replace(".", ","), DE) == number


@pytest.mark.parametrize(
    ("locale", "text", "meaning"),
    [
        *((EN, text, True) for text in ("Yes.", "yeah, go ahead", "OK please")),
        *((EN, text, False) for text in ("No thanks", "yes, no wait", "never mind", "absolutely not")),
        *((EN, text, None) for text in ("", "please", "yes but tomorrow", "yesterday", "I'm not sure", "no problem")),
        *((DE, "Ja, bitte", True), (DE, "lieber nicht", False), (DE, "ja nicht", False)),
        *((ZH, "好的吧", True), (ZH, "不是", False), (ZH, "對", True), (ZH, "是不是", False)),
    ],
)
def test_only_a_plain_yes_is_one(locale, text, meaning):
    assert yes_or_no(text, locale) is meaning


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        ("The desk one.", [0]),
        ("floor lamp two", [2]),
        ("the floor lamp", [1]),
        ("the last one", [2]),
        ("second", [1]),
        ("all of them", [0, 1, 2]),
        ("desk and floor lamp 2", [0, 2]),
        ("both", []),
        ("the lamp", []),
        ("not the desk lamp", []),
    ],
)
def test_choosing(text, chosen):
    assert choose(text, ["the desk lamp", "the floor lamp", "Floor lamp 2"], EN) == chosen


@pytest.mark.parametrize(
    ("locale", "text"),
    [(EN, "one oh, double four"), (EN, "It's 10-44."), (DE, "eins null vier vier"), (ZH, "幺零四四")],
)
def test_digits(locale, text):
    assert digits_in(text, locale) == "1044"


@pytest.mark.parametrize("language", languages())
def test_a_vocabulary_repeats_no_key_and_names_only_what_exists(language):
    assert Document((FOLDER / language / "vocabulary.yaml").read_bytes()).problems == []
    words = vocabulary(language).values()
    assert {word.get("thing") for word in words} <= {*THINGS, None}
    assert {word.get("color") for word in words} <= {*COLORS, *WHITES, "different", None}
    assert not [word.text for word in words if word.key.startswith("<") and word.text.isdigit()]
    for table in ("states", "flags", "orders", "colors", "plurals"):
        assert Locale(language).data("wording")[table].keys() >= EN.data("wording")[table].keys()
