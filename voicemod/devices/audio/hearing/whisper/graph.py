"""Writing a graph for ONNX Runtime, with its matrices in int8.

ONNX's own package is far larger than the few fields of its protocol buffer (onnx.proto) that are needed here.
"""

import os
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]
Value = str | NDArray[Any]
"""The name of an input or of a node's output, or a constant."""
Run = Callable[..., list[Matrix]]

_TYPES = {"float32": 1, "int8": 3, "int64": 7}
_DOMAINS = dict.fromkeys(("DynamicQuantizeMatMul", "FusedMatMul", "Gelu"), "com.microsoft")


def quantised(weight: Matrix) -> tuple[NDArray[np.int8], Matrix]:
    """Whole numbers, and each row's scale.

    Without VNNI, x86 adds each two neighbouring products in 16 bits. They cannot overflow while the two
    weights come to no more than 128.
    """
    sizes = np.abs(weight)
    scales = np.maximum((sizes[:, ::2] + sizes[:, 1::2]).max(axis=1), 1e-9) / np.float32(127)
    return np.rint(weight / scales[:, None]).astype(np.int8), scales


class Graph:
    def __init__(self) -> None:
        self._fields: list[bytes] = []
        self._names = (f"_{number}" for number in count())
        self._inputs: list[str] = []

    def input(self) -> str:
        self._inputs.append(name := next(self._names))
        self._fields.append(_field(11, _declared(name)))
        return name

    def node(self, kind: str, *inputs: Value, **attributes: int | list[int]) -> str:
        return self._node(kind, inputs, 1, attributes)[0]

    def split(self, value: str, parts: int, axis: int) -> list[str]:
        return self._node("Split", [value], parts, {"axis": axis})

    def times(self, rows: str, whole: NDArray[np.int8], scales: Matrix, *bias: Matrix) -> str:
        """`rows @ weight.T + bias`, for a weight that is `quantised`."""
        return self.node("DynamicQuantizeMatMul", rows, whole.T, scales, "", *bias)

    def compiled(self, outputs: Sequence[str]) -> Run:
        """A function from the inputs, in their order, to the outputs. It uses one core."""
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        graph = b"".join([_field(2, "whisper"), *self._fields, *(_field(12, _declared(n)) for n in outputs)])
        self._fields.clear()
        sets = _field(8, _field(2, 17)) + _field(8, _field(1, "com.microsoft") + _field(2, 1))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # Each call has shapes of its own.
        model = _field(1, 8) + sets + _field(7, graph)
        session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        session._model_bytes = None  # It keeps them only to try another provider.
        inputs = self._inputs  # The function must not keep the graph, and with it the weights as floats.
        return lambda *arrays: session.run(None, dict(zip(inputs, arrays, strict=True)))

    def _node(
        self, kind: str, inputs: Sequence[Value], results: int, attributes: dict[str, Any]
    ) -> list[str]:
        outputs = [next(self._names) for _ in range(results)]
        parts = [_field(1, each if isinstance(each, str) else self._constant(each)) for each in inputs]
        parts += [*(_field(2, name) for name in outputs), _field(4, kind), _field(7, _DOMAINS.get(kind, ""))]
        for name, value in attributes.items():
            fields = [(3, value), (20, 2)] if isinstance(value, int) else [*((8, n) for n in value), (20, 7)]
            parts.append(_field(5, _field(1, name) + b"".join(_field(*each) for each in fields)))
        self._fields.append(_field(1, b"".join(parts)))
        return outputs

    def _constant(self, array: NDArray[Any]) -> str:
        name, shape = next(self._names), b"".join(_field(1, size) for size in array.shape)
        head = shape + _field(2, _TYPES[array.dtype.name]) + _field(8, name)
        self._fields.append(_field(5, head + _field(9, array.tobytes())))
        return name


def _declared(name: str) -> bytes:
    """As a tensor of floats, of any shape."""
    return _field(1, name) + _field(2, _field(1, _field(1, _TYPES["float32"])))


def _field(number: int, value: int | str | bytes) -> bytes:
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value)
    data = value.encode() if isinstance(value, str) else value
    return _varint(number << 3 | 2) + _varint(len(data)) + data


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)
