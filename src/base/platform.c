#include "base/platform.h"

#include <glib.h>
#include <string.h>

void platform_prepare_number_parsing(void) {
    g_ascii_string_to_signed("0", 10, 0, 0, NULL, NULL);
}

char *platform_join_path(const char *folder, const char *name) {
    return strchr(folder, G_DIR_SEPARATOR) ? g_build_filename(folder, name, NULL)
                                           : g_build_path("/", folder, name, NULL);
}
