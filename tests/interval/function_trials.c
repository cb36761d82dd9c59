/* Draws arguments for the elementary functions, and calls them through the manifest. */
#include "interval/function_trials.h"

#include "manifest/manifest.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define ANY -INFINITY, INFINITY

const function_row function_rows[] = {
    {"exp", 1, ANY},    {"expm1", 1, ANY}, {"log", 1, 0, INFINITY}, {"log1p", 1, -1, INFINITY},
    {"sin", 1, ANY},    {"cos", 1, ANY},   {"tan", 1, ANY},         {"asin", 1, -1, 1},
    {"acos", 1, -1, 1}, {"atan", 1, ANY},  {"sinh", 1, ANY},        {"cosh", 1, ANY},
    {"tanh", 1, ANY},   {"atan2", 2, ANY}, {"pow", 2, 0, INFINITY}, {0}};

/* Within a few ulps of a multiple of pi / 2 or of log(2) / 512, of a step of the tables, or of a threshold. */
static double near_hard_place(uint64_t *seed, bool binary32) {
    static const double thresholds[] = {0x1p-80,
                                        0x1p-41,
                                        0x1p-40,
                                        0x1p-10,
                                        0x1p-9,
                                        0.75,
                                        1,
                                        1.5,
                                        20,
                                        40,
                                        80,
                                        88.72284,
                                        103.97208,
                                        708.3964185322641,
                                        709.782712893384,
                                        710.4758600739439,
                                        745.1332191019412,
                                        750,
                                        1500,
                                        0x1p120};
    const double count = (double)random_between(seed, 1, INT64_C(1) << random_between(seed, 0, 24));
    const double places[] = {count * 0x1.921fb54442d18p0, count * 0x1.62e42fefa39efp-10, count * 0x1p-10,
                             thresholds[random_between(seed, 0, sizeof thresholds / sizeof *thresholds - 1)]};
    const double place = places[random_between(seed, 0, 3)];
    return (one_in(seed, 2) ? place : -place) *
           (1 + (double)random_between(seed, -3, 3) * (binary32 ? 0x1p-23 : 0x1p-52));
}

double draw_argument(uint64_t *seed, const function_row *f, int operand, bool binary32, argument_kind kind) {
    for (;;) {
        double x = kind == MODERATE       ? random_real(seed, binary32, -4, 6)
                   : kind == ANY_EXPONENT ? random_real(seed, binary32, binary32 ? -149 : -1074, binary32 ? 127 : 1023)
                   : kind == HARD_PLACES  ? near_hard_place(seed, binary32)
                   : operand == 1         ? random_real(seed, binary32, 0, 20)
                                          : 1 + random_real(seed, binary32, -20, -1);
        x = binary32 ? (float)x : x;
        if (operand == 1 || (x >= f->least && x <= f->greatest && x != 0 && (x != f->least || f->greatest == 1)))
            return x;
    }
}

/* Both ends in one array of the type's format, the lower ones first. */
static char *packed(const ends *x, int64_t count, size_t size) {
    char *data = calloc(2 * count + 1, size);
    for (int64_t i = 0; x && i < 2 * count; i++) {
        const double end = i < count ? x[i].lo : x[i - count].hi;
        memcpy(data + i * size, size == sizeof end ? (const void *)&end : &(float){(float)end}, size);
    }
    return data;
}

rbl_status call_function(rbl_handle h, const char *name, rbl_type type, int64_t n, const ends *x, const ends *y,
                         int64_t exponent, ends *z) {
    char full_name[32];
    snprintf(full_name, sizeof full_name, "%s_interval", name);
    const manifest_routine *routine = manifest_find(full_name);
    const int64_t count = n * parts_of(type);
    const size_t size = type == RBL_TYPE_S || type == RBL_TYPE_C ? sizeof(float) : sizeof(double);
    char *arrays[] = {packed(x, count, size), y ? packed(y, count, size) : NULL, packed(NULL, count, size)};
    manifest_argument arguments[12] = {{.integer = n}, {.integer = exponent}};
    int next = manifest_position(routine, "exponent") < 0 ? 1 : 2;
    for (int i = 0; i < 3; i++)
        if (i != 1 || y) {
            arguments[next++].pointer = arrays[i];
            arguments[next++].pointer = arrays[i] + count * size;
            arguments[next++].integer = 1;
        }
    const rbl_status status = routine->entries[type].call(h, 0, arguments);
    for (int64_t i = 0; i < count; i++)
        z[i] = size == sizeof(float) ? (ends){((float *)arrays[2])[i], ((float *)arrays[2])[count + i]}
                                     : (ends){((double *)arrays[2])[i], ((double *)arrays[2])[count + i]};
    for (int i = 0; i < 3; i++)
        free(arrays[i]);
    return status;
}
