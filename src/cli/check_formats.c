/* Finds the formats in which roundblas check judges C, and compares C with a tensor core's model. */
#include "cli/check_formats.h"
#include "cli/cli.h"

#include <math.h>
#include <roundblas.h>

static bool are_alike(double a, double b) {
    return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b);
}

static study_format named(const char *name) {
    return (study_format){name, rbl_format_named(name)};
}

/* Makes a handle, and a matrix of zeros with the type and shape of `like`. */
static bool prepare(rbl_handle *h, int threads, io_matrix *result, const io_matrix *like) {
    io_report report;
    if (!io_allocate(result, like->type, like->rows, like->cols, 0, &report))
        return cli_fail("%s", report.error);
    return (!rbl_create(h, RBL_CPU) && !rbl_set_threads(*h, threads)) || cli_fail("%s", rbl_last_error(*h));
}

static bool holds_numbers_of(const cli_operand *operand, study_format format) {
    const io_matrix *x = &operand->matrix;
    const rbl_arithmetic nearest = {.format = format.format};
    rbl_handle h = NULL;
    io_matrix cast = {0};
    bool holds = prepare(&h, 1, &cast, x);
    if (holds && (io_is_single(x->type) ? rbl_scast_format(h, &nearest, io_count(x), x->data, 1, cast.data, 1)
                                        : rbl_dcast_format(h, &nearest, io_count(x), x->data, 1, cast.data, 1)))
        holds = cli_fail("%s: %s", operand->name, study_cause(h));
    for (int64_t place = 0; holds && place < io_count(x); place++) {
        const long long entry = place / io_parts(x->type);
        if (!are_alike(io_get(x, place), io_get(&cast, place)))
            holds = cli_fail("%s: %.17g in row %lld, column %lld is not a number of %s", operand->name,
                             io_get(x, place), entry % x->rows + 1, entry / x->rows + 1, format.name);
    }
    io_free(&cast);
    rbl_destroy(h);
    return holds;
}

static bool settle_model(check_formats *formats, const cli_operand operands[3]) {
    if (!formats->format.name && (operands[0].stored_bits != 16 || operands[1].stored_bits != 16))
        return cli_fail("--tensor-core needs the --format of A and B");
    if (io_is_complex(operands[2].matrix.type))
        return cli_fail("a tensor core multiplies real matrices");
    const study_format input = formats->format.name ? formats->format : named("binary16");
    formats->result = formats->accumulator.name ? formats->accumulator : named("binary32");
    char error[STUDY_ERROR_SIZE];
    if (!study_find_model(&formats->tensor_core, input.format, formats->result.format, &formats->model, error))
        return cli_fail("%s", error);
    return holds_numbers_of(&operands[0], input) && holds_numbers_of(&operands[1], input);
}

bool check_settle_formats(check_formats *formats, const cli_operand operands[3], bool follows_files) {
    const bool is_binary16 = follows_files && operands[2].stored_bits == 16;
    formats->result = is_binary16 && !formats->format.name ? named("binary16") : formats->format;
    if (formats->tensor_core.name && !settle_model(formats, operands))
        return false;
    return !formats->result.name || holds_numbers_of(&operands[2], formats->result);
}

bool check_against_model(const check_formats *formats, const cli_operand operands[3], int threads, int64_t *unlike) {
    if (!formats->tensor_core.name)
        return true;
    const io_matrix *a = &operands[0].matrix, *b = &operands[1].matrix, *c = &operands[2].matrix;
    const int64_t ld = io_leading(a), ldb = io_leading(b);
    rbl_handle h = NULL;
    io_matrix expected = {0};
    bool done = prepare(&h, threads, &expected, c);
    if (done && (io_is_single(c->type) ? rbl_sgemm_tensor_core(h, &formats->model, RBL_OP_N, RBL_OP_N, c->rows, c->cols,
                                                               a->cols, a->data, ld, b->data, ldb, expected.data, ld)
                                       : rbl_dgemm_tensor_core(h, &formats->model, RBL_OP_N, RBL_OP_N, c->rows, c->cols,
                                                               a->cols, a->data, ld, b->data, ldb, expected.data, ld)))
        done = cli_fail("%s", study_cause(h));
    for (int64_t place = 0; done && place < io_count(c); place++)
        *unlike += !are_alike(io_get(c, place), io_get(&expected, place));
    io_free(&expected);
    rbl_destroy(h);
    return done;
}
