/* matio does not notice every truncated file, and then returns numbers that were never stored. It also stops short
   of zlib's checksums. So the outer frames are checked first: after the header, each variable is a type, a length
   and that many bytes ("MAT-File Format", The MathWorks, chapter 1). */
#include "io/mat_frames.h"
#include "io/binary.h"

#include <errno.h>
#include <matio.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { TAG_SIZE = 8, CHUNK = 1 << 15 };

static bool inflates_whole(FILE *file, uint64_t length) {
    unsigned char in[CHUNK], out[CHUNK];
    z_stream stream = {0};
    int status = inflateInit(&stream);
    while (status == Z_OK) {
        if (stream.avail_in == 0) {
            stream.next_in = in;
            stream.avail_in = (uInt)fread(in, 1, length < CHUNK ? length : CHUNK, file);
            length -= stream.avail_in;
        }
        stream.next_out = out;
        stream.avail_out = CHUNK;
        status = inflate(&stream, Z_NO_FLUSH);
    }
    inflateEnd(&stream);
    return status == Z_STREAM_END;
}

static bool check_frames(io_reader *reader, FILE *file) {
    char header[IO_MAT_HEADER_SIZE], tag[TAG_SIZE];
    struct stat status;
    if (fstat(fileno(file), &status) != 0 || fread(header, sizeof header, 1, file) != 1)
        return io_reject(reader, "the MAT-file is truncated");
    const bool big_endian = header[IO_MAT_HEADER_SIZE - 2] == 'M';
    for (off_t next = IO_MAT_HEADER_SIZE; next < status.st_size;) {
        if (fseeko(file, next, SEEK_SET) != 0 || fread(tag, sizeof tag, 1, file) != 1)
            return io_reject(reader, "the MAT-file is truncated");
        const uint64_t type = io_load(tag, 4, big_endian), length = io_load(tag + 4, 4, big_endian);
        next += TAG_SIZE + (off_t)length;
        if (next > status.st_size)
            return io_reject(reader, "the MAT-file is truncated");
        if (type == MAT_T_COMPRESSED ? !inflates_whole(file, length) : type != MAT_T_MATRIX)
            return io_reject(reader, "the MAT-file is damaged");
    }
    return true;
}

bool io_check_mat_frames(io_reader *reader, const char *path) {
    FILE *file = fopen(path, "rbe");
    if (!file)
        return io_reject(reader, "cannot open: %s", strerror(errno));
    const bool is_whole = check_frames(reader, file);
    fclose(file);
    return is_whole;
}
