/* Reads operands as the shared options say, and writes result files. */
#include "cli/operands.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/table_options.h"
#include "io/replace.h"

#include <limits.h>
#include <string.h>

static struct { char *type, *decimal, *seed; } given;

enum { DECIMAL_EXACT, DECIMAL_NEAREST };
static int decimal = DECIMAL_EXACT;

struct poptOption cli_operand_options[] = {
    {"type", 0, POPT_ARG_STRING, &given.type, 0,
     "compute in binary32 (s), binary64 (d) or their complex forms (c, z); solve, eig and svd take only d and z; "
     "default: the operands' own type",
     "s|d|c|z"},
    {"decimal", 0, POPT_ARG_STRING, &given.decimal, 0,
     "exact (the default) makes bounds hold for the numbers as written, such as 0.1; "
     "nearest rounds those to the type first",
     "exact|nearest"},
    {"seed", 0, POPT_ARG_STRING, &given.seed, 0, "the seed of random matrices and of samples; default: 0", "N"},
    {NULL, 0, POPT_ARG_INCLUDE_TABLE, cli_table_options, 0, NULL, NULL},
    POPT_TABLEEND};

bool cli_decimals_are_exact(void) {
    return decimal == DECIMAL_EXACT;
}

bool cli_reading_options(io_options *options) {
    static const char *const decimals[] = {"exact", "nearest", NULL};
    int type = -1;
    long long seed = 0;
    if (!cli_choose("--type", given.type, cli_type_names, &type) ||
        !cli_choose("--decimal", given.decimal, decimals, &decimal) ||
        !cli_integer("--seed", given.seed, 0, LLONG_MAX, &seed))
        return false;
    *options = (io_options){.seed = (uint64_t)seed, .progress = cli_progress};
    if (type >= 0) {
        options->precision = io_is_single(type) ? IO_BINARY32 : IO_BINARY64;
        options->generate_complex = io_is_complex(type);
    }
    return true;
}

static bool read_operand(cli_operand *operand, const io_options *options, bool encloses) {
    io_report report;
    cli_progress_start("reading");
    io_matrix *other = encloses ? &operand->other : NULL;
    bool done = operand->may_be_sparse
                    ? io_read_sparse(operand->name, options, &operand->pattern, &operand->matrix, other, &report)
                    : io_read_neighbours(operand->name, options, &operand->matrix, other, &report);
    cli_progress_end();
    if (!done)
        return cli_fail("%s", report.error);
    if (options->precision != IO_AS_STORED && !options->generate_complex && io_is_complex(operand->matrix.type))
        return cli_fail("%s is complex, but --type %s is real; use c or z", operand->name, given.type);
    operand->rounded = report.rounded;
    operand->overflowed = report.overflowed;
    operand->stored_bits = report.stored_bits;
    if (*report.note)
        cli_note("%s: %s", operand->name, report.note);
    return true;
}

void cli_note_rounding(const cli_operand *operand) {
    if (operand->rounded > 0)
        cli_note("%s: %lld number%s changed on rounding to binary%d; the results are for the rounded matrix",
                 operand->name, (long long)operand->rounded, operand->rounded == 1 ? "" : "s",
                 io_is_single(operand->matrix.type) ? 32 : 64);
    if (operand->overflowed > 0)
        cli_note("%s: %lld of them overflowed to infinity", operand->name, (long long)operand->overflowed);
}

static bool copy_matrix(io_matrix *copy, const io_matrix *matrix, io_report *report) {
    if (!io_allocate(copy, matrix->type, matrix->rows, matrix->cols, 0, report))
        return false;
    memcpy(copy->data, matrix->data, io_bytes(matrix));
    return true;
}

static bool expand(io_matrix *values, const io_pattern *pattern, io_report *report) {
    io_matrix dense;
    if (!pattern->row_ptr || !values->data)
        return true;
    if (!io_allocate(&dense, values->type, pattern->rows, pattern->cols, 0, report))
        return false;
    const size_t size = io_element_size(values->type);
    for (int64_t i = 0; i < pattern->rows; i++)
        for (int64_t k = pattern->row_ptr[i]; k < pattern->row_ptr[i + 1]; k++)
            memcpy((char *)dense.data + (i + pattern->col_ind[k] * pattern->rows) * size,
                   (char *)values->data + k * size, size);
    io_free(values);
    *values = dense;
    return true;
}

static bool expand_values(cli_operand *operand, const io_pattern *pattern) {
    io_report report;
    return (expand(&operand->matrix, pattern, &report) && expand(&operand->other, pattern, &report)) ||
           cli_fail("%s: %s", operand->name, report.error);
}

bool cli_expand_operand(cli_operand *operand) {
    const bool done = expand_values(operand, &operand->pattern);
    io_free_pattern(&operand->pattern);
    return done;
}

/* A file that is named twice is read once, since it may be a pipe. */
static bool copy_operand(cli_operand *copy, const cli_operand *original) {
    io_report report;
    *copy = *original;
    copy->other = (io_matrix){0};
    copy->pattern = (io_pattern){0};
    if (!copy_matrix(&copy->matrix, &original->matrix, &report) ||
        (original->other.data && !copy_matrix(&copy->other, &original->other, &report)))
        return cli_fail("%s: %s", copy->name, report.error);
    return expand_values(copy, &original->pattern);
}

bool cli_convert_operand(cli_operand *operand, rbl_type type) {
    io_report report;
    return (io_convert(&operand->matrix, type, 0, &report) &&
            (!operand->other.data || io_convert(&operand->other, type, 0, &report))) ||
           cli_fail("%s: %s", operand->name, report.error);
}

bool cli_read_operands(cli_operand *operands, int count, io_options options, bool encloses) {
    bool single = true, is_complex = options.generate_complex;
    size_t memory = io_machine_memory();
    io_options first = options;
    for (int i = 0; i < count; i++, options.stream++) {
        cli_operand *operand = &operands[i];
        options.memory_limit = memory;
        if (!cli_table_options_for(i, count, &options))
            return false;
        first = i == 0 ? options : first;
        const bool repeated = i > 0 && strcmp(operand->name, operands[0].name) == 0 &&
                              !io_is_generator(operand->name) && options.skip_rows.count == first.skip_rows.count &&
                              options.skip_columns.count == first.skip_columns.count;
        if (!(repeated ? copy_operand(operand, &operands[0]) : read_operand(operand, &options, encloses)))
            return false;
        single = single && io_is_single(operand->matrix.type);
        is_complex = is_complex || io_is_complex(operand->matrix.type);
        size_t used = io_bytes(&operand->matrix) + io_bytes(&operand->other);
        memory = used < memory ? memory - used : 1;
    }
    for (int i = 0; i < count; i++)
        if (!cli_convert_operand(&operands[i], io_type(single, is_complex)))
            return false;
    return true;
}

void cli_free_operand(cli_operand *operand) {
    io_free(&operand->matrix);
    io_free(&operand->other);
    io_free_pattern(&operand->pattern);
}

const void *cli_constant(rbl_type type, int zero_or_one) {
    static const float binary32[2][2] = {{0, 0}, {1, 0}};
    static const double binary64[2][2] = {{0, 0}, {1, 0}};
    return io_is_single(type) ? (const void *)binary32[zero_or_one] : binary64[zero_or_one];
}

bool cli_check_outputs(const char *const *paths, int count) {
    for (int i = 0; i < count; i++) {
        io_report report;
        for (int j = 0; j < i; j++)
            if (paths[i] && paths[j] && io_is_same_file(paths[i], paths[j]))
                return cli_fail("%s is named for two outputs", paths[i]);
        if (paths[i] && !io_check_output(paths[i], &report))
            return cli_fail("%s", report.error);
    }
    return true;
}

bool cli_write_outputs(const cli_output *outputs, int count) {
    io_report report;
    bool done = true;
    cli_progress_start("writing");
    for (const cli_output *output = outputs; done && output < outputs + count; output++) {
        const io_options options = {.rounding = output->rounding, .progress = cli_progress};
        done = !output->path || io_write(output->path, &options, output->matrix, &report);
    }
    done = done && io_commit(&report);
    io_discard();
    cli_progress_end();
    return done || cli_fail("%s; no file was changed", report.error);
}
