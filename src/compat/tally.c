/* Opens the tally of roundblas run, and records escapes in it. */
#include "compat/settings.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* On another host, or after roundblas run has ended, the path is missing or leads to another file. The process then has
   no tally, but still takes the mode. */
void dropin_open_tally(const char *path) {
    char target[64] = "";
    if (readlink(path, target, sizeof target - 1) < 0 || !strstr(target, "memfd:" TALLY_NAME))
        return;
    const int file = open(path, O_RDWR | O_CLOEXEC);
    if (file < 0)
        return;
    struct stat status;
    if (fstat(file, &status) == 0 && status.st_size == sizeof(dropin_tally)) {
        void *tally = mmap(NULL, sizeof(dropin_tally), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        dropin_settings.tally = tally == MAP_FAILED ? NULL : tally;
    }
    close(file);
}

int dropin_find_slot(dropin_slot *slots, int count, uint64_t key, bool *is_new) {
    enum { MOST_PROBES = 64 };
    key += !key;
    *is_new = false;
    for (int probe = 0; probe < MOST_PROBES; probe++) {
        const int index = (int)((key + probe) % count);
        uint64_t found = atomic_load_explicit(&slots[index].key, memory_order_relaxed);
        *is_new = !found && atomic_compare_exchange_strong(&slots[index].key, &found, key);
        if (*is_new || found == key)
            return index;
    }
    return -1;
}

static void add_note(dropin_note *notes, const char *text) {
    for (dropin_note *note = notes; note < notes + MOST_NOTES; note++) {
        __typeof__(+note->state) state = NOTE_FREE;
        if (atomic_compare_exchange_strong(&note->state, &state, NOTE_CLAIMED)) {
            snprintf(note->text, NOTE_SIZE, "%s", text);
            note->state = state = NOTE_WRITTEN;
        }
        if (state == NOTE_WRITTEN && strncmp(note->text, text, NOTE_SIZE - 1) == 0) {
            note->count += dropin_settings.tally->counts_calls;
            return;
        }
    }
}

void rbl_private_count_escape(dropin_escape cause, const char *name) {
    dropin_start();
    if (dropin_settings.tally)
        add_note(dropin_settings.tally->escapes[cause], name);
}

void rbl_private_count_product_across_ranks(rbl_type type) {
    if (dropin_settings.tally)
        dropin_settings.tally->products_across_ranks[type] += dropin_settings.tally->counts_calls;
}
