"""Commands to devices, and questions about them."""

from assistant.skills.devices.examples import what_can_i_say
from assistant.skills.devices.resolver import NoSuchTarget, find_devices
from assistant.skills.devices.tools import control_devices, get_device_state

__all__ = ["NoSuchTarget", "control_devices", "find_devices", "get_device_state", "what_can_i_say"]
