#include "report/csv_out.h"

#include "formats/csv/field_out.h"

static void append_space(GString *field) {
    if (field->len)
        g_string_append_c(field, ' ');
}

/* An array or an object gives all the values within it, with spaces between. */
static void append_value(GString *field, json_t *value) {
    if (json_is_string(value)) {
        append_space(field);
        g_string_append(field, json_string_value(value));
    } else if (json_is_number(value)) {
        /* Unlike printf(), this writes a decimal point whatever the process's locale is. */
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        append_space(field);
        g_string_append(field, g_ascii_formatd(number, sizeof number, "%.15g", json_number_value(value)));
    } else if (json_is_boolean(value)) {
        append_space(field);
        g_string_append(field, json_is_true(value) ? "true" : "false");
    } else if (json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(value); i++)
            append_value(field, json_array_get(value, i));
    } else if (json_is_object(value)) {
        for (void *member = json_object_iter(value); member; member = json_object_iter_next(value, member))
            append_value(field, json_object_iter_value(member));
    }
}

static void write_header(const CsvOut *out) {
    void *first = json_object_iter(out->first);
    for (void *column = first; column; column = json_object_iter_next(out->first, column))
        field_out_write(out->stream, json_object_iter_key(column), column == first);
    field_out_end_row(out->stream);
}

static void write_record(const CsvOut *out, const json_t *record) {
    g_autoptr(GString) field = g_string_new("");
    void *first = json_object_iter(out->first);
    for (void *column = first; column; column = json_object_iter_next(out->first, column)) {
        g_string_truncate(field, 0);
        append_value(field, json_object_get(record, json_object_iter_key(column)));
        field_out_write(out->stream, field->str, column == first);
    }
    field_out_end_row(out->stream);
}

void csv_out_row(CsvOut *out, json_t *record) {
    if (!out->first) {
        out->first = json_incref(record);
        write_header(out);
    }
    write_record(out, record);
}
