#include "base/platform.h"

#include <glib.h>
#include <locale.h>

void platform_prepare_number_parsing(void) {
    g_ascii_string_to_signed("0", 10, 0, 0, NULL, NULL);
}

struct SavedLocale {
    locale_t before, own;
};

SavedLocale *platform_use_decimal_points(void) {
    SavedLocale *saved = g_new(SavedLocale, 1);
    saved->before = uselocale((locale_t)0);
    saved->own = newlocale(LC_NUMERIC_MASK, "C", duplocale(saved->before));
    uselocale(saved->own);
    return saved;
}

void platform_restore_locale(SavedLocale *saved) {
    uselocale(saved->before);
    if (saved->own)
        freelocale(saved->own);
    g_free(saved);
}
