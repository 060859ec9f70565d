import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.llm import Failure
from assistant.llm.messages import answered
from assistant.llm.stream import MAX_CALLS, Message
from tests.scripted_llm import calls, delta


def merged(chunks):
    message = Message()
    for chunk in chunks:
        message.add(chunk)
    return message


def fragment(name=None, arguments=None, **keys):
    return delta(tool_calls=[{"function": {"name": name, "arguments": arguments}, **keys}])


BOTH = [("a", {"x": 1}), ("a", {"x": 2})]


@pytest.mark.parametrize(
    "chunks",
    [
        pytest.param(calls(*BOTH), id="in order"),
        pytest.param(
            [
                fragment("a", '{"x"', index=0, id="1"),
                fragment("a", '{"x"', index=1, id="2"),
                fragment(None, ":1}", index=0),
                fragment(None, ":2}", index=1),
            ],
            id="interleaved",
        ),
        pytest.param(
            [fragment("a", '{"x"', id="1"), fragment(None, ":1}"), fragment("a", '{"x":2}', id="2")], id="no index"
        ),
        pytest.param(
            [fragment("a", '{"x":1}', index=0, id="1"), fragment("a", '{"x":2}', index=0, id="2")], id="one index"
        ),
        pytest.param([fragment("a", '{"x":1}', id=""), fragment("a", '{"x":2}', id="")], id="no index and no id"),
        pytest.param([fragment("a", {"x": 1}, index=0), fragment("a", {"x": 2}, index=1)], id="parsed arguments"),
    ],
)
def test_parallel_calls_stay_apart(chunks):
    assert [(call.name, call.arguments) for call in merged(chunks).proposals()] == BOTH


def test_another_name_is_another_call():
    proposals = merged([fragment("a", "{}"), fragment("b", "{}")]).proposals()
    assert [call.name for call in proposals] == ["a", "b"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_signature_in_a_delta_of_its_own_joins_its_call(order):
    extra = {"google": {"thought_signature": "abc"}}
    chunks = [fragment("a", "{}", id="1"), delta(tool_calls=[{"extra_content": extra}])][::order]
    assert [(call.name, call.extra) for call in merged(chunks).proposals()] == [("a", extra)]


@pytest.mark.parametrize("written", ['{"x": ', "[1]", '{"x": NaN}', '{"x": 1e999}', '{"x": "\\ud83d"}', "[" * 99999])
def test_unusable_arguments_are_never_replayed(written):
    proposals = merged([fragment("a", written)]).proposals()
    assert proposals[0].arguments is None
    assert answered(proposals, ["Error"])[0]["tool_calls"][0]["function"]["arguments"] == "{}"


@pytest.mark.parametrize("chunks", [calls(*[("a", {})] * (MAX_CALLS + 1)), [delta(content="x" * 1000)] * 201])
def test_a_reply_with_no_end_is_refused(chunks):
    with pytest.raises(Failure):
        merged(chunks)


KEYS = "choices delta content tool_calls function name arguments id index finish_reason extra_content"
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5) | st.sampled_from(["{}", '{"a":', "1}", "\ud83d"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=4),
    max_leaves=6,
)
functions = st.fixed_dictionaries({}, optional={"name": junk, "arguments": junk})
fragments = st.fixed_dictionaries({}, optional={"id": junk, "index": junk, "function": functions | junk})


@given(st.lists(junk | st.builds(delta, junk, content=junk, tool_calls=st.lists(fragments | junk, max_size=3))))
def test_any_stream_gives_calls_that_a_server_would_take_back(chunks):
    with suppress(Failure):
        proposals = merged(chunks).proposals()
        asked, *results = answered(proposals, ["ok"] * len(proposals))
        ids = [call["id"] for call in asked["tool_calls"]]
        assert all(ids)
        assert len(set(ids)) == len(ids)
        assert [result["tool_call_id"] for result in results] == ids
        assert all(isinstance(json.loads(call["function"]["arguments"]), dict) for call in asked["tool_calls"])
        assert json.dumps(asked, ensure_ascii=False).encode()
