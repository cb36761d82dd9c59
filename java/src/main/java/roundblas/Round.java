package roundblas;

/**
 * A rounding mode. DOWN and UP bound the exact result, in every real and imaginary part; TOWARD_ZERO gives no bound.
 * The ONCE forms compute the result exactly and round it a single time. The others round each operation.
 */
public enum Round {
    NEAREST(0),
    TOWARD_ZERO(1),
    UP(2),
    DOWN(3),
    NEAREST_ONCE(8),
    TOWARD_ZERO_ONCE(9),
    UP_ONCE(10),
    DOWN_ONCE(11);

    final int code;

    Round(int code) { this.code = code; }
}
