#include "workbook/templates/game_draws.h"

/*
 * Draw number k is (x*x + game*k + INCREMENT) mod MODULUS, where x is the one before. That sum stays below 2^53, so
 * every program gets exactly the same draws.
 */
enum {
    MODULUS = 9999991,
    INCREMENT = 1234567,
    WARM_UP_DRAWS = 4, /* so that neighbouring games have drifted apart before any draw is used */
};

/* A key is its draw, centred on 0, with its own place in the last two digits so that no two are equal. */
enum { MIDDLE_DRAW = 5000000, ROOM_FOR_PLACE = 100 };

static const struct {
    const char *draws, *keys;
} labels[KEY_LISTS] = {
    /* TRANSLATORS: draws are random numbers. A band is a row of boxes, and a stack is a column of them. */
    [KEYS_BANDS] = {TR_LATER("Draws for bands"), TR_LATER("Sort keys for bands")},
    [KEYS_STACKS] = {TR_LATER("Draws for stacks"), TR_LATER("Sort keys for stacks")},
    [KEYS_ROWS] = {TR_LATER("Draws for rows"), TR_LATER("Sort keys for rows")},
    [KEYS_COLUMNS] = {TR_LATER("Draws for columns"), TR_LATER("Sort keys for columns")},
    [KEYS_DIGITS] = {TR_LATER("Draws for digits"), TR_LATER("Sort keys for digits")},
};

static const ShuffleStage stage_of_keys[KEY_LISTS] = {STAGE_BANDS, STAGE_STACKS, STAGE_ROWS, STAGE_COLUMNS,
                                                      STAGE_DIGITS};

typedef struct {
    const char *last; /* a reference to the draw before */
    int count;
} DrawSequence;

static int key_count(Shape shape, SortKeyList list) {
    if (list == KEYS_BANDS)
        return shape.size / shape.box_rows;
    return list == KEYS_STACKS ? shape.size / shape.box_columns : shape.size;
}

static void write_draws(GameTable *game, DrawSequence *sequence, int row, int count, const char *label) {
    const char *number = game_own_ref(game, GAME_ROW_NUMBER, 0);
    game_begin_row(game, row, count, label);
    for (int i = 0; i < count; i++) {
        sequence->count++;
        game_put_formula(game, row, i,
                         pool_printf(game->pool, "MOD(%s*%s+%s*%d+%d,%d)", sequence->last, sequence->last, number,
                                     sequence->count, INCREMENT, MODULUS));
        sequence->last = game_own_ref(game, row, i);
    }
}

/* Where the second half of the keys is the first negated and reversed, the order keeps the symmetry of a half turn. */
static const char *sort_key(const GameTable *game, SortKeyList list, int index) {
    const char *draw = game_own_ref(game, GAME_ROW_KEY_DRAWS + (int)list, index);
    const char *key = pool_printf(game->pool, "(%s-%d)*%d+%d", draw, MIDDLE_DRAW, ROOM_FOR_PLACE, index + 1);
    int opposite = key_count(game->shape, list) - 1 - index;
    if (!game->inputs->keeps_symmetry || list == KEYS_DIGITS || index < opposite)
        return key;
    const char *mirrored = "0";
    if (index != opposite)
        mirrored = pool_printf(game->pool, "-%s", game_own_ref(game, GAME_ROW_KEYS + (int)list, opposite));
    return pool_printf(game->pool, "IF(%s=1,%s,%s)", game_own_ref(game, GAME_ROW_SYMMETRY, 0), mirrored, key);
}

void game_write_draws(GameTable *game, int later) {
    const Words *words = game->sheet->writer->words;
    game_begin_row(game, GAME_ROW_NUMBER, 1, TR_CONTEXT(words, "control", "Game"));
    game_put_formula(
        game, GAME_ROW_NUMBER, 0,
        pool_printf(game->pool, "IFERROR(MOD(INT(%s)+%d,%d),%d)", game->inputs->game_number, later, MODULUS, later));
    if (game->inputs->keeps_symmetry) {
        game_begin_row(game, GAME_ROW_SYMMETRY, 1, TR_CONTEXT(words, "pattern of givens", "Symmetric"));
        game_put_formula(game, GAME_ROW_SYMMETRY, 0,
                         pool_printf(game->pool, "IF(%s,1,0)", game->inputs->keeps_symmetry));
    }
    DrawSequence sequence = {.last = game_own_ref(game, GAME_ROW_NUMBER, 0)};
    /* TRANSLATORS: draws are random numbers. */
    write_draws(game, &sequence, GAME_ROW_WARM_UP, WARM_UP_DRAWS, TR(words, "Draws thrown away"));
    write_draws(game, &sequence, GAME_ROW_CHOICES, GAME_CHOICES, TR(words, "Draws for puzzle, mirror, rotation"));
    for (SortKeyList list = 0; list < KEY_LISTS; list++) {
        if (!game_allows(game, stage_of_keys[list]))
            continue;
        int count = key_count(game->shape, list);
        write_draws(game, &sequence, GAME_ROW_KEY_DRAWS + (int)list, count, TR(words, labels[list].draws));
        game_begin_row(game, GAME_ROW_KEYS + (int)list, count, TR(words, labels[list].keys));
        for (int i = 0; i < count; i++)
            game_put_formula(game, GAME_ROW_KEYS + (int)list, i, sort_key(game, list, i));
    }
}

const char *game_key_rank(const GameTable *game, SortKeyList list, int index, int first, int count) {
    int row = GAME_ROW_KEYS + (int)list;
    return pool_printf(game->pool, "RANK(%s,%s,1)", game_own_ref(game, row, index),
                       game_own_refs(game, row, first, count));
}
