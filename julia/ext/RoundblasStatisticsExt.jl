"Keeps the functions of Statistics from rounding a plain operand that stands beside intervals."
module RoundblasStatisticsExt

import Statistics
using Roundblas: ExactNumber, PlainArray, intercept, intercept_plain
using Statistics: cor, cov, middle, quantile!, varm

const MODULES = (from = Statistics, into = @__MODULE__)

# Statistics would find the mean of the plain operand, or half of it, in floating point.
for (f, Plain, Other) in ((cov, PlainArray, AbstractVecOrMat), (cor, PlainArray, AbstractVecOrMat),
    (middle, ExactNumber, Number))
    intercept_plain(f, Type[Plain, Other], 1, 2; MODULES...)
    intercept_plain(f, Type[Other, Plain], 2, 1; MODULES...)
end

# Its closed formula for a range would square the step in floating point.
intercept_plain(varm, Type[AbstractRange{<:ExactNumber}, Any], 1, 2; MODULES...)

# It would interpolate between two entries with a rounded weight.
refuse_quantile(operands...; options...) = throw(ArgumentError("there is no enclosure of a quantile"))

intercept(quantile!, refuse_quantile, Type[AbstractArray, Any], 1:1; MODULES...)
intercept(quantile!, refuse_quantile, Type[AbstractArray, AbstractArray, Any], 1:2; MODULES...)

end
