/* Generates test matrices such as randn:512. Each entry depends only on the seed and its position. Only exact and
   correctly rounded functions of libm are used, so every machine gives the same bits. */
#include "io/reader.h"
#include "io/splitmix.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int64_t row, col;
    uint64_t state;
    io_target target;
} entry;

/* log x = e log 2 + 2 atanh((m - 1) / (m + 1)) for x = m 2^e, with m near 1. */
static double portable_log(double x) {
    int exponent;
    double m = frexp(x, &exponent);
    if (m < 0x1.6ap-1) {
        m *= 2;
        exponent--;
    }
    static const double reciprocals[] = {0x1.8618618618618p-5,
                                         0x1.af286bca1af28p-5,
                                         0x1.e1e1e1e1e1e1ep-5,
                                         0x1.1111111111111p-4,
                                         0x1.3b13b13b13b14p-4,
                                         0x1.745d1745d1746p-4,
                                         0x1.c71c71c71c71cp-4,
                                         0x1.2492492492492p-3,
                                         0x1.999999999999ap-3,
                                         0x1.5555555555555p-2,
                                         1}; /* 1/21, 1/19, ... */
    double t = (m - 1) / (m + 1), series = 0;
    for (size_t i = 0; i < sizeof reciprocals / sizeof *reciprocals; i++)
        series = series * (t * t) + reciprocals[i];
    return exponent * 0x1.62e42fefa39efp-1 + 2 * t * series;
}

/* A random number is defined in the target type, so it is exact whichever way the reader rounds. */
static io_number drawn(double value, const entry *e) {
    return (io_number){io_round_double(value, (io_target){e->target.single, RBL_TOWARD_ZERO}).value, 0};
}

static double unit_interval(entry *e) {
    return (double)(random_bits(&e->state) >> 11) * 0x1p-53;
}
static io_number uniform(entry *e) {
    return drawn(unit_interval(e), e);
}

/* Marsaglia's polar method. */
static io_number normal(entry *e) {
    for (;;) {
        double u = 2 * unit_interval(e) - 1, v = 2 * unit_interval(e) - 1, s = u * u + v * v;
        if (s > 0 && s < 1)
            return drawn(u * sqrt(-2 * portable_log(s) / s), e);
    }
}

/* Draws a number of either sign, from a range of exponents so wide that products only just avoid overflow. */
static io_number wide(entry *e) {
    int range = e->target.single ? 50 : 480;
    uint64_t bits = random_bits(&e->state);
    double value = ldexp(1 + unit_interval(e), (int)((bits >> 1) % (uint64_t)(2 * range + 1)) - range);
    return drawn(bits & 1 ? -value : value, e);
}

static io_number hilbert(entry *e) {
    __extension__ typedef unsigned __int128 uint128;
    uint64_t denominator = (uint64_t)(e->row + e->col + 1);
    int shift = 126 - __builtin_clzll(denominator);
    uint128 one = (uint128)1 << shift;
    return io_round_binary(false, (uint64_t)(one / denominator), one % denominator != 0, -shift, e->target);
}

static io_number identity(entry *e) {
    return (io_number){e->row == e->col, 0};
}

static io_number ones(entry *e) {
    (void)e;
    return (io_number){1, 0};
}

static const struct generator {
    const char *prefix;
    io_number (*make)(entry *e);
    bool random;
} generators[] = {
    {"randn:", normal, true},     {"uniform:", uniform, true},    {"wide:", wide, true},
    {"hilbert:", hilbert, false}, {"identity:", identity, false}, {"ones:", ones, false},
};

static const struct generator *find_generator(const char *operand) {
    for (size_t i = 0; i < sizeof generators / sizeof *generators; i++)
        if (strncmp(operand, generators[i].prefix, strlen(generators[i].prefix)) == 0)
            return &generators[i];
    return NULL;
}

bool io_is_generator(const char *operand) {
    return find_generator(operand) != NULL;
}

static int64_t read_dimension(const char **text) {
    return **text >= '0' && **text <= '9' ? strtoll(*text, (char **)text, 10) : -1;
}

bool io_generate(io_reader *reader, io_matrix *matrix) {
    const io_options *options = reader->options;
    const struct generator *generator = find_generator(reader->name);
    const char *text = reader->name + strlen(generator->prefix);
    int64_t rows = read_dimension(&text), cols = rows;
    if (*text == 'x' || *text == 'X') {
        text++;
        cols = read_dimension(&text);
    }
    if (rows < 0 || cols < 0 || *text)
        return io_reject(reader, "expected a size, as in %s512 or %s300x200", generator->prefix, generator->prefix);
    if (!io_start_matrix(reader, matrix, generator->random && options->generate_complex, rows, cols))
        return false;

    uint64_t key = mixed_bits(mixed_bits(options->seed) ^ options->stream);
    int parts = io_parts(matrix->type);
    for (int64_t col = 0; rows > 0 && col < cols; col++) {
        for (int64_t row = 0; row < rows; row++) {
            entry e = {row, col, mixed_bits(key ^ mixed_bits((uint64_t)col << 32 | (uint64_t)row)), reader->target};
            for (int part = 0; part < parts; part++)
                io_store(reader, matrix, (row + col * rows) * parts + part, generator->make(&e));
        }
        if (options->progress && col % 64 == 0)
            options->progress((double)col / (double)cols);
    }
    return true;
}
