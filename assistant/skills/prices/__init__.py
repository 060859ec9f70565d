"""Exchange rates and stock prices, each said with its time."""

from typing import Annotated

from pydantic import Field

from assistant.skills.phrases import folded
from assistant.skills.prices.currencies import code_of, figure, name_of
from assistant.skills.prices.markets import Markets
from assistant.skills.times import TimeWording
from assistant.tools import BadCall, Outcome, Plan, Question, Refusal, Turn, tool

Name = Annotated[str, Field(max_length=40)]


@tool(read_only=True)
def convert_currency(turn: Turn, base: Name, to: Name = "", amount: Annotated[float, Field(gt=0, le=1e12)] = 1) -> Plan:
    """Exchange rate. base, to: ISO codes."""
    assert turn.settings.prices
    locale, source = turn.locale, _code(turn, base)
    target = _code(turn, to) if to else turn.settings.prices.currency
    if target is None or (target == source and not to):
        raise Question(turn.say("prices.into_what"), argument="to")

    async def look() -> Outcome:
        rates = await turn.services.shared(Markets).rates()
        have, want = rates.of(source), rates.of(target)
        if have is None or want is None:
            raise Refusal(turn.say("prices.no_rate", name=name_of(target if have else source, 2, locale)))
        day = TimeWording(locale, turn.now()).full_date(rates.date)
        given, got = _money(turn, amount, source), _money(turn, amount * want / have, target)
        return Outcome(turn.say("prices.rate", given=given, got=got, day=day))

    return Plan(effect=look)


@tool(read_only=True)
def get_stock_price(turn: Turn, company: Name) -> Plan:
    """A US stock's price, by name or ticker."""
    if not folded(company) or folded(company) in turn.locale.data("prices")["not_companies"]:
        raise BadCall(turn.say("prices.no_such_stock", name=company))

    async def look() -> Outcome:
        name, quote = await turn.services.shared(Markets).stock(company)
        change = round(quote.dp or 0, 1)
        key = "prices.stock_up" if change > 0 else "prices.stock_down" if change < 0 else "prices.stock"
        moment = TimeWording(turn.locale, turn.now()).moment(quote.t)
        return Outcome(turn.say(key, name=name, price=_money(turn, quote.c, "USD"), percent=abs(change), moment=moment))

    return Plan(effect=look)


def _code(turn: Turn, said: str) -> str:
    if (code := code_of(said, turn.locale)) is None:
        raise BadCall(turn.say("prices.no_such_currency", name=said))
    return code


def _money(turn: Turn, amount: float, code: str) -> str:
    return turn.say("prices.money", amount=figure(amount, turn.locale), name=name_of(code, amount, turn.locale))
