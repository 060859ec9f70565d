"""The daemon's network calls, as the kernel sees them, so that those of native libraries count too."""

import re
import subprocess

import psutil

from assistant.config.settings import Settings
from assistant.frontends.speech.needs import needed_models
from tests.audio.conftest import pulse  # noqa: F401
from tests.house import eventually
from tests.process import COMMAND
from tests.skills.open_meteo import OpenMeteo
from tests.speech.test_end_to_end import spoken

TYPED = ["remind me in an hour to stretch", "add milk to the shopping list", "who wrote Middlemarch?"]


async def test_nothing_leaves_but_the_weather_when_asked(house, pulse, tmp_path):  # noqa: F811
    for model in needed_models(Settings(language="en")):
        model.fetch()
    house.add("Ceiling light", "light", "Kitchen", {"state": "OFF"})
    trace = tmp_path / "trace"

    def destinations():
        calls = [line for line in trace.read_text().splitlines() if "sa_family=AF_INET" in line]
        return {re.search(r'port=htons\((\d+)\).*?"([^"]+)"', call).group(2, 1) for call in calls}

    with OpenMeteo() as meteo:
        weather = meteo.settings(location="Beijing")
        await house.configure(wake_word="none", audio={"output": "shelf"}, weather=weather)
        tracing = ["strace", "--seccomp-bpf", "-f", "-qq", "-o", trace, "-e", "trace=connect,sendto,sendmsg,sendmmsg"]
        tracer = psutil.Popen([*tracing, *COMMAND, "run", "--input", "-"], stdin=subprocess.PIPE)
        try:
            await eventually(lambda: house.status == "online", 120)
            tracer.stdin.write((await spoken("Turn on the lights in the kitchen.")).tobytes())
            tracer.stdin.close()
            await eventually(lambda: house.commands, 60)
            for text in TYPED:
                await house.ask_over_mqtt(text)
            broker = ("127.0.0.1", str(house.broker.port))
            # paho wakes its thread through a connection to itself.
            own = {(each.laddr.ip, str(each.laddr.port)) for each in tracer.children()[0].net_connections()}
            assert destinations() - own == {broker}
            assert (await house.ask_over_mqtt("how is the weather?"))["calls"][0]["ok"]
        finally:
            for daemon in tracer.children():
                daemon.terminate()
            tracer.wait()
    assert destinations() - own == {broker, ("127.0.0.1", re.search(r":(\d+)", weather["forecast_url"])[1])}
