#include "formats/csv/delimited.h"

#include <csv.h>
#include <string.h>

typedef struct {
    Table *table;
    Sheet *sheet;
    Address at;
    int last_ending;
    const char *fault;
} Reading;

char delimited_separator(const char *start) {
    /* On a tie the later wins: a comma inside a field is commoner than a semicolon or a tab there. */
    static const char separators[] = ",;\t";
    size_t counts[sizeof separators] = {0};
    bool is_quoted = false;
    for (; *start; start++) {
        is_quoted = *start == '"' ? !is_quoted : is_quoted && *start != '\n';
        if (!is_quoted && strchr(separators, *start))
            counts[strchr(separators, *start) - separators]++;
    }
    size_t best = 0;
    for (size_t i = 1; separators[i]; i++)
        best = counts[i] >= counts[best] ? i : best;
    return (char)(counts[best] ? separators[best] : '\0');
}

static void on_field(void *field, size_t length, void *data) {
    Reading *reading = data;
    if (length && !range_is_on_sheet(range_at(reading->at, 1, 1)))
        reading->fault = "is past the limit of 1,048,576 rows and 16,384 columns";
    else if (length > MAX_CELL_CHARACTERS && g_utf8_strlen(field, (gssize)length) > MAX_CELL_CHARACTERS)
        reading->fault = "has a field over the limit of 32,767 characters";
    if (reading->fault)
        return;
    if (length) {
        Cell *cell = sheet_add(reading->sheet, reading->at);
        cell->type = CELL_TEXT;
        cell->text = g_string_chunk_insert_len(reading->table->strings, field, (gssize)length);
    }
    reading->at.column = MIN(reading->at.column + 1, SHEET_COLUMNS);
}

/* libcsv reports CR and LF apart. Only an LF straight after a CR ends no row. */
static void on_row(int ending, void *data) {
    Reading *reading = data;
    if (!reading->fault && (ending != '\n' || reading->last_ending != '\r' || reading->at.column))
        reading->at = (Address){MIN(reading->at.row + 1, SHEET_ROWS), 0};
    reading->last_ending = ending;
}

static int is_only_space(unsigned char character) {
    return character == ' ';
}

static bool parse(struct csv_parser *parser, Text *text, Reading *reading, GError **error) {
    for (;;) {
        if (csv_parse(parser, text->text->str, text->text->len, on_field, on_row, reading) != text->text->len)
            reading->fault = "cannot be read";
        else if (csv_get_buffer_size(parser) > (size_t)MAX_CELL_CHARACTERS * 5)
            reading->fault =
                "has a field over the limit of 32,767 characters, or a quotation mark that is never closed";
        /* Stray quotation marks inside a field are forgiven, but one left open would swallow the rest of the file. */
        if (text->has_ended)
            csv_set_opts(parser, CSV_STRICT | CSV_STRICT_FINI);
        if (text->has_ended && !reading->fault && csv_fini(parser, on_field, on_row, reading) != 0)
            reading->fault = "has a quotation mark that is never closed";
        if (reading->fault)
            return fail(error, FAIL_DAMAGED, "row %d %s.", reading->at.row + 1, reading->fault);
        g_string_truncate(text->text, 0);
        if (text->has_ended)
            return true;
        if (!text_read_more(text, error))
            return false;
    }
}

Table *delimited_read(Text *text, char separator, GError **error) {
    g_autoptr(Table) table = table_new();
    Reading reading = {.table = table, .sheet = table_add_sheet(table, "")};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_only_space);
    bool parsed = parse(&parser, text, &reading, error);
    csv_free(&parser);
    sheet_finish(reading.sheet);
    return parsed ? g_steal_pointer(&table) : NULL;
}
