"""The computer that the assistant runs on: notifications, sound, its lock, and the apps and sites that are listed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Annotated, Literal

from pydantic import Field

from assistant.config.skills import DesktopSettings
from assistant.skills.desktop.system import Trouble, start, this_system
from assistant.skills.phrases import named, one_line
from assistant.store import Announcement
from assistant.tools import BadCall, Outcome, Plan, Question, Refusal, Services, Turn, tool

log = logging.getLogger(__name__)

VOLUME_STEP = 10
LONGEST_NOTIFICATION = 500
RETRY_SECONDS = 30.0

Action = Literal["lock", "play", "pause", "next", "previous", "louder", "quieter", "mute", "unmute", "volume"]
Percent = Annotated[int, Field(ge=0, le=100)]


@tool
def control_computer(turn: Turn, action: Action, percent: Percent | None = None) -> Plan:
    """This computer's screen lock, media keys and volume."""
    if action == "volume" and percent is None:
        raise Question(turn.say("desktop.which_volume"), argument="percent")

    async def work() -> str:
        volume = await _control(_settings(turn), action, percent or 0)
        return turn.say(f"desktop.{action if volume is None else 'volume'}", percent=volume)

    return _plan(turn, work)


@tool(hidden=True)
def control_playback(turn: Turn, action: Action, percent: Percent | None = None) -> Plan:
    """For words that do not name the computer, which mean it only in a home with no media player."""
    if any(device.kind == "media_player" for device in turn.home.layout.devices.values()):
        raise BadCall(turn.say("desktop.name_the_computer"))
    plan: Plan = control_computer(turn, action, percent)
    return plan


@tool
def open_on_computer(turn: Turn, name: Annotated[str, Field(max_length=100)]) -> Plan:
    """Open one of the user's listed apps or sites."""
    settings = _settings(turn)
    listed = list(settings.sites | settings.apps)
    if len(found := named(name, listed)) != 1:
        key = "desktop.only_listed" if listed else "desktop.none_listed"
        raise BadCall(turn.say(key, names=turn.locale.all_of(listed)))
    (name,) = found

    async def work() -> str:
        await (start(settings.apps[name]) if name in settings.apps else this_system().browse(settings.sites[name]))
        return turn.say("desktop.opening", name=name)

    return _plan(turn, work)


@tool
def show_notification(turn: Turn, text: Annotated[str, Field(min_length=1, max_length=LONGEST_NOTIFICATION)]) -> Plan:
    """Show text on this computer's screen."""

    async def work() -> str:
        await _notify(turn.services, text)
        return turn.say("desktop.shown")

    return _plan(turn, work)


async def show_announcements(services: Services) -> None:
    """Until cancelled."""
    has_warned = False

    async def deliver(announcement: Announcement) -> bool:
        nonlocal has_warned
        try:
            await _notify(services, announcement.text)
        except Trouble as trouble:
            if not has_warned:
                log.warning("%s", services.locale.say(f"desktop.{trouble.reason}", program=trouble.program))
            has_warned = True
            await asyncio.sleep(RETRY_SECONDS)
            return False
        has_warned = False
        return True

    await services.outbox.drain("desktop", deliver)


async def _notify(services: Services, text: str) -> None:
    await this_system().notify(services.locale.say("desktop.title"), one_line(text, LONGEST_NOTIFICATION))


async def _control(settings: DesktopSettings, action: Action, percent: int) -> int | None:
    """Returns the new volume, where there is one."""
    system = this_system()
    match action:
        case "lock":
            await (start(settings.lock_command) if settings.lock_command else system.lock())
        case "louder" | "quieter":
            return await system.change_volume(VOLUME_STEP if action == "louder" else -VOLUME_STEP)
        case "volume":
            await system.set_volume(percent)
            return percent
        case "mute" | "unmute":
            await system.mute(action == "mute")
        case _:
            await system.press(action)
    return None


def _plan(turn: Turn, work: Callable[[], Awaitable[str]]) -> Plan:
    async def effect() -> Outcome:
        try:
            return Outcome(await work())
        except Trouble as trouble:
            raise Refusal(turn.say(f"desktop.{trouble.reason}", program=trouble.program)) from None

    return Plan(effect=effect)


def _settings(turn: Turn) -> DesktopSettings:
    assert turn.settings.desktop
    return turn.settings.desktop
