/* The grammar of numbers and intervals, which takes in the interval literals of IEEE 1788-2015, section 9.7.
   Each function moves *text past what it has read, or to the fault. It returns null, or the cause of its failure. */
#ifndef RBL_TEXT_LITERAL_H
#define RBL_TEXT_LITERAL_H

#include <roundblas/types.h>
#include <stdbool.h>

const char *rbl_read_number(const char **text, bool binary32, rbl_round mode, double *x);

/* The least enclosure. */
const char *rbl_read_interval(const char **text, bool binary32, double *lower, double *upper);

/* The rest of the text after any white space. This one cannot fail. */
const char *rbl_after_spaces(const char *text);

#endif
