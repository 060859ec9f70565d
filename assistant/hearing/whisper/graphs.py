"""Whisper's two networks as ONNX graphs with 8-bit weights, built from a checkpoint's tensors.

The usual exports take only 30 s of sound, and copy the decoder's memory for each guess. These take any length, and
the decoder keeps all its guesses in one memory, where a mask says which tokens follow from which.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from onnx import ModelProto, TensorProto, helper, numpy_helper

HEAD_WIDTH = 64
LARGEST_WEIGHT = 64
"""Any larger, and x86 without VNNI overflows its 16-bit sums, which costs more than the finer rounding gains."""
RUNTIME_OPERATORS = "com.microsoft"
Tensors = Mapping[str, Any]


def encoder(tensors: Tensors, layers: int, decoder_layers: int) -> ModelProto:
    """From a spectrogram to the keys and values that each of the decoder's layers attends to."""
    graph, prefix = _Graph(tensors), "model.encoder"
    states = graph.input("features", [1, tensors[f"{prefix}.conv1.weight"].shape[1], "frames"])
    for name, stride in ((f"{prefix}.conv1", 1), (f"{prefix}.conv2", 2)):
        states = graph.gelu(graph.node("Conv", states, *graph.weight_and_bias(name), pads=[1, 1], strides=[stride]))
    states = graph.node("Transpose", graph.node("Squeeze", states, graph.integers(0)))
    states = graph.placed(states, prefix)
    for layer in (f"{prefix}.layers.{number}" for number in range(layers)):
        rows = graph.norm(states, f"{layer}.self_attn_layer_norm")
        states = graph.attend(states, rows, f"{layer}.self_attn", graph.keys_and_values(rows, f"{layer}.self_attn"))
        states = graph.feed_forward(states, layer)
    rows = graph.norm(states, f"{prefix}.layer_norm")
    names = (f"model.decoder.layers.{number}.encoder_attn" for number in range(decoder_layers))
    return graph.model([part for name in names for part in graph.keys_and_values(rows, name)])


def decoder(tensors: Tensors, layers: int, tokens: int) -> ModelProto:
    """From more tokens to the logits after the `wanted` ones, and the memory with all of them added."""
    graph, prefix = _Graph(tensors), "model.decoder"
    states = graph.placed(graph.input("embedded", ["rows", "width"]), prefix)
    mask, wanted = graph.input("mask", ["rows", "all"]), graph.input("wanted", ["wanted"], TensorProto.INT64)
    sound, past = (
        [graph.input(f"{name}{number}", ["heads", name, HEAD_WIDTH]) for number in range(2 * layers)]
        for name in ("sound", "past")
    )
    memory: list[str] = []
    for number in range(layers):
        layer, own = f"{prefix}.layers.{number}", slice(2 * number, 2 * number + 2)
        rows = graph.norm(states, f"{layer}.self_attn_layer_norm")
        pairs = zip(past[own], graph.keys_and_values(rows, f"{layer}.self_attn"), strict=True)
        memory += [graph.node("Concat", *pair, axis=1) for pair in pairs]
        states = graph.attend(states, rows, f"{layer}.self_attn", memory[own], mask)
        rows = graph.norm(states, f"{layer}.encoder_attn_layer_norm")
        states = graph.feed_forward(graph.attend(states, rows, f"{layer}.encoder_attn", sound[own]), layer)
    rows = graph.norm(graph.node("Gather", states, wanted), f"{prefix}.layer_norm")
    return graph.model([graph.product(rows, tensors[f"{prefix}.embed_tokens.weight"][:tokens]), *memory])


class _Graph:
    """Each method adds nodes, and gives the name of their result."""

    def __init__(self, tensors: Tensors) -> None:
        self._tensors = tensors
        self._nodes: list[Any] = []
        self._inputs: list[Any] = []
        self._constants: list[Any] = []

    def model(self, outputs: Sequence[str]) -> ModelProto:
        results = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, "whisper", self._inputs, results, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME_OPERATORS, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=8)

    def input(self, name: str, shape: Sequence[int | str], kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"{operator}{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def constant(self, values: Any, kind: type = np.float32) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(values, kind), name))
        return name

    def integers(self, *values: int) -> str:
        return self.constant(values, np.int64)

    def weight_and_bias(self, name: str) -> list[str]:
        return [self.constant(self._tensors[f"{name}.{part}"]) for part in ("weight", "bias")]

    def placed(self, rows: str, prefix: str) -> str:
        places = self.input("places", ["rows"], TensorProto.INT64)
        table = self.constant(self._tensors[f"{prefix}.embed_positions.weight"])
        return self.node("Add", rows, self.node("Gather", table, places))

    def norm(self, rows: str, name: str) -> str:
        return self.node("LayerNormalization", rows, *self.weight_and_bias(name))

    def gelu(self, rows: str) -> str:
        return self.node("Gelu", rows, domain=RUNTIME_OPERATORS)

    def product(self, rows: str, weight: Any) -> str:
        """The runtime rounds all rows by one scale, so each is first brought to the same size."""
        scales = np.maximum(np.abs(weight).max(axis=1).astype(np.float32), 1e-9) / LARGEST_WEIGHT
        rounded = self.constant(np.round(weight.T / scales), np.int8)
        sizes = self.node("Max", self.node("ReduceMax", self.node("Abs", rows), axes=[1]), self.constant(1e-9))
        inputs = self.node("Div", rows, sizes), rounded, self.constant(scales)
        return self.node("Mul", self.node("DynamicQuantizeMatMul", *inputs, domain=RUNTIME_OPERATORS), sizes)

    def linear(self, rows: str, name: str) -> str:
        result, bias = self.product(rows, self._tensors[f"{name}.weight"]), self._tensors.get(f"{name}.bias")
        return result if bias is None else self.node("Add", result, self.constant(bias))

    def heads(self, rows: str, name: str) -> str:
        split = self.node("Reshape", self.linear(rows, name), self.integers(0, -1, HEAD_WIDTH))
        return self.node("Transpose", split, perm=[1, 0, 2])

    def keys_and_values(self, rows: str, name: str) -> list[str]:
        return [self.heads(rows, f"{name}.{part}_proj") for part in "kv"]

    def attend(self, states: str, rows: str, name: str, memory: Sequence[str], mask: str | None = None) -> str:
        queries, (keys, values) = self.heads(rows, f"{name}.q_proj"), memory
        scores = self.node("FusedMatMul", queries, keys, domain=RUNTIME_OPERATORS, transB=1, alpha=HEAD_WIDTH**-0.5)
        shares = self.node("Softmax", self.node("Add", scores, mask) if mask else scores)
        mixed = self.node("Transpose", self.node("MatMul", shares, values), perm=[1, 0, 2])
        joined = self.node("Reshape", mixed, self.integers(0, -1))
        return self.node("Add", states, self.linear(joined, f"{name}.out_proj"))

    def feed_forward(self, states: str, layer: str) -> str:
        inner = self.gelu(self.linear(self.norm(states, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return self.node("Add", states, self.linear(inner, f"{layer}.fc2"))
