#include "formats/csv/delimited.h"

#include "base/words.h"

#include <csv.h>
#include <string.h>

#define SEPARATOR_LINE "sep="

/*
 * A character takes up to four bytes, and libcsv's buffer grows in steps. A buffer past this holds too long a field,
 * which is then refused before the rest of it is read.
 */
enum { MAX_BUFFER_BYTES = MAX_CELL_CHARACTERS * 5 };

typedef struct {
    Table *table;
    Sheet *sheet;
    Address at;
    int last_ending;   /* the character that libcsv last reported as ending a row */
    const char *fault; /* a sentence with %d for the current row; or NULL */
    FailureCode fault_code;
} DelimitedReader;

char delimited_separator(const char *start) {
    /* On a tie the later wins: a comma inside a field is commoner than a semicolon or a tab there. */
    static const char separators[] = ",;\t";
    size_t counts[sizeof separators] = {0};
    bool is_quoted = false;
    for (const char *at = start; *at; at++) {
        if (*at == '"')
            is_quoted = !is_quoted;
        else if (*at == '\n')
            is_quoted = false;
        const char *separator = is_quoted ? NULL : strchr(separators, *at);
        if (separator)
            counts[separator - separators]++;
    }
    size_t best = 0;
    for (size_t i = 1; separators[i]; i++)
        if (counts[i] >= counts[best])
            best = i;
    return (char)(counts[best] ? separators[best] : '\0');
}

char delimited_take_named_separator(GString *start) {
    size_t quotes = start->str[0] == '"';
    const char *word = start->str + quotes;
    if (g_ascii_strncasecmp(word, SEPARATOR_LINE, strlen(SEPARATOR_LINE)) != 0)
        return '\0';
    const char *named = word + strlen(SEPARATOR_LINE);
    char separator = *named;
    if (separator == '"' || !(g_ascii_ispunct(separator) || separator == '\t' || separator == ' '))
        return '\0';
    /* A program that did not know the line may have quoted it, or added empty fields to it. */
    const char *end = named + strspn(named, (char[]){separator, '"', ',', ';', '\0'});
    if (*end && *end != '\r' && *end != '\n')
        return '\0';
    g_string_erase(start, 0, end - start->str);
    return separator;
}

static void set_fault(DelimitedReader *reader, FailureCode code, const char *fault) {
    reader->fault_code = code;
    reader->fault = fault;
}

static void on_field(void *field, size_t length, void *data) {
    DelimitedReader *reader = data;
    if (length && !address_is_on_sheet(reader->at))
        set_fault(reader, FAIL_LIMIT, MSG("row %d is past the limit of 1,048,576 rows and 16,384 columns."));
    else if (length > MAX_CELL_CHARACTERS && g_utf8_strlen(field, (gssize)length) > MAX_CELL_CHARACTERS)
        set_fault(reader, FAIL_LIMIT, MSG("row %d has a field over the limit of 32,767 characters."));
    if (reader->fault)
        return;
    if (length) {
        Cell *cell = sheet_add(reader->sheet, reader->at);
        cell->type = CELL_TEXT;
        cell->text = g_string_chunk_insert_len(reader->table->strings, field, (gssize)length);
    }
    reader->at.column = MIN(reader->at.column + 1, SHEET_COLUMNS);
}

/* libcsv reports CR and LF apart. Only an LF straight after a CR ends no row. */
static void on_row(int ending, void *data) {
    DelimitedReader *reader = data;
    bool completes_crlf = ending == '\n' && reader->last_ending == '\r' && reader->at.column == 0;
    if (!reader->fault && !completes_crlf)
        reader->at = (Address){MIN(reader->at.row + 1, SHEET_ROWS), 0};
    reader->last_ending = ending;
}

/* libcsv would also trim tabs, which may be the separator. */
static int is_blank_to_trim(unsigned char character) {
    return character == ' ';
}

static int is_never_blank(unsigned char character) {
    (void)character;
    return false;
}

static void parse_piece(struct csv_parser *parser, const GString *piece, DelimitedReader *reader) {
    if (csv_parse(parser, piece->str, piece->len, on_field, on_row, reader) != piece->len)
        set_fault(reader, FAIL_CANNOT_READ, MSG("row %d cannot be read."));
    else if (csv_get_buffer_size(parser) > MAX_BUFFER_BYTES)
        set_fault(
            reader, FAIL_LIMIT,
            MSG("row %d has a field over the limit of 32,767 characters, or a quotation mark that is never closed."));
}

/* Stray quotation marks inside a field are forgiven, but one left open would swallow the rest of the file. */
static void parse_end(struct csv_parser *parser, DelimitedReader *reader) {
    csv_set_opts(parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(parser, on_field, on_row, reader) != 0)
        set_fault(reader, FAIL_DAMAGED, MSG("row %d has a quotation mark that is never closed."));
}

static bool parse(struct csv_parser *parser, Text *text, DelimitedReader *reader, GError **error) {
    for (;;) {
        if (text->has_ended && g_str_has_suffix(text->text->str, END_OF_FILE_MARK))
            g_string_truncate(text->text, text->text->len - 1);
        parse_piece(parser, text->text, reader);
        if (text->has_ended && !reader->fault)
            parse_end(parser, reader);
        if (reader->fault)
            return fail(error, reader->fault_code, reader->fault, reader->at.row + 1);
        g_string_truncate(text->text, 0);
        if (text->has_ended)
            return true;
        if (!text_read_more(text, error))
            return false;
    }
}

Table *delimited_read(Text *text, char separator, GError **error) {
    g_autoptr(Table) table = table_new();
    DelimitedReader reader = {.table = table, .sheet = table_add_sheet(table, "")};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, separator == ' ' ? is_never_blank : is_blank_to_trim);
    bool is_parsed = parse(&parser, text, &reader, error);
    csv_free(&parser);
    sheet_finish(reader.sheet);
    return is_parsed ? g_steal_pointer(&table) : NULL;
}
