/* Writes the drop-ins' entry points, their table and the Fortran module into the folder that is its argument. */
#include "families.h"

int main(int argc, char **argv) {
    if (argc != 2)
        give_up("dropin_codegen FOLDER", "usage");
    write_table(argv[1]);
    write_entries(argv[1]);
    write_module(argv[1]);
    return 0;
}
