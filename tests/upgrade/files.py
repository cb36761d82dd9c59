"""files.py ROUNDBLAS: the command reads every bit of the matrix files that 0.1 wrote, and repeats its study rows."""

import base64
import csv
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

RECORDS = Path(__file__).resolve().parent / "0.1"
COMMAND = Path(sys.argv[1]).resolve()
ABOUT_THE_MACHINE = ("version", "device")
# These files have the same bytes as tables that other programs write with another meaning. They need the option that
# the changelog gives.
AMBIGUOUS = {
    "extremes.csv": "--skip-rows=0",
    "extremes.tsv": "--skip-rows=0",
    "counting_row.csv": "--skip-rows=0",
    "counting_row.tsv": "--skip-rows=0",
    "counting_column.csv": "--skip-columns=0",
    "counting_column.tsv": "--skip-columns=0",
    "three_decimals.tsv": "--decimal-mark=point",
}


def run(*arguments):
    done = subprocess.run([COMMAND, *arguments, "--backend", "cpu"], capture_output=True, text=True)
    assert done.returncode == 0, f"{arguments}: {done.stderr}"
    return done.stdout


def check_matrix(name, matrix):
    """A product with the identity copies each file, and the copy must equal the .npy file of the same matrix."""
    for extension, text in matrix["files"].items():
        path = Path(f"{name}.{extension}")
        path.write_bytes(base64.b64decode(text) if extension.endswith(("npy", "gz")) else text.encode())
    for extension in matrix["files"]:
        options = ["--type", matrix["type"], "--round", "nearest", "-o", "copy.npy"]
        if option := AMBIGUOUS.get(f"{name}.{extension}".removesuffix(".gz")):
            options.append(option)
        run("gemm", f"{name}.{extension}", f"identity:{matrix['cols']}", *options)
        assert Path("copy.npy").read_bytes() == Path(f"{name}.npy").read_bytes(), f"{name}.{extension} changed"


def check_rows(old_rows, new_rows):
    """Each cell keeps its name, its position and its value."""
    assert old_rows
    for old, new in zip(old_rows, new_rows, strict=True):
        assert list(old) == list(new)[: len(old)]
        changed = {name: (cell, new[name]) for name, cell in old.items() if cell != new[name]}
        assert changed.keys() <= set(ABOUT_THE_MACHINE), f"{old['routine']}: {changed}"


def check_study(arguments, study):
    words = ["study", *arguments.split()]
    check_rows(list(csv.DictReader(study["csv"])), csv.DictReader(run(*words, "--csv", "-").splitlines()))
    check_rows(json.loads(study["json"]), json.loads(run(*words, "--json")))


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    for check, file in (check_matrix, "matrices.json"), (check_study, "studies.json"):
        for name, record in json.loads((RECORDS / file).read_text()).items():
            check(name, record)
            print(f"{name}: unchanged")
