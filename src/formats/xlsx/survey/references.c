#include "formats/xlsx/survey/references.h"

#include <string.h>

enum { MOST_COLUMN_LETTERS = 3, MOST_ROW_DIGITS = 7, NO_LINE = -1 };

typedef struct {
    const char *at, *end;
    GArray *references;
} ReferenceScanner;

/* A cell such as $B2, or one end of whole columns or rows, whose other edge is then NO_LINE. */
typedef struct {
    ReferenceEdge row, column;
} ReferenceCorner;

static char peek(const ReferenceScanner *scanner) {
    if (scanner->at == scanner->end)
        return '\0';
    return *scanner->at;
}

static bool take(ReferenceScanner *scanner, char character) {
    if (peek(scanner) != character)
        return false;
    scanner->at++;
    return true;
}

static TextSpan span_since(const ReferenceScanner *scanner, const char *start) {
    return (TextSpan){start, (size_t)(scanner->at - start)};
}

static bool is_in_word(char character) {
    bool is_ascii = (unsigned char)character <= G_MAXINT8;
    return !is_ascii || g_ascii_isalnum(character) || (character && strchr("$_.\\?", character));
}

static TextSpan take_word(ReferenceScanner *scanner) {
    const char *start = scanner->at;
    while (is_in_word(peek(scanner)))
        scanner->at++;
    return span_since(scanner, start);
}

/* Inside, two marks together stand for one. */
static void skip_quoted(ReferenceScanner *scanner, char mark) {
    while (take(scanner, mark)) {
        while (peek(scanner) && !take(scanner, mark))
            scanner->at++;
    }
}

/* In the name of a table's column, an apostrophe escapes a bracket. */
static void skip_brackets(ReferenceScanner *scanner) {
    int depth = 0;
    do {
        char character = *scanner->at++;
        depth += (character == '[') - (character == ']');
        if (character == '\'' && peek(scanner))
            scanner->at++;
    } while (depth > 0 && peek(scanner));
}

/* Reads a `$`, if there is one, and then the letters of a column or the digits of a row. */
static ReferenceEdge take_edge(ReferenceScanner *word, bool is_column) {
    ReferenceScanner rest = *word;
    ReferenceEdge edge = {.is_fixed = take(&rest, '$')};
    for (int length = 0; length < (is_column ? MOST_COLUMN_LETTERS : MOST_ROW_DIGITS); length++, rest.at++) {
        char character = g_ascii_toupper(peek(&rest));
        if (is_column && g_ascii_isupper(character))
            edge.line = edge.line * COLUMN_LETTERS + (character - 'A' + 1);
        else if (!is_column && g_ascii_isdigit(character))
            edge.line = edge.line * 10 + (character - '0');
        else
            break;
    }
    if (edge.line < 1 || edge.line > (is_column ? SHEET_COLUMNS : SHEET_ROWS))
        return (ReferenceEdge){NO_LINE, true};
    *word = rest;
    edge.line--;
    return edge;
}

static bool parse_corner(TextSpan text, ReferenceCorner *corner) {
    ReferenceScanner word = {text.start, text.start + text.length, NULL};
    corner->column = take_edge(&word, true);
    corner->row = take_edge(&word, false);
    return text.length && !peek(&word);
}

static bool are_alike(ReferenceCorner a, ReferenceCorner b) {
    return (a.row.line == NO_LINE) == (b.row.line == NO_LINE) &&
           (a.column.line == NO_LINE) == (b.column.line == NO_LINE);
}

/* Takes the `:B2` of `A1:B2`, if there is such a thing. */
static bool take_far_corner(ReferenceScanner *scanner, ReferenceCorner near, ReferenceCorner *far) {
    ReferenceScanner rest = *scanner;
    ReferenceCorner corner;
    if (!take(&rest, ':') || !parse_corner(take_word(&rest), &corner) || !are_alike(near, corner))
        return false;
    if (peek(&rest) == '(' || peek(&rest) == '!')
        return false;
    *scanner = rest;
    *far = corner;
    return true;
}

static ReferenceEdge edge_or(ReferenceEdge edge, int line) {
    return edge.line == NO_LINE ? (ReferenceEdge){line, true} : edge;
}

static bool take_range(ReferenceScanner *scanner, TextSpan word, Reference *reference) {
    ReferenceCorner near;
    if (peek(scanner) == '(' || !parse_corner(word, &near))
        return false;
    ReferenceCorner far = near;
    if (!take_far_corner(scanner, near, &far) && (near.row.line == NO_LINE || near.column.line == NO_LINE))
        return false;
    reference->top = edge_or(near.row, 0);
    reference->left = edge_or(near.column, 0);
    reference->bottom = edge_or(far.row, SHEET_ROWS - 1);
    reference->right = edge_or(far.column, SHEET_COLUMNS - 1);
    return true;
}

/* Takes `Jan!`, `Jan:Dec!` or `'Tom''s'!`, if there is such a thing. In `A1:Jan!B2`, A1 is no sheet. */
static TextSpan take_sheets(ReferenceScanner *scanner) {
    ReferenceScanner rest = *scanner;
    if (peek(&rest) == '\'') {
        skip_quoted(&rest, '\'');
    } else {
        ReferenceCorner corner;
        bool is_cell = parse_corner(take_word(&rest), &corner) && corner.row.line != NO_LINE;
        if (!is_cell && take(&rest, ':'))
            take_word(&rest);
    }
    TextSpan sheets = span_since(&rest, scanner->at);
    if (!take(&rest, '!'))
        return (TextSpan){0};
    *scanner = rest;
    return sheets;
}

/* False for a number, and for a sheet's name that nothing follows. */
static bool take_reference(ReferenceScanner *scanner, Reference *reference) {
    reference->sheets = take_sheets(scanner);
    skip_quoted(scanner, '\'');
    TextSpan word = take_word(scanner);
    if (take_range(scanner, word, reference))
        return true;
    reference->name = word;
    reference->is_called = peek(scanner) == '(';
    /* Any part of a table stands for all of it. */
    if (peek(scanner) == '[')
        skip_brackets(scanner);
    return word.length && !g_ascii_isdigit(*word.start);
}

bool reference_calls(const Reference *reference, const char *function) {
    return reference->is_called && reference->name.length == strlen(function) &&
           g_ascii_strncasecmp(reference->name.start, function, reference->name.length) == 0;
}

/* INDIRECT("B2:J10") spells its reference out, and that never moves. */
static void take_spelt_reference(ReferenceScanner *scanner) {
    if (!take(scanner, '(') || peek(scanner) != '"')
        return;
    ReferenceScanner text = {.at = scanner->at + 1};
    skip_quoted(scanner, '"');
    text.end = scanner->at;
    Reference reference = {0};
    if (!take_reference(&text, &reference) || peek(&text) != '"')
        return;
    reference.top.is_fixed = reference.left.is_fixed = reference.bottom.is_fixed = reference.right.is_fixed = true;
    g_array_append_val(scanner->references, reference);
}

static void add_reference(ReferenceScanner *scanner, bool ends_range) {
    Reference reference = {.ends_range = ends_range};
    if (!take_reference(scanner, &reference))
        return;
    g_array_append_val(scanner->references, reference);
    if (reference_calls(&reference, "INDIRECT"))
        take_spelt_reference(scanner);
}

void references_scan(const char *formula, GArray *references) {
    ReferenceScanner scanner = {formula, formula + strlen(formula), references};
    while (peek(&scanner)) {
        char next = peek(&scanner);
        if (next == '"') {
            skip_quoted(&scanner, '"');
        } else if (next == '[') {
            /* The number of another workbook, and then what is meant in it. */
            skip_brackets(&scanner);
            take_reference(&scanner, &(Reference){0});
        } else if (next == '\'' || is_in_word(next)) {
            add_reference(&scanner, scanner.at > formula && scanner.at[-1] == ':');
        } else {
            scanner.at++;
        }
    }
}

/* Widens `*low` and `*high` to every line that an edge takes on an axis of `lines`, when moved by `least` to `most`. */
static void cover_edge(ReferenceEdge edge, int least, int most, int lines, int *low, int *high) {
    int first = edge.is_fixed ? edge.line : (edge.line + least % lines + lines) % lines;
    int last = edge.is_fixed ? edge.line : first + (most - least);
    *low = last < lines ? MIN(*low, first) : 0;
    *high = MAX(*high, MIN(last, lines - 1));
}

Range reference_range(const Reference *reference, Range moves) {
    Range range = {SHEET_ROWS, SHEET_COLUMNS, 0, 0};
    cover_edge(reference->top, moves.top, moves.bottom, SHEET_ROWS, &range.top, &range.bottom);
    cover_edge(reference->bottom, moves.top, moves.bottom, SHEET_ROWS, &range.top, &range.bottom);
    cover_edge(reference->left, moves.left, moves.right, SHEET_COLUMNS, &range.left, &range.right);
    cover_edge(reference->right, moves.left, moves.right, SHEET_COLUMNS, &range.left, &range.right);
    return range;
}
