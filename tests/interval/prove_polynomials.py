"""Proves what series.h says of each polynomial in tables.h. The argument is that file.

Sollya bounds the distance from the polynomial to the power series, and Gappa adds the roundings of Horner's rule.
"""

import math
import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

# The coefficient of z^i in each series. None exceeds 1 in size.
TERMS = {
    "EXP_SERIES": lambda i: Fraction(i != 1, math.factorial(i)),
    "EXPM1_SERIES": lambda i: Fraction(1, math.factorial(i + 2)),
    "LOG_SERIES": lambda i: Fraction(-((-1) ** i), i + 2),
    "SINE_SERIES": lambda i: Fraction((-1) ** i, math.factorial(2 * i + 1)),
    "COSINE_SERIES": lambda i: Fraction((-1) ** i, math.factorial(2 * i)),
    "ARCTANGENT_SERIES": lambda i: Fraction((-1) ** i, 2 * i + 1),
}
# For |z| <= 2^-9, the later terms add less than this to the series, to its quotient by z and to its derivative.
KEPT_TERMS, REMAINDER = 16, Fraction(1, 2**120)


def dyadic(x):
    return f"{x.numerator}b-{x.denominator.bit_length() - 1}"


def run(program, script):
    done = subprocess.run(program, input=script, text=True, capture_output=True, check=False)
    assert done.returncode == 0, f"{program[0]} failed on\n{script}\n{done.stdout}{done.stderr}"
    return done.stdout


def approximation_error(coefficients, term, least, greatest):
    """An upper bound of |polynomial - (G(z) - G(0)) / z|."""
    polynomial = " + ".join(f"({dyadic(c)}) * x^{i}" for i, c in enumerate(coefficients))
    quotient = " + ".join(f"({term(i)}) * x^{i - 1}" for i in range(1, KEPT_TERMS))
    norm = f"supnorm({polynomial}, horner({quotient}), [{dyadic(least)}; {dyadic(greatest)}], absolute, 2^-12)"
    script = f"prec = 400!; verbosity = 0!; display = hexadecimal!; round(sup({norm}), 24, RU); quit;"
    return Fraction(float.fromhex(run(["sollya"], script).strip())) + REMAINDER


def prove(name, fields):
    least, greatest, slope, error, at_zero, degree, *coefficients = map(Fraction, map(float.fromhex, fields))
    term, radius = TERMS[name], max(-least, greatest)
    assert radius <= Fraction(1, 512)
    assert at_zero == term(0)
    assert len(coefficients) == degree + 1
    assert sum(i * abs(term(i)) * radius ** (i - 1) for i in range(1, KEPT_TERMS)) + REMAINDER <= slope, name

    lines = ["@fused = float<ieee_64, up>;", f"computed0 = {dyadic(coefficients[-1])};", "exact0 = computed0;"]
    for step, c in enumerate(coefficients[-2::-1], 1):
        lines.append(f"computed{step} = fused(computed{step - 1} * z + ({dyadic(c)}));")
        lines.append(f"exact{step} = exact{step - 1} * z + ({dyadic(c)});")
    approximation = dyadic(approximation_error(coefficients, term, least, greatest))
    given = f"z in [{dyadic(least)}, {dyadic(greatest)}] /\\ |exact{degree} - quotient| <= {approximation}"
    lines.append(f"{{ {given} -> |computed{degree} - quotient| <= {dyadic(error)} }}")
    run(["gappa"], "\n".join(lines))
    print(f"{name}: the error is at most 2^{math.log2(error):.2f}")


found = dict(re.findall(r"RBL_TABLE series (\w+) = (.*?);", Path(sys.argv[1]).read_text(), re.DOTALL))
assert found.keys() == TERMS.keys()
for series, text in found.items():
    prove(series, re.findall(r"[^\s{},]+", text))
