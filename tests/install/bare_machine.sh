#!/bin/bash
# bare_machine.sh VENV: runs bare_machine.py in a root that holds only that environment, its Python, and the few
# libraries that a manylinux wheel may take for granted.
set -euo pipefail
here=$(realpath "$(dirname "$0")") venv=$1
python=$venv/bin/python
if ! bwrap --ro-bind / / true; then
    echo "This needs bubblewrap, and a system that allows it a mount namespace."
    exit 77
fi

interpreter=$(realpath "$python")
linked_interpreter=$(find "$venv/bin" -name 'python*' -lname '/*' -printf %l -quit) # often a link itself
standard_library=$("$python" -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')
ctypes_module=$("$python" -c 'import _ctypes, sys; print(getattr(_ctypes, "__file__", sys.executable))')
taken_for_granted='dl|gcc_s|pthread|resolv|rt|stdc\+\+|z'
mapfile -t libraries < <(
    ldd "$interpreter" "$ctypes_module" | grep -oP '/\S+(?= \(0x)'
    /sbin/ldconfig -p | grep -oP "=> \K.*/lib($taken_for_granted)\.so\.\d+$"
)

mounts=()
for path in "$venv" "$interpreter" "$linked_interpreter" "$standard_library" \
    "${libraries[@]}" "$here/bare_machine.py"; do
    mounts+=(--ro-bind "$path" "$path")
done
bwrap --tmpfs /tmp --dev /dev --ro-bind /proc /proc "${mounts[@]}" --chdir /tmp --die-with-parent \
    --unsetenv PYTHONPATH --unsetenv LD_LIBRARY_PATH "$python" -B "$here/bare_machine.py"
