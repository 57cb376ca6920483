#include "book/dates.h"

static const char *const weekdays[] = {
    TR_CONTEXT_LATER("in a date", "Monday"),    TR_CONTEXT_LATER("in a date", "Tuesday"),
    TR_CONTEXT_LATER("in a date", "Wednesday"), TR_CONTEXT_LATER("in a date", "Thursday"),
    TR_CONTEXT_LATER("in a date", "Friday"),    TR_CONTEXT_LATER("in a date", "Saturday"),
    TR_CONTEXT_LATER("in a date", "Sunday")};
static const char *const months[] = {
    /* TRANSLATORS: each month in the form that it has after or before a day, as in "3 January". */
    TR_CONTEXT_LATER("in a date", "January"),   TR_CONTEXT_LATER("in a date", "February"),
    TR_CONTEXT_LATER("in a date", "March"),     TR_CONTEXT_LATER("in a date", "April"),
    TR_CONTEXT_LATER("in a date", "May"),       TR_CONTEXT_LATER("in a date", "June"),
    TR_CONTEXT_LATER("in a date", "July"),      TR_CONTEXT_LATER("in a date", "August"),
    TR_CONTEXT_LATER("in a date", "September"), TR_CONTEXT_LATER("in a date", "October"),
    TR_CONTEXT_LATER("in a date", "November"),  TR_CONTEXT_LATER("in a date", "December")};

static GDate day_of(const BookOptions *options, guint puzzle) {
    GDate day;
    g_date_clear(&day, 1);
    g_date_set_julian(&day, options->first_day + puzzle);
    return day;
}

static const char *month_of(const Words *words, const GDate *day) {
    return TR_CONTEXT(words, "in a date", months[g_date_get_month(day) - G_DATE_JANUARY]);
}

char *dates_name_day(const BookOptions *options, guint puzzle) {
    const Words *words = options->words;
    GDate day = day_of(options, puzzle);
    const char *weekday = TR_CONTEXT(words, "in a date", weekdays[g_date_get_weekday(&day) - G_DATE_MONDAY]);
    g_autofree char *brief = dates_name_briefly(options, puzzle);
    /* TRANSLATORS: "Friday", "1 January" and "2027". Reorder them as in "%3$d年%2$s %1$s". */
    return g_strdup_printf(TR_CONTEXT(words, "date", "%s %s %d"), weekday, brief, g_date_get_year(&day));
}

char *dates_name_briefly(const BookOptions *options, guint puzzle) {
    GDate day = day_of(options, puzzle);
    const Words *words = options->words;
    if (g_date_get_day(&day) == 1)
        /* TRANSLATORS: the first of a month, which some languages write in their own way: "1er %s". */
        return g_strdup_printf(TR_CONTEXT(words, "date", "1 %s"), month_of(words, &day));
    /* TRANSLATORS: the day and the month, as in "3 January". Reorder them as in "%2$s%1$d日". */
    return g_strdup_printf(TR_CONTEXT(words, "date", "%d %s"), g_date_get_day(&day), month_of(words, &day));
}
