/* Buffers a file's bytes or lines for the readers, from gzip, zip or UTF-16 if need be, and words their errors. */
#include "io/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK = 1 << 16 };

bool io_reject(io_reader *reader, const char *format, ...) {
    if (reader->failed)
        return false;
    reader->failed = true;
    char cause[sizeof reader->report->error];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (reader->line > 0)
        return io_fail(reader->report, "%.500s:%lld: %s", reader->name, (long long)reader->line, cause);
    return io_fail(reader->report, "%.500s: %s", reader->name, cause);
}

void io_add_note(io_reader *reader, const char *format, ...) {
    char *note = reader->report->note;
    size_t size = sizeof reader->report->note, used = strlen(note);
    if (used > 0 && used + 2 < size)
        used += (size_t)snprintf(note + used, size - used, "; ");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note + used, size - used, format, arguments);
    va_end(arguments);
}

const char *io_excerpt(char excerpt[IO_EXCERPT_SIZE], const char *text, const char *stop) {
    size_t length = 0;
    for (; text[length] && !strchr(stop, text[length]) && length < IO_EXCERPT_SIZE - 4; length++)
        excerpt[length] = (char)(text[length] >= ' ' && text[length] <= '~' ? text[length] : '?');
    snprintf(excerpt + length, 4, "%s", strchr(stop, text[length]) ? "" : "...");
    return excerpt;
}

void io_set_stored_bits(io_reader *reader, int bits) {
    reader->report->stored_bits = bits;
    if (reader->options->precision == IO_AS_STORED)
        reader->target.single = bits <= 32;
}

bool io_start_matrix(io_reader *reader, io_matrix *matrix, bool is_complex, int64_t rows, int64_t cols) {
    io_report report;
    if (!io_allocate(matrix, io_type(reader->target.single, is_complex), rows, cols, reader->options->memory_limit,
                     &report))
        return io_reject(reader, "%s", report.error);
    if (!reader->keeps_sides)
        return true;
    reader->sides = calloc((size_t)(rows * cols) + 1, 2);
    return reader->sides || io_reject(reader, "out of memory");
}

/* Moves the unread bytes to the front, with room for two chunks after them: UTF-16 can grow when decoded. */
static bool make_room(io_reader *reader) {
    size_t unread = reader->end - reader->start;
    if (reader->start > 0)
        memmove(reader->buffer, reader->buffer + reader->start, unread);
    reader->start = 0;
    reader->end = unread;
    size_t needed = unread + 2 * CHUNK + IO_TEXT_PADDING + 1;
    if (needed <= reader->capacity)
        return true;
    size_t limit = io_memory_limit(reader->options->memory_limit);
    char *larger = unread < limit / 2 ? realloc(reader->buffer, needed + needed / 2) : NULL;
    if (!larger)
        return io_reject(reader, "the text is more than memory holds");
    reader->buffer = larger;
    reader->capacity = needed + needed / 2;
    return true;
}

static bool decode_utf16(io_reader *reader, char *bytes, size_t *count) {
    char raw[CHUNK + sizeof reader->undecoded], *in = raw, *out = bytes;
    size_t in_left = reader->undecoded_length + *count, out_left = 2 * CHUNK;
    memcpy(raw, reader->undecoded, reader->undecoded_length);
    memcpy(raw + reader->undecoded_length, bytes, *count);
    if (iconv(reader->utf16, &in, &in_left, &out, &out_left) == (size_t)-1 && (errno != EINVAL || reader->ended))
        return io_reject(reader, "the UTF-16 text is damaged");
    memcpy(reader->undecoded, in, in_left);
    reader->undecoded_length = in_left;
    *count = (size_t)(out - bytes);
    return true;
}

/* Turns \r\n and \r into \n, and returns the new length. */
static size_t unify_line_ends(io_reader *reader, char *bytes, size_t count) {
    if (!reader->after_return && !memchr(bytes, '\r', count))
        return count;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        char c = bytes[i];
        if (c != '\n' || !reader->after_return)
            bytes[kept++] = (char)(c == '\r' ? '\n' : c);
        reader->after_return = c == '\r';
    }
    return kept;
}

/* Decodes and checks the bytes that were just read into the buffer, and adds them to the unread ones. */
static bool accept_bytes(io_reader *reader, size_t count) {
    char *bytes = reader->buffer + reader->end;
    if (reader->utf16 && !decode_utf16(reader, bytes, &count))
        return false;
    if (reader->is_text) {
        count = unify_line_ends(reader, bytes, count);
        const char *null = memchr(bytes, '\0', count);
        if (null) {
            reader->line++;
            for (const char *p = reader->buffer + reader->start; p < null; p++)
                reader->line += *p == '\n';
            return io_reject(reader,
                             "found a null byte: this is not Matrix Market, .npy, .npz, .mat or CSV, or it is damaged");
        }
    }
    reader->end += count;
    memset(reader->buffer + reader->end, 0, IO_TEXT_PADDING + 1);
    return true;
}

/* libzip reports a wrong checksum only to the read after the last byte. */
static bool fill_from_member(io_reader *reader) {
    const zip_int64_t count = zip_fread(reader->member, reader->buffer + reader->end, CHUNK);
    if (count < 0)
        return io_reject(reader, "the archive is damaged: %s", zip_file_strerror(reader->member));
    reader->ended = count == 0;
    return accept_bytes(reader, (size_t)count);
}

/* Reads one chunk. Returns false at the end of the file, and after a failure. */
static bool fill(io_reader *reader) {
    if (reader->ended || reader->failed || !make_room(reader))
        return false;
    if (reader->member)
        return fill_from_member(reader);
    int count = gzread(reader->file, reader->buffer + reader->end, CHUNK), status;
    gzerror(reader->file, &status);
    if (status == Z_ERRNO)
        return io_reject(reader, "cannot read: %s", strerror(errno));
    if (status != Z_OK || count < 0)
        return io_reject(reader, "the gzip data is %s", status == Z_BUF_ERROR ? "truncated" : "damaged");
    reader->ended = count < CHUNK;
    if (reader->options->progress && reader->file_size > 0)
        reader->options->progress((double)gzoffset(reader->file) / (double)reader->file_size);
    return accept_bytes(reader, (size_t)count);
}

bool io_open(io_reader *reader) {
    int descriptor = strcmp(reader->path, "-") == 0 ? dup(STDIN_FILENO) : open(reader->path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return io_reject(reader, "cannot open: %s%s", strerror(errno),
                         strchr(reader->path, ':') ? "; it is not a generator either, such as randn:512, or FILE:NAME"
                                                   : "");
    struct stat status;
    reader->file_size = fstat(descriptor, &status) == 0 ? status.st_size : 0;
    reader->file = gzdopen(descriptor, "rb");
    if (!reader->file) {
        close(descriptor);
        return io_reject(reader, "out of memory");
    }
    return fill(reader);
}

void io_close(io_reader *reader) {
    if (reader->file)
        gzclose(reader->file);
    if (reader->utf16)
        iconv_close(reader->utf16);
    if (*reader->copy)
        unlink(reader->copy);
    free(reader->buffer);
    free(reader->sides);
}

const char *io_seekable_path(io_reader *reader) {
    struct stat status;
    if (gzdirect(reader->file) && strcmp(reader->path, "-") != 0 && stat(reader->path, &status) == 0 &&
        S_ISREG(status.st_mode))
        return reader->path;
    const char *folder = getenv("TMPDIR");
    snprintf(reader->copy, sizeof reader->copy, "%s/roundblas-XXXXXX", folder && *folder ? folder : P_tmpdir);
    const int descriptor = mkstemp(reader->copy);
    FILE *copy = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    bool written = copy != NULL;
    for (bool more = true; written && more; more = fill(reader)) {
        written = fwrite(reader->buffer, 1, reader->end, copy) == reader->end;
        reader->start = reader->end;
    }
    if (!copy || fclose(copy) != 0 || !written)
        io_reject(reader, "cannot keep a copy in %s: %s", reader->copy, strerror(errno));
    return reader->failed ? NULL : reader->copy;
}

void io_start_member(io_reader *reader, zip_file_t *member) {
    reader->member = member;
    reader->start = reader->end = 0;
    reader->ended = false;
}

const char *io_next_bytes(io_reader *reader, size_t count) {
    while (reader->end - reader->start < count)
        if (!fill(reader))
            return NULL;
    reader->start += count;
    return reader->buffer + reader->start - count;
}

bool io_start_text(io_reader *reader) {
    char *bytes = reader->buffer;
    size_t count = reader->end;
    if (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0) {
        iconv_t utf16 = iconv_open("UTF-8", "UTF-16");
        if ((intptr_t)utf16 == -1)
            return io_reject(reader, "this system cannot decode UTF-16; save the file as UTF-8");
        reader->utf16 = utf16;
    }
    reader->is_text = true;
    reader->end = 0;
    if (!accept_bytes(reader, count))
        return false;
    while (memcmp(bytes + reader->start, "\xef\xbb\xbf", 3) == 0)
        reader->start += 3;
    return true;
}

bool io_buffer_lines(io_reader *reader) {
    for (size_t searched = 0;;) {
        size_t unread = reader->end - reader->start;
        const char *last = memrchr(reader->buffer + reader->start + searched, '\n', unread - searched);
        if (last) {
            reader->lines_end = (size_t)(last + 1 - reader->buffer);
            return true;
        }
        searched = unread;
        if (unread > IO_MAX_LINE_LENGTH) {
            reader->line++;
            return io_reject(reader, "the line is longer than the limit of %d MiB", IO_MAX_LINE_LENGTH >> 20);
        }
        reader->lines_end = 0;
        if (fill(reader))
            continue;
        if (reader->failed || unread == 0)
            return false;
        reader->buffer[reader->end++] = '\n'; /* the last line has no newline */
    }
}

bool io_buffer_all(io_reader *reader) {
    while (fill(reader))
        continue;
    return !reader->failed;
}
