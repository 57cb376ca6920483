/*
 * No stage copies a grid. Each keeps two lists, one for the rows and one for the columns, such that square (r, c) is
 * character rows[r] + columns[c] of the bank's line. A shuffle only reorders those lists, and a quarter turn swaps
 * them.
 */
#include "workbook/templates/deal.h"

#include "engine/kinds.h"
#include "model/drawing.h"
#include "model/palette.h"
#include "model/placement.h"

#define FORMULA(...) pool_printf(deal->page->pool, __VA_ARGS__)

/* x*x + game*k stays below 2^53, so every program gets exactly the same draws. */
#define MODULUS "9999991"

typedef enum {
    ROW_GAME,
    ROW_WARM_UP,
    ROW_CHOICES,
    ROW_DRAWS,                /* one for each KeyList */
    ROW_KEYS = ROW_DRAWS + 5, /* likewise */
    ROW_PUZZLE = ROW_KEYS + 5,
    ROW_SOLUTION,
    ROW_CLUES,
    ROW_RELABELLING,
    ROW_OFFSETS, /* two for each Stage before the digits */
} Row;

typedef enum { KEYS_BANDS, KEYS_STACKS, KEYS_ROWS, KEYS_COLUMNS, KEYS_DIGITS, KEY_LISTS } KeyList;
typedef enum { CHOICE_PUZZLE, CHOICE_MIRROR, CHOICE_ROTATION, CHOICES } Choice;

enum { WARM_UP_DRAWS = 4 };

static const CellFormat plain = {.highlight.ink = INK_MUTED, .size = 7, .alignment = ALIGN_CENTRE, .shrinks = true};

static const char *cell(const Deal *deal, int row, int index, const Page *from) {
    return page_cell(deal->page, address_plus(deal->corner, row, index), from);
}

static const char *own(const Deal *deal, int row, int index) {
    return cell(deal, row, index, deal->page);
}

static const char *span(const Deal *deal, int row, int first, int count, const Page *from) {
    return page_range(deal->page, range_at(address_plus(deal->corner, row, first), 1, count), from);
}

static void put(const Deal *deal, int row, int index, const char *formula) {
    page_formula(deal->page, address_plus(deal->corner, row, index), formula, plain);
}

static void label(const Deal *deal, int row, const char *text) {
    page_text(deal->page, address_plus(deal->corner, row, -1), text,
              (CellFormat){.highlight.ink = INK_MUTED, .size = 8});
}

static int key_count(Shape shape, KeyList list) {
    return list == KEYS_BANDS    ? shape.size / shape.box_rows
           : list == KEYS_STACKS ? shape.size / shape.box_columns
                                 : shape.size;
}

static void write_draws(const Deal *deal) {
    const char *game = own(deal, ROW_GAME, 0);
    const char *last = game;
    int factor = 1;
    for (int row = ROW_WARM_UP; row < ROW_KEYS; row++) {
        int count = row == ROW_WARM_UP   ? WARM_UP_DRAWS
                    : row == ROW_CHOICES ? CHOICES
                                         : key_count(deal->dealer->shape, (KeyList)(row - ROW_DRAWS));
        for (int i = 0; i < count; i++) {
            put(deal, row, i, FORMULA("MOD(%s*%s+%s*%d+1234567," MODULUS ")", last, last, game, factor++));
            last = own(deal, row, i);
        }
    }
}

/* Lines are put in the order of their keys. Keys that are negated mirror images give an order that keeps a half turn.
 */
static void write_keys(const Deal *deal, KeyList list) {
    static const char *const names[KEY_LISTS] = {"bands", "stacks", "rows", "columns", "digits"};
    int count = key_count(deal->dealer->shape, list);
    label(deal, ROW_DRAWS + (int)list, FORMULA("Draws for %s", names[list]));
    label(deal, ROW_KEYS + (int)list, FORMULA("Sort keys for %s", names[list]));
    for (int i = 0; i < count; i++) {
        const char *key = FORMULA("(%s-5000000)*100+%d", own(deal, ROW_DRAWS + (int)list, i), i + 1);
        const char *mirrored =
            2 * i + 1 == count ? "0" : FORMULA("-%s", own(deal, ROW_KEYS + (int)list, count - 1 - i));
        if (deal->dealer->keeps_symmetry && list != KEYS_DIGITS && 2 * i + 1 >= count)
            key = FORMULA("IF(%s,%s,%s)", deal->dealer->keeps_symmetry, mirrored, key);
        put(deal, ROW_KEYS + (int)list, i, key);
    }
}

static const char *rank(const Deal *deal, KeyList list, int index, int first, int count) {
    return FORMULA("RANK(%s,%s,1)", own(deal, ROW_KEYS + (int)list, index),
                   span(deal, ROW_KEYS + (int)list, first, count, deal->page));
}

static int offsets_row(Stage stage, Axis axis) {
    return ROW_OFFSETS + 2 * (int)MIN(stage, STAGE_COLUMNS) + (int)axis;
}

/* What a stage makes of entry `i` of one list, or NULL if it leaves that list alone. Gnumeric's INDEX needs the row. */
static const char *shuffled_offset(const Deal *deal, Stage stage, Axis axis, int i) {
    Shape shape = deal->dealer->shape;
    int box = axis == DOWN ? shape.box_rows : shape.box_columns;
    int last = shape.size - 1;
    int before = offsets_row((Stage)(stage - 1), axis);
    int other = offsets_row((Stage)(stage - 1), axis == DOWN ? ACROSS : DOWN);
    const char *list = span(deal, before, 0, shape.size, deal->page);
    if (stage == (axis == DOWN ? STAGE_BANDS : STAGE_STACKS))
        return FORMULA("INDEX(%s,1,(%s-1)*%d+%d)", list,
                       rank(deal, axis == DOWN ? KEYS_BANDS : KEYS_STACKS, i / box, 0, shape.size / box), box,
                       i % box + 1);
    if (stage == (axis == DOWN ? STAGE_ROWS : STAGE_COLUMNS))
        return FORMULA("INDEX(%s,1,%d+%s)", list, i - i % box,
                       rank(deal, axis == DOWN ? KEYS_ROWS : KEYS_COLUMNS, i, i - i % box, box));
    if (stage == STAGE_MIRROR && axis == ACROSS)
        return FORMULA("IF(MOD(%s,2)=1,%s,%s)", own(deal, ROW_CHOICES, CHOICE_MIRROR), own(deal, before, last - i),
                       own(deal, before, i));
    if (stage != STAGE_ROTATION)
        return NULL;
    const char *draw = own(deal, ROW_CHOICES, CHOICE_ROTATION);
    const char *quarters =
        shape.box_rows == shape.box_columns ? FORMULA("MOD(%s,4)", draw) : FORMULA("2*MOD(%s,2)", draw);
    return FORMULA("CHOOSE(%s+1,%s,%s,%s,%s)", quarters, own(deal, before, i),
                   own(deal, other, axis == DOWN ? i : last - i), own(deal, before, last - i),
                   own(deal, other, axis == DOWN ? last - i : i));
}

static const char *if_on(const Deal *deal, Stage stage, const char *on, const char *off) {
    static const unsigned moves[STAGES] = {0,           MOVE_BANDS, MOVE_STACKS,  MOVE_MIRROR,
                                           MOVE_ROTATE, MOVE_ROWS,  MOVE_COLUMNS, MOVE_DIGITS};
    const char *is_on = deal->dealer->switches[stage];
    return !on || !(kind_by_id((KindId)deal->dealer->shape.kind)->moves & moves[stage]) ? off
           : is_on ? FORMULA("IF(%s,%s,%s)", is_on, on, off)
                   : on;
}

static void write_offsets(const Deal *deal, Stage stage, Axis axis) {
    static const char *const names[STAGES] = {"at first",       "after bands", "after stacks", "after the mirror",
                                              "after rotation", "after rows",  "after columns"};
    int size = deal->dealer->shape.size;
    label(deal, offsets_row(stage, axis), FORMULA("%s offsets %s", axis == DOWN ? "Row" : "Column", names[stage]));
    for (int i = 0; i < size; i++) {
        if (stage == STAGE_BASE)
            page_number(deal->page, address_plus(deal->corner, offsets_row(stage, axis), i),
                        axis == DOWN ? i * size : i + 1, plain);
        else
            put(deal, offsets_row(stage, axis), i,
                if_on(deal, stage, shuffled_offset(deal, stage, axis, i),
                      own(deal, offsets_row((Stage)(stage - 1), axis), i)));
    }
}

static void write_pick(const Deal *deal) {
    const Dealer *dealer = deal->dealer;
    static const char *const names[] = {"Puzzle from the bank", "Its solution", "Its clues"};
    for (int column = 0; column < (drawing_margin(dealer->shape) ? 3 : 2); column++) {
        const char *lines =
            page_range(dealer->bank_page, range_at((Address){0, column}, dealer->bank_rows, 1), deal->page);
        label(deal, ROW_PUZZLE + column, names[column]);
        page_formula(deal->page, address_plus(deal->corner, ROW_PUZZLE + column, 0),
                     FORMULA("INDEX(%s,(%s)*%d+MOD(%s,%d)+1)", lines, dealer->bank, BANK_DEPTH,
                             own(deal, ROW_CHOICES, CHOICE_PUZZLE), BANK_DEPTH),
                     (CellFormat){.highlight.ink = INK_MUTED, .size = 7});
    }
}

Deal deal_write(const Dealer *dealer, Page *page, Address corner, int later) {
    Deal whole = {dealer, page, corner};
    const Deal *deal = &whole;
    int size = dealer->shape.size;
    label(deal, ROW_GAME, "Game");
    label(deal, ROW_WARM_UP, "Draws thrown away");
    label(deal, ROW_CHOICES, "Draws for puzzle, mirror, rotation");
    label(deal, ROW_RELABELLING, "What each digit becomes");
    put(deal, ROW_GAME, 0, FORMULA("IFERROR(MOD(INT(%s)+%d," MODULUS "),%d)", dealer->game, later, later));
    write_draws(deal);
    write_pick(deal);
    for (KeyList list = 0; list < KEY_LISTS; list++)
        write_keys(deal, list);
    for (int i = 0; i < size; i++)
        put(deal, ROW_RELABELLING, i,
            if_on(deal, STAGE_DIGITS, rank(deal, KEYS_DIGITS, i, 0, size), FORMULA("%d", i + 1)));
    for (Stage stage = STAGE_BASE; stage < STAGE_DIGITS; stage++) {
        write_offsets(deal, stage, DOWN);
        write_offsets(deal, stage, ACROSS);
    }
    return whole;
}

static const char *character(const Deal *deal, Row line, Stage stage, int square, const Page *from) {
    int size = deal->dealer->shape.size;
    return FORMULA("MID(%s,%s+%s,1)", cell(deal, (int)line, 0, from),
                   cell(deal, offsets_row(stage, DOWN), square / size, from),
                   cell(deal, offsets_row(stage, ACROSS), square % size, from));
}

const char *deal_game(const Deal *deal, const Page *from) {
    return cell(deal, ROW_GAME, 0, from);
}

const char *deal_value(const Deal *deal, Stage stage, int square, const Page *from) {
    const char *value = FORMULA("FIND(%s,\"123456789\")", character(deal, ROW_SOLUTION, stage, square, from));
    Shape shape = deal->dealer->shape;
    if (shape.blocks)
        return FORMULA("IF(%s=%d,\"#\",%s)", value, shape_block(shape), value);
    return stage == STAGE_DIGITS ? FORMULA("INDEX(%s,1,%s)", span(deal, ROW_RELABELLING, 0, shape.size, from), value)
                                 : value;
}

/* An offset into the bank's rows is a multiple of the size; one into its columns counts from 1. A quarter turn swaps
 * them. */
const char *deal_clue(const Deal *deal, int line, const Page *from) {
    int size = deal->dealer->shape.size;
    const char *offset = cell(deal, offsets_row(STAGE_DIGITS, line < size ? DOWN : ACROSS), line % size, from);
    const char *source = FORMULA("IF(MOD(%s,2)=%d,%s/%d,%d+%s)", cell(deal, ROW_CHOICES, CHOICE_ROTATION, from),
                                 line >= size, offset, size, size - 1, offset);
    return FORMULA("IFERROR(MID(%s,2*%s+1,2)*1,\"\")", cell(deal, ROW_CLUES, 0, from), source);
}

const char *deal_is_given(const Deal *deal, Stage stage, int square, const Page *from) {
    return FORMULA("%s<>\".\"", character(deal, ROW_PUZZLE, stage, square, from));
}

Page *deal_add_bank(Canvas *canvas, const Stock *stock, Dealer *dealer) {
    Page *page = canvas_add_page(canvas, "Bank");
    worksheet_hide(page->sheet);
    dealer->shape = stock->shape;
    dealer->bank_page = page;
    dealer->bank_rows = (int)stock->puzzles->len;
    for (guint i = 0; i < stock->puzzles->len; i++) {
        const Analysis *puzzle = &g_array_index(stock->puzzles, Analysis, i);
        for (int column = 0; column < 2; column++) {
            char line[MAX_LINE] = "";
            for (int square = 0; square < shape_squares(stock->shape); square++)
                line[square] = value_to_char((column ? &puzzle->solution : &puzzle->givens)->squares[square]);
            page_text(page, (Address){(int)i, column}, line, PLAIN_FORMAT);
        }
        const char *clues = "";
        for (int line = 0; line < 2 * stock->shape.size * drawing_margin(stock->shape); line++)
            clues = pool_printf(page->pool, grid_clue(&puzzle->givens, line) == NO_CLUE ? "%s??" : "%s%02d", clues,
                                grid_clue(&puzzle->givens, line));
        if (*clues)
            page_text(page, (Address){(int)i, 2}, clues, PLAIN_FORMAT);
    }
    return page;
}
