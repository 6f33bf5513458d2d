"""The arrays that search works in."""

import numpy as np
from numpy.typing import NDArray

Column = NDArray[np.float64]
Mask = NDArray[np.bool_]
Positions = NDArray[np.intp]
Numbers = NDArray[np.float32]
