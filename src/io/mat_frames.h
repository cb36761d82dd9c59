#ifndef ROUNDBLAS_IO_MAT_FRAMES_H
#define ROUNDBLAS_IO_MAT_FRAMES_H

#include "io/reader.h"

#include <matio.h>

/* The version that the start of the file shows, or level 4 if it has no header. */
enum mat_ft io_mat_version(const io_reader *reader);

/* Refuses a MAT-file of level 4 or 5 that states a size which its bytes do not have, or whose compressed data fails its
   checksum. It also tells whether the file has a sparse logical matrix of Octave, which is marked as a dense one, so
   that matio would take its row indices for its entries. */
bool io_check_mat_frames(io_reader *reader, const char *path, enum mat_ft version, bool *has_sparse_logical);

#endif
