#include "workbook/play/series.h"

#include "workbook/play/concatenation.h"
#include "workbook/play/controls.h"
#include "workbook/play/status.h"

/* The rows of a sheet's helper column. Each sheet asks only the next and the first, however many there are. */
typedef enum {
    SERIES_PENDING, /* the name of the first sheet from this one on that is not done; or "" */
    SERIES_REMARK,
} SeriesFact;

static Address fact_cell(const PlaySheet *play, SeriesFact fact) {
    return address_plus(play->series_facts, (int)fact, 0);
}

void play_join_series(PlaySheet *play) {
    play->series_facts = play_take_helpers(play, 1);
    play->done_remark = play_cell_ref(play, fact_cell(play, SERIES_REMARK));
}

static const char *pending_from(const PlaySheet *play, const PlaySheet *asker) {
    return canvas_cell_ref(play->sheet, fact_cell(play, SERIES_PENDING), asker->sheet);
}

static const char *remark(const PlaySheet *play, const char *later, const char *any) {
    StringPool *pool = play->pool;
    /* TRANSLATORS: follows "Done! Congratulations", and begins by ending that sentence. %s is such as "Puzzle 2". */
    const char *go_on = concat_sentence(pool, TR(play->words, ". Now go on to %s"), concat_value(pool, later));
    /* TRANSLATORS: follows "Done! Congratulations", and begins by ending that sentence. %s is such as "Puzzle 2". */
    const char *go_back = concat_sentence(pool, TR(play->words, ". %s is not done yet"), concat_value(pool, any));
    /* TRANSLATORS: follows "Done! Congratulations", and begins by ending that sentence. */
    const char *all_done = concat_sentence(pool, "%s", TR(play->words, ". All your puzzles are done"));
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
        play_put_helper(play, fact_cell(play, SERIES_REMARK), remark(play, later, pending_from(plays, play)));
    }
}

void play_add_link_to_next(PlaySheet *play, const PlaySheet *next) {
    /* TRANSLATORS: a link. %s is such as "Puzzle 2". */
    const char *text = pool_printf(play->pool, TR(play->words, "Next: %s"), next->sheet->name);
    play_add_link(play, next->sheet, play_square(next, next->board, 0), text);
}

const char *play_status_without_series(const PlaySheet *play, const CanvasSheet *from) {
    const char *status = canvas_cell_ref(play->sheet, range_corner(play->status), from);
    if (!play->done_remark)
        return status;
    return pool_printf(play->pool, "SUBSTITUTE(%s,%s,\"\")", status,
                       canvas_cell_ref(play->sheet, fact_cell(play, SERIES_REMARK), from));
}
