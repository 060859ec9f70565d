import logging
import socket
import stat

import aiohttp
import pytest

from assistant.errors import UserError
from assistant.frontends.web.visit import WRONG_TOKEN
from assistant.locales import Locale, languages
from tests.house import eventually


@pytest.fixture
async def client():
    async with aiohttp.ClientSession() as session:
        yield session


async def address_and_token(house):
    await house.start(web={"port": 0})
    await house.daemon.web.listening.wait()
    return house.daemon.web.link.split("#token=")


@pytest.mark.parametrize("first", ["", "wrong", "ü", '{"text": "turn on the fan"}'])
async def test_without_the_token_nothing_is_shown_or_done(house, client, first):
    house.add("Fan", "fan")
    address, _ = await address_and_token(house)
    async with client.ws_connect(f"{address}socket") as page:
        await page.send_str(first)
        assert [message.json()["type"] async for message in page] == ["words"]
        assert page.close_code == WRONG_TOKEN
    assert house.commands == []


async def test_host_and_origin_are_checked(house, client):
    address, _ = await address_and_token(house)
    assert address.startswith("http://127.0.0.1:")
    for path, headers, status in [
        ("", {}, 200),
        ("", {"Host": "other.test"}, 403),
        ("socket", {"Origin": "http://other.test"}, 403),
        ("socket", {"Origin": "null"}, 403),
        ("..%2Faccess.py", {}, 404),
    ]:
        async with client.get(address + path, headers=headers) as response:
            assert response.status == status, (path, headers)


async def test_bad_messages_get_an_answer(house, client):
    address, token = await address_and_token(house)
    async with client.ws_connect(f"{address}socket") as page:
        await page.send_str(token)
        for message in ("[", '{"tool": "erase_history"}', b"sound"):
            await (page.send_str(message) if isinstance(message, str) else page.send_bytes(message))
            while (answer := await page.receive_json())["type"] != "answer":
                pass
            assert answer["route"] == "none"


async def test_the_token_lasts_is_private_and_reaches_no_log(house, caplog, capsys):
    caplog.set_level(logging.DEBUG)
    _, token = await address_and_token(house)
    await house.stop()
    assert (await address_and_token(house))[1] == token
    assert stat.S_IMODE((house.folders.data / "web-token").stat().st_mode) == 0o600
    assert token not in caplog.text + capsys.readouterr().out


async def test_a_taken_port_leaves_the_rest_working(house):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        await house.start(web={"port": taken.getsockname()[1]})
        assert "cannot listen" in await eventually(lambda: house.daemon.web.problem)
        assert (await house.ask("what are my lists")).route == "local"


async def test_a_missing_certificate_is_named(house):
    with pytest.raises(UserError, match=r"nowhere\.pem"):
        await house.start(web={"certificate": "nowhere.pem"})


@pytest.mark.parametrize("language", languages())
def test_the_page_has_all_its_words(language):
    assert Locale(language).data("web")["page"].keys() == Locale("en").data("web")["page"].keys()
