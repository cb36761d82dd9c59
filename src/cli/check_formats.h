/* What roundblas check does with narrow formats and tensor cores. The operands are A, B and C, and each function prints
   the reason when it returns false. */
#ifndef ROUNDBLAS_CLI_CHECK_FORMATS_H
#define ROUNDBLAS_CLI_CHECK_FORMATS_H

#include "cli/operands.h"
#include "study/study.h"

/* A format or a tensor core without a name was not given. */
typedef struct {
    study_format format, accumulator;
    study_tensor_core tensor_core;

    study_format result; /* the format of C; it has no name if that is the format of C's type */
    rbl_tensor_core model;
} check_formats;

/* Fills in `result` and `model`, and refuses operands with numbers that their formats do not hold. With
   `follows_files`, a C that is stored in binary16 is judged in that format. */
bool check_settle_formats(check_formats *formats, const cli_operand operands[3], bool follows_files);

/* Counts the entries of C that differ from the tensor core's, if there is one. */
bool check_against_model(const check_formats *formats, const cli_operand operands[3], int threads, int64_t *unlike);

#endif
