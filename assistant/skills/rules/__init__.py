"""Rules, which the home sets off, and routines, which a phrase does."""

from assistant.skills.rules.making import add_rule
from assistant.skills.rules.managing import manage_rules, restore_rule
from assistant.skills.rules.routines import run_routine, save_routine
from assistant.skills.rules.words import excuse

__all__ = ["add_rule", "excuse", "manage_rules", "restore_rule", "run_routine", "save_routine"]
