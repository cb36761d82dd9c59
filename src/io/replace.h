/* Replaces a command's output files, either all of them or none. Each new file is first staged, that is, written under
   a temporary name beside its destination. io_commit then renames them. Until then, a signal that ends the process
   removes the staged files. */
#ifndef ROUNDBLAS_IO_REPLACE_H
#define ROUNDBLAS_IO_REPLACE_H

#include "io/io.h"

/* Checks that the path can be replaced, so that a command can fail before it starts long work. */
bool io_check_destination(const char *path, io_report *report);

/* Whether writing to one path would replace what is, or will be, at the other. */
bool io_is_same_file(const char *path, const char *other);

/* Returns a descriptor to write the new contents to, or -1. io_commit or io_discard closes it. */
int io_stage(const char *path, io_report *report);

/* Appends the whole of a regular file to a descriptor, or sets errno. */
bool io_copy(int to, int from);

/* Moves all staged files into place. After a failure, every older file is as it was. */
bool io_commit(io_report *report);

void io_discard(void);

#endif
