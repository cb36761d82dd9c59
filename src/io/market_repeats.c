/* Repeated entries of a coordinate file are added, as SciPy and MATLAB add them. But the sum is of the numbers as
   written, so it depends on no order, and it can be enclosed as any other number is. */
#include "io/market.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int64_t position;
    const char *value;
} term;

static void set_bit(uint64_t *bits, int64_t index) {
    bits[index / 64] |= UINT64_C(1) << index % 64;
}

bool io_market_remember(market *file, int64_t position, const char *value) {
    if (has_bit(file->seen, position)) {
        if (!file->repeated)
            file->repeated = calloc((size_t)(file->matrix->rows * file->matrix->cols / 64 + 1), sizeof(uint64_t));
        if (!file->repeated)
            return io_reject(file->reader, "out of memory");
        set_bit(file->repeated, position);
        file->repeats++;
    }
    set_bit(file->seen, position);

    const size_t length = (size_t)(strchr(value, '\n') + 1 - value), size = file->log_size + sizeof position + length;
    if (size + IO_TEXT_PADDING > file->log_capacity) {
        const size_t limit = file->reader->options->memory_limit, capacity = size + size / 2 + 4096;
        char *larger = size < (limit ? limit : io_machine_memory()) / 2 ? realloc(file->log, capacity) : NULL;
        if (!larger)
            return io_reject(file->reader, "the entries are more than memory holds");
        file->log = larger;
        file->log_capacity = capacity;
    }
    memcpy(file->log + file->log_size, &position, sizeof position);
    memcpy(file->log + size - length, value, length);
    memset(file->log + size, 0, IO_TEXT_PADDING);
    file->log_size = size;
    return true;
}

static int by_position(const void *a, const void *b) {
    const int64_t first = ((const term *)a)->position, second = ((const term *)b)->position;
    return (first > second) - (first < second);
}

/* Adds one part of the terms of one position, and moves each term on to its next part. */
static bool add_part(market *file, term *terms, size_t count, int part) {
    static const char one[2 + IO_TEXT_PADDING] = "1";
    io_reader *reader = file->reader;
    const long long row = terms->position % file->matrix->rows, col = terms->position / file->matrix->rows;
    mpq_t sum, addend;
    mpq_inits(sum, addend, NULL);
    double not_finite = 0;
    bool in_range = true;
    for (term *t = terms; in_range && t < terms + count; t++) {
        const char *text = file->field == PATTERN ? one : skip_blanks(t->value);
        io_number number;
        t->value = io_parse_number(text, reader->target, &number);
        io_tally(reader, number, -1);
        if (!isfinite(number.value) && number.side == 0)
            not_finite += number.value;
        else if ((in_range = io_parse_rational(text, addend)))
            mpq_add(sum, sum, addend);
    }
    const io_number total = not_finite == 0 ? io_round_rational(sum, reader->target) : (io_number){not_finite, 0};
    mpq_clears(sum, addend, NULL);
    io_tally(reader, total, 1);
    place_with_mirror(file, row, col, part, total);
    return in_range || io_reject(reader, "entry (%lld, %lld) is repeated, with an exponent past the limit of %d",
                                 row + 1, col + 1, IO_MAX_EXACT_EXPONENT);
}

bool io_market_add_repeats(market *file) {
    if (file->repeats == 0)
        return true;
    file->reader->line = 0;
    term *terms = calloc(2 * (size_t)file->repeats, sizeof *terms);
    if (!terms)
        return io_reject(file->reader, "out of memory");
    size_t count = 0;
    for (const char *next = file->log; next < file->log + file->log_size;) {
        term entry = {.value = next + sizeof entry.position};
        memcpy(&entry.position, next, sizeof entry.position);
        if (has_bit(file->repeated, entry.position))
            terms[count++] = entry;
        next = strchr(entry.value, '\n') + 1;
    }
    qsort(terms, count, sizeof *terms, by_position);
    bool done = true;
    for (size_t begin = 0, end = 0; done && begin < count; begin = end) {
        while (end < count && terms[end].position == terms[begin].position)
            end++;
        for (int part = 0; done && part < io_parts(file->matrix->type); part++)
            done = add_part(file, terms + begin, end - begin, part);
    }
    free(terms);
    io_add_note(file->reader, "%lld repeated %s added exactly", (long long)file->repeats,
                file->repeats == 1 ? "entry was" : "entries were");
    return done;
}
