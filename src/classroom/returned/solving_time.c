#include "classroom/returned/solving_time.h"

#include <math.h>

#define START_NAME "Start"
#define FINISH_NAME "Finish"

enum { SECONDS_PER_MINUTE = 60, SECONDS_PER_HOUR = 3600, SECONDS_PER_DAY = 86400 };

/* From the day that spreadsheets count from, to the start of 1970. */
enum { DAYS_BEFORE_1970 = 25569 };

/* Hours, minutes and perhaps seconds: as OpenDocument stores a time, or as it is typed. */
#define TIME_PATTERN "^ *([0-9]+):([0-5][0-9])(?::([0-5][0-9](?:[.][0-9]*)?))? *\\z"

static double number_in(const GMatchInfo *match, int group) {
    g_autofree char *text = g_match_info_fetch(match, group);
    return text ? g_ascii_strtod(text, NULL) : 0;
}

static double seconds_in_text(const char *text) {
    g_autoptr(GTimeZone) zone = g_time_zone_new_utc();
    g_autoptr(GDateTime) moment = g_date_time_new_from_iso8601(text, zone);
    if (moment)
        return (double)g_date_time_to_unix(moment) + (double)DAYS_BEFORE_1970 * SECONDS_PER_DAY +
               (double)g_date_time_get_microsecond(moment) / G_USEC_PER_SEC;
    g_autoptr(GRegex) pattern = g_regex_new(TIME_PATTERN, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, text, 0, &match))
        return NAN;
    return number_in(match, 1) * SECONDS_PER_HOUR + number_in(match, 2) * SECONDS_PER_MINUTE + number_in(match, 3);
}

/* In seconds, or NAN. A formula such as NOW() tells only when the file was saved. */
static double moment_named(const Table *table, const Sheet *sheet, const char *name) {
    const Range *range = sheet_named_range(sheet, name);
    const Cell *cell = range ? sheet_cell(sheet, range_corner(*range)) : NULL;
    if (!cell || cell->is_formula)
        return NAN;
    if (cell->type == CELL_NUMBER)
        return cell->number * SECONDS_PER_DAY;
    return cell->type == CELL_OTHER || cell->type == CELL_TEXT ? seconds_in_text(table_stated_value(table, cell)) : NAN;
}

int solving_time_read(const Table *table, const Sheet *sheet) {
    double seconds = round(moment_named(table, sheet, FINISH_NAME) - moment_named(table, sheet, START_NAME));
    return seconds > 0 && seconds < SECONDS_PER_DAY ? (int)seconds : 0;
}
