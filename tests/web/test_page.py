import asyncio
from dataclasses import replace

import pytest
import trustme
from playwright.async_api import expect

from assistant.config.sound import AudioSettings
from assistant.frontends.web import WebFrontend
from assistant.frontends.web.panels import MAX_ROWS
from assistant.store.lists import Lists
from tests.house import eventually
from tests.web.browser import chromium

expect.set_options(timeout=15_000)
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
async def page():
    async with chromium("--host-resolver-rules=MAP pi.test 127.0.0.1", "--no-proxy-server") as browser:
        page = await browser.new_page(ignore_https_errors=True)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert errors == []


async def visit(page, house, web=None, **settings):
    await house.start(web={"port": 0} | (web or {}), **settings)
    await house.daemon.web.listening.wait()
    await page.goto(house.daemon.web.link)


async def type_in(page, text):
    await page.locator("#text").fill(text)
    await page.keyboard.press("Enter")


async def test_chat_controls_and_live_states(page, house):
    lamp = house.add("Desk lamp", "light", "Study", {"state": "OFF"}, features=["brightness"])
    house.add(MARKUP, "sensor", state={"value": MARKUP})
    await visit(page, house)
    switch = page.get_by_role("switch", name="Desk lamp")
    await type_in(page, "turn on the desk lamp")
    await expect(switch).to_be_checked()
    await page.get_by_text("Understood offline").click()
    await expect(page.locator(".call")).to_contain_text("control_devices")
    await switch.press("Space")
    await expect(switch).not_to_be_checked()
    await page.get_by_label("Brightness").fill("50")
    await eventually(lambda: house.states[lamp].get("brightness") == 127)
    await house.report(lamp, brightness=254)
    await expect(page.get_by_role("group", name="Desk lamp")).to_contain_text("On · 100%")

    await house.ask_over_mqtt(MARKUP)
    house.client.publish("assistant/say", "Dinner is ready")
    await expect(page.locator(".announcement")).to_contain_text("Dinner is ready")
    await expect(page.locator(".heard").last).to_have_text(MARKUP)
    assert await page.locator("main img, #chat img").count() == 0
    assert "token" not in page.url
    await page.reload()
    await expect(page.locator("article")).to_have_count(3)


async def test_guards_hold_and_a_failure_shows(page, house):
    lock = house.add("Front door", "lock", state={"state": "LOCK"})
    house.deaf.add(house.add("Heater", "switch", state={"state": "OFF"}))
    await visit(page, house)
    for answer, commands in (("No", []), ("Yes", [(lock, {"state": "UNLOCK"})])):
        await page.get_by_role("button", name="Unlock").click()
        await page.get_by_role("dialog").get_by_role("button", name=answer).click()
        await expect(page.get_by_role("group", name="Front door")).to_have_attribute("aria-busy", "false")
        assert house.commands == commands
    await page.get_by_role("switch", name="Heater").click()
    await expect(page.get_by_role("alert")).to_contain_text("heater")
    await expect(page.get_by_role("switch", name="Heater")).not_to_be_checked()


async def test_timers_rules_and_lists_on_a_phone(page, house):
    house.add("Fan", "fan", state={"state": "OFF"})
    await page.set_viewport_size({"width": 360, "height": 700})
    await visit(page, house)
    await type_in(page, "set a tea timer for ten minutes")
    await type_in(page, "tell me when the fan turns on")
    await page.locator("#turns").get_by_role("button", name="Yes").click()
    await page.get_by_role("button", name="Timers and rules").click()
    await expect(page.locator(".countdown")).to_contain_text("9:")
    await page.get_by_role("button", name="Cancel").click()
    await expect(page.locator(".countdown")).to_have_count(0)
    await page.locator("#plans").get_by_role("switch").click()
    await expect(page.locator("#plans").get_by_role("switch")).not_to_be_checked()

    await page.get_by_role("button", name="Lists").click()
    await page.get_by_placeholder("Add an item").fill("salt and pepper")
    await page.keyboard.press("Enter")
    await page.get_by_role("button", name="Tick off: salt and pepper").click()
    await expect(page.get_by_text("salt and pepper")).to_have_count(0)
    assert await page.evaluate("document.documentElement.scrollWidth") == 360


async def test_a_long_list_shows_its_newest_items_and_a_change_spoils_no_typing(page, house):
    await visit(page, house)
    Lists(house.services.store).add("shopping", [f"article {n}" for n in range(MAX_ROWS + 5)])
    await page.get_by_role("button", name="Lists").click()
    await expect(page.locator("#lists .empty")).to_have_text("+5")
    await page.get_by_placeholder("Add an item").fill("half a th")
    await house.ask("add quinces to the shopping list")
    await expect(page.locator("#lists .label").last).to_have_text("quinces")
    await page.keyboard.type("ought")
    await expect(page.get_by_placeholder("Add an item")).to_have_value("half a thought")


async def test_it_opens_at_the_newest_turn(page, house):
    await visit(page, house)
    for number in range(20):
        await house.ask(f"add {number + 2} pears to the shopping list")
    await page.reload()
    await expect(page.locator(".heard").last).to_be_in_viewport()


async def test_it_needs_its_link_and_says_why_the_microphone_is_off(page, house):
    await visit(page, house, {"names": ["pi.test"]}, language="de")
    await expect(page.locator("#talk")).to_be_visible()
    await page.locator("#talk").click(force=True)
    await expect(page.get_by_role("alert")).to_contain_text("HTTPS")
    await page.evaluate("localStorage.clear()")
    await page.reload()
    await expect(page.get_by_text("braucht ihren Link")).to_be_visible()


class Speech:
    """Hears the same words in any sound."""

    def __init__(self):
        self.clips = []

    async def transcribe(self, samples):
        self.clips.append(samples)
        return "unlock the front door"


async def test_push_to_talk_over_https_is_a_spoken_request(page, house):
    house.add("Front door", "lock", state={"state": "LOCK"})
    trustme.CA().issue_cert("pi.test").private_key_and_cert_chain_pem.write_to_path(house.folders.config / "pi.pem")
    await house.start(web={"port": 0, "names": ["pi.test"], "certificate": "pi.pem"})
    hearing = replace(house.services, settings=house.services.settings.model_copy(update={"audio": AudioSettings()}))
    web = WebFrontend(hearing, house.daemon.core.conversations, speech := Speech())
    serving = asyncio.create_task(web.run())
    try:
        await web.listening.wait()
        await page.goto(web.link)
        await page.locator("#talk").click()
        await expect(page.locator("#talk")).to_have_attribute("aria-pressed", "true")
        await asyncio.sleep(1.5)
        await page.locator("#talk").press("Enter")
        await expect(page.locator(".said")).to_contain_text("by voice")
    finally:
        serving.cancel()
    assert len(speech.clips[0]) > 4000 and speech.clips[0].any()
    assert house.commands == []
