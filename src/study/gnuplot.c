/* Writes gnuplot scripts safely, and runs them. */
#include "study/gnuplot.h"
#include "io/replace.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    const char *extension, *name, *options, *font;
    double per_inch;
} terminal;

static const terminal terminals[] = {{".pdf", "pdfcairo", "fontscale 0.47", "sans", 1},
                                     {".svg", "svg", "background 'white'", "sans-serif", 100},
                                     {".png", "pngcairo", "fontscale 1.35 linewidth 2 pointscale 1.8", "sans", 200}};

static const char source_extension[] = ".gp";

static bool ends_in(const char *path, size_t length, const char *extension) {
    return length >= strlen(extension) &&
           strncasecmp(path + length - strlen(extension), extension, strlen(extension)) == 0;
}

static bool is_source(const char *path) {
    return ends_in(path, strlen(path), source_extension);
}

/* A gnuplot source such as plot.svg.gp draws the format that the rest of its name gives, or else a PDF. */
static const terminal *terminal_for(const char *path) {
    const size_t length = strlen(path) - (is_source(path) ? strlen(source_extension) : 0);
    for (size_t i = 0; i < sizeof terminals / sizeof *terminals; i++)
        if (ends_in(path, length, terminals[i].extension))
            return &terminals[i];
    return is_source(path) ? terminals : NULL;
}

FILE *gnuplot_begin(const study_figure *figure, double width, double height, char *error) {
    const terminal *chosen = terminal_for(figure->path);
    if (!chosen) {
        study_fail(error, "%s: a figure's name must end in .svg, .pdf, .png or .gp", figure->path);
        return NULL;
    }
    FILE *script = tmpfile();
    if (!script) {
        study_fail(error, "cannot make a temporary file: %s", strerror(errno));
        return NULL;
    }
    fprintf(script, "# To draw this: gnuplot THIS_FILE > figure%s\nset encoding utf8\n", chosen->extension);
    fprintf(script, "set terminal %s size %g,%g enhanced font '%s,%d' %s\n", chosen->name, width * chosen->per_inch,
            height * chosen->per_inch, chosen->font, figure->one_column ? 11 : 12, chosen->options);
    return script;
}

/* Returns the length in bytes of the character at `text`, or 0 if it is a control character or not UTF-8. */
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

/* Every character that gnuplot could interpret, such as a quote, a backquote or the @ of a macro, is written as an
   octal escape. So is a digit after an escape, which would otherwise become part of it. */
void gnuplot_title(FILE *script, const char *before, const char *text, int line_length, const char *after) {
    fprintf(script, "%s\"", before);
    int column = 0;
    bool escaped = false;
    for (const unsigned char *next = (const unsigned char *)text; *next; column++) {
        const int length = character_length(next);
        const bool folds = *next == ' ' && column + (int)strcspn((const char *)next + 1, " ") >= line_length;
        const bool is_plain = length > 1 || (length == 1 && (isalnum(*next) || strchr(" ,.:=+-()/", *next)));
        escaped = folds || !is_plain || (escaped && isdigit(*next));
        for (int i = 0; i < (length ? length : 1); i++, next++)
            fprintf(script, escaped ? "\\%03o" : "%c", folds ? '\n' : length ? *next : '?');
        column = folds ? -1 : column;
    }
    fprintf(script, "\" noenhanced%s", after);
}

void gnuplot_text(FILE *script, const char *before, const char *text, const char *after) {
    gnuplot_title(script, before, text, INT_MAX, after);
}

static bool run_gnuplot(FILE *script, int output, char *error) {
    FILE *messages = tmpfile();
    if (!messages)
        return study_fail(error, "cannot make a temporary file: %s", strerror(errno));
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
    bool done;
    if (output < 0)
        done = study_fail(error, "%s", report.error);
    else if (fflush(script) != 0 || fseek(script, 0, SEEK_SET) != 0)
        done = study_fail(error, "cannot write a temporary file: %s", strerror(errno));
    else if (is_source(path))
        done = io_copy(output, fileno(script)) || study_fail(error, "%s: cannot write: %s", path, strerror(errno));
    else
        done = run_gnuplot(script, output, error);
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
    FILE *script = gnuplot_begin(&(study_figure){.path = path}, 1, 1, error);
    const bool done = script && gnuplot_finish(script, path, error);
    io_discard();
    return done;
}
