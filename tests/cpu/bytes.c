/* The product of bytes, in each variant that this CPU can run, against plain loops. */
#include "cpu/bytes/product.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <stdlib.h>

typedef struct {
    const char *name;
    rbl_byte_kernel *multiply;
    bool runs;
} variant;

typedef struct {
    int64_t rows, cols;
    int64_t *sums;
} result;

/* Adds the sums instead of storing them, so that a sum which arrives twice is noticed. */
static void take(const void *context, const rbl_byte_sums *sums) {
    const result *to = context;
    for (int j = 0; j < RBL_BYTE_LINES; j++)
        for (int i = 0; i < sums->rows; i++)
            to->sums[(sums->plane * to->cols + sums->column + j) * to->rows + sums->row + i] += sums->by_column[j][i];
}

static void expect_in_each_variant(const rbl_byte_product *product, const int64_t *due) {
    const variant variants[] = {
        {"generic", rbl_multiply_bytes_generic, true},
#ifdef __x86_64__
        {"avx2", rbl_multiply_bytes_avx2, __builtin_cpu_supports("avx2")},
        {"avx512", rbl_multiply_bytes_avx512, __builtin_cpu_supports("avx512bw")},
        {"vnni", rbl_multiply_bytes_vnni, __builtin_cpu_supports("avx512vnni")},
        {"amx", rbl_multiply_bytes_amx, rbl_has_amx() && rbl_may_use_amx(1e30)},
#endif
    };
    const size_t bytes = product->planes * product->rows * product->cols * sizeof *due;
    const result *got = product->context;
    for (size_t v = 0; v < sizeof variants / sizeof *variants; v++)
        for (int threads = 1; threads <= 3 && variants[v].runs; threads += 2) {
            rbl_call call = {.handle = &(struct rbl_handle_state){.threads = threads}, .mode = RBL_NEAREST};
            call.callers_environment = rbl_enter_mode(RBL_NEAREST);
            memset(got->sums, 0, bytes);
            variants[v].multiply(&call, product);
            cr_expect(memcmp(got->sums, due, bytes) == 0, "%s on %d threads, %ld x %ld x %ld", variants[v].name,
                      threads, product->rows, product->cols, product->terms);
        }
}

/* `set_bits` are set in every byte, and the others are random. */
static void check(int64_t planes, int64_t rows, int64_t cols, int64_t terms, int set_bits) {
    uint8_t *left = aligned_alloc(64, planes * rows * terms), *right = aligned_alloc(64, planes * cols * terms);
    uint8_t *a = malloc(rows * terms), *b = malloc(terms);
    int64_t *due = calloc(planes * rows * cols, sizeof *due);
    const result got = {rows, cols, malloc(planes * rows * cols * sizeof *due)};
    uint64_t state = terms;
    for (int64_t plane = 0; plane < planes; plane++) {
        for (int64_t at = 0; at < rows * terms; at++)
            left[plane * rows * terms + rbl_left_byte_at(terms, at / terms, at % terms)] = a[at] =
                random_bits(&state) | set_bits;
        for (int64_t j = 0; j < cols; j++) {
            for (int64_t l = 0; l < terms; l++)
                right[plane * cols * terms + rbl_right_byte_at(terms, j, l)] = b[l] = random_bits(&state) | set_bits;
            for (int64_t i = 0; i < rows; i++) {
                int64_t sum = 0;
                for (int64_t l = 0; l < terms; l++)
                    sum += a[i * terms + l] * b[l];
                due[(plane * cols + j) * rows + i] = sum;
            }
        }
    }
    expect_in_each_variant(&(rbl_byte_product){planes, rows, cols, terms, left, right, take, &got}, due);
    void *blocks[] = {left, right, a, b, due, got.sums};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++)
        free(blocks[i]);
}

Test(bytes, are_multiplied_exactly) {
    check(1, 32, 32, 64, 0);
    check(3, 160, 96, 576, 0);
    check(2, 608, 64, 2112, 0);
}

Test(bytes, do_not_overflow_in_the_longest_sums) {
    check(1, 64, 32, RBL_MOST_BYTE_TERMS, 0xFF);
    check(1, 32, 32, RBL_MOST_BYTE_TERMS, 0);
}
