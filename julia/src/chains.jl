# Sums and products of three or more operands. Julia makes `A * B * X` one call, so dispatch can see its interval.

"The most operands of a chain in which a late interval is noticed. Each length adds methods, which slow loading."
const LONGEST_CHAIN = 8

"""
Applies the associative operation `op` so that each step has an interval operand. It starts at the first interval, takes
in the plain operands on its left one by one, and then those on its right. So a sparse factor stays sparse.
"""
chain(op::F, operands...) where {F} = chain_after(op, (), operands...)
chain_after(op::F, left::Tuple, x::Any, right...) where {F} = chain_after(op, (left..., x), right...)

function chain_after(op::F, left::Tuple, x::WithIntervals, right...) where {F}
    # The sizes in `row * column * X` fit only when it is read from the left, so there the first factor is converted.
    starts_left = op === (*) && length(left) > 1 && any(factor -> factor isa AdjOrTransAbsVec, left)
    start = starts_left ? foldl(op, (as_factor(left[1], x), Base.tail(left)..., x)) : foldr(op, (left..., x))
    return foldl(op, (start, right...))
end

"`interval_beside` that keeps a row a row, so that its product with a column is a number."
as_factor(x::Any, other::Any) = interval_beside(x, other)
as_factor(x::AdjOrTransAbsVec, other::Any) = transpose(interval_beside(transpose(x), other))

"Intercepts the chains of `op` whose first interval is at one of `places`."
function intercept_chains(op::Function, places::UnitRange{Int}; modules...)::Nothing
    for place in places, count in max(place, 3):LONGEST_CHAIN
        # Either order of three operands starts with the middle one, so LinearAlgebra may pick the cheaper order.
        (place, count) == (2, 3) && continue
        pattern = Type[fill(PlainOperand, place - 1); fill(Any, count - place + 1)]
        intercept(op, (operands...) -> chain(op, operands...), pattern, place:place; modules...)
    end
end

# Base works from left to right, which is safe if one of the first two operands holds intervals. LinearAlgebra picks the
# cheapest order of a product, which may start anywhere.
for op in (+, *, kron)
    intercept_chains(op, 3:LONGEST_CHAIN; from = Base)
end
intercept_chains(*, 1:LONGEST_CHAIN)
