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

void earlier_pages_stamp(PdfDocument *pdf, const char *name, const GPtrArray *work_stamps) {
    g_autofree char *stamp = stamp_for(name);
    g_autoptr(GString) words = g_string_new(stamp);
    for (guint i = 0; work_stamps && i < work_stamps->len; i++)
        g_string_append_printf(words, " %s", (char *)work_stamps->pdata[i]);
    cairo_pdf_surface_set_metadata(cairo_get_target(pdf->cairo), CAIRO_PDF_METADATA_KEYWORDS, words->str);
}

/* What follows a text that stands there just once; or NULL. */
static const char *after_only(const char *bytes, size_t length, const char *text) {
    size_t wanted = strlen(text);
    const char *after = NULL;
    for (size_t at = 0; at + wanted <= length; at++) {
        if (bytes[at] != text[0] || memcmp(bytes + at, text, wanted) != 0)
            continue;
        if (after)
            return NULL;
        after = bytes + at + wanted;
    }
    return after;
}

/* NULL unless it is as written. An editor adds a second table of objects, or lays the properties out in its own way. */
static GStrv work_stamps_in(const char *path, const char *name) {
    GStatBuf status;
    g_autofree char *bytes = NULL;
    gsize length = 0;
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK) || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        g_stat(path, &status) != 0 || status.st_size > LONGEST_FILE ||
        !g_file_get_contents(path, &bytes, &length, NULL))
        return NULL;
    g_autofree char *stamp = stamp_for(name);
    g_autofree char *property = g_strdup_printf("\n   /Keywords (%s", stamp);
    const char *rest = after_only(bytes, length, property);
    if (!rest || !after_only(bytes, length, "startxref"))
        return NULL;
    g_autofree char *words = g_strndup(rest, strcspn(rest, ")"));
    return g_strsplit(words, " ", 0);
}

static bool has_any(GHashTable *set, GStrv words) {
    for (char **word = words; *word; word++)
        if (g_hash_table_contains(set, *word))
            return true;
    return false;
}

void earlier_pages_find(const Storage *storage, const char *folder, GHashTable *written, GHashTable *work_stamps,
                        GPtrArray *current, GPtrArray *outdated) {
    g_autoptr(GDir) listing = storage_has_folder(storage, folder) ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (!g_str_has_suffix(name, ".pdf") || !g_utf8_validate(name, -1, NULL) || g_hash_table_contains(written, name))
            continue;
        g_autofree char *path = platform_join_path(folder, name);
        g_auto(GStrv) stamps = work_stamps_in(path, name);
        if (stamps)
            g_ptr_array_add(has_any(work_stamps, stamps) ? current : outdated, g_strdup(name));
    }
    file_names_sort(current);
    file_names_sort(outdated);
}
