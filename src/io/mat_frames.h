#ifndef ROUNDBLAS_IO_MAT_FRAMES_H
#define ROUNDBLAS_IO_MAT_FRAMES_H

#include "io/reader.h"

enum { IO_MAT_HEADER_SIZE = 128 };

/* Refuses a MAT-file of level 5 that is cut short, or whose compressed data fails its checksum. */
bool io_check_mat_frames(io_reader *reader, const char *path);

#endif
