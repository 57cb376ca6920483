#include "read/source.h"

#include "base/version.h"
#include "formats/csv/delimited.h"
#include "read/text/doppelblock_line.h"
#include "read/text/lines.h"

#include <string.h>

static bool open_workbook(Source *source, GError **error) {
    if (!input_make_seekable(source->input, source->text.bytes, MAX_UNPACKED_BYTES, error))
        return false;
    source->workbook = workbook_read(source->input, error);
    if (!source->workbook)
        return false;
    const char *format = g_hash_table_lookup(source->workbook->table->properties, FORMAT_PROPERTY);
    return !format || strtol(format, NULL, 10) <= FORMAT_VERSION ||
           fail(error, FAIL_FILE_TYPE, "a newer sheetdoku wrote it, in format %s. Update sheetdoku to read it.",
                format);
}

static bool ends_in(const char *name, const char *endings) {
    const char *dot = strrchr(name, '.');
    g_autofree char *ending = g_ascii_strdown(dot ? dot + 1 : "", -1);
    g_auto(GStrv) list = g_strsplit(endings, " ", 0);
    return g_strv_contains((const char *const *)list, ending);
}

/* Cells that were pasted or piped have no ending to go by: several lines with several separators make a table. */
static bool looks_like_cells(const char *start, char separator) {
    int rows = 0;
    bool has_empty = false;
    for (int in_line = 0; *start; start++) {
        in_line = *start == '\n' || *start == '\r' ? 0 : in_line + (*start == separator);
        rows += *start == separator && in_line == 3;
        /* One row of 81 cells is enough, if empty ones among them show that they are cells. */
        has_empty |= start[0] == separator && start[1] == separator;
        if (in_line == 80 && has_empty)
            return true;
        if (*start == '[' || *start == '{')
            return false;
    }
    return rows >= 4;
}

static bool open_text(Source *source, const char *name, GError **error) {
    if (ends_in(name, "xlsx xlsm xltx xltm xls ods numbers"))
        return fail(
            error, FAIL_FILE_TYPE,
            "it is not a workbook, whatever its name says. Open it in your spreadsheet program and save it as .xlsx.");
    if (!text_read_more(&source->text, error))
        return false;
    const char *start = source->text.text->str;
    char separator = delimited_separator(start);
    /* A list of Doppelblock lines has commas, but no cells. */
    if (!separator || doppelblock_line_in(start) == start ||
        !(ends_in(name, "csv tsv tab") || (looks_like_cells(start, separator) && !lines_hold_puzzle(start))))
        return true;
    source->csv = delimited_read(&source->text, separator, error);
    return source->csv != NULL;
}

Source *source_from_input(Input *input, const char *name, const char *encoding, GError **error) {
    g_autoptr(Source) source = g_new0(Source, 1);
    source->input = input;
    if (!text_open(&source->text, input, encoding, error))
        return NULL;
    const GString *start = source->text.bytes;
    bool opened = !start->len ? fail(error, FAIL_FILE_TYPE, "it is empty. Check that it was saved, or copied, in full.")
                  : workbook_is_container(start->str, start->len) ? open_workbook(source, error)
                                                                  : open_text(source, name, error);
    return opened ? g_steal_pointer(&source) : NULL;
}

Source *source_open(const Storage *storage, const char *path, const char *encoding, GError **error) {
    if (storage_is_folder(storage, path)) {
        error_set(error, FAIL_FILE_TYPE,
                  ends_in(path, "numbers") ? "it is a Numbers file. In Numbers, export it to Excel to save it as .xlsx."
                                           : "it is a folder. Name the files in it instead.");
        return NULL;
    }
    Input *input = storage_open(storage, path, error);
    return input ? source_from_input(input, path, encoding, error) : NULL;
}

void source_free(Source *source) {
    if (!source)
        return;
    if (source->grids)
        g_ptr_array_unref(source->grids);
    symbol_set_free(source->legend);
    table_free(source->csv);
    workbook_release(source->workbook);
    text_clear(&source->text);
    input_free(source->input);
    g_free(source);
}

const Table *source_table(const Source *source) {
    return source->workbook ? source->workbook->table : source->csv;
}

bool source_read(Source *source, const Overrides *overrides, const Listener *listener, GError **error) {
    const Table *table = source_table(source);
    if (!table && (overrides->sheet || overrides->range || overrides->entry || overrides->symbols))
        return fail(error, FAIL_FILE_TYPE,
                    "it is plain text, which has no cells for ‹sheet›, ‹range›, ‹entry› or ‹symbols›. Pick a "
                    "puzzle with ‹puzzle›.");
    if (!table)
        return lines_read(&source->text, overrides, listener, error);
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
    source->legend = overrides->symbols ? NULL : symbol_set_from_legend(table);
    const Symbols *symbols = source->legend ? &source->legend->symbols : overrides->symbols;
    if (symbols)
        symbols_translate(symbols, table);
    source->grids = locate_grids(table, overrides, problems, error);
    for (guint i = 0; symbols && source->grids && i < source->grids->len; i++)
        ((LocatedGrid *)source->grids->pdata[i])->symbols = symbols;
    for (guint i = 0; source->grids && i < problems->len; i++)
        listener->problem(problems->pdata[i], listener->data);
    for (guint i = 0; source->grids && i < source->grids->len; i++)
        if (!listener->found(source->grids->pdata[i], listener->data))
            break;
    return source->grids != NULL;
}

double source_share(const Source *source, long grids) {
    if (source->grids)
        return (double)grids / source->grids->len;
    return (double)input_length(source->input) > 0
               ? (double)(source->text.converted - MIN(source->text.text->len, source->text.converted)) /
                     (double)input_length(source->input)
               : 0;
}
