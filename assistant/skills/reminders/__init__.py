"""Timers, alarms, reminders and commands for later; the time and the date."""

from assistant.skills.reminders.changing import cancel_scheduled, change_scheduled, restore_scheduled
from assistant.skills.reminders.commands import schedule_call
from assistant.skills.reminders.listing import all_scheduled, list_scheduled
from assistant.skills.reminders.setting import set_reminder, set_timer
from assistant.skills.reminders.telling_time import get_time

__all__ = [
    "all_scheduled",
    "cancel_scheduled",
    "change_scheduled",
    "get_time",
    "list_scheduled",
    "restore_scheduled",
    "schedule_call",
    "set_reminder",
    "set_timer",
]
