"""Enclosures of the discrete Fourier transforms of numpy.fft, for any length and any axes.

Each function has the arguments of NumPy's. It takes a plain array or an Interval, and returns an Interval that holds
the exact transform. The result has the precision of the input, and is on the same device.
"""

from ._fourier import fft, fft2, fftn, hfft, ifft, ifft2, ifftn, ihfft, irfft, irfft2, irfftn, rfft, rfft2, rfftn

__all__ = [
    "fft",
    "fft2",
    "fftn",
    "hfft",
    "ifft",
    "ifft2",
    "ifftn",
    "ihfft",
    "irfft",
    "irfft2",
    "irfftn",
    "rfft",
    "rfft2",
    "rfftn",
]
