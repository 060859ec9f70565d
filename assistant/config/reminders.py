"""Timers and reminders."""

from assistant.config.section import Section


class ReminderSettings(Section):
    pass
