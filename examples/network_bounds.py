"""Proves bounds on a small neural network with tanh, over every input in the square [-1, 1]^2.

Interval arithmetic overestimates a range in proportion to the width of its input. So the square is cut into cells, and
only those that could hold the maximum are cut again. Run it with the argument "gpu" to work on CuPy arrays.
"""

import importlib
import itertools
import sys
from typing import Any

import numpy as np
import roundblas as rb

xp: Any = importlib.import_module("cupy") if sys.argv[1:] == ["gpu"] else np
WIDTHS, CUTS = (2, 16, 16, 1), 16

# Any weights would do. These are the same on every machine.
numbers = np.random.RandomState(1)
layers = [
    (xp.asarray(numbers.randint(-100, 100, (inputs, outputs)) / 128), xp.asarray(numbers.randint(-9, 9, outputs) / 16))
    for inputs, outputs in itertools.pairwise(WIDTHS)
]


def network(x: Any) -> Any:
    """Encloses the output for each row of x."""
    for weights, bias in layers[:-1]:
        x = np.tanh(x @ weights + bias)
    weights, bias = layers[-1]
    return (x @ weights + bias)[:, 0]


def maximum(sign: int) -> rb.Interval:
    """Encloses the greatest value of sign * network, by branch and bound."""
    corners = xp.asarray([[-1.0, -1], [-1, 1], [1, -1], [1, 1]])
    centres, radius = xp.zeros((1, 2)), 1.0
    for _ in range(CUTS):
        radius /= 2
        centres = (centres[:, None] + radius * corners).reshape(-1, 2)  # exact, since these have few bits
        over_cells = sign * network(rb.Interval.from_midrad(centres, radius))
        attained = (sign * network(rb.Interval(centres))).max()
        centres = centres[~over_cells.certainly_less(attained)]
    return rb.Interval(attained.lower, over_cells.max().upper)


least, greatest = -maximum(-1), maximum(1)
print(f"Proved: the minimum is in {least:.5}, and the maximum in {greatest:.5}.")
