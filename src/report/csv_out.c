#include "report/csv_out.h"

#include <csv.h>
#include <string.h>

static void append_value(GString *field, json_t *value) {
    const char *key;
    size_t index;
    json_t *member;
    if (json_is_string(value))
        g_string_append_printf(field, "%s%s", field->len ? " " : "", json_string_value(value));
    else if (json_is_number(value))
        g_string_append_printf(field, "%s%.15g", field->len ? " " : "", json_number_value(value));
    json_array_foreach(value, index, member) append_value(field, member);
    json_object_foreach(value, key, member) append_value(field, member);
}

static void write_field(FILE *stream, GString *field, bool is_first) {
    /* A spreadsheet would run text that starts like a formula. An apostrophe keeps it text. */
    if (field->len && strchr("=+-@\t\r", field->str[0]))
        g_string_prepend_c(field, '\'');
    if (!is_first)
        fputc(',', stream);
    if (strpbrk(field->str, ",;\"\r\n\t"))
        csv_fwrite(stream, field->str, field->len);
    else
        fputs(field->str, stream);
}

static void write_row(const CsvOut *out, json_t *record) {
    g_autoptr(GString) field = g_string_new("");
    int column = 0;
    for (void *at = json_object_iter(out->first); at; at = json_object_iter_next(out->first, at)) {
        g_string_assign(field, record ? "" : json_object_iter_key(at));
        if (record)
            append_value(field, json_object_get(record, json_object_iter_key(at)));
        write_field(out->stream, field, column++ == 0);
    }
    fputs("\r\n", out->stream);
}

void csv_out_row(CsvOut *out, json_t *record) {
    if (!out->first) {
        out->first = json_incref(record);
        write_row(out, NULL);
    }
    write_row(out, record);
}
