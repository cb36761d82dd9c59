"""Times products that round every operation to a narrow format against APyTypes, on one CPU thread.

    pip install apytypes && python bench/formats.py

The ratio is the peer's time over ours, so more is better. The two sides run in turn, and the best time of each counts.
APyTypes rounds each product before it adds it, so our unfused product is timed too, and must have the same bits.
"""

import functools
import importlib
import time

import numpy as np
import roundblas as rb
from timing import best_times, verdict

ORDER, TURNS, TARGET = 256, 3, 50
FIELDS = {"binary16": (5, 10), "bfloat16": (8, 7)}  # the bits of the exponent and of the fraction
MODES: dict[rb.Mode, str] = {"nearest": "TIES_EVEN", "zero": "TO_ZERO", "up": "TO_POS", "down": "TO_NEG"}


def compare(format: str, mode: rb.Mode) -> None:
    apytypes = importlib.import_module("apytypes")
    apytypes.reset_thread_pool(1)
    a, b = rb.cast(np.random.default_rng(0).standard_normal((2, ORDER, ORDER), np.float32), format)
    peer_a, peer_b = (apytypes.APyFloatArray.from_float(x, *FIELDS[format]) for x in (a, b))
    fused = functools.partial(rb.matmul, a, b, format=format, round=mode)
    unfused = functools.partial(fused, fused=False)
    with rb.threads(1), apytypes.APyFloatQuantizationContext(getattr(apytypes.QuantizationMode, MODES[mode])):
        differing = np.count_nonzero((peer_a @ peer_b).to_numpy() != unfused())
        times = best_times(fused, unfused, lambda: peer_a @ peer_b, turns=TURNS, timer=time.thread_time)
    own, own_unfused, peer = np.array(times) * 1e9 / ORDER**3
    print(
        f"{format} {mode:8} {own:6.3f} ns a term  peer {peer:5.1f} ns  ratio {peer / own:4.0f}  "
        f"{verdict(peer / own, TARGET)}  "
        f"unfused ratio {peer / own_unfused:4.0f}, with {differing} entries that differ"
    )


if __name__ == "__main__":
    for name in FIELDS:
        for direction in MODES:
            compare(name, direction)
