"""Tries each part for real, and says how to fix what fails."""

from assistant.doctor import machine, services, sound
from assistant.doctor.check import Check, Finding, Setup, examine

CHECKS: dict[str, Check] = {
    "daemon": machine.daemon,
    "microphone": sound.microphone,
    "speaker": sound.speaker,
    "models": sound.models,
    "broker": services.broker,
    "devices": services.devices,
    "llm": services.llm,
    "weather": services.weather,
    "clock": machine.clock,
    "disk": machine.disk,
}

__all__ = ["CHECKS", "Finding", "Setup", "examine"]
