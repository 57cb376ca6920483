#include "jobs/plans/cell_values.h"

#include "base/words.h"
#include "classroom/roster/levels.h"
#include "engine/kinds.h"
#include "jobs/plans/headings.h"
#include "read/plain_typing.h"

#include <math.h>
#include <string.h>

/* A spreadsheet keeps fifteen digits of a number. */
#define FIRST_ROUNDED_NUMBER 1e15

enum {
    SHORT_ISBN_DIGITS = 10,
    /* The Julian days, as GDate counts them, of day 0 in the two calendars of workbooks. */
    DAY_ZERO_OF_1900 = 693594,
    DAY_ZERO_OF_1904 = 695056,
    /* A number outside these is more likely a year, or a date without its hyphens, than a date cell's day. */
    FIRST_LIKELY_DAY = 20000,
    LAST_LIKELY_DAY = 100000,
};

static bool is_blank(gunichar character) {
    return g_unichar_isspace(character) || g_unichar_type(character) == G_UNICODE_FORMAT;
}

static const char *trimmed(StringPool *pool, const char *text) {
    const char *end = text + strlen(text);
    while (text < end && is_blank(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    while (text < end && is_blank(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return text < end ? g_string_chunk_insert_len(pool, text, end - text) : NULL;
}

const char *plan_cell_text(StringPool *pool, const Cell *cell) {
    if (!cell || cell->type == CELL_EMPTY || cell->type == CELL_OWN)
        return NULL;
    if (cell->type == CELL_UNCALCULATED)
        return MSG("a formula");
    if (cell->type != CELL_NUMBER)
        return trimmed(pool, cell->text);
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    return g_string_chunk_insert(pool, g_ascii_formatd(number, sizeof number, "%.15g", cell->number));
}

/* Each run of white space becomes `gap`. */
static char *with_gaps(StringPool *pool, const char *text, const char *gap) {
    g_autoptr(GString) joined = g_string_new("");
    bool was_space = false;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool is_space = g_unichar_isspace(character) || g_unichar_iscntrl(character);
        if (!is_space)
            g_string_append_unichar(joined, character);
        else if (!was_space)
            g_string_append(joined, gap);
        was_space = is_space;
    }
    return g_string_chunk_insert(pool, joined->str);
}

/* "6 × 9 IN" is "6x9in". */
static char *as_measures(StringPool *pool, const char *text) {
    static const char *const spellings[][2] = {{"×", "x"},   {"by", "x"},      {"*", "x"},     {"\"x", "x"},
                                               {"\"", "in"}, {"inches", "in"}, {"inch", "in"}, {"inx", "x"}};
    g_autoptr(GString) measures = g_string_ascii_down(g_string_new(with_gaps(pool, text, "")));
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        g_string_replace(measures, spellings[i][0], spellings[i][1], 0);
    return g_string_chunk_insert(pool, measures->str);
}

/* "12.0" and "12,00" are 12. With three zeros it may as well be twelve thousand, so that is left to be refused. */
static const char *as_whole_number(StringPool *pool, const char *text) {
    static const char *const no_fractions[] = {".0", ",0", ".00", ",00", NULL};
    size_t digits = strspn(text, G_CSET_DIGITS);
    bool is_whole = digits && g_strv_contains(no_fractions, text + digits);
    return is_whole ? g_string_chunk_insert_len(pool, text, (gssize)digits) : text;
}

static const char *as_size(StringPool *pool, const char *text) {
    char *rows = as_measures(pool, text);
    char *columns = strchr(rows, 'x');
    if (!columns)
        return as_whole_number(pool, text);
    *columns++ = '\0';
    return *rows && g_str_equal(rows, columns) ? rows : text;
}

/* By its name alone, or with that of the usual kind before or after it. */
static const char *as_kind(StringPool *pool, const char *text) {
    const char *usual = kind_by_id(DEFAULT_KIND)->name;
    if (plan_text_is(text, "classic standard regular normal classicsudoku standardsudoku"))
        return usual;
    for (const char *const *name = option_table[OPT_KIND].choices; *name; name++)
        if (plan_text_spells(text, pool_printf(pool, "%s%s", *name, usual)) ||
            plan_text_spells(text, pool_printf(pool, "%s%s", usual, *name)))
            return *name;
    return text;
}

static const char *as_choice(OptionId option, const char *text) {
    for (const char *const *choice = option_table[option].choices; *choice; choice++)
        if (g_ascii_isalpha(**choice) && plan_text_spells(text, *choice))
            return *choice;
    return text;
}

static const char *as_switch(const char *text) {
    if (plan_text_is(text, "yes y true on 1 x ja si oui sim はい 是 نعم") || g_str_equal(text, "✓") ||
        g_str_equal(text, "✔"))
        return "yes";
    return plan_text_is(text, "no n false off 0 nein non nao nee いいえ 否 لا") ? "no" : text;
}

static const char *as_date(StringPool *pool, const Table *table, const Cell *cell, const char *text) {
    if (cell->type != CELL_NUMBER)
        return cell->type == CELL_OTHER ? pool_printf(pool, "%.*s", (int)strcspn(text, "T"), text) : text;
    if (!(cell->number >= FIRST_LIKELY_DAY && cell->number <= LAST_LIKELY_DAY))
        return text;
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_julian(&date, (guint32)cell->number + (table->counts_from_1904 ? DAY_ZERO_OF_1904 : DAY_ZERO_OF_1900));
    return pool_printf(pool, "%04d-%02d-%02d", g_date_get_year(&date), g_date_get_month(&date), g_date_get_day(&date));
}

/* A number has lost the zeros with which many ISBNs of ten digits begin. */
static const char *as_isbn(StringPool *pool, const Cell *cell, const char *text) {
    bool is_whole = cell->type == CELL_NUMBER && cell->number > 0 && cell->number == floor(cell->number);
    return is_whole ? pool_printf(pool, "%0*.0f", SHORT_ISBN_DIGITS, cell->number) : text;
}

static const char *spelt_for(StringPool *pool, const Table *table, const Cell *cell, OptionId option,
                             const char *typed) {
    g_autofree char *plain = plain_typing(typed);
    const char *text = g_string_chunk_insert(pool, plain);
    switch (option) {
    case OPT_KIND:
        return as_choice(option, as_kind(pool, text));
    case OPT_SIZE:
        return as_size(pool, text);
    case OPT_LEVEL:
        return roster_is_level(text) ? level_names[roster_level_of(text)] : text;
    case OPT_PAPER:
        return as_measures(pool, text);
    case OPT_DATES:
        return as_date(pool, table, cell, text);
    case OPT_ISBN:
        return as_isbn(pool, cell, text);
    case OPT_PER_PAGE:
    case OPT_SEED:
        return as_whole_number(pool, text);
    default:
        break;
    }
    switch (option_table[option].type) {
    case SHEETDOKU_SWITCH:
        return as_switch(text);
    case SHEETDOKU_NUMBER:
        return as_whole_number(pool, text);
    case SHEETDOKU_CHOICE:
        return as_choice(option, text);
    default:
        return typed;
    }
}

static bool check_has_value(const Cell *cell, const char *text, GError **error) {
    if (cell->type == CELL_UNCALCULATED)
        return fail(error, FAIL_CONTENT,
                    "its formula has no stored result. Open the plan in your spreadsheet program, and save it.");
    if (cell->type == CELL_OTHER && (text[0] == '#' || g_str_has_prefix(text, "Err:")))
        return fail(error, FAIL_CONTENT, "its formula gives %s. For text that begins with + - or =, type ' first.",
                    text);
    if (cell->type == CELL_NUMBER && fabs(cell->number) >= FIRST_ROUNDED_NUMBER)
        return fail(error, FAIL_CONTENT, "the spreadsheet has rounded this long number. Type it again after a '.");
    return true;
}

/* A dash is how people say that a cell does not apply, but it is an operation too. */
static bool says_nothing(const char *text, OptionId option) {
    static const char *const dashes[] = {"-", "–", "—", "n/a", "N/A", NULL};
    if (option == OPT_PRINTER && plan_text_is(text, "none"))
        return true;
    return option != OPT_OPERATIONS && g_strv_contains(dashes, text);
}

bool plan_cell_value(StringPool *pool, const Table *table, const Cell *cell, OptionId option, const char **value,
                     GError **error) {
    *value = NULL;
    const char *text = plan_cell_text(pool, cell);
    if (!text)
        return true;
    if (!check_has_value(cell, text, error))
        return false;
    if (cell->type == CELL_OTHER)
        text = pool_printf(pool, "%s", table_stated_value(table, cell));
    /* In CSV, an apostrophe keeps such a text from being run as a formula. */
    if (text[0] == '\'' && text[1] && strchr("=+-@", text[1]))
        text++;
    if (says_nothing(text, option))
        return true;
    if (strpbrk(text, "\r\n\t") && option != OPT_BACK_TEXT)
        text = with_gaps(pool, text, " ");
    *value = option == OPTIONS ? text : spelt_for(pool, table, cell, option, text);
    return true;
}
