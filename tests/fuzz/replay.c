/* Runs a fuzz target once on each file that is named, with any compiler. */
#include "fuzz/target.h"

#include <glib.h>
#include <stdio.h>

int main(int count, char **paths) {
    for (int i = 1; i < count; i++) {
        g_autofree char *bytes = NULL;
        gsize length = 0;
        if (!g_file_get_contents(paths[i], &bytes, &length, NULL)) {
            fprintf(stderr, "%s cannot be read.\n", paths[i]);
            return 1;
        }
        LLVMFuzzerTestOneInput((const uint8_t *)bytes, length);
    }
    printf("%s: %d inputs replayed.\n", paths[0], count - 1);
    return 0;
}
