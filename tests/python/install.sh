#!/bin/sh
# install.sh PYTHON VENV: installs the checkout into a clean environment, and then the manylinux wheel in its place.
# It removes the build folder and runs the suite. The environment stays, for tests/install/bare_machine.sh.
set -eu
python=$1 venv=$2
unset PYTHONPATH LD_LIBRARY_PATH
"$python" -m venv --clear "$venv"
export PATH="$venv/bin:$PATH" PIP_QUIET=1 CCACHE_NOHASHDIR=1
pip install .
python tests/install/project/main.py "$venv"

scripts/wheel "$venv/wheel"
pip install --force-reinstall --no-deps "$venv"/wheel/roundblas-*-abi3-manylinux_*.whl
rm -rf "${SKBUILD_BUILD_DIR:?}" "$venv/wheel"
for package in libgomp1 libgmp10 libmpfr6; do
    ls "$venv"/lib/python*/site-packages/roundblas-*.dist-info/licenses/bundled/$package.copyright
done

pip install pytest python-flint mpmath gmpy2 ml_dtypes
python -c "import scipy, flint, mpmath, gmpy2, ml_dtypes" # their tests would be skipped in silence
python -B -m pytest -q
