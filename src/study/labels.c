/* Labels the series of a study. A label names only the settings that the plan varies. */
#include "study/labels.h"

#include <stdio.h>
#include <string.h>

static void append(char *label, const char *word) {
    const size_t used = strlen(label);
    snprintf(label + used, STUDY_LABEL_SIZE - used, "%s%s", used ? ", " : "", word);
}

static bool several(unsigned set) {
    return __builtin_popcount(set) > 1;
}

void study_append_type(char *label, const study_plan *plan, const study_row *row) {
    char size[32];
    snprintf(size, sizeof size, "n = %lld", (long long)row->size);
    if (several(plan->types))
        append(label, study_type_title(plan, row->type));
    if (plan->conditions.count > 1 && plan->sizes.count > 1)
        append(label, size);
}

void study_append_order(char *label, const study_plan *plan, const study_row *row) {
    if (several(plan->orders) || row->order >= ORDER_TENSOR_CORE)
        append(label, study_order_name(plan, row->order));
    study_append_type(label, plan, row);
}

void study_append_setting(char *label, const study_plan *plan, const study_row *row) {
    char alpha[48];
    snprintf(alpha, sizeof alpha, "α = %g", row->alpha);
    study_append_order(label, plan, row);
    if (several(plan->backends) && !study_is_textbook(row->order))
        append(label, (const char *[]){"roundblas CPU", "roundblas GPU", "OpenBLAS"}[row->backend]);
    if (plan->alphas.count > 1)
        append(label, alpha);
}

void study_label(char label[STUDY_LABEL_SIZE], const study_plan *plan, const study_row *row) {
    snprintf(label, STUDY_LABEL_SIZE, "%s", row->order >= ORDER_TENSOR_CORE ? "" : study_mode_names[row->mode]);
    study_append_setting(label, plan, row);
}
