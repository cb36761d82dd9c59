/* The eigenvalues of a reducible matrix are those of its irreducible diagonal blocks (lemma 6). Kosaraju's algorithm
   finds them. */
#include "verify/spectrum.h"

enum { UNSEEN = -1 };

typedef struct {
    const double *sizes;
    int64_t n, from_step, to_step; /* the size of an edge is at from * from_step + to * to_step */
    int64_t *labels;
    int64_t *path, *next; /* the search's stack, and the neighbour that each vertex on it tries next */
    int64_t *finished, finished_count;
} search;

/* Labels every unseen vertex that the root reaches, depth first. */
static void explore(search *s, int64_t root, int64_t label) {
    int64_t depth = 0;
    s->path[0] = root;
    s->next[0] = 0;
    s->labels[root] = label;
    while (depth >= 0) {
        const int64_t from = s->path[depth], to = s->next[depth]++;
        if (to == s->n) {
            s->finished[s->finished_count++] = from;
            depth--;
        } else if (s->labels[to] == UNSEEN && s->sizes[from * s->from_step + to * s->to_step] != 0) {
            s->labels[to] = label;
            s->path[++depth] = to;
            s->next[depth] = 0;
        }
    }
}

int64_t label_components(rbl_call *call, int64_t *labels, const double *sizes, int64_t n) {
    const rbl_mark mark = rbl_mark_arena(call);
    int64_t *room = rbl_host_temporary(call, 5 * n * sizeof *room), count = 0;
    if (!room)
        return 0;
    search forward = {sizes, n, n, 1, room, room + n, room + 2 * n, room + 3 * n, 0};
    search backward = {sizes, n, 1, n, labels, room + n, room + 2 * n, room + 4 * n, 0};
    for (int64_t i = 0; i < n; i++)
        forward.labels[i] = labels[i] = UNSEEN;
    for (int64_t i = 0; i < n; i++)
        if (forward.labels[i] == UNSEEN)
            explore(&forward, i, 0);
    for (int64_t i = n - 1; i >= 0; i--)
        if (labels[forward.finished[i]] == UNSEEN)
            explore(&backward, forward.finished[i], count++);
    rbl_release_to(call, mark);
    return count;
}
