"""The European Central Bank's rates from Frankfurter, and United States stocks from Finnhub."""

import re
from datetime import date

from pydantic import BaseModel, PositiveFloat

from assistant.skills.phrases import folded, named, one_line
from assistant.skills.remote import Memo, Remote
from assistant.tools import Refusal, Services

RATES_SECONDS = 1800
LISTING_SECONDS = 86_400
LONGEST_NAME = 60


class Rates(BaseModel):
    base: str
    date: date
    rates: dict[str, PositiveFloat]

    def of(self, code: str) -> float | None:
        return 1.0 if code == self.base else self.rates.get(code)


class Quote(BaseModel):
    """Finnhub's own names: the price, its change in percent, and its time. An unknown symbol gets zeros."""

    c: float
    dp: float | None = None
    t: int = 0


class Listing(BaseModel):
    symbol: str
    description: str = ""


class _Found(BaseModel):
    result: list[Listing] | None = None


class Markets:
    def __init__(self, services: Services) -> None:
        assert services.settings.prices
        self._settings = services.settings.prices
        self._secrets = services.secrets
        self._locale = locale = services.locale
        self._bank = Remote(locale, locale.say("prices.rates_service"))
        self._exchange = Remote(locale, locale.say("prices.stocks_service"))
        self._rates: Memo[Rates] = Memo(RATES_SECONDS)
        self._listings: Memo[Listing] = Memo(LISTING_SECONDS)

    async def rates(self) -> Rates:
        """All of them at once, so that the question stays in the house."""
        return await self._rates.get(None, lambda: self._bank.get_json(Rates, self._settings.rates_url))

    async def stock(self, company: str) -> tuple[str, Quote]:
        """What it is called, and its quote."""
        if own := named(company, self._settings.stocks):
            name, symbol = own[0], self._settings.stocks[own[0]]
        else:
            listing = await self._listings.get(company, lambda: self._search(company))
            name, symbol = one_line(listing.description.title(), LONGEST_NAME) or listing.symbol, listing.symbol
        if _is_abroad(symbol):  # a quote does not say its currency
            raise Refusal(self._locale.say("prices.only_us", name=name))
        quote = await self._exchange.get_json(Quote, f"{self._url}/quote", {"symbol": symbol, "token": self._key})
        if quote.c <= 0 or quote.t <= 0:
            raise Refusal(self._locale.say("prices.no_such_stock", name=company))
        return name, quote

    async def _search(self, company: str) -> Listing:
        query = {"q": company, "exchange": "US", "token": self._key}
        found = (await self._exchange.get_json(_Found, f"{self._url}/search", query)).result or []
        by_symbol = [each for each in found if folded(each.symbol) == folded(company)]
        by_name = [each for each in found if folded(each.description).startswith(folded(company))]
        # FORD is not Ford's symbol, so a name comes first unless the symbol was spelt.
        ranked = [*by_symbol, *by_name] if company.isupper() else [*by_name, *by_symbol]
        if not ranked:
            raise Refusal(self._locale.say("prices.no_such_stock", name=company))
        return min(ranked, key=lambda listing: _is_abroad(listing.symbol))

    @property
    def _url(self) -> str:
        return self._settings.stocks_url.rstrip("/")

    @property
    def _key(self) -> str:
        return self._exchange.secret(self._secrets, self._settings.api_key_env)


def _is_abroad(symbol: str) -> bool:
    """SAP.DE names another exchange; BRK.B is only a class of share."""
    return not re.fullmatch(r"[A-Z]{1,6}(\.[AB])?", symbol.upper())
