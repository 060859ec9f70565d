"""Desktops that follow freedesktop.org, with PulseAudio or PipeWire."""

import html
import re
from contextlib import suppress

from assistant.skills.desktop.system import MediaKey, Trouble, run, start, within_range

OUTPUT = "@DEFAULT_SINK@"
# Asked by name, since `loginctl lock-session` reports success even where nothing locks.
LOCKERS = ("org.freedesktop", "org.gnome", "org.cinnamon", "org.mate", "org.xfce")


class Linux:
    async def notify(self, title: str, text: str) -> None:
        # The body is markup, and notify-send reads backslashes in it.
        body = html.escape(text, quote=False).replace("\\", "\\\\")
        await run("notify-send", "--app-name=assistant", "--", title, body, otherwise="no_notifications")

    async def set_volume(self, percent: int) -> None:
        await _pactl("set-sink-volume", OUTPUT, f"{percent}%")
        await self.mute(False)

    async def change_volume(self, by_percent: int) -> int:
        if not (now := re.search(r"(\d+) ?%", await _pactl("get-sink-volume", OUTPUT))):
            raise Trouble("no_sound")
        percent = within_range(int(now[1]) + by_percent)
        await self.set_volume(percent)
        return percent

    async def mute(self, muted: bool) -> None:
        await _pactl("set-sink-mute", OUTPUT, str(int(muted)))

    async def press(self, key: MediaKey) -> None:
        await run("playerctl", key, otherwise="no_player")

    async def lock(self) -> None:
        for desktop in LOCKERS:
            name = f"{desktop}.ScreenSaver"
            call = [f"--dest={name}", "/" + name.replace(".", "/"), f"{name}.Lock"]
            message = ["string:"] if desktop == "org.cinnamon" else []
            with suppress(Trouble):
                await run("dbus-send", "--session", "--print-reply", *call, *message)
                return
        raise Trouble("no_locker")

    async def browse(self, url: str) -> None:
        await start(["xdg-open", url])


async def _pactl(*arguments: str) -> str:
    return await run("pactl", *arguments, otherwise="no_sound")
