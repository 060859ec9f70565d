"""What real servers do, through the library: the shortest way to the loop."""

import asyncio
import socket

import pytest

from assistant import Assistant, tool
from assistant.config.llm import PRESETS, LlmSettings
from assistant.config.secrets import Secrets
from assistant.errors import UserError
from assistant.llm.check import check_llm
from assistant.locales import Locale
from tests.house import eventually
from tests.scripted_llm import KEY, Status, calls, delta, hangs, says, trickles, writes


@pytest.fixture
def looked_up():
    return []


@pytest.fixture
async def start(llm, looked_up):
    @tool(read_only=True, sentences=["capital of {country}"])
    def capital(country: str) -> str:
        """A country's capital."""
        looked_up.append(country)
        return {"France": "Paris", "Peru": "Lima"}[country]

    made = []

    def start(provider=None, **settings):
        made.append(Assistant([capital], **llm.settings(provider, **settings)))
        return made[-1]

    yield start
    for assistant in made:
        await assistant.close()


def reason(key):
    return Locale("en").say(f"llm.{key}")


@pytest.mark.parametrize("provider", [None, *PRESETS])
async def test_each_preset_gets_through_offline_turns_calls_and_a_later_turn(start, llm, provider):
    assistant = start(provider, always=False)
    llm.script(calls(("capital", {"country": "Peru"})), says("Lima."), says("Goodbye."))

    assert (await assistant.ask("capital of France")).route == "local"
    assert (await assistant.ask("And Peru's?")).text == "Lima."
    assert (await assistant.ask("Farewell, friend")).text == "Goodbye."
    assert llm.results == ["Paris", "Lima"]


async def test_gemini_gets_its_signature_back_and_ids_that_it_left_out(start, llm):
    extra = {"google": {"thought_signature": "c2ln"}}
    wanted = [
        {"id": "", "function": {"name": "capital", "arguments": f'{{"country": "{c}"}}'}} for c in ("Peru", "France")
    ]
    llm.script([delta(tool_calls=[wanted[0] | {"extra_content": extra}]), delta("stop", tool_calls=wanted[1:])])
    llm.script(says("Lima and Paris."))

    assert (await start("gemini").ask("Both?")).text == "Lima and Paris."
    assert llm.requests[-1]["messages"][2]["tool_calls"][0]["extra_content"] == extra
    assert llm.results == ["Lima", "Paris"]


async def test_deepseek_gets_its_reasoning_back_and_nobody_hears_it(start, llm):
    llm.script([delta(reasoning_content="Hmm."), *calls(("capital", {"country": "Peru"}))], says("Lima."), says("Bye."))
    assistant = start("deepseek", parameters={"thinking": None})

    assert (await assistant.ask("Peru?")).text == "Lima."
    assert (await assistant.ask("Farewell")).text == "Bye."
    assert "thinking" not in llm.requests[-1]
    assert llm.requests[-1]["messages"][2]["reasoning_content"] == "Hmm."


@pytest.mark.parametrize(
    ("answer", "key"),
    [
        (Status(401), "key_refused"),
        (Status(402), "no_credit"),
        (Status(429), "rate_limited"),
        (Status(429, "You exceeded your quota.", "insufficient_quota"), "no_credit"),
        (Status(500), "server_error"),
        (Status(503), "server_error"),
        (Status(404), "no_such_model"),
        (Status(422), "rejected"),
        (Status(400, "The supported API model names are deepseek-flash"), "no_such_model"),
        (Status(400, "gemma does not support tools"), "no_tools"),
        (Status(400, "too long", "exceed_context_size_error"), "too_much"),
        ([{"error": {"message": "overloaded"}}], "server_error"),
        ([b"\n\n\n"], "cut_off"),
        ([b"data: <html>\n\n"], "garbled"),
        ([b"data: \xff\xfe\n\n"], "garbled"),
        (writes("It was a dark and"), "cut_off"),
        (says(""), "empty"),
        (says("<think>Only thinking"), "empty"),
    ],
)
async def test_a_failure_gets_its_reason_and_no_retry(start, llm, answer, key):
    llm.script(answer, says("Hello."))
    assistant = start()

    reply = await assistant.ask("Who wrote Emma?")
    assert (reply.text, reply.route, len(llm.requests)) == (reason(key), "none", 1)
    assert (await assistant.ask("Greetings, friend")).text == "Hello."


@pytest.mark.parametrize("answer", [hangs, trickles])
async def test_the_deadline_holds_whatever_the_server_sends(start, llm, answer):
    llm.script(answer())
    assert (await start(timeout=0.5).ask("Who wrote Emma?")).text == reason("slow")


async def test_an_unreachable_server(start):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assistant = start(base_url=f"http://127.0.0.1:{closed.getsockname()[1]}")
        assert (await assistant.ask("Who wrote Emma?")).text == reason("unreachable")


async def test_a_missing_or_wrong_key_is_named_and_never_logged(start, llm, monkeypatch, caplog):
    assistant = start("gemini")
    monkeypatch.delenv("SCRIPTED_KEY")
    assert (await assistant.ask("Who wrote Emma?")).text == reason("no_key")
    assert llm.requests == []
    monkeypatch.setenv("SCRIPTED_KEY", "sk-wrong-key")
    assert (await assistant.ask("Who wrote Emma?")).text == reason("key_refused")
    assert "SCRIPTED_KEY" in caplog.text
    assert "sk-wrong-key" not in caplog.text


@pytest.mark.parametrize(("variable", "sent"), [(None, "none"), ("SCRIPTED_KEY", KEY)])
async def test_openais_environment_reaches_no_other_server(start, llm, monkeypatch, variable, sent):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: private\nauthorization: private")
    llm.script(says("Austen."))

    assert (await start(api_key_env=variable).ask("Who wrote Emma?")).text == "Austen."
    assert "private" not in str(llm.headers)
    assert llm.headers[0]["Authorization"] == f"Bearer {sent}"


@pytest.mark.parametrize("finish", ["length", "content_filter", "insufficient_system_resource", "aborted", None])
async def test_nothing_runs_from_a_cut_off_reply(start, llm, looked_up, finish):
    llm.script(calls(("capital", {"country": "Peru"}), finish=finish))
    assert (await start().ask("Peru?")).text == reason("cut_off")
    assert looked_up == []


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        (("capitals.get", {"country": "Peru"}), "no tool called"),
        (("capital", '{"country": "Pe'), "not one JSON object"),
        (("capital", ""), "country: Field required"),
        (("capital", {"country": "Peru", "contry": "Peru"}), "contry"),
        (("capital", {"country": ["Peru", "France"]}), "valid string"),
    ],
)
async def test_a_bad_call_runs_nothing_and_can_be_put_right(start, llm, looked_up, slip, told):
    llm.script(calls(slip), calls(("capital", {"country": "Peru"})), says("Lima."))
    reply = await start().ask("Peru?")

    assert told in llm.results[0]
    assert (reply.text, looked_up, [call["ok"] for call in reply.calls]) == ("Lima.", ["Peru"], [False, True])


async def test_a_model_that_never_stops_is_stopped(start, llm):
    llm.script(*[calls(("capital", {"country": "Peru"})) for _ in range(20)])
    assert (await start().ask("Peru?")).text == f"Lima. {reason('too_many_rounds')}"
    assert len(llm.requests) == 8


async def test_history_is_trimmed_by_whole_turns(start, llm):
    assistant = start()
    for number in range(15):
        llm.script(calls(("capital", {"country": "Peru"})), says("Lima is large. " * 50))
        await assistant.ask(f"Question {number}")

    asked = [message["content"].split("\n")[0] for message in llm.requests[-1]["messages"] if message["role"] == "user"]
    assert 2 < len(asked) < 15
    assert asked == [f"Question {number}" for number in range(15 - len(asked), 15)]


async def test_offline_understanding_is_the_fallback(start, llm):
    llm.script(Status(500))
    reply = await start(always=True).ask("capital of Peru")
    assert (reply.text, reply.route, len(llm.requests)) == ("Lima", "local", 1)


async def test_a_slow_model_holds_up_no_other_conversation(start, llm):
    assistant, go_on = start(), asyncio.Event()
    llm.script([go_on, *says("Late.")], says("Prompt."))
    slow = asyncio.create_task(assistant.ask("Why?", conversation="a"))
    await eventually(lambda: llm.requests)

    assert (await assistant.ask("Who?", conversation="b")).text == "Prompt."
    go_on.set()
    assert (await slow).text == "Late."


@pytest.mark.parametrize(
    ("provider", "text"),
    [
        (None, "<think>They ask. So tell.</think>\n\nAusten."),
        (None, "They ask. So tell.\n</think>\n\nAusten."),
        ("deepseek", "<think>They ask. So tell.</think>\n\nAusten."),
    ],
)
async def test_thinking_is_not_relayed(start, llm, provider, text):
    llm.script(says(text))
    assert (await start(provider).ask("Who wrote Emma?")).text == "Austen."


@pytest.mark.parametrize("provider", [None, "deepseek"])
@pytest.mark.parametrize(
    "text",
    [
        '<｜DSML｜tool_calls>\n<｜DSML｜invoke name="capital">\nPeru\n',
        "<||DSML||tool_calls>Peru",
        '<tool_call>\n{"name": "capital", "arguments": {}}\n</tool_call>',
        '```json\n{\n  "name": "capital",\n  "arguments": {}\n}\n```',
        'capital(country="Peru")',
        "call:capital{country:Peru}",
    ],
)
async def test_a_call_written_as_text_is_neither_run_nor_said(start, llm, looked_up, provider, text):
    llm.script(says(text), says(text))
    assert (await start(provider).ask("Peru?")).text == reason("unbacked")
    assert looked_up == []


async def test_the_check_names_what_is_wrong(llm):
    settings = LlmSettings(**llm.settings("deepseek"))
    llm.script(says("OK"), Status(402, "Insufficient Balance"))

    assert await check_llm(settings, Secrets(), Locale("en")) is None
    assert reason("no_credit") in await check_llm(settings, Secrets(), Locale("en"))


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"provider": "ollama"}, "model"),
        ({"model": "x"}, "base_url"),
        ({"provider": "deepseek", "base_url": "localhost:80"}, "http://"),
        ({"provider": "deepseek", "api_key_env": "sk-123"}, "name of a variable"),
    ],
)
def test_unusable_settings_are_refused(settings, named):
    with pytest.raises(UserError, match=named):
        Assistant(**settings)


def test_deepseek_is_known_by_its_address():
    assert LlmSettings(base_url="https://api.deepseek.com/v1").server.parameters == {"thinking": {"type": "disabled"}}
