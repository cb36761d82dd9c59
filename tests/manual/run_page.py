"""Runs every snippet of one page against an installed roundblas. README.md beside this file gives the rules."""

import argparse
import contextlib
import doctest
import io
import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from page import PageError, snippets

CHECKOUT = Path(__file__).resolve().parents[2]
MATCHING = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE | doctest.DONT_ACCEPT_TRUE_FOR_1
SKIPPED = 77  # the exit status that ctest shows as skipped

# Build tools that read a file without being given its name.
READERS = {"CMakeLists.txt": "cmake", "Makefile": "make", "pom.xml": "mvn", ".java": "mvn"}

# What a snippet needs for its language alone. The package is not built for an older Python.
LANGUAGE_NEEDS = {"cuda": {"nvcc", "gpu"}, "python": {"Python 3.11"}, "pycon": {"Python 3.11"}}

C_FRAME = """#include <roundblas.h>
#include <stdio.h>
{includes}
int main(void) {{
rbl_handle h;
if (rbl_create(&h, RBL_AUTO) != RBL_OK) return 1;
{body}
return rbl_destroy(h);
}}
"""


class Session:
    """The folder, the environment and the Python names that the snippets of a page share."""

    def __init__(self, prefix, libraries, has_cuda, has_gpu):
        self.include = prefix / "include"
        self.libraries = libraries
        self.state = Path.cwd() / ".environment"
        self.names = {"__name__": "__main__"}
        needs = {"nvcc": has_cuda, "gpu": has_gpu, "Python 3.11": sys.version_info >= (3, 11)}
        needs["mpi"] = (self.libraries / "libroundblas_mpi.so").exists()
        self.lacks = {need for need, has in needs.items() if not has}

    def command(self, snippet, *words):
        done = subprocess.run(
            words, check=False, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        if done.returncode != 0:
            raise PageError(snippet.line, f"status {done.returncode} from\n{snippet.text}\n{done.stdout}")
        return done.stdout

    def link_options(self):
        names = [path.stem.removeprefix("lib") for path in self.libraries.glob("libroundblas*.so")]
        return [f"-I{self.include}", f"-L{self.libraries}", "-Xlinker", "--as-needed", *(f"-l{name}" for name in names)]

    # Each language checks what it can, runs the snippet if `run`, and returns what that printed.

    def sh(self, snippet, run):
        if not run:
            return self.command(snippet, "sh", "-nc", snippet.text)
        # sh -e ignores a failure before an &&, so the status of the snippet's last line is checked as well.
        script = f"{snippet.text}[ $? = 0 ]\nenv -0 >{shlex.quote(str(self.state))}"
        printed = self.command(snippet, "sh", "-euc", script)
        os.environ.clear()
        os.environ.update(entry.split("=", 1) for entry in self.state.read_text().split("\0") if entry)
        os.chdir(os.environ["PWD"])
        return printed

    def c(self, snippet, run):
        text = snippet.text
        if "int main(" not in text:
            includes = re.compile(r"^#include.*\n", re.MULTILINE)
            text = C_FRAME.format(includes="".join(includes.findall(text)), body=includes.sub("", text))
        Path("snippet.c").write_text(text)
        output = ["-c"] if self.lacks & snippet.marks & {"nvcc"} else ["-osnippet"]
        self.command(snippet, "cc", "-std=c11", "-Wall", "-Werror", "snippet.c", *output, *self.link_options())
        return self.command(snippet, "./snippet") if run else ""

    def cuda(self, snippet, run):
        Path("snippet.cu").write_text(snippet.text)
        if "nvcc" not in self.lacks:
            self.command(snippet, "nvcc", "snippet.cu", "-o", "snippet", *self.link_options())
        return self.command(snippet, "./snippet") if run else ""

    def python(self, snippet, run):
        code = compile("\n" * snippet.line + snippet.text, "the page", "exec")
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            if run:
                exec(code, self.names)
        return printed.getvalue()

    def pycon(self, snippet, run):
        test = doctest.DocTestParser().get_doctest(snippet.text, self.names, "the page", "the page", snippet.line)
        if not test.examples:
            raise PageError(snippet.line, "a pycon fence needs >>> prompts")
        for example in test.examples:
            compile(example.source, "the page", "single")
        if run and doctest.DocTestRunner(optionflags=MATCHING).run(test, clear_globs=False).failed:
            raise PageError(snippet.line, "the session differs, as shown above")
        self.names = test.globs
        return ""

    def play(self, snippet):
        lacking = self.lacks & (snippet.marks | LANGUAGE_NEEDS.get(snippet.language, set()))
        if "gpu" in snippet.marks:
            lacking |= {name for name in ["cupy", "torch"] if name in snippet.text and not find_spec(name)}
        programs = [mark.removeprefix("needs=") for mark in snippet.marks if mark.startswith("needs=")]
        lacking |= {program for program in programs if not shutil.which(program)}
        printed = getattr(self, snippet.language)(snippet, run=not lacking)
        if lacking:
            return f"NOT RUN for lack of {' and '.join(sorted(lacking))}"
        if snippet.output is None:
            return "ran"
        if not doctest.OutputChecker().check_output(snippet.output, printed, MATCHING):
            raise PageError(snippet.line, f"the page says\n{snippet.output}\nbut it printed\n{printed}")
        return "ran, with the stated output"


def write_file(snippet, later):
    path = Path(snippet.file)
    users = [path.name, READERS.get(path.name) or READERS.get(path.suffix)]
    if not any(user in other.text for user in users if user for other in later):
        raise PageError(snippet.line, f"no later snippet uses {path}")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(snippet.text)
    return f"written to {path}"


def find_in_scripts(snippet):
    """Commands that install or build everything are too slow to repeat, so they must be ones that CI runs."""
    scripts = [*CHECKOUT.glob(".ci/*"), *CHECKOUT.glob("scripts/*"), *CHECKOUT.glob("tests/**/*.sh")]
    known = "\n".join(script.read_text() for script in scripts if script.is_file())
    for line in snippet.text.splitlines():
        command = re.sub(r"(^|\s+)#.*", "", line).removeprefix("sudo ").strip()
        if command not in known and CHECKOUT / command not in scripts:
            raise PageError(snippet.line, f"no script in .ci/, scripts/ or tests/ runs: {command}")
    return "stands in a script"


def enter_scratch(scratch, prefix, libraries, nvcc):
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)
    os.chdir(scratch)
    Path(".local").symlink_to(prefix)
    # Julia's package manager would download a registry if it had none.
    registry = scratch / ".julia/registries/Empty/Registry.toml"
    registry.parent.mkdir(parents=True)
    registry.write_text('name = "Empty"\nuuid = "00000000-0000-0000-0000-000000000001"\n[packages]\n')
    os.environ.update(JULIA_DEPOT_PATH=f"{scratch}/.julia:", JULIA_PKG_OFFLINE="true", JULIA_PKG_SERVER="")
    os.environ.update(PWD=str(scratch), HOME=str(scratch), PREFIX=str(prefix), CHECKOUT=str(CHECKOUT))
    for name, folders in [
        ("PATH", [prefix / "bin", Path(sys.executable).parent, *([nvcc.parent] if nvcc else [])]),
        ("CMAKE_PREFIX_PATH", [prefix]),
        ("LD_LIBRARY_PATH", [libraries]),
        ("PKG_CONFIG_PATH", [libraries / "pkgconfig"]),
    ]:
        os.environ[name] = os.pathsep.join(filter(None, [*map(str, folders), os.environ.get(name)]))


def has_gpu(find_gpu):
    status = subprocess.run([find_gpu], check=False).returncode
    if status not in (0, SKIPPED):
        sys.exit("the GPU is there, but does not work")
    return status == 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ["page", "prefix", "libraries", "scratch", "find_gpu"]:
        parser.add_argument(name, type=lambda text: Path(text).resolve())
    parser.add_argument("--nvcc", type=Path, help="the compiler of a build with CUDA")
    arguments = parser.parse_args()
    enter_scratch(arguments.scratch, arguments.prefix, arguments.libraries, arguments.nvcc)
    session = Session(arguments.prefix, arguments.libraries, arguments.nvcc is not None, has_gpu(arguments.find_gpu))
    has_run = False
    try:
        found = snippets(arguments.page)
        for i, snippet in enumerate(found):
            if snippet.file:
                outcome = write_file(snippet, found[i + 1 :])
            else:
                outcome = find_in_scripts(snippet) if "ci" in snippet.marks else session.play(snippet)
                has_run |= not outcome.startswith("NOT RUN")
            print(f"{arguments.page.name}:{snippet.line}: {snippet.language}: {outcome}", flush=True)
    except PageError as error:
        sys.exit(f"{arguments.page}:{error}")
    sys.exit(0 if has_run else SKIPPED)


if __name__ == "__main__":
    main()
