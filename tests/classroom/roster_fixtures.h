/* What the rosters' tests share: reading one from memory, with the outcome as text. */
#pragma once

#include "fixtures.h"

#include "classroom/roster/account.h"
#include "model/remarks.h"

#define TWO "Ada Sample; Ben Tester"
#define FOUR TWO "; Cy Muster; Di Muster"

typedef struct {
    char *pupils;  /* "Ada/easy <email> #id; Ben", or NULL after a failure */
    char *remarks; /* on lines of their own */
    GError *error;
} RosterOutcome;

static inline void roster_outcome_clear(RosterOutcome *outcome) {
    g_free(outcome->pupils);
    g_free(outcome->remarks);
    g_clear_error(&outcome->error);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RosterOutcome, roster_outcome_clear)

static inline char *list_pupils(const GArray *pupils) {
    GString *list = g_string_new("");
    for (guint i = 0; i < pupils->len; i++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, i);
        g_string_append_printf(list, "%s%s", i ? "; " : "", pupil->name);
        if (pupil->level != LEVEL_ANY)
            g_string_append_printf(list, "/%s", level_names[pupil->level]);
        if (pupil->email)
            g_string_append_printf(list, " <%s>", pupil->email);
        if (pupil->id)
            g_string_append_printf(list, " #%s", pupil->id);
    }
    return g_string_free(list, FALSE);
}

static inline char *list_remarks(const Roster *roster) {
    g_autoptr(GArray) remarks = roster_account(roster);
    GString *list = g_string_new("");
    for (guint i = 0; i < remarks->len; i++) {
        assert_int_equal(remarks_at(remarks, i)->weight, REMARK_CHOICE);
        g_string_append_printf(list, "%s%s", i ? "\n" : "", remarks_at(remarks, i)->sentence);
    }
    return g_string_free(list, FALSE);
}

static inline RosterOutcome read_source(Source *source, RosterChoices choices) {
    RosterOutcome outcome = {0};
    g_autoptr(Roster) roster = roster_read(source, &choices, &outcome.error);
    assert_int_equal(roster == NULL, outcome.error != NULL);
    if (roster) {
        outcome.pupils = list_pupils(roster->pupils);
        outcome.remarks = list_remarks(roster);
    }
    return outcome;
}

static inline RosterOutcome read_text(const char *file_name, const char *text, const char *const *name_columns) {
    g_autoptr(Source) source = source_of(file_name, text, strlen(text));
    return read_source(source, (RosterChoices){.name_columns = name_columns});
}

static inline void assert_pupils_of(const RosterOutcome *outcome, const char *pupils) {
    assert_string_equal(outcome->pupils ? outcome->pupils : outcome->error->message, pupils);
}

static inline void assert_pupils_in(const char *file_name, const char *text, const char *pupils) {
    g_auto(RosterOutcome) outcome = read_text(file_name, text, NULL);
    if (g_strcmp0(outcome.pupils, pupils) != 0)
        print_error("%s:\n%s", file_name, text);
    assert_pupils_of(&outcome, pupils);
}

static inline void assert_says(const char *text, const char *remark) {
    g_auto(RosterOutcome) outcome = read_text("roster.csv", text, NULL);
    assert_non_null(outcome.remarks);
    if (!strstr(outcome.remarks, remark))
        fail_msg("\"%s\" is not in:\n%s", remark, outcome.remarks);
}

/* Both as a CSV file and as pasted text. */
static inline void assert_pupils(const char *text, const char *pupils) {
    assert_pupils_in("roster.csv", text, pupils);
    assert_pupils_in("roster.txt", text, pupils);
}

/* For each text in turn, which takes the place of the %s in `pattern`. */
static inline void assert_pupils_with_each(const char *pattern, const char *const *texts, const char *pupils) {
    for (; *texts; texts++) {
        g_autoptr(GString) roster = g_string_new(pattern);
        g_autoptr(GString) expected = g_string_new(pupils);
        g_string_replace(roster, "%s", *texts, 0);
        g_string_replace(expected, "%s", *texts, 0);
        assert_pupils(roster->str, expected->str);
    }
}

static inline void assert_failure(const RosterOutcome *outcome, FailureCode code, const char *message_start) {
    assert_non_null(outcome->error);
    assert_int_equal(outcome->error->code, code);
    g_autofree char *start = g_strndup(outcome->error->message, strlen(message_start));
    assert_string_equal(start, message_start);
}

static inline void assert_refused(const char *file_name, const char *text, FailureCode code,
                                  const char *message_start) {
    g_auto(RosterOutcome) outcome = read_text(file_name, text, NULL);
    assert_failure(&outcome, code, message_start);
}
