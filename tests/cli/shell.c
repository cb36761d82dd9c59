/* Runs shell scripts for the tests, and reads their output. */
#include "cli/shell.h"

#include <libgen.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

const outcome *shell(const char *format, ...) {
    static outcome result;
    char script[2048], line[4096], self[PATH_MAX], here[PATH_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(script, sizeof script, format, arguments);
    va_end(arguments);
    cr_assert(realpath("/proc/self/exe", self) && getcwd(here, sizeof here));
    setenv("TESTS", dirname(self), true);
    setenv("REPOSITORY", here, true);
    snprintf(line, sizeof line, "cd %s && PATH=\"$TESTS/..:$PATH\" && { %s\n} >.out 2>.err </dev/null",
             scratch_folder(), script);
    int status = system(line);
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    snprintf(result.out, sizeof result.out, "%s", load_text(scratch_path(".out")));
    snprintf(result.err, sizeof result.err, "%.4000s", load_text(scratch_path(".err")));
    return &result;
}

void expect_text(const char *text, const char *part) {
    cr_expect(strstr(text, part), "no '%s' in:\n%s", part, text);
}

json_t *shell_json(const char *script) {
    static json_t *kept;
    const outcome *run = shell("%s", script);
    json_t *document = json_loads(run->out, 0, NULL);
    cr_assert(run->status == 0 && document, "%s: status %d\n%s%s", script, run->status, run->out, run->err);
    kept = kept ? kept : json_array();
    json_array_append_new(kept, document);
    return document;
}

json_t *at(json_t *document, const char *path) {
    for (const char *step = path; *step; step += *step == '.') {
        size_t length = strcspn(step, ".");
        document = json_is_array(document) ? json_array_get(document, strtoul(step, NULL, 10))
                                           : json_object_getn(document, step, length);
        cr_assert(document, "no %s", path);
        step += length;
    }
    return document;
}
