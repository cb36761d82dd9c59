/* Reads matrices from files and generators, and writes them to files. Nothing here prints. */
#ifndef ROUNDBLAS_IO_H
#define ROUNDBLAS_IO_H

#include <linux/limits.h>
#include <roundblas/types.h>
#include <stdbool.h>

#define IO_MAX_DIMENSION INT32_MAX

/* A matrix in column-major order, with no gaps between its columns. */
typedef struct {
    rbl_type type;
    int64_t rows, cols;
    void *data;
} io_matrix;

/* Where the entries of a sparse matrix are, as rbl_dcsrmv takes them. The columns of each row rise strictly. */
typedef struct {
    int64_t rows, cols;
    int64_t *row_ptr, *col_ind;
} io_pattern;

typedef enum {
    IO_AS_STORED, /* binary32 for a file that stores that precision or less, otherwise binary64 */
    IO_BINARY32,
    IO_BINARY64
} io_precision;

/* The number of leading lines or columns of a CSV file that are not part of the matrix. If the user gives a count, even
   0, the reader no longer refuses a file whose first line or column might be names. */
typedef struct {
    bool is_given;
    int64_t count;
} io_skip;

/* A struct of zeros gives the defaults. */
typedef struct {
    io_precision precision;
    rbl_round rounding; /* in writing, RBL_DOWN and RBL_UP keep each decimal on that side of its value */
    char decimal_mark;  /* of a CSV file: '.', ',', or 0 to tell from the file */
    io_skip skip_rows, skip_columns;
    uint64_t seed, stream; /* each pair gives unrelated random matrices */
    bool generate_complex; /* random generators also draw imaginary parts */
    size_t memory_limit;   /* in bytes; 0 is the machine's memory */
    void (*progress)(double fraction_done);
} io_options;

typedef struct {
    char error[4096];   /* after a failure: the file, the line and the cause */
    char note[400];     /* what a user should know of how the file was understood, or empty */
    int64_t rounded;    /* numbers that the type cannot hold exactly */
    int64_t overflowed; /* those among them that became infinite */
    int stored_bits;    /* 16, 32 or 64 if the file holds floating-point numbers of that width, or else 0 */
} io_report;

/* Reads a generator such as "randn:300x200", a file, one array of a file as "FILE:NAME", or "-" for standard input.
   Numbers are rounded to nearest. After a failure the matrix is empty. */
bool io_read(const char *operand, const io_options *options, io_matrix *matrix, io_report *report);

/* Like io_read, but `other` gets the floating-point number on the other side of each number as written, so the two
   matrices enclose the file's. If nothing was rounded, `other` has no data. */
bool io_read_neighbours(const char *operand, const io_options *options, io_matrix *nearest, io_matrix *other,
                        io_report *report);

/* Like io_read_neighbours, but a Matrix Market coordinate file stays sparse. Each of the two matrices is then one
   column, with the values of the pattern's entries. Both triangles of a symmetric file are stored, and so are any zeros
   that it lists. For any other operand the pattern is empty, and its row_ptr is null. `other` may be null. */
bool io_read_sparse(const char *operand, const io_options *options, io_pattern *pattern, io_matrix *nearest,
                    io_matrix *other, io_report *report);
void io_free_pattern(io_pattern *pattern);

bool io_is_generator(const char *operand);

/* Copies the path from "FILE" or "FILE:NAME", and returns the name or null. A file may have a colon in its own name. */
const char *io_split_operand(const char *operand, char path[PATH_MAX]);

/* Writes the matrix in the format that the extension names. The file is only staged, until io_commit (replace.h). */
bool io_write(const char *path, const io_options *options, const io_matrix *matrix, io_report *report);

/* Checks that io_write would accept the path, so that a command can fail before it starts long work. */
bool io_check_output(const char *path, io_report *report);

/* Allocates a matrix of zeros. It fails if a dimension or the memory needed is past its limit. */
bool io_allocate(io_matrix *matrix, rbl_type type, int64_t rows, int64_t cols, size_t memory_limit, io_report *report);
void io_free(io_matrix *matrix);

/* Converts to a type that holds every entry exactly. */
bool io_convert(io_matrix *matrix, rbl_type type, size_t memory_limit, io_report *report);

/* The bytes of memory that this process can have. */
size_t io_machine_memory(void);

/* Resolves a memory_limit, in which 0 stands for the machine's memory. */
static inline size_t io_memory_limit(size_t memory_limit) {
    return memory_limit ? memory_limit : io_machine_memory();
}

static inline bool io_is_complex(rbl_type type) {
    return type == RBL_TYPE_C || type == RBL_TYPE_Z;
}
static inline bool io_is_single(rbl_type type) {
    return type == RBL_TYPE_S || type == RBL_TYPE_C;
}
static inline int io_parts(rbl_type type) {
    return io_is_complex(type) ? 2 : 1;
}

static inline rbl_type io_type(bool single, bool is_complex) {
    if (is_complex)
        return single ? RBL_TYPE_C : RBL_TYPE_Z;
    return single ? RBL_TYPE_S : RBL_TYPE_D;
}

static inline size_t io_element_size(rbl_type type) {
    return io_parts(type) * (io_is_single(type) ? sizeof(float) : sizeof(double));
}

static inline size_t io_bytes(const io_matrix *matrix) {
    return (size_t)(matrix->rows * matrix->cols) * io_element_size(matrix->type);
}

/* The leading dimension to give a BLAS routine. */
static inline int64_t io_leading(const io_matrix *matrix) {
    return matrix->rows > 0 ? matrix->rows : 1;
}

/* A matrix is also a flat array of real numbers, in which a complex entry takes two places. */
static inline int64_t io_count(const io_matrix *matrix) {
    return matrix->rows * matrix->cols * io_parts(matrix->type);
}

static inline double io_get(const io_matrix *matrix, int64_t place) {
    return io_is_single(matrix->type) ? ((const float *)matrix->data)[place] : ((const double *)matrix->data)[place];
}

/* The value must be one of the matrix's type. */
static inline void io_set(io_matrix *matrix, int64_t place, double value) {
    if (io_is_single(matrix->type))
        ((float *)matrix->data)[place] = (float)value;
    else
        ((double *)matrix->data)[place] = value;
}

#endif
