#include "classroom/roster/unknown_values.h"

#include "base/joints.h"
#include "classroom/roster/levels.h"
#include "language/languages.h"
#include "model/remarks.h"
#include "report/terms.h"

enum { MOST_QUOTED = 5 };

static const char *unknown_value(const RosterEntry *entry, ColumnUse use) {
    if (use == COLUMN_LEVEL)
        return entry_unknown_level(entry);
    if (use == COLUMN_LANGUAGE)
        return entry_unknown_language(entry);
    return entry_need(entry, (Need)(use - COLUMN_FIRST_NEED)) == NEED_UNKNOWN ? entry_cell(entry, use) : NULL;
}

static const char *level_clause(int row, const char *text, StringPool *pool) {
    Level near = roster_typed_level(text).level;
    if (near == LEVEL_ANY)
        return pool_printf(pool, MSG("row %d has the level \"%s\""), row, text);
    /* TRANSLATORS: a row's number, what was typed there, and the level that may have been meant. */
    return pool_printf(pool, MSG("row %d has the level \"%s\", perhaps for %s"), row, text,
                       level_term(message_words(), near));
}

static const char *clause_about(const RosterEntry *entry, ColumnUse use, StringPool *pool) {
    static const char *const formats[COLUMN_USES] = {
        /* TRANSLATORS: a row's number, what was typed there, and its cell, such as C4. */
        [COLUMN_LANGUAGE] = TR_LATER("row %d has the language \"%s\" in %s"),
        /* TRANSLATORS: a row's number, what was typed there as a grid's size, and its cell, such as C4. */
        [COLUMN_FIRST_NEED + NEED_SIZE] = TR_LATER("row %d has the size \"%s\" in %s"),
        /* TRANSLATORS: a row's number, what was typed there as a kind of puzzle, and its cell, such as C4. */
        [COLUMN_FIRST_NEED + NEED_KIND] = TR_LATER("row %d has the kind \"%s\" in %s"),
        /* TRANSLATORS: a row's number, what was typed there as a number of puzzles, and its cell, such as C4. */
        [COLUMN_FIRST_NEED + NEED_COUNT] = TR_LATER("row %d has the count \"%s\" in %s"),
        /* TRANSLATORS: a row's number, what was typed there in place of yes or no, and its cell, such as C4. */
        [COLUMN_FIRST_NEED + NEED_LARGE_PRINT] = TR_LATER("row %d has the large print \"%s\" in %s"),
    };
    int row = entry->row->number;
    if (use == COLUMN_LEVEL)
        return level_clause(row, unknown_value(entry, use), pool);
    Address cell = {row - 1, entry->section->columns.of[use]};
    return pool_printf(pool, MSG(formats[use]), row, unknown_value(entry, use), address_name(cell).text);
}

/* NULL if there are none. */
static const char *faults_in(const GArray *entries, ColumnUse use, StringPool *pool) {
    const char *faults = NULL;
    int count = 0;
    for (guint i = 0; i < entries->len; i++) {
        const RosterEntry *entry = &g_array_index(entries, RosterEntry, i);
        if (entry_is_pupil(entry->kind) && unknown_value(entry, use) && ++count <= MOST_QUOTED)
            faults = join_texts(message_words(), pool, JOINT_CLAUSES, faults, clause_about(entry, use, pool));
    }
    /* TRANSLATORS: the first few faulty rows, and the number of all of them. */
    const char *format = MSG_PLURAL("%s; and so on, %d in all", "%s; and so on, %d in all", count);
    return count > MOST_QUOTED ? pool_printf(pool, format, faults, count) : faults;
}

static const char *language_codes(StringPool *pool) {
    const char *codes = NULL;
    for (size_t i = 0; language_at(i); i++)
        codes =
            join_texts(message_words(), pool, language_at(i + 1) ? JOINT_COMMA : JOINT_OR, codes, language_at(i)->code);
    return codes;
}

static bool check_column(const GArray *entries, ColumnUse use, GError **error) {
    g_autoptr(StringPool) pool = pool_new();
    const char *faults = faults_in(entries, use, pool);
    if (!faults)
        return true;
    if (use == COLUMN_LEVEL)
        /* TRANSLATORS: %s says which rows are faulty. The levels are to be typed, so keep them in English. */
        return fail(error, FAIL_CONTENT, "%s. Use beginner, easy, medium, hard or expert, or leave it empty.", faults);
    return fail(error, FAIL_CONTENT,
                /* TRANSLATORS: which rows are faulty, and what a cell may hold, such as "yes or no". */
                "%s. Use %s, or leave it empty. If the column is not about puzzles, change its heading.", faults,
                roster_need_choices((Need)(use - COLUMN_FIRST_NEED), pool));
}

bool roster_check_values(const GArray *entries, GError **error) {
    bool is_sound = check_column(entries, COLUMN_LEVEL, error);
    for (ColumnUse use = COLUMN_FIRST_NEED; use < COLUMN_USES && is_sound; use++)
        is_sound = check_column(entries, use, error);
    return is_sound;
}

void roster_tell_unknown_languages(const GArray *entries, GArray *remarks) {
    g_autoptr(StringPool) pool = pool_new();
    const char *faults = faults_in(entries, COLUMN_LANGUAGE, pool);
    if (faults)
        remarks_add(remarks, REMARK_CHOICE, NULL,
                    /* TRANSLATORS: which rows are faulty, and a list of codes such as "en, de or es". */
                    "%s. Such a pupil gets the class's language. For another, use %s, or the name of one of those. Any "
                    "other language needs ‹words›, and its code in the cell.",
                    faults, language_codes(pool));
}
