#include "workbook/play/timer.h"

#include "model/palette.h"
#include "workbook/formula.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/controls.h"

#include <string.h>

enum { SECONDS_PER_DAY = 86400, SECONDS_PER_HOUR = 3600, CLOCK_LENGTH = sizeof "12:34:56" - 1 };

/* The rows of the timer's helper column. */
typedef enum { TIMER_NOW, TIMER_CHOICE, TIMER_START, TIMER_FINISH, TIMER_CONGRATULATIONS } TimerRow;

static const char *two_digits(const PlaySheet *play, const char *number) {
    return pool_printf(play->pool, "MID(100+%s,2,2)", number);
}

/* TEXT's codes for hours and minutes differ by language. */
static const char *clock_text(const PlaySheet *play, const char *now) {
    StringPool *pool = play->pool;
    const char *seconds = pool_printf(pool, "INT(MOD(%s,1)*%d)", now, SECONDS_PER_DAY);
    return pool_printf(pool, "%s&\":\"&%s&\":\"&%s",
                       two_digits(play, pool_printf(pool, "INT(%s/%d)", seconds, SECONDS_PER_HOUR)),
                       two_digits(play, pool_printf(pool, "MOD(INT(%s/60),60)", seconds)),
                       two_digits(play, pool_printf(pool, "MOD(%s,60)", seconds)));
}

/* A time that was typed, or picked for this game; else "". */
static const char *time_in(const PlaySheet *play, const char *cell) {
    StringPool *pool = play->pool;
    const char *picked = "\"\"";
    if (play->game_name) {
        const char *clock = pool_printf(pool, "LEFT(%s,%d)", cell, CLOCK_LENGTH);
        picked = pool_printf(pool, "IF(%s=%s,(MID(%s,1,2)*%d+MID(%s,4,2)*60+MID(%s,7,2))/%d,\"\")", cell,
                             play_for_this_game(play, clock), cell, SECONDS_PER_HOUR, cell, cell, SECONDS_PER_DAY);
    }
    return pool_printf(pool, "IF(ISNUMBER(%s),%s,IFERROR(%s,\"\"))", cell, cell, picked);
}

/* `time` is the helper that reads it. Another game's time is written in the colour of its cell. */
static void add_time_control(PlaySheet *play, const char *label, const char *name, Address choice, Address time) {
    Address cell = play_add_control(play, label, name);
    CellFormat format = control_format();
    format.number_format = "hh:mm:ss";
    canvas_put_blank(play->sheet, cell, format);
    canvas_add_menu_of_cells(play->sheet, cell, range_at(choice, 1, 1));
    play_put_helper(play, time, time_in(play, play_cell_ref(play, cell)));
    if (play->game_name)
        writer_add_rule(play->sheet->writer, play->sheet->worksheet, range_at(cell, 1, 1),
                        pool_printf(play->pool, "%s=\"\"", play_cell_ref(play, time)), (Highlight){.ink = FILL_CONTROL},
                        NULL);
}

/* TEXT(x,"m:ss") would show 62:05 as 2:05. A time without a date may have passed midnight. */
static const char *minutes_and_seconds(const PlaySheet *play, const char *start, const char *finish) {
    StringPool *pool = play->pool;
    const char *days =
        pool_printf(pool, "IF(OR(%s<1,%s<1),MOD(%s-%s,1),%s-%s)", start, finish, finish, start, finish, start);
    const char *seconds = pool_printf(pool, "INT(%s*%d+0.5)", days, SECONDS_PER_DAY);
    return pool_printf(pool, "INT(%s/60)&\":\"&%s", seconds,
                       two_digits(play, pool_printf(pool, "MOD(%s,60)", seconds)));
}

static const char *with_time(const PlaySheet *play, const char *time) {
    /* TRANSLATORS: the time is such as 12:34. Another sentence may follow, so there is no full stop. */
    return pool_printf(play->pool, TR(play->words, "Done! Congratulations. Your time is %s"), time);
}

static const char *with_reminder(const PlaySheet *play) {
    /* TRANSLATORS: "Finish time" is a control. Another sentence may follow, so there is no full stop. */
    return TR(play->words, "Done! Congratulations. Pick the finish time");
}

const char *play_longest_congratulations(const PlaySheet *play) {
    const char *timed = with_time(play, "100:00");
    return strlen(timed) > strlen(with_reminder(play)) ? timed : with_reminder(play);
}

static const char *congratulations(const PlaySheet *play) {
    StringPool *pool = play->pool;
    const char *start = play_cell_ref(play, play->start_time);
    const char *finish = play_cell_ref(play, play->finish_time);
    const char *timed = with_time(play, concat_value(pool, minutes_and_seconds(play, start, finish)));
    /* TRANSLATORS: for a solved puzzle: 60 characters at most. Another sentence may follow, so there is no full stop.
     */
    const char *untimed = TR(play->words, "Done! Congratulations");
    return pool_printf(pool, "IF(ISNUMBER(%s),IF(AND(ISNUMBER(%s),OR(%s<1,%s>=%s)),%s,%s),%s)", start, finish, finish,
                       finish, start, concat_sentence(pool, "%s", timed), formula_quoted(pool, with_reminder(play)),
                       formula_quoted(pool, untimed));
}

void play_add_timer(PlaySheet *play) {
    Address now = play_take_helpers(play, 1);
    canvas_put_formula(play->sheet, now, "NOW()", (CellFormat){.number_format = "yyyy-mm-dd hh:mm:ss"});
    Address choice = now;
    if (play->game_name) {
        choice = address_plus(now, TIMER_CHOICE, 0);
        play_put_helper(play, choice, play_for_this_game(play, clock_text(play, play_cell_ref(play, now))));
    }
    play->start_time = address_plus(now, TIMER_START, 0);
    play->finish_time = address_plus(now, TIMER_FINISH, 0);
    /* TRANSLATORS: the label of a control. It shrinks if it has more than about 12 letters. */
    add_time_control(play, TR_CONTEXT(play->words, "control", "Start time"), "Start", choice, play->start_time);
    /* TRANSLATORS: the label of a control. It shrinks if it has more than about 12 letters. */
    add_time_control(play, TR_CONTEXT(play->words, "control", "Finish time"), "Finish", choice, play->finish_time);
    play->congratulations = address_plus(now, TIMER_CONGRATULATIONS, 0);
    play_put_helper(play, play->congratulations, congratulations(play));
}
