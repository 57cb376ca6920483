/* `Status`, and the timer: two dropdowns whose one choice is the time now, so that picking it stores a constant. */
#include "model/palette.h"
#include "workbook/play/parts.h"

void play_add_timer(Play *play) {
    Address clock = play_take_helpers(play, 1);
    page_formula(play->page, clock, "NOW()", (CellFormat){.number_format = "yyyy-mm-dd hh:mm:ss"});
    play->start = play_add_control(play, "Start time", "Start", NULL);
    play->finish = play_add_control(play, "Finish time", "Finish", NULL);
    CellFormat cell_format = control_format();
    cell_format.number_format = "hh:mm:ss";
    for (int i = 0; i < 2; i++) {
        page_blank(play->page, i ? play->finish : play->start, cell_format);
        page_choices_from(play->page, i ? play->finish : play->start, range_at(clock, 1, 1));
    }
}

/* TEXT(x,"m:ss") would show 62:05 as 2:05. */
static const char *time_taken(const Play *play) {
    const char *start = play_cell(play, play->start);
    const char *finish = play_cell(play, play->finish);
    const char *seconds = FORMULA("INT((%s-%s)*86400+0.5)", finish, start);
    const char *time = FORMULA("INT(%s/60)&\":\"&MID(100+MOD(%s,60),2,2)", seconds, seconds);
    return FORMULA(
        "IF(ISNUMBER(%s),IF(AND(ISNUMBER(%s),%s>=%s),\". Your time is \"&%s,\". Pick the finish time.\"),\"\")", start,
        finish, finish, start, time);
}

static const char *count_in(const Play *play, Address grid, int number) {
    return FORMULA("COUNTIF(%s,%d)", page_range(play->page, play_grid(play, grid), play->page), number);
}

void play_write_status(Play *play) {
    const char *empty = count_in(play, play->typed, 0);
    const char *blanks = count_in(play, address_plus(play->states, play->pitch, 0), STATE_PLAIN);
    const char *clashes = count_in(play, play->clashes, 1);
    if (play->margin)
        clashes =
            FORMULA("%s+COUNTIF(%s,%d)", clashes, page_range(play->page, play->clue_states, play->page), CLUE_MISSED);
    const char *trouble = play->style.most_help >= HELP_CONFLICTS
                              ? FORMULA("IF(%s>0,\"; red breaks a rule\",\"\")", clashes)
                              : FORMULA("IF(%s=0,\", but something is wrong\",\"\")", empty);
    const char *status = FORMULA("IF(%s+%s=0,\"" DONE_MESSAGE "\"&%s,(%s-%s)&\" of \"&%s&\" filled\"&%s)", empty,
                                 clashes, time_taken(play), blanks, empty, blanks, trouble);
    status = FORMULA("IF(%s>0,\"A given is covered (purple). To reset, copy the %s board over this one.\",%s)",
                     count_in(play, play->states, STATE_COVERED), play->style.is_compact ? "source" : "fresh", status);
    if (play->is_unset)
        status = FORMULA("IF(%s,\"Type your givens on the sheet My puzzle.\",%s)", play->is_unset, status);
    CellFormat cell_format = {.highlight = HIGHLIGHT_STATUS, .size = 11, .wraps = true};
    page_merge(play->page, range_at(play->status, 1, play->size + (play->style.is_compact ? 1 : 3)), cell_format);
    page_formula(play->page, play->status, status, cell_format);
}
