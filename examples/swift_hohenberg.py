"""Proves that the Swift-Hohenberg equation has a steady state with period 6.5, by the radii-polynomial method.

    0 = rate u - (1 + d^2/dx^2)^2 u - u^3,    u(x) = the sum over all integers k of a[|k|] exp(2 pi i k x / period)

In coefficients this is F(a) = mu a - a * a * a = 0. The norm is |a[0]| + 2 sum |a[k]| nu^k, so |a * b| <= |a| |b|.
Run it with the argument "gpu" to work on CuPy arrays.
"""

import importlib
import sys
from typing import Any

import numpy as np
import roundblas as rb

xp: Any = importlib.import_module("cupy") if sys.argv[1:] == ["gpu"] else np
N = 40  # the last mode of the approximation
rate, period, nu = rb.Interval("3.1"), rb.Interval("6.5"), rb.Interval("1.1")

k = xp.arange(5 * N + 1)
mu = rate - (1 - (2 * rb.pi / period * k) ** 2) ** 2
weights = nu**k * xp.where(k == 0, 1, 2)


def powers(a: Any) -> tuple[Any, Any]:
    """The coefficients of u^2 and u^3, from mode 0 on."""
    both_sides = rb.Interval(xp.concatenate([a[:0:-1], a]))
    square = rb.convolve(both_sides, both_sides)
    return np.pad(square[2 * N :], (0, 6 * N)), np.pad(rb.convolve(square, both_sides)[3 * N :], (0, 2 * N))


def linearize(a: Any) -> tuple[Any, Any]:
    """F(a), and the columns of DF(a) up to mode 3 N. Both are zero after mode 5 N."""
    square, cube = powers(a)
    i, j = k[:, None], k[None, : 3 * N + 1]
    multiplication = square[abs(i - j)] + square[i + j] * (j > 0)
    return mu * xp.pad(a, (0, 4 * N)) - cube, np.diag(mu)[:, : 3 * N + 1] - 3 * multiplication


# Newton's method finds an approximate zero a, and an approximate inverse of DF(a). The proof trusts neither.
a = xp.zeros(N + 1)
a[1] = 1
for _ in range(10):
    F, DF = linearize(a)
    inverse = xp.linalg.inv(DF.mid[: N + 1, : N + 1])
    a = a - inverse @ F.mid[: N + 1]

# A is that inverse up to mode N, and the diagonal 1 / mu after it. The bounds below need |mu| to grow after mode N.
tail_grows = (2 * rb.pi / period * (N + 1)).certainly_greater(1) and mu[N + 1].certainly_less(0)
A: Any = np.diag(1 / mu)
A[: N + 1, : N + 1] = inverse
F, DF = linearize(a)
size = rb.Interval(a).norm(1, weights=weights[: N + 1])

# Y bounds A F(a), and Z1 bounds I - A DF(a), whose columns after mode 3 N are zero up to mode N.
Y = (A @ F).norm(1, weights=weights)
first_columns = (xp.eye(5 * N + 1, 3 * N + 1) - A @ DF).norm(1, weights=(weights, weights[: 3 * N + 1]))
Z1 = np.maximum(first_columns, 3 * size**2 / abs(mu[N + 1]))

# Within r of a, A DF changes by at most Z2 r. If the radii polynomial is negative, x - A F(x) contracts that ball into
# itself. Z1 < 1 also makes A injective, so the one fixed point there is a zero of F.
r = rb.Interval("1e-14")
Z2 = 3 * A.norm(1, weights=weights) * (2 * size + r)
if not (tail_grows and (Y + Z1 * r + Z2 * r**2).certainly_less(r)):
    sys.exit(f"Not proved: Y is in {Y:.3}, Z1 in {Z1:.3} and Z2 in {Z2:.3}.")

height = 2 * rb.Interval(a).sum() - a[0] + rb.Interval(-r, r)
print(f"Proved: there is a steady state with u(0) in {height:.12}.")
