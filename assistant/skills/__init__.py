"""A module for each thing that the assistant can do. One that is off is never imported."""

from importlib import import_module

from assistant.tools import Services

ALWAYS = ("devices", "states", "directory", "weather", "reminders", "lists", "history", "rules", "briefing")
# Each is switched on by the block of the same name in assistant.yaml.
OPTIONAL = ("email", "calendar", "news", "prices", "desktop")


def load_skills(services: Services) -> None:
    configured = [name for name in OPTIONAL if getattr(services.settings, name) is not None]
    for name in (*ALWAYS, *configured):
        services.registry.add_module(import_module(f"{__name__}.{name}"))
