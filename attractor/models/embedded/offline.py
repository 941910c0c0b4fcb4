"""OpenVINO, imported so that it can send nothing. Every use of it starts here."""

import sys

# On import, OpenVINO reports to an analytics service if it can import this package, and otherwise binds a stub for
# good. Hiding the package meanwhile leaves the user's own consent file, and their other programs, as they were.
_TELEMETRY = "openvino_telemetry"

_loaded = sys.modules.get(_TELEMETRY)
sys.modules[_TELEMETRY] = None  # type: ignore[assignment]
try:
    import openvino as ov
    import openvino.opset13 as ops
finally:
    del sys.modules[_TELEMETRY]
    if _loaded is not None:
        sys.modules[_TELEMETRY] = _loaded

__all__ = ["ops", "ov"]
