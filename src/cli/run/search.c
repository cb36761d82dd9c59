/* Searches for the items that cause a loss. Single items are found by bisection, and groups by Zeller's dd, from
   "Yesterday, my program worked. Today, it does not. Why?" (1999). Both assume that adding items to a set never cures
   the loss. */
#include "cli/run/search.h"
#include "cli/run/resources.h"

#include <stdlib.h>

typedef struct {
    search_test *causes_loss;
    void *context;
    bool *is_in; /* the items that are included in the current tests */
    int *groups;
    int group_count, settled;
} search;

static void mark(search *s, const int *items, int count, bool is_in) {
    for (int i = 0; i < count; i++)
        s->is_in[items[i]] = is_in;
}

static bool loses_with(search *s, const int *items, int count) {
    mark(s, items, count, true);
    const bool loses = s->causes_loss(s->context, s->is_in, s->settled);
    mark(s, items, count, false);
    return loses;
}

/* Given items that cause the loss together, finds each that causes it alone. One culprit among n takes 2 log2(n)
   tests. */
static void find_single_items(search *s, const int *items, int count) {
    if (count == 1) {
        if (loses_with(s, items, 1))
            s->groups[*items] = s->group_count++;
        s->settled++;
        return;
    }
    const int starts[] = {0, count / 2, count};
    for (int half = 0; half < 2; half++) {
        const int *part = items + starts[half], size = starts[half + 1] - starts[half];
        if (loses_with(s, part, size))
            find_single_items(s, part, size);
        else
            s->settled += size;
    }
}

/* Given items that cause the loss together with the marked ones, writes those that are needed and returns their
   number. */
static int find_needed_items(search *s, const int *items, int count, int *needed) {
    if (count == 1) {
        *needed = *items;
        return 1;
    }
    const int first = count / 2, second = count - first;
    if (loses_with(s, items, first))
        return find_needed_items(s, items, first, needed);
    if (loses_with(s, items + first, second))
        return find_needed_items(s, items + first, second, needed);
    mark(s, items + first, second, true);
    const int from_first = find_needed_items(s, items, first, needed);
    mark(s, items + first, second, false);
    mark(s, needed, from_first, true);
    const int from_second = find_needed_items(s, items + first, second, needed + from_first);
    mark(s, needed, from_first, false);
    return from_first + from_second;
}

static int list_undecided(const int *groups, int count, int *items) {
    int listed = 0;
    for (int i = 0; i < count; i++)
        if (groups[i] == SEARCH_UNDECIDED)
            items[listed++] = i;
    return listed;
}

int search_groups(int count, search_test *causes_loss, void *context, int *groups) {
    search s = {causes_loss, context, run_allocate(count, sizeof(bool)), groups, 0, 0};
    int *items = run_allocate(count, sizeof *items), *needed = run_allocate(count, sizeof *needed);
    for (int i = 0; i < count; i++)
        groups[i] = SEARCH_UNDECIDED;
    int left = list_undecided(groups, count, items);
    if (left)
        find_single_items(&s, items, left);
    while ((left = list_undecided(groups, count, items))) {
        if (!loses_with(&s, items, left)) {
            for (int i = 0; i < left && s.group_count > 0; i++)
                groups[items[i]] = SEARCH_CLEARED;
            break;
        }
        const int size = find_needed_items(&s, items, left, needed);
        const bool is_enough = loses_with(&s, needed, size); /* false only if chance has broken the assumption */
        for (int i = 0; i < (is_enough ? size : left); i++)
            groups[(is_enough ? needed : items)[i]] = s.group_count;
        s.group_count++;
    }
    free(s.is_in);
    free(items);
    free(needed);
    return s.group_count;
}
