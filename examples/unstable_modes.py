"""Proves how many eigenvalues of an interval Jacobian lie in the right half-plane.

The Lorenz-96 system is x[i]' = (x[i+1] - x[i-2]) x[i-1] - x[i] + F[i], on a ring of N sites. Its forcing varies along
the ring, and is known only to within a tolerance. For every such forcing, this proves that there is exactly one steady
state in a small box, and counts the directions in which it is unstable.
"""

from typing import Any

import numpy as np
import roundblas as rb

N = 36
TOLERANCE = "1e-7"
identity = np.eye(N)
forcing = 8 + (2 * rb.pi * np.arange(N) / N).cos() / 2 + rb.Interval(f"[-{TOLERANCE}, {TOLERANCE}]")


def field(x: Any, f: Any) -> Any:
    return (np.roll(x, -1) - np.roll(x, 2)) * np.roll(x, 1) - x + f


def jacobian(x: Any) -> Any:
    ahead, behind, two_behind = (np.roll(identity, shift, axis=1) for shift in (1, -1, -2))
    return np.roll(x, 1)[:, None] * (ahead - two_behind) + (np.roll(x, -1) - np.roll(x, 2))[:, None] * behind - identity


# Newton's method in plain floating point. Nothing here is trusted.
guess = np.full(N, 8.0)
for _ in range(10):
    guess -= np.linalg.solve(jacobian(guess), field(guess, forcing.lower))

# The interval Newton test: if its image lies in the box, then the box has exactly one steady state for each forcing.
box = guess + rb.Interval(-1e-4, 1e-4)
state = guess - rb.solve(jacobian(box), field(rb.Interval(guess), forcing))
if not state.issubset(box):
    raise SystemExit("Not proved: the Newton image leaves the box")

# The rectangles are paired one to one with the eigenvalues of every Jacobian, so counting rectangles counts
# eigenvalues.
growth_rates = rb.eigvals(jacobian(state)).real
unstable, stable = growth_rates.certainly_greater(0).sum(), growth_rates.certainly_less(0).sum()
if unstable + stable < N:
    raise SystemExit("Not proved: a rectangle meets the imaginary axis")
print(f"Proved: exactly {unstable} of the {N} eigenvalues lie in the right half-plane, and none on the imaginary axis.")
print(f"The fastest growth rate is in {np.max(growth_rates):.6}")
