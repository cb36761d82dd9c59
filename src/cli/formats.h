/* Reads the formats and tensor cores that options name. Each function prints the reason when it returns false. */
#ifndef ROUNDBLAS_CLI_FORMATS_H
#define ROUNDBLAS_CLI_FORMATS_H

#include "study/study.h"

#define CLI_FORMAT_HELP "binary16, bfloat16, tf32, e5m2, e4m3, binary32, or PRECISION:EMIN:EMAX"
#define CLI_CARD_HELP "volta, ampere, ada, hopper, blackwell, or BLOCK:BITS:FLOOR:MODE"

/* A null text leaves the format as it is. The results keep the text as their name. */
bool cli_format(const char *option, const char *text, study_format *format);
bool cli_tensor_core(const char *text, study_tensor_core *core);

#endif
