/* Scratch files for the tests of the readers, the writers and the command. */
#ifndef ROUNDBLAS_TESTS_IO_FILES_H
#define ROUNDBLAS_TESTS_IO_FILES_H

#include "io/io.h"
#include "support/numbers.h"

#include <criterion/criterion.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* A folder that is removed when the test ends. */
const char *scratch_folder(void);
void remove_scratch(void);

/* Each of these returns a path in the scratch folder, which stays valid for the next seven calls. */
const char *scratch_path(const char *name);
const char *save_bytes(const char *name, const void *bytes, size_t size);
const char *save_text(const char *name, const char *text);

/* Returns the start of a file, up to this many bytes. The next call overwrites the text. */
enum { MOST_LOADED_TEXT = 1 << 22 };
const char *load_text(const char *path);

io_matrix must_read(const char *operand, io_options options);

/* The numbers are by rows, with two for a complex entry. */
void expect_matrix(const char *operand, io_options options, rbl_type type, int64_t rows, int64_t cols,
                   const double *numbers);
/* Checks each number's other neighbour: the one on the far side of the number as written. `numbers` is by rows here
   too. */
void expect_neighbours(const char *operand, io_options options, const double *numbers);
void expect_refusal(const char *operand, io_options options, const char *message);

#endif
