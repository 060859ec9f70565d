"""The web page in Chromium with 100 and 1,000 devices: opening it, a switch, and a report from every device.

python -m benchmarks.web
"""

import asyncio
import io
import statistics
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

from playwright.async_api import Page

from tests.house import House
from tests.mosquitto import Mosquitto
from tests.web.browser import chromium

ROUNDS = 20
TIME_A_SWITCH = """() => new Promise((done) => {
    const toggle = document.querySelector(".toggle"), started = performance.now();
    new MutationObserver(() => done(performance.now() - started)).observe(toggle, { attributes: true });
    toggle.click();
})"""


async def opening_ms(page: Page, link: str) -> float:
    await page.goto("about:blank")
    await page.goto(link)
    await page.wait_for_function("() => document.querySelector('.card')")
    return float(
        await page.evaluate("() => new Promise((done) => requestAnimationFrame(() => done(performance.now())))")
    )


async def measure(page: Page, house: House, devices: int) -> str:
    topics = [
        house.add(f"Lamp {n}", "light", f"Room {n // 10}", {"state": "OFF", "brightness": 1}, features=["brightness"])
        for n in range(devices)
    ]
    await house.start(web={"port": 0})
    await house.daemon.web.listening.wait()
    opening = statistics.median([await opening_ms(page, house.daemon.web.link) for _ in range(3)])
    switches = []
    for _ in range(ROUNDS):
        await asyncio.sleep(0.1)
        switches.append(await page.evaluate(TIME_A_SWITCH))
    started = time.perf_counter()
    for topic in topics:
        house.client.publish(topic, '{"state": "ON"}')
    await page.wait_for_function(f"() => document.querySelectorAll('.active').length == {devices}")
    flood = (time.perf_counter() - started) * 1000
    return f"{devices:>7} {opening:>9.0f} {statistics.median(switches):>19.0f} {flood:>20.0f}"


async def main() -> None:
    print("devices   open ms  switch to shown ms  all report, shown ms")
    async with chromium() as browser:
        for devices in (100, 1000):
            with tempfile.TemporaryDirectory() as folder, Mosquitto(Path(folder)) as broker:
                house = House(Path(folder), broker)
                try:
                    with redirect_stdout(io.StringIO()):  # the house prints each reply
                        row = await measure(await browser.new_page(), house, devices)
                    print(row)
                finally:
                    await house.stop()
                    house.close()


if __name__ == "__main__":
    asyncio.run(main())
