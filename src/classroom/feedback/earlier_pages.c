#include "classroom/feedback/earlier_pages.h"

#include "base/platform.h"
#include "classroom/pupil_file_names.h"
#include "classroom/pupil_identity.h"

#include <cairo-pdf.h>
#include <glib/gstdio.h>
#include <string.h>

/* No feedback file is so long, and a longer one is not read. */
enum { LONGEST_FILE = 64 << 20, STAMP_DIGITS = 16 };

static char *stamp_for(const char *name) {
    g_autofree char *plain = pupil_plain_name(name);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, plain, -1);
    return g_strdup_printf("feedback-%.*s", STAMP_DIGITS, sum);
}

void earlier_pages_stamp(PdfDocument *pdf, const char *name) {
    g_autofree char *stamp = stamp_for(name);
    cairo_pdf_surface_set_metadata(cairo_get_target(pdf->cairo), CAIRO_PDF_METADATA_KEYWORDS, stamp);
}

static int occurrences(const char *bytes, size_t length, const char *text) {
    size_t wanted = strlen(text);
    int count = 0;
    for (size_t at = 0; at + wanted <= length; at++)
        count += bytes[at] == text[0] && memcmp(bytes + at, text, wanted) == 0;
    return count;
}

/* An editor either adds a second table of objects, or lays the properties out in its own way. */
static bool is_as_written(const char *path, const char *name) {
    GStatBuf status;
    g_autofree char *bytes = NULL;
    gsize length = 0;
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK) || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        g_stat(path, &status) != 0 || status.st_size > LONGEST_FILE ||
        !g_file_get_contents(path, &bytes, &length, NULL))
        return false;
    g_autofree char *stamp = stamp_for(name);
    g_autofree char *property = g_strdup_printf("\n   /Keywords (%s)\n", stamp);
    return occurrences(bytes, length, property) == 1 && occurrences(bytes, length, "startxref") == 1;
}

GPtrArray *earlier_pages_find(const Storage *storage, const char *folder, GHashTable *kept) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = storage_has_folder(storage, folder) ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (!g_str_has_suffix(name, ".pdf") || !g_utf8_validate(name, -1, NULL) || g_hash_table_contains(kept, name))
            continue;
        g_autofree char *path = platform_join_path(folder, name);
        if (is_as_written(path, name))
            g_ptr_array_add(names, g_strdup(name));
    }
    file_names_sort(names);
    return names;
}
