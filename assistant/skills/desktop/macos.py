"""macOS, through AppleScript. This has not been tried on a Mac."""

from assistant.skills.desktop.system import MediaKey, Trouble, run, within_range

PLAYERS = ("Spotify", "Music")
VERBS = {"play": "play", "pause": "pause", "next": "next track", "previous": "previous track"}
# The words arrive as arguments, so they never become part of the script.
NOTIFY = "on run argv\ndisplay notification (item 2 of argv) with title (item 1 of argv)\nend run"


class MacOS:
    async def notify(self, title: str, text: str) -> None:
        await run("osascript", "-e", NOTIFY, "--", title, text, otherwise="no_notifications")

    async def set_volume(self, percent: int) -> None:
        await _script(f"set volume output volume {percent} without output muted")

    async def change_volume(self, by_percent: int) -> int:
        now = await _script("output volume of (get volume settings)")
        if not now.isdecimal():
            raise Trouble("no_sound")
        percent = within_range(int(now) + by_percent)
        await self.set_volume(percent)
        return percent

    async def mute(self, muted: bool) -> None:
        await _script(f"set volume output muted {str(muted).lower()}")

    async def press(self, key: MediaKey) -> None:
        running = (await run("ps", "-xco", "comm=")).splitlines()
        if (player := next((player for player in PLAYERS if player in running), None)) is None:
            raise Trouble("no_player")
        await _script(f'tell application "{player}" to {VERBS[key]}')

    async def lock(self) -> None:
        await _script('tell application "System Events" to keystroke "q" using {control down, command down}')

    async def browse(self, url: str) -> None:
        await run("open", url)


async def _script(source: str) -> str:
    return (await run("osascript", "-e", source)).strip()
