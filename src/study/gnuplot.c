#include "study/gnuplot.h"
#include "io/replace.h"
#include "study/figures.h"

#include <errno.h>
#include <limits.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

FILE *gnuplot_begin(const char *path, double width, double height, char *error) {
    static const struct {
        const char *extension, *terminal, *options;
        double per_inch;
    } formats[] = {{".svg", "svg", "font 'sans-serif,12' background 'white'", 100},
                   {".pdf", "pdfcairo", "font 'sans,12' fontscale 0.47", 1},
                   {".png", "pngcairo", "font 'sans,12' fontscale 1.35 linewidth 2 pointscale 1.8", 200}};
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < sizeof formats / sizeof *formats; i++) {
        if (strcasecmp(extension, formats[i].extension) != 0)
            continue;
        FILE *script = tmpfile();
        if (script)
            fprintf(script, "set encoding utf8\nset terminal %s size %g,%g enhanced %s\n", formats[i].terminal,
                    width * formats[i].per_inch, height * formats[i].per_inch, formats[i].options);
        else
            study_fail(error, "cannot make a temporary file: %s", strerror(errno));
        return script;
    }
    study_fail(error, "%s: a figure's name must end in .svg, .pdf or .png", path);
    return NULL;
}

/* The bytes in the character at `text`, or 0 if it is a control character or not UTF-8. */
static int character_length(const unsigned char *text) {
    const int length = *text < 0x80   ? *text >= ' ' && *text != 0x7f
                       : *text < 0xc2 ? 0
                       : *text < 0xe0 ? 2
                       : *text < 0xf0 ? 3
                       : *text < 0xf5 ? 4
                                      : 0;
    for (int i = 1; i < length; i++)
        if ((text[i] & 0xc0) != 0x80)
            return 0;
    return length;
}

/* Every byte is an octal escape, so quotes, backquotes and macros mean nothing. */
void gnuplot_title(FILE *script, const char *before, const char *text, int line_length, const char *after) {
    fprintf(script, "%s\"", before);
    int column = 0;
    for (const unsigned char *next = (const unsigned char *)text; *next; column++) {
        const int length = character_length(next);
        const bool folds = *next == ' ' && column + (int)strcspn((const char *)next + 1, " ") >= line_length;
        for (int i = 0; i < (length ? length : 1); i++, next++)
            fprintf(script, "\\%03o", folds ? '\n' : length ? *next : '?');
        column = folds ? -1 : column;
    }
    fprintf(script, "\" noenhanced%s", after);
}

void gnuplot_text(FILE *script, const char *before, const char *text, const char *after) {
    gnuplot_title(script, before, text, INT_MAX, after);
}

static bool run_gnuplot(FILE *script, int output, char *error) {
    FILE *messages = tmpfile();
    if (!messages || fflush(script) != 0 || fseek(script, 0, SEEK_SET) != 0) {
        study_fail(error, "cannot write a temporary file: %s", strerror(errno));
        if (messages)
            fclose(messages);
        return false;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(script), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(messages), STDERR_FILENO);
    pid_t child;
    int status = -1;
    const int failure =
        posix_spawnp(&child, "gnuplot", &actions, NULL, (char *[]){"gnuplot", "--default-settings", NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    while (!failure && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    char said[600] = "";
    if (pread(fileno(messages), said, sizeof said - 1, 0) < 0)
        *said = '\0';
    fclose(messages);
    if (failure)
        return study_fail(error, "figures need gnuplot, which cannot be run: %s", strerror(failure));
    return status == 0 || study_fail(error, "gnuplot failed: %s", said);
}

/* gnuplot writes to a descriptor, so it never sees the path. */
bool gnuplot_finish(FILE *script, const char *path, char *error) {
    io_report report;
    const int output = io_stage(path, &report);
    const bool done = output >= 0 ? run_gnuplot(script, output, error) : study_fail(error, "%s", report.error);
    fclose(script);
    return done;
}

bool study_check_outputs(const char *const *paths, int outputs, int count, char error[STUDY_ERROR_SIZE]) {
    for (int i = 0; i < outputs; i++)
        for (int j = i + 1; j < count; j++) {
            char file[PATH_MAX];
            if (!paths[i] || !paths[j])
                continue;
            io_split_operand(paths[j], file);
            if (io_is_same_file(paths[i], file))
                return study_fail(error, "%s is named twice, and would be overwritten", paths[i]);
        }
    return true;
}

bool study_check_figure(const char *path, char error[STUDY_ERROR_SIZE]) {
    FILE *script = gnuplot_begin(path, 1, 1, error);
    const bool done = script && gnuplot_finish(script, path, error);
    io_discard();
    return done;
}
