/* The parts of a series' label. */
#ifndef ROUNDBLAS_STUDY_LABELS_H
#define ROUNDBLAS_STUDY_LABELS_H

#include "study/figures.h"

/* Each appends what the one before it does, and more. The first appends the type, the second also the order, and the
   third also the back end and alpha. */
void study_append_type(char *label, const study_plan *plan, const study_row *row);
void study_append_order(char *label, const study_plan *plan, const study_row *row);
void study_append_setting(char *label, const study_plan *plan, const study_row *row);

#endif
