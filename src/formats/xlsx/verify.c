#include "formats/xlsx/verify.h"

#include "formats/xml/xml.h"
#include "table/address.h"

#include <string.h>

enum { PIECE = 1 << 16 };

/*
 * libxlsxwriter escapes every bracket that is not a tag's, so counting tags stands in for parsing. A part that lost
 * bytes leaves an element open, unless it lost whole rows; then its last row is not the one that was declared.
 */
typedef struct {
    long opened, closed;
    int declared_rows, rows;
} Tally;

static void note_dimension(Tally *tally, const char *value) {
    g_autofree char *reference = g_strndup(value, strcspn(value, "\""));
    Range extent;
    /* An empty sheet declares A1 too. */
    if (range_parse(reference, &extent) && (extent.bottom || extent.right))
        tally->declared_rows = extent.bottom + 1;
}

static void count_tag(Tally *tally, const char *start, const char *end) {
    static const char row[] = "<row r=\"";
    static const char dimension[] = "<dimension ref=\"";
    tally->opened += start[1] != '/' && start[1] != '?';
    tally->closed += start[1] == '/' || end[-1] == '/';
    if (start[1] == 'r' && strncmp(start, row, strlen(row)) == 0)
        tally->rows = xml_parse_number(start + strlen(row), 0);
    else if (start[1] == 'd' && strncmp(start, dimension, strlen(dimension)) == 0)
        note_dimension(tally, start + strlen(dimension));
}

/* Leaves in `text` only the tag that it ends within, if any. */
static void count_tags(Tally *tally, GString *text) {
    const char *start = strchr(text->str, '<');
    for (const char *end; start && (end = strchr(start, '>')); start = end[1] == '<' ? end + 1 : strchr(end, '<'))
        count_tag(tally, start, end);
    g_string_erase(text, 0, start ? start - text->str : -1);
}

static bool part_is_whole(Package *package, const Entry *entry) {
    if (!package_begin(package, entry, NULL))
        return false;
    g_autoptr(GString) text = g_string_new("");
    Tally tally = {0};
    for (int length = 1; length > 0; count_tags(&tally, text)) {
        gsize kept = text->len;
        length = package_read(package, g_string_set_size(text, kept + PIECE)->str + kept, PIECE, NULL);
        if (length < 0)
            return false;
        g_string_truncate(text, kept + (gsize)length);
    }
    return !text->len && tally.opened && tally.opened == tally.closed && tally.rows >= tally.declared_rows;
}

bool verify_workbook_is_whole(FILE *file) {
    g_autoptr(Input) input = input_from_file(file);
    g_autoptr(Package) package = package_open(input, NULL);
    for (guint i = 0; package && i < package->entries->len; i++)
        if (!part_is_whole(package, package->entries->pdata[i]))
            return false;
    return package != NULL;
}
