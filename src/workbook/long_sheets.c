#include "workbook/long_sheets.h"

#include "formats/zip/zip_writer.h"

#include <string.h>

#define ROWS_BEGIN "<sheetData>"

enum { FEWEST_BYTES_OF_ROWS = 1 << 20 };

static void close_rows(void *rows) {
    fclose(rows);
}

/* By the name of its part, the file in which each sheet's rows wait. */
LongSheets *long_sheets_take(lxw_workbook *book) {
    LongSheets *sheets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, close_rows);
    lxw_worksheet *sheet;
    LXW_FOREACH_WORKSHEET(sheet, book) {
        FILE *rows = sheet->optimize_tmpfile;
        FILE *none = rows && ftell(rows) >= FEWEST_BYTES_OF_ROWS ? lxw_tmpfile(NULL) : NULL;
        if (!none)
            continue;
        lxw_worksheet_write_single_row(sheet);
        sheet->file = sheet->optimize_tmpfile = none;
        g_hash_table_insert(sheets, g_strdup_printf("xl/worksheets/sheet%u.xml", sheet->index + 1U), rows);
    }
    return sheets;
}

static bool read_part(Package *package, const PackageEntry *entry, GString *text) {
    int length = package_begin(package, entry, NULL) ? 1 : -1;
    while (length > 0)
        length = package_read_more(package, text);
    return length == 0;
}

static bool write_with_rows(ZipWriter *zip, Package *package, const PackageEntry *entry, FILE *rows) {
    g_autoptr(GString) text = g_string_new("");
    const char *place = read_part(package, entry, text) ? strstr(text->str, ROWS_BEGIN) : NULL;
    if (!place || fseek(rows, 0, SEEK_SET) != 0)
        return false;
    place += strlen(ROWS_BEGIN);
    zip_writer_begin_long(zip, entry->name);
    zip_writer_write(zip, text->str, (int)(place - text->str));
    char buffer[PACKAGE_BUFFER_BYTES];
    while (!feof(rows) && !ferror(rows))
        zip_writer_write(zip, buffer, (int)fread(buffer, 1, sizeof buffer, rows));
    zip_writer_write(zip, place, (int)strlen(place));
    zip_writer_end(zip);
    return !ferror(rows);
}

/* What is written is longer than what was there, and so covers it. */
static bool write_again(LongSheets *sheets, Package *package, FILE *stream) {
    ZipWriter *zip = zip_writer_open(stream);
    bool is_read = true;
    for (guint i = 0; is_read && i < package_entry_count(package); i++) {
        const PackageEntry *entry = package_entry(package, i);
        FILE *rows = g_hash_table_lookup(sheets, entry->name);
        is_read = rows ? write_with_rows(zip, package, entry, rows) : zip_writer_copy(zip, package, entry, NULL);
    }
    int error_number;
    return zip_writer_close(zip, &error_number) && is_read && fseek(stream, 0, SEEK_SET) == 0;
}

bool long_sheets_put_back(LongSheets *sheets, const AtomicFile *output) {
    if (!g_hash_table_size(sheets))
        return true;
    g_autoptr(GString) bytes = g_string_new("");
    char buffer[PACKAGE_BUFFER_BYTES];
    while (!feof(output->stream) && !ferror(output->stream))
        g_string_append_len(bytes, buffer, (gssize)fread(buffer, 1, sizeof buffer, output->stream));
    g_autoptr(Input) input = input_from_bytes(bytes->str, bytes->len);
    g_autoptr(Package) package = package_open(input, NULL);
    return package && fseek(output->stream, 0, SEEK_SET) == 0 && write_again(sheets, package, output->stream);
}
