#include "workbook/play/timer.h"

#include "workbook/play/concatenation.h"
#include "workbook/play/controls.h"

enum { SECONDS_PER_DAY = 86400 };

static Address add_time_control(PlaySheet *play, const char *label, const char *name, Address clock) {
    Address cell = play_add_control(play, label, name);
    CellFormat format = control_format();
    format.number_format = "hh:mm:ss";
    canvas_put_blank(play->sheet, cell, format);
    canvas_add_menu_of_cells(play->sheet, cell, range_at(clock, 1, 1));
    return cell;
}

void play_add_timer(PlaySheet *play) {
    Address clock = play_take_helpers(play, 1);
    canvas_put_formula(play->sheet, clock, "NOW()", (CellFormat){.number_format = "yyyy-mm-dd hh:mm:ss"});
    play->start_time = add_time_control(play, TR_CONTEXT(play->words, "control", "Start time"), "Start", clock);
    play->finish_time = add_time_control(play, TR_CONTEXT(play->words, "control", "Finish time"), "Finish", clock);
}

/* TEXT(x,"m:ss") would show 62:05 as 2:05. */
static const char *minutes_and_seconds(const PlaySheet *play, const char *start, const char *finish) {
    const char *seconds = pool_printf(play->pool, "INT((%s-%s)*%d+0.5)", finish, start, SECONDS_PER_DAY);
    return pool_printf(play->pool, "INT(%s/60)&\":\"&MID(100+MOD(%s,60),2,2)", seconds, seconds);
}

const char *play_timer_remark(const PlaySheet *play) {
    const char *start = play_cell_ref(play, play->start_time);
    const char *finish = play_cell_ref(play, play->finish_time);
    const char *time = concat_value(play->pool, minutes_and_seconds(play, start, finish));
    /* TRANSLATORS: follows "Done! Congratulations", and begins by ending that sentence. The time is such as 12:34. */
    const char *result = concat_sentence(play->pool, TR(play->words, ". Your time is %s"), time);
    /* TRANSLATORS: follows "Done! Congratulations", and begins by ending that sentence. */
    const char *reminder = concat_sentence(play->pool, "%s", TR(play->words, ". Pick the finish time."));
    return pool_printf(play->pool, "IF(ISNUMBER(%s),IF(AND(ISNUMBER(%s),%s>=%s),%s,%s),\"\")", start, finish, finish,
                       start, result, reminder);
}
