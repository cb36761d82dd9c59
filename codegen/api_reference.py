"""Prints docs/api.md, from the comments and declarations of the public headers."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

HEADERS = Path(__file__).resolve().parents[1] / "include" / "roundblas"

# Headers that are not named here follow these, in alphabetical order.
FIRST = [
    "types",
    "handle",
    "memory",
    "level1",
    "level2",
    "level3",
    "solve",
    "entrywise",
    "scalar",
    "interval",
    "functions",
    "convolution",
    "sparse",
    "verify",
    "text",
    "mpi",
]

INTRODUCTION = """\
<!-- Generated from include/roundblas/ by codegen/api_reference.py. Do not edit. -->
# C API reference

This page lists every C function, with the comments of its header. `<roundblas.h>` includes the headers of
`libroundblas`; each other header names the library to link. All are plain C11, work from C++ too, and need no CUDA
header.

A function returns `rbl_status` unless another type is shown. The letter after `rbl_` gives the element type: s for
`float`, d for `double`, and c and z for their complex types. The binary64 form is shown in full. The forms named
after it have the same parameters, with `float` for `double` in s and c, and `void *` for pointers to complex numbers.
The device type `rbl::rounded` is [with the kernels](kernels.md#interval-kernels).
"""

COMMENT = r"/\*((?:(?!\*/).)*)\*/"
PROTOTYPE = r"RBL_API (.*?)(\w+)\((.*?)\);"


@dataclass
class Function:
    result: str
    name: str
    parameters: str

    def rank(self) -> int:
        """Binary64 comes first, and real before complex, so that the others can be its twins."""
        letter = re.match(r"rbl_(?!set_)i?([dzsc])", self.name)
        return "dzsc".index(letter[1]) if letter else 0

    def is_twin_of(self, shown: "Function") -> bool:
        signature = shown.result + shown.parameters
        forms = [signature, signature.replace("double *", "void *")]
        return self.result + self.parameters in forms + [form.replace("double", "float") for form in forms]


def one_line(text: str) -> str:
    return " ".join(text.split())


def prose(comment: str) -> str:
    """Names become code, and what Markdown would take for a tag or for emphasis stays text."""
    names = r"\b(?:rbl_|RBL_|ROUNDBLAS_|libroundblas|__)\w*(?:\(NULL\))?"
    code = rf"`[^`]*`|<roundblas/[\w.]+>|\B\*\w+|--[\w=]+|{names}"
    return re.sub(code, lambda match: f"`{match[0].strip('`')}`", one_line(comment))


def describe_functions(comment: str, declarations: str) -> str:
    functions = [Function(*map(one_line, parts)) for parts in re.findall(PROTOTYPE, declarations, re.DOTALL)]
    if not comment:
        sys.exit(f"{functions[0].name} has no comment")
    families: list[list[Function]] = []
    for function in sorted(functions, key=Function.rank):
        family = next((family for family in families if function.is_twin_of(family[0])), None)
        if family:
            family.append(function)
        else:
            families.append([function])
    lines = []
    for shown, *twins in families:
        result = "" if shown.result == "rbl_status" else f"`{shown.result}` "
        others = "".join(f", **`{twin.name}`**" for twin in twins)
        lines.append(f"{result}**`{shown.name}`**`({shown.parameters})`{others}")
    return "- " + "<br>".join([*lines, prose(comment)])


def describe_header(header: Path) -> str:
    text = re.sub(r"^/\* (Generated from|clang-format).*\n", "", header.read_text(), flags=re.MULTILINE)
    summary, body = text.split("#ifndef", 1)
    body = re.sub(r"^(#(?!define RBL_VERSION)| ROUNDBLAS_\w+_H).*\n", "", body, flags=re.MULTILINE)
    notes = [prose(summary.strip()[2:-2])]
    types: list[str] = []
    functions: list[str] = []
    # A blank line within a struct ends no paragraph.
    for paragraph in filter(None, re.split(r"\n\n+(?=\S)", body.strip())):
        match = re.fullmatch(rf"(?:{COMMENT}\n?)?(.*)", paragraph, re.DOTALL)
        assert match
        comment, declarations = match[1] or "", match[2]
        if not declarations and functions:
            functions.append(f"\n{prose(comment)}\n")
        elif not declarations:
            notes.append(prose(comment))
        elif "RBL_API" not in declarations:
            types.append(paragraph)
        else:
            types += re.findall(r"^typedef.*", declarations, re.MULTILINE)
            functions.append(describe_functions(comment, declarations))
    fence = ["```text", *types, "```"] if types else []
    return "\n\n".join(filter(None, [f"## {header.name}", *notes, "\n".join(fence), "\n".join(functions)]))


def main() -> None:
    headers = [HEADERS / f"{name}.h" for name in FIRST]
    headers += sorted(set(HEADERS.glob("*.h")) - set(headers))
    contents = ", ".join(f"[{header.name}](#{header.stem}h)" for header in headers)
    print(INTRODUCTION, contents, "", "\n\n".join(map(describe_header, headers)), sep="\n")


if __name__ == "__main__":
    main()
