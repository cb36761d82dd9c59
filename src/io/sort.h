/* A comparison function for qsort. */
#ifndef ROUNDBLAS_IO_SORT_H
#define ROUNDBLAS_IO_SORT_H

/* Puts doubles in rising order. */
static inline int io_rising(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

#endif
