#include "model/size_list.h"

#include "base/words.h"

#include <glib.h>

char *size_list(const int *sizes) {
    char *list = g_strdup_printf("%d", *sizes);
    for (const int *size = sizes + 1; *size; size++) {
        g_autofree char *before = list;
        g_autofree char *next = g_strdup_printf("%d", *size);
        list = g_strdup_printf(size[1] ? MSG("%s, %s") : MSG("%s or %s"), before, next);
    }
    return list;
}
