"""
Directed rounding, interval arrays and verified linear algebra, on the CPU or an NVIDIA GPU, through the C library
roundblas.

```julia
using Roundblas
A, b = [4.0 1; 1 3], [1.0, 2]
Roundblas.matmul(A, b, RoundUp)   # an upper bound of A * b
x = Roundblas.solve(A, b)         # x.lower <= A \\ b <= x.upper
```

Nothing is exported, since Base, LinearAlgebra and IntervalArithmetic already use most of the names.
"""
module Roundblas

import Libdl
import LinearAlgebra
using LinearAlgebra: Adjoint, AdjOrTrans, AdjOrTransAbsVec, Diagonal, Hermitian, Symmetric, Transpose, UniformScaling

# These files turn Julia's numbers and arrays into calls of the C library.
include("library.jl")
include("handles.jl")
include("numbers.jl")
include("layouts.jl")
include("routines.jl")

# Intervals, and what the C library computes with them.
include("interval.jl")
include("text.jl")
include("operands.jl")
include("entrywise.jl")
include("order.jl")
include("products.jl")
include("norms.jl")
include("verify.jl")
include("convolution.jl")

# Plain numbers in a rounding mode.
include("rounded.jl")

# The functions of Base and LinearAlgebra, for arguments that hold intervals.
include("intercept.jl")
include("operators.jl")
include("chains.jl")
include("mixed.jl")
include("refusals.jl")

function __init__()
    load_libraries()
    Base.Experimental.register_error_hint(explain_missing_method, MethodError)
end

end
