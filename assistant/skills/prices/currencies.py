"""Currencies by the names that people use."""

from functools import cache

from assistant.locales import Locale
from assistant.skills.phrases import folded


def code_of(said: str, locale: Locale) -> str | None:
    return _codes(locale.language).get(folded(said))


def name_of(code: str, amount: float, locale: Locale) -> str:
    from babel.numbers import get_currency_name

    return get_currency_name(code, count=amount, locale=locale.language)


def figure(value: float, locale: Locale) -> str:
    """Two decimals, or for a small value three digits that tell something."""
    return locale.number(value, 2) if value >= 1 else locale.number(float(f"{value:.3g}"), 10)


@cache
def _codes(language: str) -> dict[str, str]:
    from babel.numbers import list_currencies

    locale = Locale(language)
    codes = {
        folded(name): code
        for code in sorted(list_currencies())
        for name in (name_of(code, 1, locale), name_of(code, 2, locale))
    }
    codes |= {folded(code): code for code in list_currencies()}
    return codes | {folded(name): code for code, names in locale.data("prices")["currencies"].items() for name in names}
