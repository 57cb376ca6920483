/* Reads a user's PO file, lays it over a catalogue, and writes that out as a file that must be taken again. */
#include "fuzz/target.h"
#include "language/own_words.h"

#include <string.h>

static bool lay_over(Catalogue *catalogue, const void *bytes, size_t size, GError **error) {
    g_autoptr(GBytes) file = g_bytes_new_static(bytes, size);
    g_autoptr(GArray) entries = po_file_read(file, error);
    g_autofree char *language = NULL;
    return entries && own_words_language(entries, &language, error) &&
           own_words_add(catalogue, entries, &(OwnWordsTally){0}, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* An empty file is refused before it is read as PO. */
    if (!size)
        return 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(Catalogue) catalogue = catalogue_new("pl");
    if (!lay_over(catalogue, data, size, &error)) {
        g_assert(g_str_has_prefix(error->message, "line ") && g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    /* The sanitizers would catch a translation that took other arguments. */
    Words words = catalogue_words(catalogue);
    for (guint count = 0; count < PLURAL_COUNTS; count++)
        g_free(g_strdup_printf(TR_PLURAL(&words, "%s and %d more", "%s and %d more", count), "B2", (int)count));
    g_autofree char *written = own_words_file(catalogue);
    g_autoptr(Catalogue) again = catalogue_new("pl");
    lay_over(again, written, strlen(written), &error);
    g_assert_no_error(error);
    return 0;
}
