/* Reads NumPy's .npz format, which is a zip archive of .npy files. */
#include "io/reader.h"

#include <stdio.h>
#include <string.h>

static bool has_member(zip_t *archive, const char *name) {
    return zip_name_locate(archive, name, 0) >= 0;
}

static bool read_archive(io_reader *reader, zip_t *archive, io_matrix *matrix) {
    if (!reader->array && has_member(archive, "format.npy") && has_member(archive, "shape.npy") &&
        has_member(archive, "data.npy"))
        return io_reject(reader, "this is a sparse matrix of SciPy; save it with scipy.io.mmwrite or scipy.io.savemat");
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    zip_uint64_t chosen = 0;
    for (zip_uint64_t i = 0; (zip_int64_t)i < count; i++) {
        const char *member = zip_get_name(archive, i, 0), *extension = member ? strrchr(member, '.') : NULL;
        if (!extension || strcmp(extension, ".npy") != 0)
            continue;
        char name[PATH_MAX];
        snprintf(name, sizeof name, "%.*s", (int)(extension - member), member);
        if (io_offer_array(reader, name))
            chosen = i;
    }
    if (count > 0 && reader->array_count == 0)
        return io_reject(reader,
                         "this is a zip archive with no .npy file in it, such as .xlsx; save the matrix as CSV");
    if (!io_confirm_choice(reader))
        return false;
    zip_file_t *member = zip_fopen_index(archive, chosen, 0);
    if (!member)
        return io_reject(reader, "cannot read the archive: %s", zip_strerror(archive));
    io_start_member(reader, member);
    const bool done = io_read_npy(reader, matrix);
    zip_fclose(member);
    return done;
}

bool io_read_npz(io_reader *reader, io_matrix *matrix) {
    const char *path = io_seekable_path(reader);
    if (!path)
        return false;
    int code;
    zip_t *archive = zip_open(path, ZIP_RDONLY, &code);
    if (!archive) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        io_reject(reader, "this is a zip archive, but it is truncated or damaged (%s)", zip_error_strerror(&error));
        zip_error_fini(&error);
        return false;
    }
    const bool done = read_archive(reader, archive, matrix);
    zip_discard(archive);
    return done;
}
