"""The arrays that search works in. numpy is imported at the first search, not at every start."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Column = NDArray[np.float64]
    Mask = NDArray[np.bool_]
    Positions = NDArray[np.intp]
    Numbers = NDArray[np.float32]
else:

    class _Numpy:
        def __getattr__(self, name: str) -> Any:
            setattr(self, name, found := getattr(import_module("numpy"), name))
            return found

    np = _Numpy()
    Column = Mask = Positions = Numbers = Any

__all__ = ["Column", "Mask", "Numbers", "Positions", "np"]
