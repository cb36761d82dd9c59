package roundblas;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The arguments of one C call, in its order. Adding an array checks that the call will stay inside it. */
final class Operands {
    final String routine;
    final List<Object> values = new ArrayList<>();
    private final int parts;

    /** {@code parts} is the number of array entries in one number: 1, or 2 if it is complex. */
    Operands(String routine, int parts) {
        this.routine = routine;
        this.parts = parts;
    }

    /** Adds C enums. */
    Operands options(int... codes) {
        for (int code : codes) {
            values.add(code);
        }
        return this;
    }

    /** Adds int64_t values. The library refuses those that are out of range before it reads any array. */
    Operands sizes(int... sizes) {
        for (int size : sizes) {
            values.add((long)size);
        }
        return this;
    }

    Operands scalar(String name, Object value) {
        if (length(name, value) != parts) {
            throw refusal(name + " must have two entries, the real and the imaginary part");
        }
        values.add(value);
        return this;
    }

    /** Adds a vector and its increment. */
    Operands vector(String name, Object array, int n, int increment) {
        return array(name, array, n <= 0 ? 0 : 1 + (n - 1L) * Math.abs((long)increment)).sizes(increment);
    }

    /** Adds a column-major matrix and its leading dimension. The rows and columns are those of op(matrix). */
    Operands matrix(String name, Object array, Op op, int rows, int cols, int ld) {
        return array(name, array, span(op, rows, cols, ld)).sizes(ld);
    }

    /** Adds an interval input, which is a point if upper is null. */
    Operands interval(String name, Object lower, Object upper, Op op, int rows, int cols, int ld) {
        array(name + "lo", lower, span(op, rows, cols, ld));
        if (upper != null) {
            return matrix(name + "hi", upper, op, rows, cols, ld);
        }
        values.add(null);
        return sizes(ld);
    }

    /** Adds an interval output. */
    Operands enclosure(String name, Object lower, Object upper, int rows, int cols, int ld) {
        distinct(name + "lo", lower).array(name + "lo", lower, span(Op.N, rows, cols, ld));
        return distinct(name + "hi", upper).matrix(name + "hi", upper, Op.N, rows, cols, ld);
    }

    /**
     * Refuses an output that is also an earlier argument. JNA copies every array back after the call, so the input's
     * copy could overwrite the result.
     */
    Operands distinct(String name, Object output) {
        if (output != null && values.contains(output)) {
            throw refusal(name + " is an output, and must not be the same array as another argument");
        }
        return this;
    }

    private static long span(Op op, int rows, int cols, int ld) {
        if (op != Op.N) {
            return span(Op.N, cols, rows, ld);
        }
        return rows <= 0 || cols <= 0 ? 0 : (cols - 1L) * ld + rows;
    }

    private Operands array(String name, Object array, long elements) {
        int length = length(name, array);
        if (length / parts < elements) {
            throw refusal(name + " has length " + length + ", but needs " + elements * parts +
                          (parts == 2 ? ", two for each complex number" : ""));
        }
        values.add(array);
        return this;
    }

    private int length(String name, Object array) {
        return Array.getLength(Objects.requireNonNull(array, () -> routine + ": " + name + " is null"));
    }

    private IllegalArgumentException refusal(String cause) {
        return new IllegalArgumentException(routine + ": " + cause);
    }
}
