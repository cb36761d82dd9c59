/* Reads MATLAB's MAT-files, of every version, through matio. */
#include "io/binary.h"
#include "io/mat_frames.h"

#include <matio.h>
#include <stdio.h>
#include <string.h>

/* matio reports some failures only to its log function, which takes no context argument. */
static _Thread_local bool complained;

static void hear_complaint(int level, char *message) { /* NOLINT(readability-non-const-parameter): matio's type */
    (void)message;
    complained |= level <= MATIO_LOG_LEVEL_WARNING;
}

static bool reject_damage(io_reader *reader) {
    return io_reject(reader, "the MAT-file is truncated or damaged");
}

/* Level 4 has no header, so it is known by its name and by the zero bytes of its first integer. */
bool io_is_mat(const io_reader *reader) {
    const char *bytes = reader->buffer;
    if (strncmp(bytes, "MATLAB 5.0 MAT", 14) == 0 || strncmp(bytes, "MATLAB 7.3 MAT", 14) == 0 ||
        io_mat_version(reader) != MAT_FT_MAT4)
        return true;
    return io_has_extension(reader->path, ".mat") &&
           (memcmp(bytes, "\0\0", 2) == 0 || (reader->end >= 4 && memcmp(bytes + 2, "\0\0", 2) == 0));
}

/* The encoding's kind is 0 if the variable does not hold numbers. */
static io_encoding encoding_of(const matvar_t *variable) {
    static const char kinds[] = {
        [MAT_T_INT8] = 'i',   [MAT_T_INT16] = 'i',  [MAT_T_INT32] = 'i',  [MAT_T_INT64] = 'i',  [MAT_T_UINT8] = 'u',
        [MAT_T_UINT16] = 'u', [MAT_T_UINT32] = 'u', [MAT_T_UINT64] = 'u', [MAT_T_SINGLE] = 'f', [MAT_T_DOUBLE] = 'f'};
    const enum matio_types type = variable->data_type;
    return (io_encoding){(char)((size_t)type < sizeof kinds ? kinds[type] : 0), (int)Mat_SizeOf(type),
                         __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__};
}

/* Copies one stored number, or both parts of one. */
static void store_entry(io_reader *reader, io_matrix *matrix, int64_t entry, io_encoding encoding, const void *data,
                        size_t index) {
    const int parts = io_parts(matrix->type);
    const mat_complex_split_t *split = data;
    for (int part = 0; part < parts; part++) {
        const char *numbers = parts == 1 ? data : part == 0 ? split->Re : split->Im;
        io_store(reader, matrix, entry * parts + part,
                 io_decode(encoding, numbers + index * (size_t)encoding.size, reader->target));
    }
}

static bool copy_dense(io_reader *reader, const matvar_t *variable, io_matrix *matrix) {
    const io_encoding encoding = encoding_of(variable);
    const size_t count = (size_t)(matrix->rows * matrix->cols);
    if (count > 0 && (!encoding.kind || !variable->data || variable->nbytes != count * (size_t)encoding.size))
        return reject_damage(reader);
    for (size_t i = 0; i < count; i++)
        store_entry(reader, matrix, (int64_t)i, encoding, variable->data, i);
    return true;
}

/* Column j has the entries from jc[j] up to jc[j + 1], in the rows that ir gives. */
static bool copy_sparse(io_reader *reader, const matvar_t *variable, io_matrix *matrix) {
    const io_encoding encoding = encoding_of(variable);
    const mat_sparse_t *sparse = variable->data;
    if (io_count(matrix) == 0)
        return true;
    if (!sparse || !sparse->jc || sparse->njc != matrix->cols + 1 || sparse->jc[0] != 0)
        return reject_damage(reader);
    const size_t count = sparse->jc[matrix->cols];
    if (count > 0 && (!encoding.kind || !sparse->ir || !sparse->data || count > sparse->nir || count > sparse->ndata))
        return reject_damage(reader);
    for (int64_t col = 0; col < matrix->cols; col++) {
        const size_t begin = sparse->jc[col], end = sparse->jc[col + 1];
        if (begin > end || end > count)
            return reject_damage(reader);
        for (size_t i = begin; i < end; i++) {
            if (sparse->ir[i] >= matrix->rows || (i > begin && sparse->ir[i] <= sparse->ir[i - 1]))
                return io_reject(reader, "the row indices of column %lld are out of range, repeated or unsorted",
                                 (long long)col + 1);
            store_entry(reader, matrix, sparse->ir[i] + col * matrix->rows, encoding, sparse->data, i);
        }
    }
    return true;
}

static bool is_numeric(const matvar_t *variable) {
    return variable->class_type >= MAT_C_SPARSE && variable->class_type <= MAT_C_UINT64;
}

static bool reject_class(io_reader *reader, const matvar_t *variable) {
    const enum matio_classes class = variable->class_type;
    return io_reject(reader, "the variable is %s, not a matrix of numbers",
                     class == MAT_C_CHAR       ? "text"
                     : class == MAT_C_CELL     ? "a cell array"
                     : class == MAT_C_STRUCT   ? "a struct array"
                     : class == MAT_C_FUNCTION ? "a function handle"
                                               : "an object, such as an intval or a table");
}

static bool load_data(io_reader *reader, mat_t *file, matvar_t *variable) {
    complained = false;
    return (Mat_VarReadDataAll(file, variable) == 0 && !complained) || reject_damage(reader);
}

static bool start_matrix(io_reader *reader, const matvar_t *variable, io_matrix *matrix) {
    return io_start_matrix(reader, matrix, variable->isComplex, (int64_t)variable->dims[0], (int64_t)variable->dims[1]);
}

static bool read_variable(io_reader *reader, mat_t *file, matvar_t *variable, io_matrix *matrix) {
    if (!is_numeric(variable))
        return reject_class(reader, variable);
    if (variable->rank < 2 || !variable->dims)
        return reject_damage(reader);
    for (int axis = 2; axis < variable->rank; axis++)
        if (variable->dims[axis] != 1)
            return io_reject(reader, "the array has more than two dimensions");
    if (variable->class_type == MAT_C_SINGLE || variable->class_type == MAT_C_DOUBLE)
        io_set_stored_bits(reader, variable->class_type == MAT_C_SINGLE ? 32 : 64);
    /* Level 4 keeps a sparse matrix's size among its data, so the data must be loaded first. A dense matrix is
       allocated first, so that one which is too large is refused before matio reads it. */
    if (variable->class_type == MAT_C_SPARSE)
        return load_data(reader, file, variable) && start_matrix(reader, variable, matrix) &&
               copy_sparse(reader, variable, matrix);
    return start_matrix(reader, variable, matrix) && load_data(reader, file, variable) &&
           copy_dense(reader, variable, matrix);
}

static bool is_single_struct(const matvar_t *variable) {
    return variable->class_type == MAT_C_STRUCT && variable->rank == 2 && variable->dims && variable->dims[0] == 1 &&
           variable->dims[1] == 1 && variable->data;
}

/* Offers a variable, or each field of a struct as "variable.field". Returns the one that was chosen, if any. */
static matvar_t *offer(io_reader *reader, matvar_t *variable, const char *name) { /* NOLINT(misc-no-recursion) */
    if (!is_single_struct(variable))
        return io_offer_array(reader, name) ? variable : NULL;
    char *const *fields = Mat_VarGetStructFieldnames(variable);
    matvar_t *chosen = NULL;
    for (unsigned i = 0; fields && i < Mat_VarGetNumberOfFields(variable); i++) {
        char path[256];
        matvar_t *field = Mat_VarGetStructFieldByIndex(variable, i, 0);
        if (field && fields[i] && snprintf(path, sizeof path, "%s.%s", name, fields[i]) < (int)sizeof path)
            field = offer(reader, field, path);
        else
            field = NULL;
        chosen = field ? field : chosen;
    }
    return chosen;
}

/* matio gives no name to an object. MATLAB keeps the objects' contents in one more variable, whose name is empty. */
static bool read_chosen(io_reader *reader, mat_t *file, bool has_sparse_logical, io_matrix *matrix) {
    matvar_t *holder = NULL, *chosen = NULL;
    for (matvar_t *variable; (variable = Mat_VarReadNextInfo(file));) {
        matvar_t *found = NULL;
        if (variable->name && *variable->name)
            found = offer(reader, variable, variable->name);
        else if (!is_numeric(variable))
            found = offer(reader, variable, "(an object)");
        Mat_VarFree(found ? holder : variable);
        holder = found ? variable : holder;
        chosen = found ? found : chosen;
    }
    /* matio stops at a variable that it cannot read, so others may be missing. */
    if (complained && (!chosen || !reader->array))
        io_reject(reader,
                  "the MAT-file is truncated or damaged, or it is -v7.3 and holds an object such as an intval, which "
                  "ends the reading; save the matrix with -v7%s%s",
                  reader->array_count ? ". These arrays come before the fault: " : "", reader->array_names);
    bool done = io_confirm_choice(reader) && chosen;
    if (done && chosen->isLogical && has_sparse_logical)
        done =
            io_reject(reader, "Octave saved a sparse logical matrix here, in a form of its own; save double() of it");
    done = done && read_variable(reader, file, chosen, matrix);
    Mat_VarFree(holder);
    return done;
}

bool io_read_mat(io_reader *reader, io_matrix *matrix) {
    const enum mat_ft version = io_mat_version(reader);
    const char *path = io_seekable_path(reader);
    bool has_sparse_logical = false;
    if (!path || (version != MAT_FT_MAT73 && !io_check_mat_frames(reader, path, version, &has_sparse_logical)))
        return false;
    Mat_LogInitFunc("roundblas", hear_complaint);
    complained = false;
    mat_t *file = Mat_Open(path, MAT_ACC_RDONLY);
    if (!file)
        return reject_damage(reader);
    const bool done = (!complained || reject_damage(reader)) && read_chosen(reader, file, has_sparse_logical, matrix);
    Mat_Close(file);
    return done;
}
