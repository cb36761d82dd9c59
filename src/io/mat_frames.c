/* matio trusts the sizes that a MAT-file states. If the file is damaged, it may allocate gigabytes, or return numbers
   that were never stored. It also stops short of zlib's checksums. So every size is first checked against the bytes
   that the file really has. The layouts are those of "MAT-File Format" (The MathWorks), chapter 1. */
#include "io/mat_frames.h"
#include "io/binary.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { HEADER_SIZE = 128, WORD = 4, TAG_SIZE = 2 * WORD, CHUNK = 1 << 15, MOST_NESTING = 100 };

/* The header ends in the version, and then in two letters that show its byte order. */
enum mat_ft io_mat_version(const io_reader *reader) {
    if (reader->end < HEADER_SIZE)
        return MAT_FT_MAT4;
    const char *ending = reader->buffer + HEADER_SIZE - WORD;
    const bool big_endian = memcmp(ending + 2, "MI", 2) == 0;
    const uint64_t version = big_endian || memcmp(ending + 2, "IM", 2) == 0 ? io_load(ending, 2, big_endian) : 0;
    return version == MAT_FT_MAT5 || version == MAT_FT_MAT73 ? (enum mat_ft)version : MAT_FT_MAT4;
}

/* The bytes of a file, which are inflated while a compressed variable is being read. */
typedef struct {
    FILE *file;
    bool big_endian, has_sparse_logical;
    z_stream *stream;    /* null outside a compressed variable */
    int status;          /* of the stream */
    uint64_t compressed; /* the bytes of that variable that are still in the file */
    unsigned char in[CHUNK], skipped[CHUNK];
} source;

static bool inflate_into(source *from, unsigned char *bytes, size_t count) {
    z_stream *stream = from->stream;
    stream->next_out = bytes;
    stream->avail_out = (uInt)count;
    while (from->status == Z_OK && stream->avail_out > 0) {
        if (stream->avail_in == 0) {
            stream->next_in = from->in;
            stream->avail_in =
                (uInt)fread(from->in, 1, from->compressed < CHUNK ? from->compressed : CHUNK, from->file);
            from->compressed -= stream->avail_in;
        }
        from->status = inflate(stream, Z_NO_FLUSH);
    }
    return stream->avail_out == 0;
}

static bool read_word(source *from, uint64_t *word) {
    unsigned char bytes[WORD] = {0};
    const bool is_read = from->stream ? inflate_into(from, bytes, WORD) : fread(bytes, WORD, 1, from->file) == 1;
    *word = io_load((char *)bytes, WORD, from->big_endian);
    return is_read;
}

static bool skip(source *from, uint64_t count) {
    if (!from->stream)
        return fseeko(from->file, (off_t)count, SEEK_CUR) == 0;
    for (; count > CHUNK; count -= CHUNK)
        if (!inflate_into(from, from->skipped, CHUNK))
            return false;
    return inflate_into(from, from->skipped, count);
}

/* In level 5, everything is an element: a tag with a type and a length, and then the data. */
typedef struct {
    uint64_t type, length;
    uint64_t stored; /* the bytes from the start of the data to the next element */
} element;

/* Reads a tag, and takes the element's bytes from the `room` that its container has left. */
static bool read_tag(source *from, uint64_t *room, element *e) {
    if (*room < TAG_SIZE || !read_word(from, &e->type))
        return false;
    *room -= TAG_SIZE;
    if (e->type >> 16) { /* The small form has both numbers in one word, and its data in the next. */
        *e = (element){.type = e->type & 0xffff, .length = e->type >> 16, .stored = WORD};
        return e->length <= WORD && e->type != MAT_T_MATRIX;
    }
    if (!read_word(from, &e->length) || e->length > *room)
        return false;
    const uint64_t padded = (e->length + TAG_SIZE - 1) / TAG_SIZE * TAG_SIZE;
    e->stored = e->type == MAT_T_MATRIX ? e->length : padded < *room ? padded : *room;
    *room -= e->stored;
    return true;
}

/* Reads an element of 32-bit words. It keeps the first of them, and their product, which cannot overflow a double. */
static bool read_words(source *from, uint64_t *room, uint64_t *first, double *product) {
    enum { MOST_WORDS = 31 };
    element e;
    if (!read_tag(from, room, &e) || e.length == 0 || e.length % WORD || e.length > (uint64_t)MOST_WORDS * WORD)
        return false;
    *product = 1;
    for (uint64_t done = 0, word; done < e.length; done += WORD) {
        if (!read_word(from, &word))
            return false;
        *first = done == 0 ? word : *first;
        *product *= (double)word;
    }
    return skip(from, e.stored - e.length);
}

static bool skip_element(source *from, uint64_t *room, element *e) {
    return read_tag(from, room, e) && skip(from, e->stored);
}

/* The real part, and the imaginary part if there is one, must each have a number for every entry. */
static bool check_numbers(source *from, uint64_t *room, double entries, uint64_t flags) {
    element e;
    for (int part = 0; entries > 0 && part < (flags & MAT_F_COMPLEX ? 2 : 1); part++) {
        if (!skip_element(from, room, &e) || e.type > MAT_T_UINT64)
            return false;
        if (flags & MAT_F_LOGICAL && e.type == MAT_T_INT32)
            from->has_sparse_logical = true;
        else if ((double)e.length != entries * (double)Mat_SizeOf((enum matio_types)e.type) || e.length == 0)
            return false;
    }
    return true;
}

/* The names of a struct's fields all have the same length, which comes before them. */
static bool count_fields(source *from, uint64_t *room, uint64_t *fields) {
    uint64_t name_length = 0;
    double unused;
    element names;
    if (!read_words(from, room, &name_length, &unused) || !skip_element(from, room, &names))
        return false;
    *fields = name_length ? names.length / name_length : 0;
    return true;
}

/* An array has its flags, its dimensions and its name, and then what its class needs. A struct or a cell array holds
   further arrays. An object has a layout of its own, which matio does not read. */
static bool check_array(source *from, uint64_t room, int depth) { /* NOLINT(misc-no-recursion) */
    uint64_t flags = 0, rows, fields = 1;
    double entries, unused;
    element e;
    if (room == 0)
        return true;
    if (depth > MOST_NESTING || !read_words(from, &room, &flags, &unused))
        return false;
    const uint64_t class = flags & 0xff;
    if (class == MAT_C_OPAQUE)
        return skip(from, room);
    if (!read_words(from, &room, &rows, &entries) || !skip_element(from, &room, &e) ||
        (class == MAT_C_STRUCT && !count_fields(from, &room, &fields)))
        return false;
    if (class >= MAT_C_DOUBLE && class <= MAT_C_UINT64 && !check_numbers(from, &room, entries, flags))
        return false;
    if (class == MAT_C_CHAR) /* Octave overstates the length of some short texts, so nothing more may follow. */
        return room == 0 || skip_element(from, &room, &e);
    double nested = 0;
    for (; room > 0; nested += e.type == MAT_T_MATRIX)
        if (!read_tag(from, &room, &e) ||
            !(e.type == MAT_T_MATRIX ? check_array(from, e.stored, depth + 1) : skip(from, e.stored)))
            return false;
    const bool is_container = class == MAT_C_STRUCT || class == MAT_C_CELL || class == MAT_C_FUNCTION;
    return !is_container || nested == entries * (double)fields;
}

/* The stream must end with a right checksum. */
static bool check_compressed(source *from, uint64_t length) {
    z_stream stream = {0};
    from->stream = &stream;
    from->compressed = length;
    from->status = inflateInit(&stream);
    uint64_t room = UINT64_MAX;
    element e;
    const bool is_sound = read_tag(from, &room, &e) && e.type == MAT_T_MATRIX && check_array(from, e.length, 0);
    while (is_sound && skip(from, CHUNK))
        ;
    inflateEnd(&stream);
    from->stream = NULL;
    return is_sound && from->status == Z_STREAM_END;
}

static bool check_level_5(io_reader *reader, source *from, off_t size) {
    char header[HEADER_SIZE];
    if (fread(header, sizeof header, 1, from->file) != 1)
        return io_reject(reader, "the MAT-file is truncated");
    from->big_endian = header[HEADER_SIZE - 2] == 'M';
    for (off_t next = HEADER_SIZE; next < size;) {
        uint64_t type, length;
        if (fseeko(from->file, next, SEEK_SET) != 0 || !read_word(from, &type) || !read_word(from, &length))
            return io_reject(reader, "the MAT-file is truncated");
        next += TAG_SIZE + (off_t)length;
        if (next > size)
            return io_reject(reader, "the MAT-file is truncated");
        if (!(type == MAT_T_COMPRESSED ? check_compressed(from, length)
                                       : type == MAT_T_MATRIX && check_array(from, length, 0)))
            return io_reject(reader, "the MAT-file is damaged");
    }
    return true;
}

/* A sparse matrix of level 4 is a table of rows, columns and values, whose last line holds the matrix's size. matio
   allocates for every column, so there may be no more of them than one row of the result has memory for. */
static bool check_sparse_columns(io_reader *reader, source *from, off_t table, uint64_t lines) {
    char bytes[sizeof(double)];
    if (lines == 0 || fseeko(from->file, table + (off_t)((2 * lines - 1) * sizeof bytes), SEEK_SET) != 0 ||
        fread(bytes, sizeof bytes, 1, from->file) != 1)
        return io_reject(reader, "the MAT-file is damaged");
    const double columns = io_decode((io_encoding){'f', sizeof bytes, from->big_endian}, bytes, (io_target){0}).value;
    const size_t limit = reader->options->memory_limit ? reader->options->memory_limit : io_machine_memory();
    return (columns >= 0 && columns * sizeof(double) <= (double)limit) ||
           io_reject(reader, "a sparse matrix in the MAT-file has %g columns, which memory cannot hold", columns);
}

/* Each variable has five words, a name and its numbers. The decimal digits of the first word give the byte order,
   the precision and the class. */
static bool check_level_4(io_reader *reader, source *from, off_t size) {
    enum { KIND, ROWS, COLUMNS, IS_COMPLEX, NAME_LENGTH, WORDS };
    enum { SPARSE = 2, PRECISIONS = 6 };
    static const int number_sizes[PRECISIONS] = {8, 4, 4, 2, 2, 1};
    for (off_t next = 0; next < size;) {
        char header[WORDS][WORD];
        if (fseeko(from->file, next, SEEK_SET) != 0 || fread(header, sizeof header, 1, from->file) != 1)
            return io_reject(reader, "the MAT-file is truncated");
        from->big_endian = io_load(header[KIND], WORD, true) / 1000 == 1;
        uint64_t words[WORDS];
        for (int i = 0; i < WORDS; i++)
            words[i] = io_load(header[i], WORD, from->big_endian);
        const uint64_t precision = words[KIND] / 10 % 100, class = words[KIND] % 10;
        if (words[KIND] / 1000 != from->big_endian || precision >= PRECISIONS || class > SPARSE ||
            (class == SPARSE && precision != 0) || words[IS_COMPLEX] > 1)
            return io_reject(reader, "the MAT-file is truncated or damaged"); /* It may be a later level, cut short. */
        const off_t data = next + (off_t)(sizeof header + words[NAME_LENGTH]);
        const double length =
            (double)words[ROWS] * (double)words[COLUMNS] * (double)(1 + words[IS_COMPLEX]) * number_sizes[precision];
        if (length > (double)(size - data))
            return io_reject(reader, "the MAT-file is truncated");
        if (class == SPARSE && !check_sparse_columns(reader, from, data, words[ROWS]))
            return false;
        next = data + (off_t)length;
    }
    return true;
}

bool io_check_mat_frames(io_reader *reader, const char *path, enum mat_ft version, bool *has_sparse_logical) {
    source from = {.file = fopen(path, "rbe")};
    struct stat status;
    if (!from.file)
        return io_reject(reader, "cannot open: %s", strerror(errno));
    const bool is_whole = fstat(fileno(from.file), &status) == 0
                              ? (version == MAT_FT_MAT4 ? check_level_4 : check_level_5)(reader, &from, status.st_size)
                              : io_reject(reader, "cannot read: %s", strerror(errno));
    fclose(from.file);
    *has_sparse_logical = from.has_sparse_logical;
    return is_whole;
}
