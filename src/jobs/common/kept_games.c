#include "jobs/common/kept_games.h"

#include "report/findings.h"
#include "report/names.h"

typedef struct {
    const Sheet *sheet;
    Placement placement;
} PuzzlePlace;

void kept_games_init(KeptGames *kept, Job *job) {
    *kept = (KeptGames){.job = job,
                        .games = g_array_new(FALSE, FALSE, sizeof(Game)),
                        .file_places = g_array_new(FALSE, FALSE, sizeof(PuzzlePlace))};
}

void kept_games_clear(KeptGames *kept) {
    g_clear_pointer(&kept->games, g_array_unref);
    g_clear_pointer(&kept->file_places, g_array_unref);
}

/* A finished grid beside a puzzle is its printed answer, unless it stands where the puzzle is played. */
static bool holds_entries(const LocatedGrid *located) {
    return located->of && (located->role == ROLE_ENTRY || located->is_named_position || located->of->board == located);
}

bool kept_games_is_text_entry(const LocatedGrid *located) {
    return !located->sheet && holds_entries(located);
}

void kept_games_begin_file(KeptGames *kept) {
    g_array_set_size(kept->file_places, 0);
}

void kept_games_add_puzzle(KeptGames *kept, const InputGrid *puzzle) {
    const LocatedGrid *located = &puzzle->located;
    Game game = {.givens = located->givens, .position = located_position(located)};
    PuzzlePlace place = {.sheet = located->sheet, .placement = located->placement};
    g_array_append_val(kept->games, game);
    g_array_append_val(kept->file_places, place);
}

static void keep_entries(const KeptGames *kept, Game *game, const InputGrid *entry) {
    const LocatedGrid *located = &entry->located;
    Grid position = located_position(located);
    if (set_count(&located->unreadable)) {
        g_autofree char *squares = square_list(message_words(), located, &located->unreadable, MOST_NAMED_SQUARES);
        input_grid_say(kept->job, entry, SHEETDOKU_NOTE_CHOICE, NULL,
                       /* TRANSLATORS: a square, or a list of squares. */
                       MSG_PLURAL("%s cannot be read, and so was not kept.", "%s cannot be read, and so was not kept.",
                                  set_count(&located->unreadable)),
                       squares);
    }
    if (grid_equal(&game->position, &game->givens))
        game->position = position;
    else if (!grid_equal(&position, &game->givens) && !grid_equal(&position, &game->position))
        input_grid_say(kept->job, entry, SHEETDOKU_NOTE_CHOICE, "entry",
                       "its puzzle has other entries too, which were kept in place of these.");
}

void kept_games_add_text_entry(KeptGames *kept, const InputGrid *entry) {
    if (!kept->file_places->len)
        return;
    Game *last = &g_array_index(kept->games, Game, kept->games->len - 1);
    if (grid_equal(&last->givens, &entry->located.givens))
        keep_entries(kept, last, entry);
}

/* NULL if the puzzle was left out of the book. */
static Game *game_of(const KeptGames *kept, const LocatedGrid *puzzle) {
    guint first = kept->games->len - kept->file_places->len;
    for (guint i = 0; i < kept->file_places->len; i++) {
        const PuzzlePlace *place = &g_array_index(kept->file_places, PuzzlePlace, i);
        if (place->sheet == puzzle->sheet && placement_equal(&place->placement, &puzzle->placement))
            return &g_array_index(kept->games, Game, first + i);
    }
    return NULL;
}

void kept_games_add_table_entries(KeptGames *kept, const char *file, const Source *source) {
    for (guint i = 0; source->grids && i < source->grids->len; i++) {
        const LocatedGrid *located = source->grids->pdata[i];
        Game *game = holds_entries(located) ? game_of(kept, located->of) : NULL;
        if (game)
            keep_entries(kept, game, &(InputGrid){.file = file, .located = *located});
    }
}
