/* Implements --round any. A host object holds its device code four times, and a constructor picks the copy that CUDA
   registers. So each mode runs exactly the code of a build for that mode alone, on every device and in every context.
   nvlink reads relocatable device code from the section __nv_relfatbin. Each mode's code goes into a section of another
   name, which is renamed in a copy of the object when that mode is linked. A link that knows nothing of the modes then
   fails for lack of code, instead of silently picking one mode. */
#define _GNU_SOURCE /* memmem */
#include "cli/nvcc/wrapper.h"
#include "rewrite/modes.h"

#include <string.h>
#include <unistd.h>

#define RELOCATABLE_SECTION "__nv_relfatbin"

/* The constructor that picks the mode. It declares its own functions, since the standard headers cannot be included
   again in nvcc's preprocessed host code. */
static const char picker[] =
    "extern \"C\" char *roundblas_getenv(const char *) __asm__(\"getenv\");\n"
    "extern \"C\" int roundblas_dprintf(int, const char *, ...) __asm__(\"dprintf\");\n"
    "extern \"C\" void roundblas_exit(int) __asm__(\"_exit\");\n"
    "static void __attribute__((constructor(101))) roundblas_pick_mode(void) {\n"
    "    const char *name = roundblas_getenv(\"ROUNDBLAS_ROUND\");\n"
    "    if (!name || !*name || __builtin_strcmp(name, \"stochastic\") == 0)\n"
    "        return;\n"
    "    for (int i = 0; i < 4; i++)\n"
    "        if (__builtin_strcmp(name, roundblas_modes[i].name) == 0) {\n"
    "            ROUNDBLAS_FATBIN.data = roundblas_modes[i].code;\n"
    "            return;\n"
    "        }\n"
    "    roundblas_dprintf(2, \"ROUNDBLAS_ROUND is '%s', but must be nearest, zero, up or down\\n\", name);\n"
    "    roundblas_exit(2);\n"
    "}\n";

static char *section_name(rbl_round mode) {
    return text("__%s_relfatbin", ptx_modes[mode].modifier + 1);
}

/* Replaces a string with another of the same length, and returns whether there was any. */
static bool replace_all(contents file, const char *from, const char *to) {
    size_t length = strlen(from);
    char *end = file.bytes + file.size, *first = memmem(file.bytes, file.size, from, length);
    for (char *p = first; p; p = memmem(p + length, (size_t)(end - p) - length, from, length))
        memcpy(p, to, length);
    return first != NULL;
}

static char *locate(char *start, const char *landmark) {
    char *found = strstr(start, landmark);
    if (!found)
        fail("--round any does not know this fatbinary's output, which lacks '%s'", landmark);
    return found;
}

/* fatbinary's C is an asm statement that defines fatbinData, and then a constant structure that points to it. */
void join_fatbins(char *const sources[]) {
    char *joined = work_path("any", sources[0]);
    FILE *output = create_file(joined);
    contents first = read_file(sources[0]);
    replace_all(first, RELOCATABLE_SECTION, section_name(0));
    char *structure = locate(first.bytes, "const __fatBinC_Wrapper_t ") + strlen("const __fatBinC_Wrapper_t ");
    int name_length = (int)(locate(structure, " __attribute__") - structure);
    replace_all(first, "extern const __fatBinC_Wrapper_t", "             __fatBinC_Wrapper_t");
    replace_all(first, "static const __fatBinC_Wrapper_t", "static       __fatBinC_Wrapper_t");
    fprintf(output, "%s\n#define ROUNDBLAS_FATBIN %.*s\n", first.bytes, name_length, structure);

    for (rbl_round mode = 1; mode < PTX_MODES; mode++) {
        contents source = read_file(sources[mode]);
        replace_all(source, RELOCATABLE_SECTION, section_name(mode));
        replace_all(source, "fatbinData", text("fatbinDat%d", mode));
        char *start = locate(source.bytes, "asm(");
        fwrite(start, 1, (size_t)(locate(start, ");") - start), output);
        fprintf(output, ");\nextern \"C\" const unsigned long long fatbinDat%d[];\n", mode);
    }
    fputs("static const struct { const char *name; const unsigned long long *code; } roundblas_modes[] = {", output);
    for (rbl_round mode = 0; mode < PTX_MODES; mode++)
        fprintf(output, "{\"%s\", fatbinDat%c},", ptx_modes[mode].name, mode ? '0' + mode : 'a');
    fprintf(output, "};\n%s", picker);
    close_file(output, joined);
    contents result = read_file(joined);
    write_file(sources[0], result.bytes, result.size);
}

/* nvlink reads only static libraries, and only from the folders that -L names. */
static char *find_library(const char *name, char *const arguments[]) {
    for (; *arguments; arguments++) {
        char *folder = after(*arguments, "-L"), *path = folder ? text("%s/lib%s.a", folder, name) : NULL;
        if (path && is_file(path))
            return path;
    }
    return NULL;
}

char *choose_link_input(char *argument, char *const arguments[], rbl_round mode) {
    char *path = after(argument, "-l") ? find_library(after(argument, "-l"), arguments) : argument;
    if (!path || !is_file(path))
        return argument;
    contents file = read_file(path);
    if (!replace_all(file, section_name(mode), RELOCATABLE_SECTION))
        return argument;
    char *copy = work_path(text("link%d", (int)getpid()), path); /* with --threads, other links run now */
    write_file(copy, file.bytes, file.size);
    return copy;
}
