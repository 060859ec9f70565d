"""A neural network in ONNX Runtime."""

from pathlib import Path
from typing import Any


class Session:
    def __init__(self, file: Path, threads: int) -> None:
        """The runtime's errors share no narrower base than Exception."""
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # No two inputs are of one length. The arena stays on: without it the heap fragments, and peaks twice as high.
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(str(file), options, providers=["CPUExecutionProvider"])
        self._shrinking = onnxruntime.RunOptions()
        self._shrinking.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        self.shapes = {each.name: each.shape for each in self._session.get_inputs()}

    def run(self, inputs: dict[str, Any], is_long: bool = False) -> list[Any]:
        """Left alone, the runtime keeps for ever the memory that its longest input needed."""
        outputs: list[Any] = self._session.run(None, inputs, self._shrinking if is_long else None)
        return outputs
