/* Tests how roundblas run lists call sites, and how --locate searches them for a loss of digits. */
#include "cli/shell.h"

#include <stdio.h>
#include <string.h>

TestSuite(locate, .fini = remove_scratch);
TestSuite(seeds, .fini = remove_scratch);
TestSuite(sites, .fini = remove_scratch);

#define PROGRAMS "$REPOSITORY/tests/compat/programs/"
#define LOCATE "roundblas run --locate --seed 1 --json "

static void build(const char *command) {
    const outcome *run = shell("%s", command);
    cr_assert_eq(run->status, 0, "%s", run->err);
}

static void build_fit(void) {
    if (shell("command -v gfortran")->status != 0)
        cr_skip_test("there is no gfortran");
    build("cp " PROGRAMS "normal_equations.f90 fit.f90 && gfortran -g -O2 fit.f90 -lopenblas -o fit");
}

static void build_sites(void) {
    build("cp " PROGRAMS "sites.c . && cc -g -O2 -fopenmp sites.c -lopenblas -lm -o sites");
}

/* Returns the name of the site in sites.c whose line ends with this comment. The string survives three more calls. */
static const char *site(const char *comment) {
    static char names[4][32];
    static int calls;
    char *name = names[calls++ % 4];
    snprintf(name, sizeof *names, "sites.c:%ld", strtol(shell("grep -nF '/* %s */' sites.c", comment)->out, NULL, 10));
    return name;
}

/* The names of a list of sites, with a space after each. */
static const char *names_of(json_t *sites, char text[512]) {
    for (size_t i = 0; i < json_array_size(sites); i++)
        snprintf(text + strlen(text), 512 - strlen(text), "%s ",
                 json_string_value(at(json_array_get(sites, i), "site")));
    return text;
}

static const char *cleared(json_t *document) {
    static char text[512];
    *text = 0;
    return names_of(at(document, "search.cleared"), text);
}

static const char *culprits(json_t *document) {
    static char text[512];
    json_t *list = at(document, "search.culprits");
    *text = 0;
    for (size_t i = 0; i < json_array_size(list); i++)
        names_of(at(json_array_get(list, i), "sites"), text);
    return text;
}

static void expect_one_culprit(json_t *document, const char *name) {
    cr_assert_eq(json_array_size(at(document, "search.culprits")), 1, "%s", culprits(document));
    cr_expect_str_eq(json_string_value(at(document, "search.culprits.0.sites.0.site")), name);
}

Test(sites, are_listed_with_their_sizes_and_their_way_through_lapack) {
    build_fit();
    const outcome *run = shell("roundblas run --summary ./fit 2>&1 | tr -s ' '");
    expect_text(run->out, " fit.f90:12 dgemm 1 9x9x9\n fit.f90:13 dgemm 1 9x9x200\n fit.f90:14 dgemv 1 200x9\n");
    expect_text(run->out, " fit.f90:15 dsyrk 8 1..5x1..4 from dpotrf2 in dposv\n");
    build("strip -g fit");
    expect_text(shell("roundblas run --summary ./fit")->err, "  fit+0x");
}

Test(sites, keep_odd_file_names_and_need_no_table_of_ranges) {
    build("mkdir 'a b' && cp " PROGRAMS "sites.c 'a b/$(x) %s\xff.c' && cc -g a*/*.c -lopenblas -lm -o 'a b/;p'\n"
          "objcopy -R .debug_aranges a*/?p");
    expect_text(shell("roundblas run --summary a*/?p")->err, "  a b/$(x) %s\xff.c:");
    cr_expect_str_eq(json_string_value(at(shell_json("roundblas run --json a*/?p"), "sites.0.file")), "a b/$(x) %s?.c");
}

Test(sites, only_chooses_those_that_take_the_mode_or_the_type) {
    build_fit();
    const outcome *run = shell("roundblas run --type bfloat16 --only fit.f90:12 --samples 10 --summary ./fit");
    cr_expect(strstr(run->out, "[2/17]") || strstr(run->out, "[3/17]"), "%s", run->out);
    expect_text(run->out, "[17/17]\nfirst");
    expect_text(run->out, "1 of 3 numbers differ in 10 samples in bfloat16");
    expect_text(run->err, "1  nearest: not in --only");
    run =
        shell("roundblas run ./fit >plain; roundblas run --round up --only fit.f90:12 ./fit | diff plain - | cut -c-8");
    cr_expect_str_eq(run->out, "1c1\n<  corne\n---\n>  corne\n");
    run = shell("roundblas run --round up --only it.f90:12 ./fit");
    cr_expect(run->status == 2 && !*run->out);
    expect_text(run->err, "no call came from it.f90:12");
}

Test(locate, clears_the_harmless_product_of_the_normal_equations) {
    build_fit();
    json_t *document = shell_json(LOCATE "./fit");
    expect_text(culprits(document), "fit.f90:13 ");
    expect_text(culprits(document), "fit.f90:14 ");
    cr_expect_str_eq(cleared(document), "fit.f90:12 ");
    cr_expect_eq(shell("mv fort.10 left; roundblas run ./fit; cmp fort.10 left")->status, 0);

    const outcome *run = shell("roundblas run --locate --seed 1 --digits 6 --samples 4 sh -c './fit; :'");
    cr_expect(run->status == 1 && strstr(run->out, "fit.f90:13") < strstr(run->out, "cleared"), "%s", run->out);
    expect_text(run->out, " of the output keeps ");
    expect_text(shell("roundblas run --locate sh -c './fit | head -1'")->out, "rounding in the BLAS causes no loss");
}

Test(locate, finds_the_line_of_a_numpy_script) {
    if (shell("/usr/bin/python3 -c 'import numpy'")->status != 0)
        cr_skip_test("the system's Python has no NumPy");
    json_t *document =
        shell_json("cp " PROGRAMS "variance.py .; " LOCATE "--samples 3 /usr/bin/python3 variance.py numpy");
    expect_one_culprit(document, "variance.py:11");
    expect_text(cleared(document), "variance.py:10 ");
}

Test(locate, needs_at_most_20_comparisons_for_64_sites) {
    build("$REPOSITORY/bench/many_sites.sh 64 | cc -g -xc - -lopenblas -lm");
    json_t *document = shell_json(LOCATE "--samples 5 ./a.out 43");
    expect_one_culprit(document, "site:43");
    cr_expect_eq(json_array_size(at(document, "search.cleared")), 63);
    cr_expect_leq(json_integer_value(at(document, "search.comparisons")), 20);
}

Test(locate, takes_a_crash_a_hang_or_another_form_for_a_finding) {
    static const char *const cases[][2] = {{"./sites crash", "the program ended with signal 6"},
                                           {"./sites complain", "ended with status 3: no convergence"},
                                           {"--timeout 2 ./sites hang", "hung, and was stopped after 2 s"},
                                           {"./sites longer", "the output changes its form at line 2"}};
    build_sites();
    for (size_t i = 0; i < COUNT(cases); i++) {
        char command[128];
        snprintf(command, sizeof command, "ulimit -c 0; " LOCATE "--samples 3 %s", cases[i][0]);
        json_t *document = shell_json(command);
        expect_one_culprit(document, site("watched"));
        expect_text(json_string_value(at(document, "search.culprits.0.finding")), cases[i][1]);
    }
    cr_expect_str_eq(shell("ls -l /proc/*/exe 2>/dev/null | grep -F $PWD/sites")->out, "");
}

Test(locate, finds_sites_that_matter_only_together) {
    build_sites();
    json_t *document = shell_json(LOCATE "--samples 3 ./sites pair");
    expect_one_culprit(document, site("one of two"));
    cr_expect_str_eq(json_string_value(at(document, "search.culprits.0.sites.1.site")), site("other of two"));
    expect_text(cleared(document), site("harmless"));
}

Test(locate, looks_through_a_wrapper_with_depth) {
    build_sites();
    expect_one_culprit(shell_json(LOCATE "./sites wrapper"), site("wrapper"));
    char name[80];
    snprintf(name, sizeof name, "%s from %s", site("wrapper"), site("part"));
    expect_one_culprit(shell_json(LOCATE "--depth 2 ./sites wrapper"), name);
    build("cc -g sites.c -lopenblas -lm -o sites"); /* not inlined */
    expect_one_culprit(shell_json(LOCATE "--depth 2 ./sites wrapper"), name);
}

Test(locate, follows_threads_and_forked_children) {
    build_sites();
    json_t *document = shell_json(LOCATE "--samples 3 ./sites threads");
    expect_one_culprit(document, site("in threads"));
    cr_expect_eq(json_integer_value(at(document, "search.culprits.0.sites.0.calls.0.count")), 150);
    expect_one_culprit(shell_json(LOCATE "--samples 3 ./sites forks"), site("in children"));
}

Test(locate, says_so_if_the_loss_does_not_come_back) {
    build_sites();
    const outcome *run = shell("roundblas run --locate --samples 3 sh -c 'cp sites copy$$; ./copy$$ wrapper'");
    expect_text(run->out, "no site is named, since the loss did not come back");
}

Test(locate, shows_progress_only_on_a_terminal) {
    build_sites();
    expect_text(shell("script -qec 'roundblas run --locate --samples 3 ./sites wrapper' /dev/null")->out,
                "\rlocating, comparison 2 with 1 of 2 sites");
    cr_expect_str_eq(shell("roundblas run --locate --samples 3 ./sites wrapper")->err, "");
}

/* The program's children ignore the signal, and one has left its session and lost its parent. */
Test(locate, an_interrupt_leaves_no_process_and_no_file) {
    const outcome *run = shell("mkdir tmp; mkfifo ready; cp /bin/sleep .\n"
                               "TMPDIR=$PWD/tmp roundblas run --locate sh -c 'trap \"\" TERM\n"
                               "(setsid ./sleep 30 &); ./sleep 30 & echo >ready; wait' &\n"
                               "cat ready >/dev/null; kill $!; wait $!; echo $?\n"
                               "ls -A tmp; ls -l /proc/*/exe 2>/dev/null | grep -F $PWD/sleep");
    cr_expect_str_eq(run->out, "143\n");
    expect_text(run->err, "interrupted");
}

Test(seeds, repeat_a_run_and_differ_between_threads_and_children) {
    build_sites();
    static const char *const programs[] = {"./sites threads", "./sites forks", "sh -c './sites forks; ./sites forks'"};
    for (size_t i = 0; i < COUNT(programs); i++) {
        const outcome *run =
            shell("go() { roundblas run --round stochastic \"$@\" %s | grep -v sum | tr ' ' '\\n' | grep 0; }\n"
                  "go --seed 5 >a; go --seed 5 | cmp - a && { cat a; go --seed 6; go; go; } | sort | uniq -d",
                  programs[i]);
        cr_expect(run->status == 0 && !*run->out, "%s: %s", programs[i], run->out);
        cr_expect_eq(strstr(run->err, "in the same order") != NULL, i == 2, "%s: %s", programs[i], run->err);
    }
}
