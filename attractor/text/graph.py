"""An 8-bit ONNX graph of a BERT-like sentence model, put together from its publisher's weights."""

import os
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]

_BLOCK = 128
_IN_8_BITS = 4


def onnx_session(model: str | bytes) -> Any:
    """From a graph's path or its content."""
    # ONNX Runtime reports to its maker by default, on every system. It reads this once, as it starts.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Idle workers spin, and would slow an embedded model beside them.
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


class Graph:
    """`tensor` gives a weight by its name. The other methods add a step, and return the name of its result."""

    def __init__(self, tensor: Callable[[str], Floats], epsilon: float) -> None:
        self._tensor, self._epsilon = tensor, epsilon
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def constant(self, array: NDArray[Any]) -> str:
        from onnx import numpy_helper

        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return str(self._constants[-1].name)

    def node(self, operation: str, *inputs: str, **attributes: Any) -> str:
        from onnx import helper

        result = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(operation, inputs, [result], domain="com.microsoft", **attributes))
        return result

    def dense(self, name: str, values: str) -> str:
        matrix, bias = self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")
        # With the eighth bit, sums overflow on processors without VNNI.
        scales = np.abs(matrix).max(axis=1) / 63
        rounded = self.constant(np.rint(matrix.T / scales).astype(np.int8))
        return self.node("DynamicQuantizeMatMul", values, rounded, self.constant(scales), "", self.constant(bias))

    def careful_dense(self, name: str, values: str) -> str:
        """Slower, as it scales each block of a token's values apart. One huge value then blurs only its own block."""
        matrix, bias = self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")
        outputs, inputs = matrix.shape
        blocks = matrix.reshape(outputs, -1, _BLOCK)
        scales = np.abs(blocks).max(axis=2) / 127
        rounded = self.constant((np.rint(blocks / scales[..., None]) + 128).astype(np.uint8))
        shape = {"K": inputs, "N": outputs, "bits": 8, "block_size": _BLOCK, "accuracy_level": _IN_8_BITS}
        return self.node("MatMulNBits", values, rounded, self.constant(scales), "", "", self.constant(bias), **shape)

    def normalized_sum(self, name: str, first: str, second: str, *more: str) -> str:
        scale, shift = (self.constant(self._tensor(f"{name}.LayerNorm.{part}")) for part in ("weight", "bias"))
        return self.node("SkipLayerNormalization", first, second, scale, shift, *more, epsilon=self._epsilon)

    def serialized(self, inputs: Sequence[str], outputs: Sequence[str]) -> bytes:
        from onnx import TensorProto, helper

        given, made = (
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in names]
            for names in (inputs, outputs)
        )
        graph = helper.make_graph(self._nodes, "encoder", given, made, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return bytes(helper.make_model(graph, opset_imports=versions, ir_version=9).SerializeToString())
