#include "workbook/play/play_book.h"

#include "report/terms.h"
#include "workbook/board.h"
#include "workbook/legal_text.h"
#include "workbook/play/controls.h"
#include "workbook/play/index_sheet.h"
#include "workbook/play/play.h"
#include "workbook/play/series.h"

static void set_paper(const CanvasSheet *sheet, const BookOptions *options) {
    worksheet_set_paper(sheet->worksheet, (uint8_t)paper_for_workbook(options->paper).code);
}

/* The game of the book's puzzle at this place: a puzzle that stands twice has its first game first. May be NULL. */
static const Game *game_at(const GArray *puzzles, int place, const GArray *games) {
    const Grid *givens = &g_array_index(puzzles, Analysis, place).givens;
    int earlier = 0;
    for (int i = 0; i < place; i++)
        earlier += grid_equal(&g_array_index(puzzles, Analysis, i).givens, givens);
    for (guint i = 0; games && i < games->len; i++) {
        const Game *game = &g_array_index(games, Game, i);
        if (grid_equal(&game->givens, givens) && !earlier--)
            return game;
    }
    return NULL;
}

static void add_puzzle(PlaySheet *play, CanvasSheet *index_sheet, const GArray *puzzles, int position,
                       const BookOptions *options) {
    const Analysis *puzzle = &g_array_index(puzzles, Analysis, position);
    int number = options->start_number + position;
    const char *level = level_title(options->words, puzzle->grade.level);
    /* TRANSLATORS: also a sheet's name: 31 characters at most, and none of \ / [ ] : * ? ! */
    const char *wording = pool_printf(index_sheet->pool, TR(options->words, "Puzzle %d"), number);
    g_autofree char *legal = legal_sheet_name(wording, LONGEST_SHEET_NAME);
    g_autofree char *name = board_numbered_label(number, legal);
    /* TRANSLATORS: a puzzle's number, and its level. In Arabic use a hyphen: LibreOffice may garble a line with a
     * middle dot. */
    const char *title = pool_printf(index_sheet->pool, TR(options->words, "Puzzle %d · %s"), number, level);
    const Game *game = game_at(puzzles, position, options->games);
    PlayStyle style = {.shape = puzzle->givens.shape,
                       .symbols = book_symbols(options, puzzle->givens.shape),
                       .most_help = options->has_answers ? HELP_WRONG : HELP_HINTS,
                       .givens = &puzzle->givens,
                       .solution = &puzzle->solution,
                       .position = game ? &game->position : NULL,
                       .has_local_names = puzzles->len > 1};
    play_begin(play, canvas_add_sheet(index_sheet->canvas, name), style, title);
    if (puzzles->len > 1)
        play_join_series(play);
    play_finish(play);
    set_paper(play->sheet, options);
    index_sheet_add_entry(index_sheet, position, play, level);
}

/* The last leads round to the first, for a player who began further on. */
static void link_sheets(PlaySheet *plays, int count, const CanvasSheet *index_sheet) {
    if (count > 1)
        play_link_series(plays, (guint)count);
    for (int position = 0; position < count; position++) {
        PlaySheet *play = &plays[position];
        if (count > 1)
            play_add_link_to_next(play, &plays[(position + 1) % count]);
        /* TRANSLATORS: a link to the sheet "Index". It shrinks beyond about 20 letters. */
        play_add_link(play, index_sheet, index_sheet_entry(position), TR(play->words, "Back to the index"));
    }
}

bool play_book_write(const GArray *puzzles, const BookOptions *options, AtomicFile *output, GError **error) {
    Canvas *canvas = canvas_begin(output, options->words, options->seed);
    int count = (int)puzzles->len;
    CanvasSheet *index_sheet = index_sheet_add(canvas, options->title, count);
    set_paper(index_sheet, options);
    g_autofree PlaySheet *plays = g_new(PlaySheet, puzzles->len);
    for (int position = 0; position < count; position++)
        add_puzzle(&plays[position], index_sheet, puzzles, position, options);
    link_sheets(plays, count, index_sheet);
    return canvas_finish(canvas, error);
}
