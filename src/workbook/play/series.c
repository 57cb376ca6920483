#include "workbook/play/series.h"

#include "workbook/play/concatenation.h"
#include "workbook/play/controls.h"
#include "workbook/play/status.h"

/* The rows of a sheet's helper column. Each sheet asks only the next and the first, however many there are. */
typedef enum {
    SERIES_PENDING, /* the name of the first sheet from this one on that is not done; or "" */
    SERIES_DONE_STATUS,
} SeriesFact;

static Address fact_cell(const PlaySheet *play, SeriesFact fact) {
    return address_plus(play->series_facts, (int)fact, 0);
}

void play_join_series(PlaySheet *play) {
    play->series_facts = play_take_helpers(play, 1);
    play->done_status = play_cell_ref(play, fact_cell(play, SERIES_DONE_STATUS));
}

static const char *pending_from(const PlaySheet *play, const PlaySheet *asker) {
    return canvas_cell_ref(play->sheet, fact_cell(play, SERIES_PENDING), asker->sheet);
}

static const char *done_status(const PlaySheet *play, const char *later, const char *any) {
    StringPool *pool = play->pool;
    /* TRANSLATORS: the first %s is "Done! Congratulations", perhaps with the time, and has no full stop. Then a sheet,
     * such as "Puzzle 2". */
    const char *go_on = play_done_status(play, TR(play->words, "%s. Now go on to %s"), concat_value(pool, later));
    /* TRANSLATORS: the first %s is "Done! Congratulations", perhaps with the time, and has no full stop. Then a sheet,
     * such as "Puzzle 2". */
    const char *go_back = play_done_status(play, TR(play->words, "%s. %s is not done yet"), concat_value(pool, any));
    /* TRANSLATORS: %s is "Done! Congratulations", perhaps with the time, and has no full stop. */
    const char *all_done = play_done_status(play, TR(play->words, "%s. All your puzzles are done"), "");
    return pool_printf(pool, "IF(%s<>\"\",%s,IF(%s<>\"\",%s,%s))", later, go_on, any, go_back, all_done);
}

void play_link_series(const PlaySheet *plays, guint count) {
    for (const PlaySheet *play = plays; play < plays + count; play++) {
        const char *later = play + 1 < plays + count ? pending_from(play + 1, play) : "\"\"";
        const char *is_passed = pool_printf(play->pool, "%s=1", play_solved_flag(play, play->sheet));
        if (play->is_closed)
            is_passed = pool_printf(play->pool, "OR(%s,%s)", play->is_closed, is_passed);
        play_put_helper(play, fact_cell(play, SERIES_PENDING),
                        pool_printf(play->pool, "IF(%s,%s,%s)", is_passed, later,
                                    concat_sentence(play->pool, "%s", play->sheet->name)));
        play_put_helper(play, fact_cell(play, SERIES_DONE_STATUS), done_status(play, later, pending_from(plays, play)));
    }
}

void play_add_link_to_next(PlaySheet *play, const PlaySheet *next) {
    /* TRANSLATORS: a link, which shrinks beyond about 20 letters. %s is such as "Puzzle 2". */
    const char *text = pool_printf(play->pool, TR(play->words, "Next: %s"), next->sheet->name);
    play_add_link(play, next->sheet, play_square(next, next->board, 0), text);
}
