"""Every language can say all that English can."""

from string import Formatter

import pytest

from assistant.locales import Locale, languages, system_language

ENGLISH = Locale("en")


def slots(reply):
    forms = reply.values() if isinstance(reply, dict) else [reply]
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


@pytest.mark.parametrize("language", sorted(set(languages()) - {"en"}))
@pytest.mark.parametrize("topic", ENGLISH.topics())
def test_a_language_has_every_reply_and_sentences_for_every_tool(language, topic):
    english, other = ENGLISH.data(topic), Locale(language).data(topic)
    assert english.get("replies", {}).keys() <= other.get("replies", {}).keys()
    assert english.get("sentences", {}).keys() <= other.get("sentences", {}).keys()
    for key, reply in english.get("replies", {}).items():
        assert bool(slots(other["replies"][key])) or not slots(reply) - {"count"}, key


@pytest.mark.parametrize(
    ("variable", "language"), [("de_AT.UTF-8", "de"), ("zh_TW:en", "zh"), ("xx_XX", "en"), ("C", "en")]
)
def test_the_language_is_the_systems_where_we_have_it(monkeypatch, variable, language):
    monkeypatch.setenv("LANGUAGE", variable)
    assert system_language() == language


@pytest.mark.parametrize(
    ("value", "english", "german"), [(21.0, "21", "21"), (21.54, "21.5", "21,5"), (-0.01, "0", "0")]
)
def test_numbers_have_no_needless_decimals(value, english, german):
    assert (ENGLISH.number(value), Locale("de").number(value)) == (english, german)


def test_sentences_with_no_full_stop_do_not_run_together():
    assert Locale("en").paragraph(["dinner is ready", "", "Come!", "now"]) == "Dinner is ready. Come! Now"
    assert Locale("zh").paragraph(["开饭了", "快来"]) == "开饭了。快来"
