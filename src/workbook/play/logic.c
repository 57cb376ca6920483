#include "workbook/play/logic.h"

#include "workbook/play/candidates.h"
#include "workbook/play/codes.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/marks.h"
#include "workbook/play/spellings.h"
#include "workbook/play/units.h"

/* A row under all that a play sheet has. */
enum { EMPTY_ROW = 199 };

static const char *codes_of_unit(const PlaySheet *play, int unit) {
    g_autoptr(GString) joined = g_string_new("");
    for (int position = 0; position < play->size; position++)
        concat_add(joined, "%s", play_square_ref(play, play->codes, play_unit_square(play, unit, position)));
    return g_string_chunk_insert(play->pool, joined->str);
}

/* Fixed givens need no formula, of which a pupil's workbook would have hundreds more. */
static void write_given_tag(const PlaySheet *play, int square) {
    Address cell = play_square(play, play->given_tags, square);
    if (!play->style.givens)
        play_put_helper(play, cell, play_tag_in(play, play_square_ref(play, play->givens, square)));
    else if (play->style.givens->squares[square])
        canvas_put_text(play->sheet, cell, play_tag_of(play, play->style.givens->squares[square]), PLAIN_FORMAT);
}

const char *play_given_code(const PlaySheet *play, int square) {
    return pool_printf(play->pool, "LEFT(%s,1)", play_square_ref(play, play->given_tags, square));
}

/*
 * A square of the board. Cutting an entry and pasting it elsewhere would drag a reference to it along for good, and
 * cutting a corner or an edge one to the board. So it is counted out along its row, in a range that ends in locked
 * cells.
 */
static const char *board_square(const PlaySheet *play, int square) {
    Address cell = play_square(play, play->board, square);
    Range row = {.top = cell.row, .bottom = cell.row, .right = play->missing_column - 1};
    /* Unlike a number, a cell of its column stays right when columns are inserted. */
    A1 in_column = address_reference((Address){EMPTY_ROW, cell.column}, FIXED_ROW);
    return pool_printf(play->pool, "INDEX(%s,1,COLUMN(%s))", range_reference(row, FIXED_COLUMN).text, in_column.text);
}

static const char *code_in(const PlaySheet *play, int square) {
    const char *typed = play_square_ref(play, play->typed, square);
    return pool_printf(play->pool, "IF(%s>0,%s,%s)", typed, code_of_expression(play, typed),
                       play_given_code(play, square));
}

/* The condition that a square's code stands too often in one of its units. */
static const char *is_repeated(const PlaySheet *play, int square, const char *code) {
    Shape shape = play->style.shape;
    const char *in_all = codes_count(play, play_units_of_square(play, square, FACT_HELD, "&"), code);
    const char *repeats = pool_printf(play->pool, "%s>%d", in_all, play->rules.units_of_square[square]);
    if (!shape.blocks)
        return repeats;
    /* A surplus of blocks in one line could be hidden by a lack of them in the other. */
    return pool_printf(play->pool, "IF(%s=%s,MAX(%s)>%d,%s)", code, code_of_value(play, shape_block(shape)),
                       play_units_of_square(play, square, FACT_BLOCKS, ","), shape.blocks, repeats);
}

static const char *conflict_flag(const PlaySheet *play, int square) {
    const char *code = play_square_ref(play, play->codes, square);
    return pool_printf(play->pool, "IF(%s=\"\",0,IF(OR(%s%s),1,0))", code, is_repeated(play, square, code),
                       play_mark_conflicts(play, square));
}

static void write_square(const PlaySheet *play, int square) {
    write_given_tag(play, square);
    play_put_helper(play, play_square(play, play->entries, square), play_entry_in(play, board_square(play, square)));
    play_put_helper(play, play_square(play, play->typed, square),
                    play_value_of_entry(play, play_square_ref(play, play->entries, square)));
    play_put_helper(play, play_square(play, play->codes, square), code_in(play, square));
    play_put_helper(play, play_square(play, play->conflicts, square), conflict_flag(play, square));
}

static void write_unit(const PlaySheet *play, int unit) {
    Shape shape = play->style.shape;
    play_put_helper(play, play_unit_cell(play, unit, FACT_HELD), codes_of_unit(play, unit));
    if (shape.blocks)
        play_put_helper(
            play, play_unit_cell(play, unit, FACT_BLOCKS),
            codes_count(play, play_unit_ref(play, unit, FACT_HELD), code_of_value(play, shape_block(shape))));
}

void play_write_logic(PlaySheet *play) {
    play->entries = play_take_grid(play);
    play->typed = play_take_grid(play);
    play->codes = play_take_grid(play);
    play->conflicts = play_take_grid(play);
    play->unit_table = play_take_helpers(play, UNIT_FACTS);
    if (play_has_cages_or_signs(play))
        play_write_marks(play);
    for (int unit = 0; unit < play_unit_count(play); unit++)
        write_unit(play, unit);
    for (int square = 0; square < play->squares; square++)
        write_square(play, square);
    play_write_candidates(play);
}
