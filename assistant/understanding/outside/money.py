"""Questions about exchange rates."""

from assistant.locales.numbers import numbers_in
from assistant.tools import Call, Turn
from assistant.understanding.outside.shapes import match, matches, tidy
from assistant.understanding.parse import Parse

TOOL = "convert_currency"


def interpret(text: str, turn: Turn) -> Parse | None:
    from assistant.skills.prices.currencies import code_of  # a skill that is off is never imported

    locale = turn.locale
    text = tidy(text, locale)
    for found in matches("prices", "questions", text, locale):
        amount, name = _amount_and_name(found["base"], turn)
        said = {"base": name} | ({"to": found["to"]} if "to" in found.groupdict() else {})
        codes = {role: code_of(words, locale) for role, words in said.items()}
        if all(codes.values()):
            return Parse([Call(TOOL, {**codes, "amount": amount})])
    earlier = next((call.arguments for call in turn.recent.calls if call.tool == TOOL), None)
    follows = match("prices", "follow_ups", text, locale) if earlier else None
    if earlier and follows and (code := code_of(follows["to"], locale)):
        return Parse([Call(TOOL, {**earlier, "to": code})])
    return None


def _amount_and_name(words: str, turn: Turn) -> tuple[float, str]:
    if (number := next(numbers_in(words, turn.locale), None)) is None:
        return 1, words
    start, end, amount = number
    rest = (words[:start] + words[end:]).strip()
    return amount, {"$": "USD", "€": "EUR", "£": "GBP"}.get(rest, rest)
