#include "describe.h"

#include <ctype.h>
#include <string.h>

const char *const target_names[] = {"element", "real",    "narrow",     "double", "index",   "flag", "report",
                                    "solver",  "complex", "arithmetic", "model",  "indices", NULL};

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

const char *option_kind(const char *name) {
    static const char *const options[][2] = {{"trans", "op"},
                                             {"uplo", "fill"},
                                             {"side", "side"},
                                             {"diag", "diag"},
                                             {"method", "method"},
                                             {"norm", "norm"},
                                             {"index_type", "index_type"}};
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        if (starts_with(name, options[i][0]))
            return options[i][1];
    return NULL;
}

const char *type_constant(rbl_type type) {
    return formatted("RBL_TYPE_%c", "SDCZ"[type]);
}

static manifest_role role_by_value(const char *name) {
    if (option_kind(name))
        return MANIFEST_OPTION;
    if (starts_with(name, "ld"))
        return MANIFEST_LEADING_DIMENSION;
    if (starts_with(name, "inc"))
        return MANIFEST_INCREMENT;
    return starts_with(name, "stride") ? MANIFEST_STRIDE : MANIFEST_SIZE;
}

static int place_among(const char *const *names, const char *name) {
    for (int place = 0; names[place]; place++)
        if (strcmp(names[place], name) == 0)
            return place;
    give_up("is neither an access nor a target", name);
}

/* Reads "in", or "out.real" and its like. */
static void read_access(manifest_parameter *pointer, const char *text) {
    static const char *const accesses[] = {"", "in", "out", "inout", NULL};
    const word_list words = split_words(text, ".");
    pointer->access = place_among(accesses, words.at[0]);
    for (int i = 1; i < words.count; i++)
        if (strcmp(words.at[i], "list") == 0)
            pointer->is_list = true;
        else
            pointer->target = place_among(target_names, words.at[i]);
}

/* Reads "m,n", or "m,k|k,m@transa". */
static void read_shape(manifest_parameter *array, const char *text) {
    const word_list parts = split_words(text, "|@");
    if (parts.count != 1 && parts.count != 3)
        give_up("needs one shape, or two and an option", text);
    array->shape_option = parts.count == 3 ? formatted("%s", parts.at[2]) : NULL;
    array->axes = split_words(parts.at[0], ",").count;
    for (int shape = 0; shape < (array->shape_option ? 2 : 1); shape++) {
        const word_list lengths = split_words(parts.at[shape], ",");
        if (lengths.count != array->axes || array->axes > 2)
            give_up("needs one axis or two, in each shape alike", text);
        for (int axis = 0; axis < array->axes; axis++)
            array->shapes[shape][axis] = formatted("%s", lengths.at[axis]);
    }
}

/* Appends the pointers that a word declares, and returns the new count. */
static int read_pointers(manifest_parameter *list, int count, const char *word, const char *next_word) {
    const word_list parts = split_words(word, ":[]"), names = split_words(parts.at[1], ",");
    manifest_parameter pointer = {.role = MANIFEST_POINTER};
    read_access(&pointer, parts.at[0]);
    if (parts.count > 2)
        read_shape(&pointer, parts.at[2]);
    const manifest_role next = strchr(next_word, ':') ? MANIFEST_POINTER : role_by_value(next_word);
    if (next == (pointer.axes == 2 ? MANIFEST_LEADING_DIMENSION : MANIFEST_INCREMENT))
        pointer.step = formatted("%s", next_word);
    if (pointer.step ? pointer.axes == 0 : pointer.axes == 2)
        give_up("a matrix needs a leading dimension, and a vector a shape", word);
    for (int i = 0; i < names.count; i++) {
        pointer.may_be_null = strchr(names.at[i], '?');
        pointer.name = formatted("%.*s", (int)strcspn(names.at[i], "?"), names.at[i]);
        list[count++] = pointer;
    }
    return count;
}

static void check_is_parameter(const manifest_routine *routine, const char *name, manifest_role role) {
    for (int i = 0; i < routine->parameter_count; i++)
        if (routine->parameters[i].role == role && strcmp(routine->parameters[i].name, name) == 0)
            return;
    give_up(formatted("a shape names %s, which is not among its sizes and options", name), routine->name);
}

static void check_length(const manifest_routine *routine, const char *length) {
    if (strcmp(length, "shorter") == 0)
        length = "m+n"; /* min(m, n) needs the same two sizes */
    const word_list terms = split_words(strcmp(length, "packed") == 0 ? "n" : length, "+*");
    for (int i = 0; i < terms.count; i++)
        if (!isdigit(*terms.at[i]) && !(routine->takes_solver && strcmp(terms.at[i], "n") == 0))
            check_is_parameter(routine, terms.at[i], MANIFEST_SIZE);
}

static void check_shapes(const manifest_routine *routine, const manifest_parameter *array) {
    if (array->shape_option)
        check_is_parameter(routine, array->shape_option, MANIFEST_OPTION);
    for (int shape = 0; shape < (array->shape_option ? 2 : 1); shape++)
        for (int axis = 0; axis < array->axes; axis++)
            check_length(routine, array->shapes[shape][axis]);
}

static void read_parameters(manifest_routine *routine, const char *text) {
    static manifest_parameter pool[1 << 14], *list = pool;
    if (list + MOST_WORDS * MOST_WORDS > pool + sizeof pool / sizeof *pool)
        give_up("too many routines", routine->name);
    const word_list words = split_words(text, " ");
    int count = 0;
    for (int i = 0; i < words.count; i++)
        if (strchr(words.at[i], ':'))
            count = read_pointers(list, count, words.at[i], i + 1 < words.count ? words.at[i + 1] : "");
        else
            list[count++] = (manifest_parameter){formatted("%s", words.at[i]), .role = role_by_value(words.at[i])};
    if (count > MANIFEST_MOST_PARAMETERS)
        give_up("too many parameters", routine->name);
    routine->parameters = list;
    routine->parameter_count = count;
    list += count;
    for (int i = 0; i < count; i++)
        check_shapes(routine, &routine->parameters[i]);
}

static const char *typed_name(const routine_row *row, rbl_type type) {
    const word_list names = split_words(row->types, " ");
    const char letter = "sdcz"[type];
    if (names.count == 1)
        return strchr(row->types, letter) ? formatted("%c%s", letter, row->name) : NULL;
    if (names.count != MANIFEST_TYPES)
        give_up("needs a name or a dash for each type", row->name);
    return strcmp(names.at[type], "-") == 0 ? NULL : formatted("%s", names.at[type]);
}

manifest_routine describe(const group_row *group, const routine_row *row) {
    manifest_routine routine = {row->name, group->name, row->summary, .takes_solver = row->flags & TAKES_SOLVER};
    routine.rounding = row->flags & NO_MODE ? MANIFEST_NO_MODE : row->flags & SEEDED ? MANIFEST_SEED : MANIFEST_MODE;
    read_parameters(&routine, row->parameters);
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++) {
        routine.entries[type].name = typed_name(row, type);
        routine.entries[type].offers_once = row->flags & (OFFERS_ONCE | (type <= RBL_TYPE_D ? OFFERS_REAL_ONCE : 0));
    }
    return routine;
}
