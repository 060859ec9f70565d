import asyncio
import json
import textwrap
from functools import partial

import pytest

from assistant.tools import Call, user
from assistant.tools.functions import MAX_RESULT_CHARACTERS
from tests.house import eventually
from tests.process import assistant
from tests.scripted_llm import calls, says

HEADER = "import asyncio, sys, threading, time\nfrom assistant import Refusal, Turn, tool\n"
GOOD = '''
@tool(sentences=["where is order {order_id}"])
def order_status(order_id: str) -> str:
    """Where an order is now."""
    return f"Order {order_id} has shipped."

@tool
async def ping() -> str:
    return "Pong."
'''


@pytest.fixture
def write(house):
    def write(name, source):
        house.folders.tools.mkdir(exist_ok=True)
        (house.folders.tools / f"{name}.py").write_text(HEADER + textwrap.dedent(source), encoding="utf-8")

    return write


async def call(house, name, **arguments):
    return await house.ask(calls=[Call(name, arguments)], conversation=None)


async def test_a_tool_works_offline_and_for_the_model(house, write, llm):
    write("orders", GOOD)
    await house.start(llm=llm.settings())
    assert (await house.ask("where is order 17")).text == "Order 17 has shipped."
    assert llm.requests == []

    llm.script(calls(("order_status", {"order_id": 18})), says("It is on its way to you."))
    assert (await house.ask("Any word about number 18?")).text == "It is on its way to you."
    assert "order_status" in llm.offered
    assert llm.results[-1] == "Order 18 has shipped."


async def test_faulty_files_and_tools_spoil_only_themselves(house, write):
    faults = {
        "syntax": ("def (", "SyntaxError"),
        "missing": ("import no_such_module", "no_such_module' (line 3)"),
        "exits": ("sys.exit(3)", "SystemExit"),
        "clash": ("@tool\ndef get_weather(): ...", "already a tool"),
        "stars": ("@tool\ndef stars(*names): ...", "*names"),
        "opaque": ("@tool\ndef opaque(lock: threading.Thread): ...", "JSON Schema"),
        "forward": ("@tool\ndef forward(x: 'Nope'): ...", "Nope"),
        "named": ("@tool\ndef 查询(): ...", "ASCII"),
        "yields": ("@tool\ndef yields(): yield 1", "yield"),
        "brackets": ("@tool(sentences=['do (this'])\ndef brackets(): ...", "brackets"),
        "slot": ("@tool(sentences=['do {it}'])\ndef slot(): ...", "no parameter"),
    }
    for name, (source, _) in faults.items():
        write(name, source)
    write("stars", faults["stars"][0] + GOOD)
    await house.start()

    problems = house.services.registry.problems
    for name, (_, named) in faults.items():
        assert any(f"tools/{name}.py" in key and named in problem for key, problem in problems.items()), name
    assert (await house.ask("where is order 17")).text == "Order 17 has shipped."


async def test_a_slow_import_joins_later(house, write, monkeypatch, tmp_path):
    monkeypatch.setattr(user, "IMPORT_SECONDS", 0.1)
    go_on = tmp_path / "go_on"
    write("slow", f"import os\nwhile not os.path.exists({str(go_on)!r}): time.sleep(0.01)\n{GOOD}")
    await house.start()
    assert "still loading" in house.services.registry.problems["tools/slow.py"]

    go_on.touch()
    await eventually(lambda: house.services.registry.get("ping"))
    assert (await house.ask("where is order 17")).text == "Order 17 has shipped."


@pytest.mark.parametrize("kind", ["def", "async def"])
async def test_a_call_that_goes_wrong_spoils_only_itself(house, write, kind):
    bodies = {
        "raises": "raise OSError('secret detail')",
        "exits": "sys.exit(1)",
        "stops": "next(iter([]))",
        "cancels": "raise asyncio.CancelledError",
        "refuses": "raise Refusal('Not today.')",
        "huge": "return 'x' * 10_000_000",
        "nothing": "pass",
        "record": "return {'left': 3}",
        "blocks": "threading.Event().wait(60)",
    }
    timeouts = {"blocks": 0.2}
    tools = (f"@tool(timeout={timeouts.get(name, 15)})\n{kind} {name}(): {body}\n" for name, body in bodies.items())
    write("trouble", "".join(tools) + GOOD)
    await house.start()

    replies = {name: (await call(house, name)).text for name in bodies}
    assert len(replies.pop("huge")) == MAX_RESULT_CHARACTERS + 1
    assert "outcome is unknown" in replies.pop("blocks")
    assert replies == {
        **{name: f"{name.capitalize()} failed." for name in ("raises", "exits", "stops", "cancels")},
        "refuses": "Not today.",
        "nothing": "Done.",
        "record": '{"left":3}',
    }
    assert (await call(house, "ping")).text == "Pong."


async def test_an_edit_to_a_file_that_another_imports_takes_effect(house, write):
    write("greet", "import shared_words\n@tool\ndef greet(): return shared_words.GREETING")
    for greeting in ("Hello.", "Good day."):
        write("shared_words", f"GREETING = {greeting!r}")
        await house.start()
        assert (await call(house, "greet")).text == greeting
        await house.stop()


async def test_async_tools_of_one_file_share_a_loop(house, write):
    write("loops", "@tool\nasync def which(): return id(asyncio.get_running_loop())")
    await house.start()
    first, second = [(await call(house, "which")).text for _ in range(2)]
    assert first == second != str(id(asyncio.get_running_loop()))


async def test_the_model_cannot_retry_an_action_that_timed_out(house, write, llm, tmp_path):
    tries = tmp_path / "tries"
    write("pay", f"@tool(timeout=1)\ndef pay(to: str):\n open({str(tries)!r}, 'a', 1).write('x\\n'); time.sleep(30)")
    await house.start(llm=llm.settings())
    llm.script(calls(("pay", {"to": "Bo"})), calls(("pay", {"to": "bo"})))

    assert "outcome is unknown" in (await house.ask("Pay Bo his share")).text
    assert (await house.ask("What a pity")).awaiting == "confirmation"
    assert tries.read_text() == "x\n"


async def test_an_installed_package_adds_tools(house, tmp_path, monkeypatch):
    (tmp_path / "site/shop-1.dist-info").mkdir(parents=True)
    (tmp_path / "site/shop-1.dist-info/METADATA").write_text("Name: shop\nVersion: 1\n")
    points = "[assistant.tools]\nshop = packaged_shop\nbroken = no_such_module:thing\n"
    (tmp_path / "site/shop-1.dist-info/entry_points.txt").write_text(points)
    (tmp_path / "site/packaged_shop.py").write_text(HEADER + GOOD)
    monkeypatch.syspath_prepend(tmp_path / "site")
    await house.start()

    assert (await call(house, "ping")).text == "Pong."
    assert list(house.services.registry.problems) == ["package broken"]


command = partial(assistant, "tools")


def test_the_command_lists_shows_and_calls(tmp_path):
    (tmp_path / "config/tools").mkdir(parents=True)
    refund = "@tool(confirm=True)\ndef refund(turn: Turn, cents: int): return f'{cents + 1} back.'"
    (tmp_path / "config/tools/orders.py").write_text(HEADER + GOOD + refund)
    (tmp_path / "config/tools/broken.py").write_text("1 / 0")

    listed = command()
    assert "Where an order is now." in listed.stdout
    assert "tools/broken.py is left out: ZeroDivisionError" in listed.stderr
    assert json.loads(command("show", "refund").stdout)["parameters"]["properties"] == {"cents": {"type": "integer"}}
    assert command("call", "refund", "cents=4", stdin="y\n").stdout.strip() == "5 back."
    declined = command("call", "refund", '{"cents": 4}', stdin="n\n")
    assert (declined.returncode, "back" in declined.stdout) == (1, False)
    assert "Did you mean refund?" in command("call", "refnud").stderr
