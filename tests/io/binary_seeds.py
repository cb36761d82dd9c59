"""Writes a small file of each binary format into the given folder, for the fuzzer to start from."""

import os
import sys

import numpy as np
import scipy.io
import scipy.sparse

os.chdir(sys.argv[1])
dense = np.array([[1, 0, 0.1], [0, -2, 3]])
np.save("real", dense)
np.save("complex", np.asfortranarray(dense * 1j, ">c8"))
np.save("integer", dense.astype("<i2"))
np.savez("one", A=dense)
np.savez_compressed("two", A=dense.astype("f2"), b=dense[0])
for name, value in {
    "dense": dense,
    "complex": dense.astype("c8") * 1j,
    "sparse": scipy.sparse.csc_matrix(dense),
}.items():
    scipy.io.savemat(f"{name}4.mat", {"A": value}, format="4")
    scipy.io.savemat(f"{name}6.mat", {"A": value})
scipy.io.savemat("compressed7.mat", {"A": dense, "b": dense[0]}, do_compression=True)
scipy.io.savemat("struct6.mat", {"s": {"A": dense.astype("i1")}})
