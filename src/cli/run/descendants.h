/* Finds all processes that a program has started, even those that have left its process group or lost their parent. */
#ifndef ROUNDBLAS_CLI_RUN_DESCENDANTS_H
#define ROUNDBLAS_CLI_RUN_DESCENDANTS_H

#include <sys/types.h>

/* From now on, orphaned descendants become our children. Any children that we already have, such as a shell's `> >(tee
   log)`, are not the program's and are never killed. */
void run_adopt_descendants(void);

/* Kills and reaps all of the program's processes. `helper` is spared. */
void run_kill_descendants(pid_t helper);

#endif
