"""Timers, reminders and commands for later."""
