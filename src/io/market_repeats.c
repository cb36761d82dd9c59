/* Adds the repeated entries of a coordinate file, as SciPy and MATLAB do. Our sum is the exact one of the numbers as
   written, so it does not depend on their order and can be enclosed like any other number. */
#include "io/market.h"

#include <stdlib.h>
#include <string.h>

static void set_bit(uint64_t *bits, int64_t index) {
    bits[index / 64] |= UINT64_C(1) << index % 64;
}

static bool mark_position(market *file, int64_t position) {
    if (has_bit(file->seen, position)) {
        if (!file->repeated)
            file->repeated = calloc((size_t)(file->matrix->rows * file->matrix->cols / 64 + 1), sizeof(uint64_t));
        if (!file->repeated)
            return io_reject(file->reader, "out of memory");
        set_bit(file->repeated, position);
        file->repeats++;
    }
    set_bit(file->seen, position);
    return true;
}

bool io_market_remember(market *file, int64_t position, const char *value) {
    if (file->seen && !mark_position(file, position))
        return false;
    const size_t length = (size_t)(strchr(value, '\n') + 1 - value), size = file->log_size + sizeof position + length;
    if (size + IO_TEXT_PADDING > file->log_capacity) {
        const size_t limit = io_memory_limit(file->reader->options->memory_limit), capacity = size + size / 2 + 4096;
        char *larger = size < limit / 2 ? realloc(file->log, capacity) : NULL;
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

bool io_market_recall(const market *file, const char **next, market_term *term) {
    if ((size_t)(*next - file->log) == file->log_size)
        return false;
    *term = (market_term){.value = *next + sizeof term->position};
    memcpy(&term->position, *next, sizeof term->position);
    *next = strchr(term->value, '\n') + 1;
    return true;
}

bool io_market_reject_mirror(market *file, int64_t row, int64_t col) {
    return io_reject(file->reader,
                     "entry (%lld, %lld) and its mirror image are both given; keep one triangle, or write 'general' in "
                     "the banner",
                     (long long)row + 1, (long long)col + 1);
}

/* Parses the term's next part, advances the term past it, and returns the text of that part. */
static const char *take_part(const market *file, market_term *term, io_number *number) {
    static const char one[2 + IO_TEXT_PADDING] = "1";
    const char *text = file->field == PATTERN ? one : skip_blanks(term->value);
    term->value = io_parse_number(text, file->reader->target, number);
    return text;
}

bool io_market_add_part(market *file, market_term *terms, size_t count, int64_t row, int64_t col, io_number *total) {
    if (count == 1) {
        take_part(file, terms, total);
        return true;
    }
    io_reader *reader = file->reader;
    const int weight = terms->is_mirror ? 0 : 1; /* the report counts the numbers that the file holds */
    mpq_t sum, addend;
    mpq_inits(sum, addend, NULL);
    double not_finite = 0;
    bool in_range = true;
    for (market_term *term = terms; in_range && term < terms + count; term++) {
        io_number number;
        const char *text = take_part(file, term, &number);
        io_tally(reader, number, -weight);
        if (!isfinite(number.value) && number.side == 0)
            not_finite += number.value;
        else if ((in_range = io_parse_rational(text, addend)))
            mpq_add(sum, sum, addend);
    }
    *total = not_finite == 0 ? io_round_rational(sum, reader->target) : (io_number){not_finite, 0};
    mpq_clears(sum, addend, NULL);
    io_tally(reader, *total, weight);
    return in_range || io_reject(reader, "entry (%lld, %lld) is repeated, with an exponent past the limit of %d",
                                 (long long)row + 1, (long long)col + 1, IO_MAX_EXACT_EXPONENT);
}

static int by_position(const void *a, const void *b) {
    const int64_t first = ((const market_term *)a)->position, second = ((const market_term *)b)->position;
    return (first > second) - (first < second);
}

bool io_market_add_repeats(market *file) {
    if (file->repeats == 0)
        return true;
    file->reader->line = 0;
    market_term *terms = calloc(2 * (size_t)file->repeats, sizeof *terms), logged;
    if (!terms)
        return io_reject(file->reader, "out of memory");
    size_t count = 0;
    for (const char *next = file->log; io_market_recall(file, &next, &logged);)
        if (has_bit(file->repeated, logged.position))
            terms[count++] = logged;
    qsort(terms, count, sizeof *terms, by_position);
    bool done = true;
    for (size_t begin = 0, end = 0; done && begin < count; begin = end) {
        while (end < count && terms[end].position == terms[begin].position)
            end++;
        const int64_t row = terms[begin].position % file->rows, col = terms[begin].position / file->rows;
        for (int part = 0; done && part < io_parts(file->matrix->type); part++) {
            io_number total;
            done = io_market_add_part(file, terms + begin, end - begin, row, col, &total);
            place_with_mirror(file, row, col, part, total);
        }
    }
    free(terms);
    return done;
}
