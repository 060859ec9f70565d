"""Windows, through the commands that media keyboards send. This has not been tried on Windows."""

import ctypes
import sys

from assistant.skills.desktop.system import MediaKey, Trouble, run, start

assert sys.platform == "win32"

WM_APPCOMMAND = 0x319
COMMANDS = {"toggle_mute": 8, "down": 9, "up": 10, "next": 11, "previous": 12, "play": 46, "pause": 47}
PERCENT_A_PRESS = 2
# The words arrive in the environment, so they never become part of the script.
NOTIFY = """
Add-Type -AssemblyName System.Windows.Forms, System.Drawing
$icon = New-Object System.Windows.Forms.NotifyIcon
$icon.Icon = [System.Drawing.SystemIcons]::Information
$icon.Visible = $true
$icon.ShowBalloonTip(10000, $env:NOTICE_TITLE, $env:NOTICE_TEXT, 'Info')
Start-Sleep -Seconds 1
"""


class Windows:
    async def notify(self, title: str, text: str) -> None:
        words = {"NOTICE_TITLE": title, "NOTICE_TEXT": text}
        await run("powershell", "-NoProfile", "-Command", NOTIFY, otherwise="no_notifications", variables=words)

    async def set_volume(self, percent: int) -> None:
        await self.change_volume(-100)
        await self.change_volume(percent)

    async def change_volume(self, by_percent: int) -> None:
        for _ in range(abs(by_percent) // PERCENT_A_PRESS):
            _send("up" if by_percent > 0 else "down")

    async def mute(self, muted: bool) -> None:
        # There is only a toggle, but a change of volume always unmutes.
        for command in ("down", "up", "toggle_mute") if muted else ("down", "up"):
            _send(command)

    async def press(self, key: MediaKey) -> None:
        _send(key)

    async def lock(self) -> None:
        if not ctypes.windll.user32.LockWorkStation():
            raise Trouble("no_locker")

    async def browse(self, url: str) -> None:
        await start(["rundll32", "url.dll,FileProtocolHandler", url])


def _send(command: str) -> None:
    user32 = ctypes.windll.user32
    taskbar = user32.FindWindowW("Shell_TrayWnd", None)
    if not (taskbar and user32.PostMessageW(taskbar, WM_APPCOMMAND, 0, COMMANDS[command] << 16)):
        raise Trouble("no_sound")
