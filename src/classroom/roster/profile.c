#include "classroom/roster/profile.h"

#include "classroom/roster/label.h"
#include "classroom/roster/levels.h"
#include "classroom/roster/words.h"

#include <string.h>

enum { SAMPLE_CELLS = 100, ROWS_PER_REPEATED_TEXT = 2 };

#define MOST 0.5
#define NEARLY_ALL 0.8

static void count_level(TypedLevel typed, ColumnProfile *profile) {
    profile->levels++;
    profile->sure_levels += !typed.may_be_name;
    profile->exact_levels += !typed.is_misspelt;
    profile->english_levels += typed.is_english;
}

/* Or letters of a script that has no capitals. */
static bool has_capital(const char *text) {
    g_autofree char *lower = g_utf8_strdown(text, -1);
    return !roster_begins_in_lower_case(text) || !g_str_equal(text, lower);
}

static void count_name(const char *cell, ColumnProfile *profile) {
    bool has_space = strchr(cell, ' ') != NULL;
    bool has_digit = roster_has_digit(cell);
    profile->names++;
    profile->full_names += has_space;
    profile->proper_names += has_capital(cell) && cell[1] && !has_digit;
    profile->letters += !cell[1];
    profile->codes += !has_space && has_digit;
}

static void count_cell(const char *cell, ColumnProfile *profile) {
    profile->sampled++;
    if (roster_is_email(cell)) {
        profile->emails++;
        return;
    }
    if (g_ascii_isdigit(*cell) || !roster_has_letter(cell)) {
        profile->numbers++;
        return;
    }
    TypedLevel typed = roster_typed_level(cell);
    if (typed.level != LEVEL_ANY)
        count_level(typed, profile);
    if (typed.level != LEVEL_ANY && !typed.may_be_name)
        return;
    Label label = roster_label_of(cell);
    profile->pupil_roles += roster_text_is(cell, WORD_PUPIL) && !roster_text_is(cell, WORD_NAME_TOO);
    profile->adult_roles += label == LABEL_ADULT || label == LABEL_ADULTS;
    if (label_may_be_name(label) || label == LABEL_HONORIFIC)
        count_name(cell, profile);
    else
        profile->asides++;
}

ColumnProfile roster_profile(RosterSpan span, int column) {
    ColumnProfile profile = {0};
    g_autoptr(GHashTable) texts = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < span.count; i++) {
        const char *cell = roster_cell(&span.rows[i], column);
        if (!cell)
            continue;
        profile.filled++;
        if (profile.sampled == SAMPLE_CELLS)
            continue;
        count_cell(cell, &profile);
        profile.distinct += g_hash_table_add(texts, (char *)cell);
    }
    return profile;
}

static bool reaches(int part, double share, int whole) {
    return part && part >= share * whole;
}

bool profile_is_of_names(const ColumnProfile *profile) {
    return reaches(profile->names, MOST, profile->sampled - profile->asides);
}

bool profile_is_of_full_names(const ColumnProfile *profile) {
    return profile_is_of_names(profile) && reaches(profile->full_names, NEARLY_ALL, profile->names);
}

bool profile_is_of_proper_names(const ColumnProfile *profile) {
    return reaches(profile->proper_names, MOST, profile->sampled) && !profile_is_repetitive(profile);
}

bool profile_is_of_emails(const ColumnProfile *profile) {
    return reaches(profile->emails, MOST, profile->sampled);
}

bool profile_is_of_roles(const ColumnProfile *profile) {
    return profile->pupil_roles && reaches(profile->pupil_roles + profile->adult_roles, NEARLY_ALL, profile->sampled);
}

/* Teachers also write "mittel" or "medio" of a pupil's work, so other languages must fill nearly all of a column. */
bool profile_is_of_levels(const ColumnProfile *profile, bool has_heading) {
    int words = profile->sampled - profile->numbers - profile->asides;
    if (!profile->sure_levels)
        return words && (has_heading ? profile->levels : profile->exact_levels) == words;
    return reaches(profile->english_levels, MOST, words) || reaches(profile->levels, NEARLY_ALL, words);
}

bool profile_is_repetitive(const ColumnProfile *profile) {
    return profile->distinct * ROWS_PER_REPEATED_TEXT <= profile->sampled;
}

bool roster_holds_word(RosterSpan body, int column, WordKind kind) {
    for (guint i = 0; i < body.count; i++)
        if (roster_text_is(roster_cell(&body.rows[i], column), kind))
            return true;
    return false;
}

static bool is_within(const char *part, const char *whole) {
    g_auto(GStrv) part_words = roster_words_of(part);
    g_auto(GStrv) whole_words = roster_words_of(whole);
    for (char **word = part_words; *word; word++)
        if (!g_strv_contains((const char *const *)whole_words, *word))
            return false;
    return true;
}

bool roster_column_is_within(RosterSpan span, int part, int whole) {
    int sampled = 0;
    int within = 0;
    for (guint i = 0; i < span.count && sampled < SAMPLE_CELLS; i++) {
        const char *part_text = roster_cell(&span.rows[i], part);
        const char *whole_text = roster_cell(&span.rows[i], whole);
        if (!part_text || !whole_text)
            continue;
        sampled++;
        within += is_within(part_text, whole_text);
    }
    return within > MOST * sampled;
}
