/* roundblas info: what this build can use on this machine. */
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/output.h"

#include <roundblas.h>
#include <stdio.h>

static json_t *unusable(rbl_handle h) {
    return json_pack("{sb so}", "usable", false, "reason", cli_json_text(rbl_last_error(h)));
}

static json_t *describe(rbl_backend backend) {
    rbl_handle h;
    if (rbl_create(&h, backend) != RBL_OK)
        return unusable(NULL);
    const char *name;
    int number;
    json_t *facts;
    if (backend == RBL_CPU && rbl_get_isa(h, &name) == RBL_OK && rbl_get_threads(h, &number) == RBL_OK)
        facts = json_pack("{sb ss si}", "usable", true, "isa", name, "threads", number);
    else if (backend == RBL_CUDA && rbl_get_device_name(h, &name) == RBL_OK &&
             rbl_get_tensor_cores(h, &number) == RBL_OK)
        facts = json_pack("{sb so sb}", "usable", true, "device", cli_json_text(name), "tensor_cores", number);
    else
        facts = unusable(h);
    rbl_destroy(h);
    return facts;
}

static void print_backend(const char *backend, json_t *facts) {
    const char *text;
    int number;
    printf("%-6s", backend);
    if (json_unpack(facts, "{ss si}", "isa", &text, "threads", &number) == 0)
        printf("%s kernels, %d thread%s\n", text, number, number == 1 ? "" : "s");
    else if (json_unpack(facts, "{ss sb}", "device", &text, "tensor_cores", &number) == 0)
        printf("%s, binary64 products on %s\n", text, number ? "tensor cores" : "FMA units");
    else
        printf("not usable: %s\n", json_string_value(json_object_get(facts, "reason")));
}

int cli_info(int argc, char **argv) {
    int as_json = 0;
    const struct poptOption table[] = {{"json", 0, POPT_ARG_NONE, &as_json, 0, "print JSON", NULL},
                                       POPT_AUTOHELP POPT_TABLEEND};
    if (!cli_parse(argc, argv, table,
                   "[--json]\n\n"
                   "Shows the version, the CPU kernels in use, and the GPU or why it is not usable.\n\n"
                   "Options:",
                   0, NULL))
        return CLI_BAD_INPUT;
    json_t *cpu = describe(RBL_CPU), *cuda = describe(RBL_CUDA);
    json_t *document = json_pack("{ss so so}", "version", rbl_version(), "cpu", cpu, "cuda", cuda);
    if (as_json) {
        cli_print_json(document);
        return CLI_DONE;
    }
    printf("roundblas %s\n", rbl_version());
    print_backend("cpu", cpu);
    print_backend("cuda", cuda);
    json_decref(document);
    return CLI_DONE;
}
