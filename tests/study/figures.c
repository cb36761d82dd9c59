/* The figures of roundblas study. Their gnuplot source shows what they hold. */
#include "cli/shell.h"

TestSuite(figures, .fini = remove_scratch);

Test(figures, keep_text_as_text) {
    const outcome *run = shell(
        "roundblas study gemm --sizes 2,9 --title '`touch ran` \"$x\" @y a_1 <&' --plot '|p.svg' --histogram h.pdf "
        "--heatmap m.png >table && test ! -e ran && head -c 4 h.pdf m.png && grep -o '>`touch.*<' '|p.svg'");
    cr_expect_eq(run->status, 0, "%s", run->err);
    expect_text(run->out, "%PDF");
    expect_text(run->out, "PNG");
    expect_text(run->out, "`touch ran` \"$x\" @y a_1 &lt;&amp;");
    run =
        shell("roundblas study dot --value 1 --sizes 1 --measure ulps --plot p.svg --histogram h.svg --heatmap m.svg");
    cr_expect_eq(run->status, 0, "%s", run->err);
}

Test(figures, say_that_they_are_sampled) {
    const outcome *run = shell("for n in 9 all; do roundblas study gemm --sizes 4 --round up --sample $n --plot p.svg "
                               "--histogram h.svg >table && cat p.svg h.svg | grep -c sampled; done");
    cr_expect_str_eq(run->out, "2\n0\n", "%s%s", run->out, run->err);
}

Test(figures, overflow_is_reported_and_counted_in_a_histogram) {
    const outcome *run = shell("printf '1e300\\n0.1\\n' >x.csv && roundblas study mul --file x.csv --file x.csv "
                               "--round up --histogram h.svg >table && grep outside h.svg");
    expect_text(run->out, "(1 of 2 lie outside)");
    expect_text(run->err, "1 run overflowed");
}

Test(figures, bounds_say_which_modes_they_are_for) {
    const outcome *run = shell("for r in nearest stochastic nearest,up all; do roundblas study dot --sizes 4,9 "
                               "--round $r --bounds all --plot p.gp >table && "
                               "grep -o 'title \"[wp][^\"]*' p.gp | cut -c8- | paste -sd';'; done");
    cr_expect_str_eq(run->out, "worst case;probabilistic\n"
                               "worst case (2u);probabilistic (2u)\n"
                               "worst case (u);worst case (2u);probabilistic (u)\n"
                               "worst case (u);worst case (2u);probabilistic (u);probabilistic (2u, not directed)\n");
    expect_text(shell("roundblas study dot --sizes 4 --measure ulps --bounds all --plot p.gp")->err,
                "no bounds are drawn");
}

/* Columns 28 and 37 are the two bounds. Each must be the point of the curve that is labelled with its mode's unit. */
Test(figures, each_mode_has_its_own_bounds) {
    const outcome *run =
        shell("roundblas study sum --type binary16 --order sequential --round nearest,stochastic --sizes 99 --seeds 1 "
              "--bounds worst-case,probabilistic --plot p.gp --csv rows.csv >table && "
              "awk -F, 'NR > 1 { printf \"99 %%.9g\\n99 %%.9g\\n\", $28, $37 }' rows.csv | while read -r point; do "
              "curve=$(grep -B1 -xF \"$point\" p.gp | head -1 | cut -d' ' -f1); grep -F \"$curve using\" p.gp | "
              "cut -d'\"' -f2; done");
    cr_expect_str_eq(run->out, "worst case (u)\nprobabilistic (u)\nworst case (2u)\nprobabilistic (2u)\n", "%s%s",
                     run->out, run->err);
}

Test(figures, a_source_draws_the_same_figure) {
    const outcome *run =
        shell("for e in svg svg.gp; do roundblas study gemm --sizes 4,9 --mean --bounds all --title 'n = 1_000 é `id`' "
              "--plot p.$e --histogram h.$e --heatmap m.$e >table || exit; done; "
              "for f in p h m; do gnuplot $f.svg.gp | cmp - $f.svg || exit; done; grep -c '>n = 1_000 é `id`<' p.svg");
    cr_expect_str_eq(run->out, "1\n", "%s%s", run->out, run->err);
}

Test(figures, the_mean_lies_in_its_band) {
    const outcome *run = shell(
        "roundblas study dot --sizes 99 --round up --seeds 7 --mean --bounds none --plot p.gp --csv rows.csv >table && "
        "awk -F, 'NR > 1 { sum += $20; if (NR == 2 || $20 < low) low = $20; if ($20 > high) high = $20 } "
        "END { printf \"99 %%.9g %%.9g %%.9g\\n\", sum / 7, low, high }' rows.csv | grep -cxFf - p.gp; "
        "grep -c filledcurves p.gp; grep -c 'with lines' p.gp");
    cr_expect_str_eq(run->out, "1\n1\n1\n", "%s%s", run->out, run->err);
}

Test(figures, no_two_curves_share_a_style) {
    const outcome *run =
        shell("for o in '--round all --type binary16,bfloat16,tf32,e5m2,e4m3 --bounds worst-case,sqrt-n' "
              "'--round nearest --type s,d --order all --bounds all'; do "
              "roundblas study dot --sizes 4,9 --seeds 1 $o --plot p.gp >table 2>&1; "
              "grep -o 'with lines.* title' p.gp | sort -u | wc -l; grep -c 'with lines' p.gp; done");
    cr_expect_str_eq(run->out, "50\n50\n34\n34\n", "%s%s", run->out, run->err);
}

Test(figures, histograms_share_their_axis) {
    const outcome *run = shell("roundblas study gemm --sizes 30 --round up,down --histogram h.gp >table && "
                               "grep -c '^plot' h.gp; grep -c 'xrange' h.gp; grep -c 'xrange .-[1-9].*:[1-9]' h.gp");
    cr_expect_str_eq(run->out, "2\n1\n1\n", "%s%s", run->out, run->err);
}

Test(figures, fit_one_column) {
    const outcome *run =
        shell("roundblas study gemm --sizes 4,9 --one-column --measure bias --plot p.svg --histogram h.svg "
              "--heatmap m.svg >table && cat p.svg h.svg m.svg | grep -c 'viewBox=\"0 0 340 '");
    cr_expect(!*run->err && run->out[0] == '3', "%s%s", run->out, run->err);
}
