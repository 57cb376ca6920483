/* Every INDEX here names its one row, which Gnumeric needs. */
#include "workbook/templates/game_shuffles.h"

#include "workbook/formula.h"
#include "workbook/templates/game_draws.h"

static const char *const offset_labels[STAGE_DIGITS][AXES] = {
    /* TRANSLATORS: offsets are numbers that say where each row, or column, of the grid is taken from. */
    [STAGE_BASE] = {TR_LATER("Row offsets at first"), TR_LATER("Column offsets at first")},
    [STAGE_BANDS] = {TR_LATER("Row offsets after bands"), TR_LATER("Column offsets after bands")},
    [STAGE_STACKS] = {TR_LATER("Row offsets after stacks"), TR_LATER("Column offsets after stacks")},
    [STAGE_MIRROR] = {TR_LATER("Row offsets after the mirror"), TR_LATER("Column offsets after the mirror")},
    [STAGE_ROTATION] = {TR_LATER("Row offsets after rotation"), TR_LATER("Column offsets after rotation")},
    [STAGE_ROWS] = {TR_LATER("Row offsets after rows"), TR_LATER("Column offsets after rows")},
    [STAGE_COLUMNS] = {TR_LATER("Row offsets after columns"), TR_LATER("Column offsets after columns")},
};

/* The digits move no square, so that stage shares the offsets of the one before. */
static int offsets_row(ShuffleStage stage, Axis axis) {
    return GAME_ROW_OFFSETS + AXES * (int)MIN(stage, STAGE_COLUMNS) + (int)axis;
}

const char *game_offset_ref(const GameTable *game, ShuffleStage stage, Axis axis, int line) {
    return game_own_ref(game, offsets_row(stage, axis), line);
}

/* ROW() counts where a number would not, so that the formula for the square below is this one filled down. */
const char *game_place(const GameTable *game, ShuffleStage stage, int square, const CanvasSheet *from) {
    int size = game->shape.size;
    return pool_printf(game->pool, "INDEX(%s,1,ROW(%s!$A%d))+%s",
                       game_cells_ref(game, offsets_row(stage, DOWN), 0, size, from),
                       game->inputs->banks.sheet->quoted_name, square / size + 1,
                       game_cell_ref(game, offsets_row(stage, ACROSS), square % size, from));
}

/* An offset as it was before a stage, and the whole list of them. */
static const char *offset_before(const GameTable *game, ShuffleStage stage, Axis axis, int line) {
    return game_offset_ref(game, stage - 1, axis, line);
}

static const char *offsets_before(const GameTable *game, ShuffleStage stage, Axis axis) {
    return game_own_refs(game, offsets_row(stage - 1, axis), 0, game->shape.size);
}

static int lines_per_box(const GameTable *game, Axis axis) {
    return axis == DOWN ? game->shape.box_rows : game->shape.box_columns;
}

/* Whole bands, or stacks, change places. */
static const char *with_boxes_shuffled(const GameTable *game, ShuffleStage stage, Axis axis, int line) {
    int box = lines_per_box(game, axis);
    SortKeyList keys = axis == DOWN ? KEYS_BANDS : KEYS_STACKS;
    const char *rank = game_key_rank(game, keys, line / box, 0, game->shape.size / box);
    return pool_printf(game->pool, "INDEX(%s,1,(%s-1)*%d+%d)", offsets_before(game, stage, axis), rank, box,
                       line % box + 1);
}

/* Lines change places within their band or stack. */
static const char *with_lines_shuffled(const GameTable *game, ShuffleStage stage, Axis axis, int line) {
    int box = lines_per_box(game, axis);
    int first = line - line % box;
    SortKeyList keys = axis == DOWN ? KEYS_ROWS : KEYS_COLUMNS;
    return pool_printf(game->pool, "INDEX(%s,1,%d+%s)", offsets_before(game, stage, axis), first,
                       game_key_rank(game, keys, line, first, box));
}

static const char *mirrored(const GameTable *game, int column) {
    int opposite = game->shape.size - 1 - column;
    return pool_printf(game->pool, "IF(MOD(%s,2)=1,%s,%s)", game_own_ref(game, GAME_ROW_CHOICES, CHOICE_MIRROR),
                       offset_before(game, STAGE_MIRROR, ACROSS, opposite),
                       offset_before(game, STAGE_MIRROR, ACROSS, column));
}

/* From 0 to 3. Boxes that are not square allow only half turns. */
static const char *quarter_turns(const GameTable *game) {
    const char *draw = game_own_ref(game, GAME_ROW_CHOICES, CHOICE_ROTATION);
    if (game->shape.box_rows == game->shape.box_columns)
        return pool_printf(game->pool, "MOD(%s,4)", draw);
    return pool_printf(game->pool, "2*MOD(%s,2)", draw);
}

static const char *rotated(const GameTable *game, Axis axis, int line) {
    int opposite = game->shape.size - 1 - line;
    Axis other_axis = axis == DOWN ? ACROSS : DOWN;
    int after_one_quarter = axis == DOWN ? line : opposite;
    int after_three_quarters = axis == DOWN ? opposite : line;
    return pool_printf(game->pool, "CHOOSE(%s+1,%s,%s,%s,%s)", quarter_turns(game),
                       offset_before(game, STAGE_ROTATION, axis, line),
                       offset_before(game, STAGE_ROTATION, other_axis, after_one_quarter),
                       offset_before(game, STAGE_ROTATION, axis, opposite),
                       offset_before(game, STAGE_ROTATION, other_axis, after_three_quarters));
}

/* What a stage makes of a line's offset, or NULL if it leaves that axis alone or is not allowed. */
static const char *shuffled_offset(const GameTable *game, ShuffleStage stage, Axis axis, int line) {
    ShuffleStage stage_of_boxes = axis == DOWN ? STAGE_BANDS : STAGE_STACKS;
    ShuffleStage stage_of_lines = axis == DOWN ? STAGE_ROWS : STAGE_COLUMNS;
    if (!game_allows(game, stage))
        return NULL;
    if (stage == stage_of_boxes)
        return with_boxes_shuffled(game, stage, axis, line);
    if (stage == stage_of_lines)
        return with_lines_shuffled(game, stage, axis, line);
    if (stage == STAGE_MIRROR && axis == ACROSS)
        return mirrored(game, line);
    return stage == STAGE_ROTATION ? rotated(game, axis, line) : NULL;
}

/* `shuffled`, unless it is NULL or the stage is switched off. */
static const char *if_stage_applies(const GameTable *game, ShuffleStage stage, const char *shuffled,
                                    const char *unchanged) {
    if (!shuffled)
        return unchanged;
    const char *is_on = game->inputs->stage_is_on[stage];
    return is_on ? pool_printf(game->pool, "IF(%s,%s,%s)", is_on, shuffled, unchanged) : shuffled;
}

static void write_offsets(GameTable *game, ShuffleStage stage, Axis axis) {
    int row = offsets_row(stage, axis);
    if (!game->is_shown && stage > STAGE_BASE && !shuffled_offset(game, stage, axis, 0)) {
        game->starts[row] = game->starts[offsets_row(stage - 1, axis)];
        return;
    }
    game_begin_row(game, row, game->shape.size, TR(game->sheet->writer->words, offset_labels[stage][axis]));
    for (int line = 0; line < game->shape.size; line++) {
        if (stage == STAGE_BASE) {
            game_put_number(game, row, line, axis == DOWN ? line * game->shape.size : line + 1);
        } else {
            const char *shuffled = shuffled_offset(game, stage, axis, line);
            game_put_formula(game, row, line,
                             if_stage_applies(game, stage, shuffled, offset_before(game, stage, axis, line)));
        }
    }
}

const char *game_symbol(const GameTable *game, int value) {
    const Symbols *symbols = symbols_usual(game->shape);
    return symbols_number(symbols, value) ? symbols->text[value] : formula_quoted(game->pool, symbols->text[value]);
}

/* Each value becomes what its squares show. */
static void write_relabelling(GameTable *game) {
    int values = shape_values(game->shape);
    game_begin_row(game, GAME_ROW_RELABELLING, values, TR(game->sheet->writer->words, "What each digit becomes"));
    for (int i = 0; i < values; i++) {
        const char *shuffled = game_allows(game, STAGE_DIGITS) ? game_key_rank(game, KEYS_DIGITS, i, 0, values) : NULL;
        game_put_formula(game, GAME_ROW_RELABELLING, i,
                         if_stage_applies(game, STAGE_DIGITS, shuffled, game_symbol(game, i + 1)));
    }
}

void game_write_shuffles(GameTable *game) {
    write_relabelling(game);
    for (ShuffleStage stage = STAGE_BASE; stage < STAGE_DIGITS; stage++) {
        write_offsets(game, stage, DOWN);
        write_offsets(game, stage, ACROSS);
    }
}
