/* What the readers of all formats share: a file's bytes or lines, and errors that name the file and the line. */
#ifndef ROUNDBLAS_IO_READER_H
#define ROUNDBLAS_IO_READER_H

#include "io/io.h"
#include "io/number.h"

#include <iconv.h>
#include <math.h>
#include <zip.h>
#include <zlib.h>

enum { IO_MAX_LINE_LENGTH = 1 << 28, IO_EXCERPT_SIZE = 48 };

typedef struct {
    const char *name; /* the operand, as errors show it */
    char path[PATH_MAX];
    const char *array; /* the name after the colon, or null */
    const io_options *options;
    io_report *report;
    io_pattern *pattern; /* if not null, a coordinate file stays sparse */
    io_target target;
    int64_t line; /* the line that errors name; 0 for none */
    bool failed;

    bool keeps_sides;
    signed char *sides; /* io_number.side, at twice each entry's index plus the part */

    int64_t array_count; /* how many arrays io_offer_array has seen */
    char array_names[3000];
    bool has_chosen;

    gzFile file;
    zip_file_t *member;  /* if not null, the bytes come from here */
    char copy[PATH_MAX]; /* a temporary file, or empty */
    int64_t file_size;
    bool ended;
    char *buffer; /* the bytes from start to end are unread, and padding follows them */
    size_t start, end, capacity;
    size_t lines_end; /* whole lines are buffered up to here */

    bool is_text, after_return;
    iconv_t utf16; /* null for any other encoding */
    char undecoded[4];
    size_t undecoded_length;
} io_reader;

/* Opens io_reader.path, through gzip if need be, and buffers its first bytes. */
bool io_open(io_reader *reader);
void io_close(io_reader *reader);

/* Returns a path that another library can open and seek in. A pipe or a gzipped file is first copied to a temporary
   file. */
const char *io_seekable_path(io_reader *reader);

/* From here on the bytes are those of a member of a zip archive. */
void io_start_member(io_reader *reader, zip_file_t *member);

/* Returns the next bytes, which last until the next call, or null if there are fewer. */
const char *io_next_bytes(io_reader *reader, size_t count);

/* From here on the buffer holds UTF-8 without a byte-order mark, and lines end in \n. */
bool io_start_text(io_reader *reader);

/* Buffers at least one whole line. Returns false at the end of the file, and after a failure. */
bool io_buffer_lines(io_reader *reader);

/* Returns the next line, which ends in \n, or null. The caller parses it and then calls io_end_line, so that each byte
   is scanned once. */
static inline const char *io_begin_line(io_reader *reader) {
    if (reader->start >= reader->lines_end && !io_buffer_lines(reader))
        return NULL;
    reader->line++;
    return reader->buffer + reader->start;
}

/* Passes over the rest of the line that the text is in. */
static inline void io_end_line(io_reader *reader, const char *text) {
    while (*text != '\n')
        text++;
    reader->start = (size_t)(text + 1 - reader->buffer);
}

/* Reads the rest of the file into the buffer. */
bool io_buffer_all(io_reader *reader);

/* Each sets the report's error and returns false. io_reject puts the file and the line before the message, and keeps
   only a reader's first failure. */
__attribute__((format(printf, 2, 3))) bool io_fail(io_report *report, const char *format, ...);
__attribute__((format(printf, 2, 3))) bool io_reject(io_reader *reader, const char *format, ...);

__attribute__((format(printf, 2, 3))) void io_add_note(io_reader *reader, const char *format, ...);

/* Copies the start of a text, up to any of the stop characters, in a form that is safe to show on a terminal. */
const char *io_excerpt(char excerpt[IO_EXCERPT_SIZE], const char *text, const char *stop);

/* Allocates the matrix in the target's precision. An error names the file and the line. */
bool io_start_matrix(io_reader *reader, io_matrix *matrix, bool is_complex, int64_t rows, int64_t cols);

/* Records that the file holds floating-point numbers of this width. Call it before io_start_matrix. */
void io_set_stored_bits(io_reader *reader, int bits);

/* Stores a number without counting it, as for a mirror image. */
static inline void io_place(io_reader *reader, io_matrix *matrix, int64_t place, io_number number) {
    io_set(matrix, place, number.value);
    if (reader->sides)
        reader->sides[io_is_complex(matrix->type) ? place : 2 * place] = (signed char)number.side;
}

/* Adds a number to the report's counts, or with a weight of -1 takes it out. */
static inline void io_tally(io_reader *reader, io_number number, int weight) {
    reader->report->rounded += weight * (number.side != 0);
    if (isinf(number.value))
        reader->report->overflowed += weight * (number.side != 0);
}

static inline void io_store(io_reader *reader, io_matrix *matrix, int64_t place, io_number number) {
    io_place(reader, matrix, place, number);
    io_tally(reader, number, 1);
}

/* The reader of a file with named arrays passes each name to io_offer_array, which returns whether that is the one to
   read. Afterwards io_confirm_choice fails, and lists the names, if the user's array is missing or the user must choose
   one. */
bool io_offer_array(io_reader *reader, const char *name);
bool io_confirm_choice(io_reader *reader);

bool io_read_market(io_reader *reader, io_matrix *matrix);
bool io_read_npy(io_reader *reader, io_matrix *matrix);
bool io_read_npz(io_reader *reader, io_matrix *matrix);
bool io_read_mat(io_reader *reader, io_matrix *matrix);
bool io_read_octave(io_reader *reader, io_matrix *matrix);
bool io_read_csv(io_reader *reader, io_matrix *matrix);

/* Each recognizes its format from the bytes that are already buffered. */
bool io_is_mat(const io_reader *reader);
bool io_is_octave(const io_reader *reader);

bool io_generate(io_reader *reader, io_matrix *matrix);

bool io_has_extension(const char *path, const char *extension); /* in any case, with or without .gz */

#endif
