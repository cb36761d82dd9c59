/* Chooses one of the named arrays in a file, by the NAME in an operand of the form FILE:NAME. */
#include "io/reader.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static bool names_file(const char *path) {
    struct stat status;
    return strcmp(path, "-") == 0 || (stat(path, &status) == 0 && !S_ISDIR(status.st_mode));
}

const char *io_split_operand(const char *operand, char path[PATH_MAX]) {
    snprintf(path, PATH_MAX, "%s", operand);
    if (names_file(path))
        return NULL;
    for (char *colon; (colon = strrchr(path, ':'));) {
        *colon = '\0';
        if (names_file(path))
            return operand + (colon - path) + 1;
    }
    snprintf(path, PATH_MAX, "%s", operand);
    return NULL;
}

bool io_offer_array(io_reader *reader, const char *name) {
    char excerpt[IO_EXCERPT_SIZE], *names = reader->array_names;
    const size_t used = strlen(names), room = sizeof reader->array_names - used;
    if (room > IO_EXCERPT_SIZE + sizeof ", , ...")
        snprintf(names + used, room, "%s%s", used ? ", " : "", io_excerpt(excerpt, name, ""));
    else if (strcmp(names + used - strlen(", ..."), ", ...") != 0)
        snprintf(names + used, room, ", ...");
    reader->array_count++;
    const bool is_wanted = !reader->array || strcmp(name, reader->array) == 0;
    reader->has_chosen |= is_wanted;
    return is_wanted;
}

bool io_confirm_choice(io_reader *reader) {
    if (reader->array_count == 0)
        return io_reject(reader, "the file holds no array");
    if (!reader->has_chosen)
        return io_reject(reader, "there is no such array; the file holds %s", reader->array_names);
    if (!reader->array && reader->array_count > 1)
        return io_reject(reader, "the file holds %lld arrays: %s; choose one as %.200s:NAME",
                         (long long)reader->array_count, reader->array_names, reader->path);
    return !reader->failed;
}
