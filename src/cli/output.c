/* Prints messages, progress and JSON. */
#include "cli/output.h"
#include "cli/cli.h"
#include "io/number.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { JSON_DIGITS = 6 };

static struct {
    const char *stage; /* null if nothing is to be shown */
    double next_update;
    bool visible;
} progress;

static void print_message(const char *prefix, const char *format, va_list arguments) {
    fputs(prefix, stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

int cli_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message("roundblas: ", format, arguments);
    va_end(arguments);
    return CLI_BAD_INPUT;
}

void cli_note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message("roundblas: note: ", format, arguments);
    va_end(arguments);
}

double cli_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void cli_progress_start(const char *stage) {
    progress.stage = isatty(STDERR_FILENO) ? stage : NULL;
    if (progress.next_update == 0)
        progress.next_update = cli_seconds() + 0.5;
}

void cli_progress_show(double fraction_done) {
    if (!progress.stage)
        return;
    fprintf(stderr, "\r%s: %.0f%%\033[K", progress.stage, floor(100 * fraction_done));
    progress.visible = true;
    progress.next_update = cli_seconds() + 0.1;
}

void cli_progress(double fraction_done) {
    if (progress.stage && cli_seconds() >= progress.next_update)
        cli_progress_show(fraction_done);
}

void cli_progress_end(void) {
    if (progress.visible)
        fputs("\r\033[K", stderr);
    progress.visible = false;
    progress.stage = NULL;
}

json_t *cli_json_number(double value, rbl_round direction) {
    char text[IO_NUMBER_SIZE] = "";
    io_number shortened = {value, false};
    io_format_digits(text, value, JSON_DIGITS, direction);
    io_parse_number(text, (io_target){false, direction}, &shortened);
    return isfinite(value) && isfinite(shortened.value) ? json_real(shortened.value) : json_string(text);
}

json_t *cli_json_text(const char *text) {
    json_t *string = json_string(text);
    if (string)
        return string;
    char plain[4096];
    snprintf(plain, sizeof plain, "%s", text);
    for (char *p = plain; *p; p++)
        *p = (char)((unsigned char)*p < 128 ? *p : '?');
    return json_string(plain);
}

void cli_print_json(json_t *document) {
    json_dumpf(document, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(JSON_DIGITS));
    putchar('\n');
    json_decref(document);
}
