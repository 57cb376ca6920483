#include "read/locate/drawn/square_clues.h"

#include "engine/latin/cages/line.h"
#include "read/locate/cell_reading.h"
#include "read/plain_typing.h"

#include <string.h>

#define SPACES " \t\r\n"
#define BETWEEN SPACES "()[]|;"

enum {
    LONGEST_TEXT = 80,
    LONGEST_PREFIX = 12, /* in a comment, such as "Cage sum: " */
};

static bool is_raised_digit(gunichar character) {
    return character && g_utf8_strchr("⁰¹²³⁴⁵⁶⁷⁸⁹", -1, character);
}

/* In ordinary digits, with a space where raised ones end. The caller frees it. */
static char *lowered(const char *text) {
    GString *parted = g_string_new("");
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        g_string_append_unichar(parted, g_utf8_get_char(at));
        if (is_raised_digit(g_utf8_get_char(at)) && !is_raised_digit(g_utf8_get_char(g_utf8_next_char(at))))
            g_string_append_c(parted, ' ');
    }
    g_autofree char *whole = g_string_free(parted, FALSE);
    g_autofree char *plain = plain_typing(whole);
    return g_utf8_normalize(plain, -1, G_NORMALIZE_NFKC);
}

/* Moves past an operation, if one comes next. */
static void take_operation(const char **at, Operation *operation) {
    const char *sign = *at + strspn(*at, " ");
    if (*sign && operation_read((LineField){sign, (size_t)(g_utf8_next_char(sign) - sign)}, operation))
        *at = g_utf8_next_char(sign);
}

/* Moves past a clue such as 12, 7+, 24 x or x24. */
static bool take_clue(const char **at, CageClue *clue) {
    *clue = (CageClue){OPERATION_HIDDEN, 0};
    *at += strspn(*at, BETWEEN);
    take_operation(at, &clue->operation);
    LineField rest = {*at, strspn(*at, G_CSET_DIGITS)};
    *at += rest.length;
    if (!line_number(rest, MAX_TARGET, &clue->target))
        return false;
    if (clue->operation == OPERATION_HIDDEN)
        take_operation(at, &clue->operation);
    *at += strspn(*at, BETWEEN);
    return true;
}

/* `rest` receives the reading of what follows the clue. `cell` may be NULL. */
static bool read_clue(const Cell *cell, int size, CageClue *clue, CellReading *rest) {
    *rest = (CellReading){.type = READ_AS_EMPTY};
    if (cell && cell->type == CELL_NUMBER) {
        bool is_in_range = cell->number >= 1 && cell->number <= MAX_TARGET;
        *clue = (CageClue){OPERATION_HIDDEN, is_in_range ? (int)cell->number : 0};
        return is_in_range && clue->target == cell->number;
    }
    if (!cell || cell->type != CELL_TEXT || strnlen(cell->text, LONGEST_TEXT) == LONGEST_TEXT)
        return false;
    g_autofree char *text = lowered(cell->text);
    const char *at = text;
    if (!text || !take_clue(&at, clue))
        return false;
    *rest = cell_reading_of(&(Cell){.type = CELL_TEXT, .text = at}, size);
    return *at != ',' && !is_read_as_unknown(*rest);
}

static bool is_in_prefix(gunichar character) {
    return g_unichar_isalpha(character) || character == ' ' || character == ':' || character == '=';
}

/* Spreadsheets put the author's name on the lines before. */
static bool read_comment(const char *comment, int size, CageClue *clue) {
    g_autofree char *text = g_strchomp(plain_typing(comment));
    const char *line = strrchr(text, '\n') ? strrchr(text, '\n') + 1 : text;
    line += strspn(line, SPACES);
    const char *rest_of_line = line;
    int prefix = 0;
    for (; is_in_prefix(g_utf8_get_char(rest_of_line)); prefix++)
        rest_of_line = g_utf8_next_char(rest_of_line);
    bool is_operation = prefix == 1 && g_ascii_tolower(*line) == 'x';
    Cell cell = {.type = CELL_TEXT, .text = is_operation ? line : rest_of_line};
    CellReading rest;
    return prefix <= LONGEST_PREFIX && read_clue(&cell, size, clue, &rest) && is_read_as_blank(rest);
}

static void add_clue(SquareClues *clues, CageClue clue, bool is_apart) {
    bool is_repeat = clues->count && clues->clue.target == clue.target && clues->clue.operation == clue.operation;
    *clues = (SquareClues){clues->count + !is_repeat, clue, is_apart};
}

/* Returns whether it has any. */
static bool read_clues_apart(const Window *window, const Sheet *sheet, int square, SquareClues *clues) {
    const Placement *placement = window->placement;
    int size = placement->shape.size;
    Address of_value = placement_square(placement, square);
    for (int i = 0; i < placement->span[DOWN] * placement->span[ACROSS]; i++) {
        Address at = address_plus(of_value, i / placement->span[ACROSS] - placement->inset[DOWN],
                                  i % placement->span[ACROSS] - placement->inset[ACROSS]);
        const Cell *cell =
            window_cell(window, at.row - placement->corner.row, at.column - placement->corner.column).cell;
        const char *comment = sheet_comment(sheet, at);
        CageClue clue;
        CellReading rest;
        if (comment && read_comment(comment, size, &clue))
            add_clue(clues, clue, true);
        if (address_compare(at, of_value) && read_clue(cell, size, &clue, &rest) && is_read_as_blank(rest))
            add_clue(clues, clue, true);
    }
    return clues->count > 0;
}

void square_clues_read(const Window *window, const Sheet *sheet, DrawnReading *reading, SquareClues *clues) {
    Shape shape = window->placement->shape;
    int apart = 0;
    for (int square = 0; square < shape_squares(shape); square++) {
        clues[square] = (SquareClues){0};
        apart += read_clues_apart(window, sheet, square, &clues[square]);
    }
    for (int square = 0; square < shape_squares(shape); square++) {
        const Cell *cell = window_square(window, square).cell;
        CellReading as_square = cell_reading_of(cell, shape.size);
        /* Where the clues stand apart, 12 in a square is pencil marks. */
        bool is_square =
            as_square.value || as_square.is_zero || (as_square.type == READ_AS_NOTES && apart >= shape.size);
        CageClue clue;
        CellReading rest;
        if (is_square || !read_clue(cell, shape.size, &clue, &rest))
            continue;
        add_clue(&clues[square], clue, false);
        reading->grid.squares[square] = rest.value;
        set_remove(&reading->unreadable, square);
    }
}
