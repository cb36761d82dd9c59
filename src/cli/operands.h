/* Reads a subcommand's input matrices into one type, and writes the files of its results. */
#ifndef ROUNDBLAS_CLI_OPERANDS_H
#define ROUNDBLAS_CLI_OPERANDS_H

#include "io/io.h"

#include <popt.h>

typedef struct {
    const char *name;
    io_matrix matrix; /* rounded to nearest */
    io_matrix other;  /* as from io_read_neighbours; it has no data unless numbers were enclosed */
    int64_t rounded;  /* numbers that the type does not hold */
    int64_t overflowed;
    int stored_bits; /* as in io_report */

    /* If this is set before reading, a coordinate file gives a pattern, and the matrices are its entries' values. */
    bool may_be_sparse;
    io_pattern pattern;
} cli_operand;

/* --type, --decimal, --seed and the options of tables, for POPT_ARG_INCLUDE_TABLE. */
extern struct poptOption cli_operand_options[];

#define CLI_FILE_HELP "Matrix Market, CSV, .npy, .npz or .mat files.\nFILE:NAME picks one array of a file"
#define CLI_FILE_OR_GENERATOR_HELP                                                                                     \
    CLI_FILE_HELP ". A test matrix such as randn:512 or\n"                                                             \
                  "uniform:300x200 can stand for a file, as can wide, hilbert, identity and ones"

/* The hint that a report gives if enclosing the numbers as written has cost digits, or has made the proof fail. */
#define CLI_DECIMAL_HINT "--decimal nearest suits a file that was saved from binary64 numbers"

/* Checks the values of cli_operand_options, and turns them into the reader's options. */
bool cli_reading_options(io_options *options);

/* Whether bounds are for the numbers as written, which is so unless --decimal is nearest. */
bool cli_decimals_are_exact(void);

/* Reads each named operand in the type that --type gives, or else in the narrowest type that holds them all. With
   `encloses`, numbers that had to be rounded also get their `other` neighbour. */
bool cli_read_operands(cli_operand *operands, int count, io_options options, bool encloses);

/* Makes a sparse operand dense, and leaves any other as it is. */
bool cli_expand_operand(cli_operand *operand);

/* Converts an operand to a type that holds its numbers. */
bool cli_convert_operand(cli_operand *operand, rbl_type type);

/* Says on standard error how many numbers reading changed. */
void cli_note_rounding(const cli_operand *operand);

void cli_free_operand(cli_operand *operand);

/* Returns the address of 0 or 1 in the type, for a routine's alpha or beta. */
const void *cli_constant(rbl_type type, int zero_or_one);

/* Refuses a matrix file that cannot be written or is named twice, before the command starts long work. Any path may be
   null. */
bool cli_check_outputs(const char *const *paths, int count);

typedef struct {
    const char *path; /* or null, if it is not wanted */
    const io_matrix *matrix;
    rbl_round rounding; /* of its decimals */
} cli_output;

/* Replaces all the files, or none. */
bool cli_write_outputs(const cli_output *outputs, int count);

#endif
