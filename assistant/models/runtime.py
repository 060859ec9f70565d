"""Opens a neural network in ONNX Runtime."""

import os
from pathlib import Path
from typing import Any


def open_network(file: Path, threads: int) -> Any:
    """The runtime's errors share no narrower base than Exception."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read on import
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # No two inputs are of one length. The arena stays on: without it the heap fragments, and peaks twice as high.
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(str(file), options, providers=["CPUExecutionProvider"])
