/* Replaces directed division, square root and conversion from integers with faster sequences that give the same
   bits. */
#ifndef RBL_REWRITE_TUNE_H
#define RBL_REWRITE_TUNE_H

#include "rewrite/instruction.h"

#include <stdio.h>

/* Whether the instruction is part of a sequence that ptx_write_tuned wrote, whose rounding must stay. */
bool ptx_is_tuned(const ptx_instruction *instruction);

/* Copies the PTX, which must be well formed, with those sequences in it. Line numbers stay the same. */
void ptx_write_tuned(FILE *output, const char *ptx);

#endif
