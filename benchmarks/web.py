"""The web page in Chromium, in a usual home and a large one.

python -m benchmarks.web
"""

import asyncio
import io
import statistics
import time
from contextlib import redirect_stdout

from playwright.async_api import Page

from benchmarks.commands import LARGE, SETTINGS, USUAL, furnish
from benchmarks.rig import furnished_house
from tests.house import House
from tests.web.browser import chromium

ROUNDS = 9
PAUSE_SECONDS = 0.15
SETTLING_SECONDS = 2  # the daemon builds its grammars
TIME_A_SWITCH = """() => new Promise((done) => {
    const toggle = document.querySelector(".toggle"), started = performance.now();
    new MutationObserver(() => done(performance.now() - started)).observe(toggle, { attributes: true });
    toggle.click();
})"""
NEXT_CHANGE = """(id) => {
    window.changed = new Promise((done) => {
        const drawn = () => requestAnimationFrame(() => setTimeout(done));
        new MutationObserver(drawn).observe(document.getElementById(id), { childList: true, subtree: true });
    });
}"""


async def opening_ms(page: Page, link: str) -> float:
    await page.goto("about:blank")
    await page.goto(link)
    await page.wait_for_function("() => document.querySelector('#lists .card')")
    return float(
        await page.evaluate("() => new Promise((done) => requestAnimationFrame(() => done(performance.now())))")
    )


async def switch_ms(page: Page) -> float:
    await asyncio.sleep(PAUSE_SECONDS)
    return float(await page.evaluate(TIME_A_SWITCH))


async def flood_ms(page: Page, house: House) -> float:
    lights = [device["topic"] for device in house.devices if device["type"] == "light"]
    started = time.perf_counter()
    for topic in lights:
        house.client.publish(topic, '{"state": "ON"}')
    await page.wait_for_function(f"() => document.querySelectorAll('.light.active').length == {len(lights)}")
    return (time.perf_counter() - started) * 1000


async def changes_ms(page: Page, house: House, panel: str, request: str) -> tuple[float, float]:
    """From a request until the open panel has drawn its outcome; and the daemon's CPU time meanwhile."""
    await page.click(f"nav [data-view={panel}]")
    waits, costs = [], []
    for number in range(ROUNDS):
        await asyncio.sleep(PAUSE_SECONDS)
        await page.evaluate(NEXT_CHANGE, panel)
        started, cpu_before = time.perf_counter(), time.thread_time()
        await house.ask(request.format(number + 2))
        await page.evaluate("() => window.changed")
        waits.append(time.perf_counter() - started)
        costs.append(time.thread_time() - cpu_before)
    return statistics.median(waits) * 1000, statistics.median(costs) * 1000


async def measure(page: Page, house: House) -> dict[str, float]:
    await house.start(**SETTINGS)
    await house.daemon.web.listening.wait()
    await asyncio.sleep(SETTLING_SECONDS)
    figures = {
        "open the page": statistics.median([await opening_ms(page, house.daemon.web.link) for _ in range(3)]),
        "a switch, until shown": statistics.median([await switch_ms(page) for _ in range(ROUNDS)]),
        "every light reports, until shown": await flood_ms(page, house),
    }
    for name, panel, request in (
        ("a new reminder", "plans", "remind me in {} hours to stretch"),
        ("a new item on a list", "lists", "add {} quinces to the shopping list"),
    ):
        figures[f"{name}, until shown"], figures[f"{name}, daemon's CPU"] = await changes_ms(
            page, house, panel, request
        )
    return figures


async def main() -> None:
    columns = {}
    async with chromium() as browser:
        for size in (USUAL, LARGE):
            async with furnished_house() as house:
                furnish(house, size)
                with redirect_stdout(io.StringIO()):  # the house prints each reply
                    columns[size.name] = await measure(await browser.new_page(), house)
                await house.stop()
    print(f"{'ms':36}" + "".join(f"{name:>8}" for name in columns))
    for row in columns[USUAL.name]:
        print(f"{row:36}" + "".join(f"{column[row]:>8.0f}" for column in columns.values()))


if __name__ == "__main__":
    asyncio.run(main())
