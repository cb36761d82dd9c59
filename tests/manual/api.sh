#!/bin/sh
# docs/api.md must be current, and hold every public function that the libraries export. Usage: api.sh PYTHON LIBRARIES
set -eu
"$1" codegen/api_reference.py | diff -u docs/api.md - || {
    echo "docs/api.md is stale: build the target 'generate'"
    exit 1
}
exported=$(nm -D --defined-only "$2"/libroundblas*.so | grep -v @ROUNDBLAS_PRIVATE | grep -oP ' T \Krbl_\w+')
for name in $exported; do
    grep -qF "**\`$name\`**" docs/api.md || {
        echo "docs/api.md lacks $name"
        exit 1
    }
done
