/* The grammar of numbers and intervals, which includes the interval literals of IEEE 1788-2015, section 9.7. Each
   function moves *text past what it has read, or to the place of the error. It returns null on success, and otherwise
   the cause of the error. */
#ifndef RBL_TEXT_LITERAL_H
#define RBL_TEXT_LITERAL_H

#include <roundblas/types.h>
#include <stdbool.h>

const char *rbl_read_number(const char **text, bool binary32, rbl_round mode, double *x);

/* Gives the narrowest interval of the type that contains the written one. */
const char *rbl_read_interval(const char **text, bool binary32, double *lower, double *upper);

/* The rest of the text after any white space. This one cannot fail. */
const char *rbl_after_spaces(const char *text);

#endif
