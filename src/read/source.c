#include "read/source.h"

#include "base/version.h"
#include "formats/container.h"
#include "formats/ods/ods.h"
#include "read/class_copy.h"
#include "read/spelt_table.h"
#include "read/text/lines.h"
#include "read/text/text_table.h"

#include <stdlib.h>

static const char *const workbook_endings[] = {"xlsx", "xlsm", "xltx", "xltm", "xls", "ods", "fods", "numbers", NULL};
static const char *const numbers_endings[] = {"numbers", NULL};

static bool open_workbook(Source *source, GError **error) {
    if (!input_make_seekable(source->input, source->text.bytes, MAX_UNPACKED_BYTES, error))
        return false;
    g_autoptr(Package) package = container_open(source->input, error);
    if (package && ods_is_in(package))
        source->ods = ods_read(package, error);
    else if (package)
        source->workbook = workbook_from_package(g_steal_pointer(&package), error);
    if (!source_table(source))
        return false;
    const char *format = g_hash_table_lookup(source_table(source)->properties, FORMAT_PROPERTY);
    if (format && strtol(format, NULL, 10) > FORMAT_VERSION)
        return fail(error, FAIL_NEWER_FORMAT, "a newer sheetdoku wrote it, in format %s. Update sheetdoku to read it.",
                    format);
    return true;
}

static bool open_text(Source *source, const char *name, GError **error) {
    if (path_ends_in(name, workbook_endings))
        return fail(
            error, FAIL_FILE_TYPE,
            "it is not a workbook, whatever its name says. Open it in your spreadsheet program and save it as .xlsx.");
    return text_table_read(&source->text, name, &source->csv, error);
}

static bool open_by_content(Source *source, const char *name, GError **error) {
    const GString *start = source->text.bytes;
    if (!start->len)
        return fail(error, FAIL_CONTENT, "it is empty. Check that it was saved, or copied, in full.");
    if (container_begins(start->str, start->len))
        return open_workbook(source, error);
    return open_text(source, name, error);
}

Source *source_from_input(Input *input, const char *name, const char *encoding, GError **error) {
    g_autoptr(Source) source = g_new0(Source, 1);
    source->input = input;
    if (!text_open(&source->text, input, encoding, error) || !open_by_content(source, name, error))
        return NULL;
    return g_steal_pointer(&source);
}

Source *source_open(const Storage *storage, const char *path, const char *encoding, GError **error) {
    if (storage_is_folder(storage, path)) {
        if (path_ends_in(path, numbers_endings))
            error_set(error, FAIL_FILE_TYPE,
                      "it is a Numbers file. In Numbers, export it to Excel to save it as .xlsx.");
        else
            error_set(error, FAIL_FILE_TYPE, "it is a folder. Name the files in it instead.");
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
    if (source->legends)
        g_ptr_array_unref(source->legends);
    table_free(source->csv);
    table_free(source->ods);
    workbook_release(source->workbook);
    text_clear(&source->text);
    input_free(source->input);
    g_free(source);
}

const Table *source_table(const Source *source) {
    if (source->workbook)
        return source->workbook->table;
    return source->ods ? source->ods : source->csv;
}

/* The name of an option that was given and that only a table can obey, or NULL. */
static const char *option_for_cells(const Overrides *overrides) {
    if (overrides->sheet)
        return "sheet";
    if (overrides->range)
        return "range";
    return overrides->entry ? "entry" : NULL;
}

static bool read_text(Source *source, const Overrides *overrides, const Listener *listener, GError **error) {
    const char *option = option_for_cells(overrides);
    if (option)
        return fail_option(error, FAIL_USAGE, option,
                           "it is plain text, which has no cells for ‹sheet›, ‹range› or ‹entry›. Pick a "
                           "puzzle with ‹puzzle›.");
    return lines_read(&source->text, overrides, listener, error);
}

static bool read_table(Source *source, const Overrides *overrides, const Listener *listener, GError **error) {
    const Table *table = source_table(source);
    if (!class_copy_keep_picked(table, error))
        return false;
    g_autoptr(GArray) remarks = remarks_new();
    source->legends = g_ptr_array_new_with_free_func((GDestroyNotify)symbol_set_free);
    source->grids = spelt_table_locate(table, overrides, source->legends, remarks, error);
    if (!source->grids)
        return false;
    for (guint i = 0; i < remarks->len; i++)
        listener->remark(remarks_at(remarks, i), listener->data);
    for (guint i = 0; i < source->grids->len; i++)
        if (!listener->found(source->grids->pdata[i], listener->data))
            break;
    return true;
}

bool source_read(Source *source, const Overrides *overrides, const Listener *listener, GError **error) {
    if (source_table(source))
        return read_table(source, overrides, listener, error);
    return read_text(source, overrides, listener, error);
}

double source_share(const Source *source, long grids) {
    if (source->grids)
        return (double)grids / source->grids->len;
    uint64_t length = input_length(source->input);
    if (!length)
        return 0;
    uint64_t unread = MIN(source->text.text->len, source->text.converted);
    return (double)(source->text.converted - unread) / (double)length;
}
