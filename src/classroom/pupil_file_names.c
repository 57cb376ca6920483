#include "classroom/pupil_file_names.h"

#include <stdbool.h>
#include <string.h>

/* File systems take 255 bytes. This leaves room for the rest of a character, a number and the ending. */
enum { LONGEST_STEM_BYTES = 200 };

/* Separators, and what Windows forbids. */
#define UNSAFE_ANYWHERE "/\\:*?\"<>|"

/* These would hide a file, or make it look like an option or an open workbook's lock. */
#define UNSAFE_AT_START ".-~"

/* Windows takes these for devices, whatever their ending. */
#define DEVICE_PATTERN "^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\\.|$)"

void pupil_file_names_init(PupilFileNames *names) {
    names->taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void pupil_file_names_clear(PupilFileNames *names) {
    g_hash_table_unref(names->taken);
}

static char *safe_stem(const char *pupil) {
    GString *stem = g_string_new("");
    for (const char *at = pupil; *at && stem->len < LONGEST_STEM_BYTES; at = g_utf8_next_char(at)) {
        bool is_unsafe = strchr(UNSAFE_ANYWHERE, *at) || (at == pupil && strchr(UNSAFE_AT_START, *at));
        g_string_append_unichar(stem, is_unsafe ? '_' : g_utf8_get_char(at));
    }
    if (g_regex_match_simple(DEVICE_PATTERN, stem->str, G_REGEX_CASELESS, 0))
        g_string_prepend_c(stem, '_');
    return g_string_free(stem, FALSE);
}

/* False if it was taken. Some file systems ignore letter case, and how an accent is encoded. */
static bool take(PupilFileNames *names, const char *name) {
    g_autofree char *composed = g_utf8_normalize(name, -1, G_NORMALIZE_NFC);
    return g_hash_table_add(names->taken, g_utf8_casefold(composed, -1));
}

char *pupil_file_names_next(PupilFileNames *names, const char *pupil) {
    g_autofree char *stem = safe_stem(pupil);
    char *name = g_strdup_printf("%s.xlsx", stem);
    for (int number = 2; !take(names, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s %d.xlsx", stem, number);
    }
    return name;
}
