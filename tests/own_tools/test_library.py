import asyncio
import re
import sqlite3
import sys
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import pytest
from pydantic import BaseModel, Field

from assistant import Assistant, Turn, tool
from assistant.tools.schemas import flat, mended
from tests.scripted_llm import KEY, calls, says

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("yes", [True, False])
async def test_the_caller_confirms_in_its_own_way_and_stays_hidden(llm, yes):
    asked, refunded = [], []

    @tool(confirm=True)
    async def refund(turn: Turn, order_id: str) -> str:
        refunded.append((turn.caller, order_id, asyncio.get_running_loop()))
        return "Refunded."

    async def confirm(question):
        asked.append(question)
        return yes

    llm.script(calls(("refund", {"order_id": "17"})))
    async with Assistant([refund], confirm=confirm, **llm.settings(instructions="Be kind.")) as assistant:
        reply = await assistant.ask("I want my money back", caller="customer-42")

    assert "order id 17" in asked[0]
    assert refunded == [("customer-42", "17", asyncio.get_running_loop())] * yes
    assert (reply.text == "Refunded.") == yes
    assert llm.offered == ["refund"]
    assert "Be kind." in llm.requests[0]["messages"][0]["content"]
    assert "customer-42" not in str(llm.requests)


async def test_callers_do_not_share_a_conversation(llm):
    llm.script(says("Hello, Ada."), says("I don't know."))
    async with Assistant(**llm.settings()) as assistant:
        await assistant.ask("I am Ada", caller=1)
        await assistant.ask("Who was here?", caller=2)
    assert "Ada" not in str(llm.requests[-1])


@pytest.mark.parametrize(
    ("called", "reply"), [("refund", "I've refunded your order."), ("order_status", "Shipped."), (None, "I couldn't")]
)
async def test_only_the_action_itself_backs_a_claim(llm, called, reply):
    def refund() -> str:
        return "ok"

    def order_status() -> str:
        return "Shipped."

    llm.script(*[calls((called, {}))] * bool(called), *[says("I've refunded your order.")] * 2)
    async with Assistant([refund, order_status], **llm.settings()) as assistant:
        assert (await assistant.ask("My money back")).text.startswith(reply)


@pytest.mark.parametrize(
    ("prose", "reply"), [("Your money is on its way.", "Refund failed."), ("Sorry, try later.", "Sorry, try later.")]
)
async def test_a_failure_is_not_glossed_over(llm, prose, reply):
    def refund(order_id: str) -> str:
        raise ValueError("an id has 4 digits")

    llm.script(calls(("refund", {"order_id": "1"})), says(prose))
    async with Assistant([refund], **llm.settings()) as assistant:
        assert (await assistant.ask("My money back")).text == reply
    assert "an id has 4 digits" in llm.results[0]


async def test_an_action_is_reported_before_the_next_one_asks(llm):
    def pack() -> str:
        return "Packed."

    @tool(confirm=True)
    def ship() -> str:
        return "Shipped."

    llm.script(calls(("pack", {})), calls(("ship", {})))
    async with Assistant([pack, ship], **llm.settings()) as assistant:
        assert (await assistant.ask("Get it going")).text == "Packed. Ship: shall I go ahead?"


class Size(StrEnum):
    SMALL = "small"
    LARGE = "large"


class Address(BaseModel):
    town: str


@tool
def order(
    json: str,
    size: Size | None = None,
    count: int = Field(1, ge=0, le=9, description="How many."),
    level: Annotated[float | None, Field(ge=0, le=100)] = None,
    extras: tuple[str, ...] = (),
    to: Address | None = None,
    gift: bool = False,
): ...


def test_a_schema_keeps_only_what_every_server_reads():
    properties = flat(order.schema)["properties"]
    assert properties["size"] == {"type": "string", "enum": ["small", "large"]}
    assert properties["count"] == {"type": "integer", "description": "How many. min 0, max 9, default 1"}
    assert properties["to"] == {"type": "object", "properties": {"town": {"type": "string"}}, "required": ["town"]}


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ({"extras": "milk"}, {"extras": ["milk"]}),
        ({"extras": '["milk", "ice"]'}, {"extras": ["milk", "ice"]}),
        ({"json": ["tea"]}, {"json": "tea"}),
        ({"size": "", "extras": [], "to": None}, {}),
        ({"count": 0, "gift": False}, {"count": 0, "gift": False}),
        ({"count": "3", "gift": "false"}, {"count": 3, "gift": False}),
        ({"level": "50%"}, {"level": 50}),
        ({"size": "Large"}, {"size": "large"}),
        ({"size": "huge"}, {"size": "huge"}),
    ],
)
def test_slips_with_one_meaning_are_mended(slip, meant):
    assert mended(slip, flat(order.schema)) == meant


async def python(*arguments, typed="", **options):
    pipes = dict.fromkeys(("stdin", "stdout"), asyncio.subprocess.PIPE)
    process = await asyncio.create_subprocess_exec(sys.executable, *map(str, arguments), **pipes, **options)
    output, _ = await process.communicate(typed.encode())
    assert process.returncode == 0
    return output.decode()


async def test_the_shop_refunds_once_and_only_ones_own_orders(llm, tmp_path):
    llm.script(calls(("order_status", {"order_id": "1001"})), says("Your teapot is on its way."))
    llm.script(*[calls(("request_refund", {"order_id": number})) for number in ("1002", "1002", "1003")])
    llm.script(calls(("list_product", {"name": "vase", "price": 12.5})))
    typed = "Where is 1001?\n" + "I want my money back\nyes\n" * 3 + "I have a vase to sell\nyes\n"
    options = ["--database", tmp_path / "shop.db", "--base-url", llm.url, "--model", "scripted"]
    output = await python(ROOT / "examples/shop/shop.py", *options, typed=typed)

    for said in ("on its way", "1002 has been requested", "requested before", "no order 1003", "for sale at 12.50"):
        assert said in output
    with closing(sqlite3.connect(tmp_path / "shop.db")) as db:
        assert db.execute("SELECT * FROM refunds").fetchall() == [("1002",)]
        assert db.execute("SELECT * FROM products").fetchall() == [("vase", 1250, "ada")]


async def test_the_shop_works_with_no_key(tmp_path, monkeypatch):
    monkeypatch.delenv("DEEPSEEK_API_KEY", raising=False)
    typed = "where is order 1001\nrefund order 1002\nyes\nsell a vase for 12.50\nyes\n"
    output = await python(ROOT / "examples/shop/shop.py", "--database", tmp_path / "shop.db", typed=typed)
    for said in ("the teapot, is shipped", "1002 has been requested", "for sale at 12.50"):
        assert said in output


def examples():
    return re.findall(r"```python\n(.*?)```", (ROOT / "docs/tools.md").read_text(encoding="utf-8"), re.DOTALL)


async def test_the_manuals_library_example(llm, monkeypatch):
    monkeypatch.setenv("DEEPSEEK_API_KEY", KEY)
    llm.provider = "deepseek"
    llm.script(calls(("stock", {"product": "teapot"})), says("We have 3 teapots."))
    source = examples()[1].replace('provider="deepseek"', f'provider="deepseek", base_url="{llm.url}"')
    assert await python("-c", source) == "We have 3 teapots.\n"
    assert llm.results == ["3"]


async def test_the_manuals_tool_file(house):
    house.folders.tools.mkdir()
    (house.folders.tools / "orders.py").write_text(examples()[0])
    await house.start()
    assert (await house.ask("refund order 17")).awaiting == "confirmation"
    assert (await house.ask("yes")).text == "Order 17 will be refunded."


async def test_a_yes_goes_to_its_own_question_when_two_are_open():
    refunded = []

    @tool(confirm=True, sentences=["refund order {order_id}"])
    async def refund(order_id: str) -> str:
        """Give the money back."""
        refunded.append(order_id)
        return "Refunded."

    async def only_seven(question):
        await asyncio.sleep(0.05)
        return "7" in question

    async with Assistant([refund], confirm=only_seven) as helper:
        await asyncio.gather(helper.ask("refund order 7"), helper.ask("refund order 8"))
    assert refunded == ["7"]
