"""Routines, rules and the history."""

from assistant.config.section import Section


class HistorySettings(Section):
    pass


class RoutineSettings(Section):
    pass


class RuleSettings(Section):
    pass
