"""A voice assistant for the home."""

import os
from importlib import import_module
from typing import Any

# onnxruntime and the model hub's client report usage unless told not to before they are imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

# Resolved on first use, so that `assistant --help` imports nothing heavy.
_EXPORTS = {
    "tool": "assistant.tools",
    "Turn": "assistant.tools",
    "Refusal": "assistant.tools",
    "Assistant": "assistant.library",
}


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module 'assistant' has no attribute {name!r}")
    return getattr(import_module(_EXPORTS[name]), name)
