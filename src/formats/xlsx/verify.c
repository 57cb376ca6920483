#include "formats/xlsx/verify.h"

#include "formats/xml/parser.h"
#include "table/address.h"

#include <string.h>

/*
 * libxlsxwriter escapes every bracket that is not a tag's, so counting tags stands in for parsing. A part that lost
 * bytes leaves an element open, unless it lost whole rows; then its last row is not the one that was declared.
 */
typedef struct {
    int64_t opened, closed;
    int declared_rows, rows;
} TagCounts;

static void note_dimension(TagCounts *counts, const char *value) {
    g_autofree char *reference = g_strndup(value, strcspn(value, "\""));
    Range extent;
    /* An empty sheet declares A1 too. */
    if (range_parse(reference, &extent) && (extent.bottom || extent.right))
        counts->declared_rows = extent.bottom + 1;
}

/* `start` and `end` are the tag's brackets. */
static void count_tag(TagCounts *counts, const char *start, const char *end) {
    static const char row[] = "<row r=\"";
    static const char dimension[] = "<dimension ref=\"";
    counts->opened += start[1] != '/' && start[1] != '?';
    counts->closed += start[1] == '/' || end[-1] == '/';
    /* A look at one letter spares most tags a call. */
    if (start[1] == 'r' && strncmp(start, row, strlen(row)) == 0)
        counts->rows = xml_parse_number(start + strlen(row), 0);
    else if (start[1] == 'd' && strncmp(start, dimension, strlen(dimension)) == 0)
        note_dimension(counts, start + strlen(dimension));
}

/* Leaves in `text` only the tag that it ends within, if any. */
static void count_tags(TagCounts *counts, GString *text) {
    const char *start = strchr(text->str, '<');
    while (start) {
        const char *end = strchr(start, '>');
        if (!end)
            break;
        count_tag(counts, start, end);
        /* Most tags follow one another directly. */
        start = end[1] == '<' ? end + 1 : strchr(end, '<');
    }
    g_string_erase(text, 0, start ? start - text->str : -1);
}

/* A PNG ends with an empty chunk of this name, and that chunk's checksum. */
static bool picture_is_whole(Package *package) {
    static const char ending[] = "IEND\xae\x42\x60\x82";
    g_autoptr(GString) bytes = g_string_new("");
    int length;
    while ((length = package_read_more(package, bytes)) > 0)
        continue;
    return length == 0 && bytes->len > strlen(ending) && g_str_equal(bytes->str + bytes->len - strlen(ending), ending);
}

static bool part_is_whole(Package *package, const PackageEntry *entry) {
    if (!package_begin(package, entry, NULL))
        return false;
    if (g_str_has_suffix(entry->name, ".png"))
        return picture_is_whole(package);
    g_autoptr(GString) text = g_string_new("");
    TagCounts counts = {0};
    int length;
    while ((length = package_read_more(package, text)) > 0)
        count_tags(&counts, text);
    bool ends_within_tag = text->len > 0;
    if (length < 0 || ends_within_tag)
        return false;
    return counts.opened && counts.opened == counts.closed && counts.rows >= counts.declared_rows;
}

static bool parts_are_whole(Package *package) {
    for (guint i = 0; i < package_entry_count(package); i++)
        if (!part_is_whole(package, package_entry(package, i)))
            return false;
    return true;
}

bool verify_workbook(const AtomicFile *file, GError **error) {
    g_autoptr(Input) input = input_from_file(file->stream);
    g_autoptr(GError) refusal = NULL;
    g_autoptr(Package) package = package_open(input, &refusal);
    if (refusal && refusal->code == FAIL_LIMIT)
        return fail_option(error, FAIL_LIMIT, "output",
                           "%s: it would unpack to more than the limit of 1 GiB. Make several with fewer puzzles.",
                           file->path);
    return (package && parts_are_whole(package)) || atomic_file_fail(file, 0, error);
}
