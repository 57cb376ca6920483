#include "base/platform.h"

#include <glib.h>

void platform_prepare_number_parsing(void) {
    g_ascii_string_to_signed("0", 10, 0, 0, NULL, NULL);
}
