"""Encloses the first eigenvalues of the Laplacian on an L-shaped domain, with zero boundary values.

    python examples/l_shaped.py [CELLS]        cells per unit of length; the default 192 gives 331,008 unknowns

The domain is three unit squares, and each cell is cut into two triangles. Linear elements give upper bounds, by the
min-max principle. An eigenvalue l of Crouzeix and Raviart's elements gives the lower bound l / (1 + (0.1893 h)^2 l),
where h is the longest edge (X. Liu, Appl. Math. Comput. 267, 2015). SciPy guesses the eigenvalues of both pencils, and
a count of the eigenvalues below a number near each guess proves it.
"""

import importlib
import sys
from typing import Any

import numpy as np
import roundblas as rb

sparse, linalg = (importlib.import_module(name) for name in ("scipy.sparse", "scipy.sparse.linalg"))
N = int(sys.argv[1]) if sys.argv[1:] else 192
WANTED, MARGIN = 3, 1e-6
STIFFNESS = np.array([[2, -1, -1], [-1, 1, 0], [-1, 0, 1]]) / 2  # of linear elements, with the right angle first

# A point is x + y i in half cells, so that the midpoints of the edges are integers too.
x, y = np.meshgrid(*2 * [2 * np.arange(-N, N)])
cells = (x + 1j * y)[(x < 0) | (y >= 0)]
corners = np.concatenate([cells[:, None] + [0, 2, 2j], cells[:, None] + [2 + 2j, 2j, 2]])
midpoints = (corners.sum(axis=1, keepdims=True) - corners) / 2  # of the edge opposite each corner


def assemble(nodes: Any, element: Any) -> Any:
    """The finite-element matrix on the interior nodes. Each entry is a sum of a few small halves, so it is exact."""
    points, numbers = np.unique(nodes.ravel(), return_inverse=True)
    rows, cols = np.repeat(numbers, 3), np.tile(numbers.reshape(-1, 3), 3).ravel()
    matrix = sparse.csr_array((np.tile(element.ravel(), len(nodes)), (rows, cols)))
    matrix.eliminate_zeros()
    x, y = points.real, points.imag
    inside = np.flatnonzero((np.maximum(abs(x), abs(y)) < 2 * N) & ((x < 0) | (y > 0)))
    return matrix[inside][:, inside]


def bounds(nodes: Any, stiffness: Any, mass: Any, side: int) -> rb.Interval:
    """Numbers that are proved to lie below (side -1) or above (side 1) the first eigenvalues of a pencil."""
    K, M = assemble(nodes, stiffness), assemble(nodes, mass)
    guesses = np.sort(linalg.eigsh(K, WANTED, M, sigma=0, tol=1e-8, return_eigenvectors=False))
    limits = guesses * (1 + side * MARGIN)
    for k, limit in enumerate(limits):
        is_above = rb.count_eigenvalues(K, M, below=limit) > k
        if is_above != (side > 0):
            sys.exit(f"Not proved: eigenvalue {k + 1} is on the other side of {limit}")
    print(f"{K.shape[0]} unknowns give the {'upper' if side > 0 else 'lower'} bounds", flush=True)
    return rb.Interval(limits)


# A triangle has the area 1 / (2 N^2). The true mass matrices are the ones passed here, times a twelfth and a third of
# that area. The eigenvalues are scaled to match.
upper = bounds(corners, STIFFNESS, 1 + np.eye(3), 1) * (24 * N**2)
discrete = bounds(midpoints, 4 * STIFFNESS, np.eye(3), -1) * (6 * N**2)
lower = 1 / (1 / discrete + rb.Interval("0.1893") ** 2 * 2 / N**2)
eigenvalues = rb.Interval(lower.lower, upper.upper)
for k in range(WANTED):
    print(f"eigenvalue {k + 1} is in {eigenvalues[k]:.6g}")
