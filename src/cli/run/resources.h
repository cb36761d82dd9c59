/* Memory, strings and temporary files for roundblas run. Each function ends the command if it fails. */
#ifndef ROUNDBLAS_CLI_RUN_RESOURCES_H
#define ROUNDBLAS_CLI_RUN_RESOURCES_H

#include <stdio.h>

/* Returns zeroed memory for count + 1 items, so a count of 0 gives one item, and a list gets a null at its end. */
void *run_allocate(long count, size_t size);

/* Returns a formatted string, for the caller to free. */
__attribute__((format(printf, 1, 2))) char *run_text(const char *format, ...);

/* Child processes do not inherit the file. */
FILE *run_temporary_file(void);

#endif
