/* Looks up recorded addresses in the program's debug information, with libdw. */
#define _GNU_SOURCE /* basename */
#include "cli/run/lines.h"
#include "cli/run/resources.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <stdlib.h>

/* Each file is read at the addresses that it was linked for. Those overlap, so each file needs its own libdw
   session. */
static struct {
    Dwfl *session;
    Dwfl_Module *module;
} opened[MOST_FILES];

/* With DEBUGINFOD_URLS set, libdw would ask the network about every library that lacks debug information. */
static int find_local_debug_file(Dwfl_Module *module, void **user_data, const char *name, Dwarf_Addr base,
                                 const char *file, const char *link, GElf_Word checksum, char **found) {
    char *servers = getenv("DEBUGINFOD_URLS") ? run_text("%s", getenv("DEBUGINFOD_URLS")) : NULL;
    unsetenv("DEBUGINFOD_URLS");
    const int descriptor = dwfl_standard_find_debuginfo(module, user_data, name, base, file, link, checksum, found);
    if (servers)
        setenv("DEBUGINFOD_URLS", servers, true);
    free(servers);
    return descriptor;
}

/* Returns null if the file cannot be read, as when the program has deleted it. */
static Dwfl_Module *module_of(const dropin_site_table *table, int index) {
    static const Dwfl_Callbacks callbacks = {.find_debuginfo = find_local_debug_file,
                                             .section_address = dwfl_offline_section_address};
    if (!opened[index].session && (opened[index].session = dwfl_begin(&callbacks))) {
        const char *path = table->files[index].path;
        opened[index].module = dwfl_report_elf(opened[index].session, path, path, -1, 0, true);
        dwfl_report_end(opened[index].session, NULL, NULL);
    }
    return opened[index].module;
}

void run_forget_files(void) {
    for (int i = 0; i < MOST_FILES; i++)
        dwfl_end(opened[i].session);
    memset(opened, 0, sizeof opened);
}

/* Returns the path relative to the current folder if it lies there, and otherwise absolute. A relative `path` starts
   from `folder`, or from the current folder if that is null. */
static char *short_path(const char *folder, const char *path) {
    char *joined = folder && *path != '/' ? run_text("%s/%s", folder, path) : run_text("%s", path);
    char *real = realpath(joined, NULL), *here = realpath(".", NULL);
    const char *whole = real ? real : joined;
    const size_t length = here ? strlen(here) : 0;
    char *result =
        run_text("%s", here && strncmp(whole, here, length) == 0 && whole[length] == '/' ? whole + length + 1 : whole);
    free(joined);
    free(real);
    free(here);
    return result;
}

/* Finds the compilation unit that holds an address. libdw's own search needs a table of address ranges, which Clang
   does not write, so this may have to try every unit. */
static Dwarf_Die *unit_at(Dwfl_Module *module, Dwarf_Addr address, Dwarf_Addr *bias) {
    Dwarf_Die *unit = dwfl_module_addrdie(module, address, bias);
    if (unit && dwarf_haspc(unit, address - *bias) > 0)
        return unit;
    for (unit = NULL; (unit = dwfl_module_nextcu(module, unit, bias)) && dwarf_haspc(unit, address - *bias) <= 0;)
        continue;
    return unit;
}

typedef struct {
    const char *file;
    int line;
} source_line;

/* The line that an inlined function was called from. */
static source_line call_of(Dwarf_Die *unit, Dwarf_Die *scope) {
    Dwarf_Attribute attribute;
    Dwarf_Word file, line;
    Dwarf_Files *files;
    if (dwarf_tag(scope) != DW_TAG_inlined_subroutine || dwarf_getsrcfiles(unit, &files, NULL) != 0 ||
        dwarf_formudata(dwarf_attr(scope, DW_AT_call_file, &attribute), &file) != 0 ||
        dwarf_formudata(dwarf_attr(scope, DW_AT_call_line, &attribute), &line) != 0)
        return (source_line){0};
    return (source_line){dwarf_filesrc(files, file, NULL, NULL), (int)line};
}

enum { MOST_INLINED = 64 };

/* The address's own line, and then those of the calls that were inlined around it. */
static int lines_at(Dwarf_Die *unit, Dwarf_Addr address, source_line lines[MOST_INLINED]) {
    Dwarf_Line *row = dwarf_getsrc_die(unit, address);
    if (!row || dwarf_lineno(row, &lines[0].line) != 0 || !(lines[0].file = dwarf_linesrc(row, NULL, NULL)))
        return 0;
    Dwarf_Die *innermost = NULL, *scopes = NULL;
    const int depth = dwarf_getscopes(unit, address, &innermost) > 0 ? dwarf_getscopes_die(innermost, &scopes) : 0;
    int count = 1;
    for (int i = 0; i < depth && count < MOST_INLINED; i++) {
        lines[count] = call_of(unit, &scopes[i]);
        count += lines[count].file != NULL;
    }
    free(innermost);
    free(scopes);
    return count;
}

/* The lines of the system's headers, such as Eigen's, are passed over if the user's own follow. */
static int find_source_places(Dwfl_Module *module, Dwarf_Addr address, int most, run_place *places) {
    Dwarf_Addr bias;
    Dwarf_Attribute attribute;
    Dwarf_Die *unit = unit_at(module, address, &bias);
    source_line lines[MOST_INLINED];
    const int total = unit ? lines_at(unit, address - bias, lines) : 0;
    int count = 0;
    for (int i = 0; i < total && count < most; i++)
        if (lines[i].line > 0 && (i == total - 1 || strncmp(lines[i].file, "/usr/include/", 13) != 0)) {
            const char *folder = dwarf_formstring(dwarf_attr(unit, DW_AT_comp_dir, &attribute));
            places[count++] = (run_place){.file = short_path(folder, lines[i].file), .line = lines[i].line};
        }
    return count;
}

char *__cxa_demangle(const char *symbol, char *buffer, size_t *size, int *status); /* from the C++ runtime */

/* A C++ function's name is cut before its parameters. */
static char *function_at(Dwfl_Module *module, Dwarf_Addr address) {
    const char *symbol = module ? dwfl_module_addrname(module, address) : NULL;
    if (!symbol)
        return NULL;
    int status;
    char *plain = strncmp(symbol, "_Z", 2) == 0 ? __cxa_demangle(symbol, NULL, NULL, &status) : NULL;
    const char *name = plain && *plain != '(' ? plain : symbol;
    char *function = run_text("%.*s", (int)strcspn(name, "("), name);
    free(plain);
    return function;
}

/* A return address may belong to the next line, so the byte before it is looked up. */
int run_find_places(const dropin_site_table *table, dropin_frame frame, int most, run_place *places) {
    if (!frame.file)
        return 0;
    const dropin_file *file = &table->files[frame.file - 1];
    if (file->is_script) {
        *places = (run_place){.file = short_path(NULL, file->path), .line = (int)frame.position};
        return 1;
    }
    Dwfl_Module *module = module_of(table, frame.file - 1);
    const int count = module ? find_source_places(module, frame.position - 1, most, places) : 0;
    if (count)
        return count;
    *places = (run_place){short_path(NULL, file->path), 0, frame.position, function_at(module, frame.position - 1)};
    return 1;
}

char *run_find_routine(const dropin_site_table *table, dropin_frame frame) {
    if (!frame.file)
        return NULL;
    char *name = function_at(module_of(table, frame.file - 1), frame.position - 1);
    if (!name)
        return run_text("%s", basename(table->files[frame.file - 1].path));
    char *underscore = strrchr(name, '_');
    if (underscore && !underscore[1])
        *underscore = 0;
    return name;
}
