/* Records calls in the table of sites that all processes share. It takes no lock, so a process may die or fork at any
   moment. */
#include "compat/settings.h"
#include "compat/sites/sites.h"

#include <stdio.h>

static int find_entry(dropin_slot *slots, int count, uint64_t key, bool *is_new) {
    const int index = dropin_find_slot(slots, count, key, is_new);
    if (index < 0)
        dropin_settings.tally->sites.is_full = true;
    return index;
}

int dropin_file_number(const char *path, bool is_script) {
    dropin_site_table *table = &dropin_settings.tally->sites;
    uint64_t key = 0;
    for (const char *letter = path; *letter; letter++)
        key = dropin_mix(key, (unsigned char)*letter);
    bool is_new;
    const int index = find_entry(table->file_slots, MOST_FILES, key, &is_new);
    if (is_new) {
        table->files[index].is_script = is_script;
        snprintf(table->files[index].path, PATH_SIZE, "%s", path);
        table->file_slots[index].is_written = true;
    }
    return index + 1;
}

static uint64_t mix_frame(uint64_t key, dropin_frame frame) {
    return dropin_mix(key, frame.position * (MOST_FILES + 1) + frame.file);
}

/* Calls whose sizes have the same binary logarithms share a class. */
static uint64_t size_class_of(const uint64_t sizes[SIZE_COUNT]) {
    uint64_t class = 0;
    for (int i = 0; i < SIZE_COUNT; i++)
        class = class << 8 | (uint64_t)(64 - __builtin_clzll(sizes[i] | 1));
    return class;
}

static int find_location(dropin_site_table *table, const dropin_origin *origin, uint64_t size_class) {
    uint64_t key = dropin_mix(0, size_class);
    for (int i = 0; i < origin->count; i++)
        key = mix_frame(key, origin->frames[i]);
    bool is_new;
    const int index = find_entry(table->location_slots, MOST_LOCATIONS, key, &is_new);
    if (is_new) {
        memcpy(table->locations[index].frames, origin->frames, origin->count * sizeof *origin->frames);
        table->locations[index].size_class = size_class;
        table->location_slots[index].is_written = true;
    }
    return index;
}

static dropin_use *find_use(dropin_site_table *table, int location, dropin_number number, const dropin_origin *origin) {
    const uint64_t key = mix_frame(mix_frame(dropin_mix(location, number), origin->entry), origin->caller);
    bool is_new;
    const int index = find_entry(table->use_slots, MOST_USES, key, &is_new);
    if (index < 0)
        return NULL;
    dropin_use *use = &table->uses[index];
    if (is_new) {
        use->location = location;
        use->routine = number;
        use->entry = origin->entry;
        use->caller = origin->caller;
        table->use_slots[index].is_written = true;
    }
    return use;
}

static void raise_to(_Atomic uint64_t *greatest, uint64_t value) {
    uint64_t found = atomic_load_explicit(greatest, memory_order_relaxed);
    while (found < value && !atomic_compare_exchange_weak(greatest, &found, value))
        continue;
}

bool dropin_record_call(dropin_number number, const dropin_arguments *arguments) {
    dropin_site_table *table = &dropin_settings.tally->sites;
    const int64_t *const given[SIZE_COUNT] = {&arguments->m, &arguments->n, &arguments->k, &arguments->batch_count};
    uint64_t sizes[SIZE_COUNT];
    for (int i = 0; i < SIZE_COUNT; i++)
        sizes[i] = (rbl_private_routines[number].sizes >> i & 1) && *given[i] > 0 ? *given[i] : 0;

    dropin_origin origin;
    dropin_find_origin(table->depth, &origin);
    const bool goes_by_size = !origin.is_users && !origin.entry.file;
    const int location = find_location(table, &origin, goes_by_size ? size_class_of(sizes) : 0);
    if (location < 0)
        return !table->takes_chosen;
    dropin_use *use = find_use(table, location, number, &origin);
    for (int i = 0; use && i < SIZE_COUNT; i++) {
        raise_to(&use->greatest[i], sizes[i]);
        raise_to(&use->least_inverted[i], ~sizes[i]);
    }
    if (use && dropin_settings.tally->counts_calls)
        atomic_fetch_add_explicit(&use->count, 1, memory_order_relaxed);
    return !table->takes_chosen || table->locations[location].is_chosen;
}
