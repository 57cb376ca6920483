#include "model/size_list.h"

#include <glib.h>

char *size_list(const int *sizes) {
    GString *list = g_string_new("");
    for (const int *size = sizes; *size; size++) {
        if (size != sizes)
            g_string_append(list, size[1] ? ", " : " or ");
        g_string_append_printf(list, "%d", *size);
    }
    return g_string_free(list, FALSE);
}
