#include "jobs/common/book_changes.h"

#include "batch/analysis.h"
#include "jobs/common/events.h"
#include "report/number_ranges.h"

typedef struct {
    const BookRecipe *recipe;
    const GArray *numbers;
    guint32 *fingerprints; /* by puzzle of the workbook */
    int *places;           /* likewise */
    bool *is_matched;      /* by puzzle of the recipe */
} Matching;

/* A puzzle that was renumbered is known by its squares, and one that was corrected by its number. */
typedef enum { BY_BOTH, BY_SQUARES, BY_NUMBER, MATCHES } Match;

static const RecipePuzzle *stored_at(const BookRecipe *recipe, guint place) {
    return &g_array_index(recipe->puzzles, RecipePuzzle, place);
}

static void *key_for(Match match, int number, guint32 fingerprint) {
    return GUINT_TO_POINTER(match == BY_SQUARES ? fingerprint : (guint)number);
}

static void match_rest(const Matching *matching, Match match) {
    g_autoptr(GHashTable) unmatched = g_hash_table_new(NULL, NULL);
    for (guint place = 0; place < matching->recipe->puzzles->len; place++) {
        const RecipePuzzle *stored = stored_at(matching->recipe, place);
        if (!matching->is_matched[place])
            g_hash_table_insert(unmatched, key_for(match, stored->number, stored->fingerprint),
                                GUINT_TO_POINTER(place));
    }
    for (guint i = 0; i < matching->numbers->len; i++) {
        void *key = key_for(match, g_array_index(matching->numbers, int, i), matching->fingerprints[i]);
        void *found = NULL;
        if (matching->places[i] != NOT_IN_RECIPE || !g_hash_table_lookup_extended(unmatched, key, NULL, &found))
            continue;
        guint place = GPOINTER_TO_UINT(found);
        if (matching->is_matched[place] ||
            (match == BY_BOTH && stored_at(matching->recipe, place)->fingerprint != matching->fingerprints[i]))
            continue;
        matching->is_matched[place] = true;
        matching->places[i] = (int)place;
    }
}

void book_changes_say(Job *job, const char *file, const GArray *numbers, const char *format) {
    if (!numbers->len)
        return;
    g_autofree char *list = number_ranges(message_words(), numbers, number_ranges_fitting(numbers));
    job_say(job, SHEETDOKU_NOTE_CHOICE, NULL, format, file, list);
}

static GArray *numbers_new(void) {
    return g_array_new(FALSE, FALSE, sizeof(int));
}

static void say_gone(Job *job, const char *file, const Matching *matching) {
    g_autoptr(GArray) gone = numbers_new();
    for (guint place = 0; place < matching->recipe->puzzles->len; place++)
        if (!matching->is_matched[place])
            g_array_append_vals(gone, &stored_at(matching->recipe, place)->number, 1);
    if (job->is_decided[OPT_START_NUMBER])
        book_changes_say(job, file, gone,
                         /* TRANSLATORS: a file, and printed numbers such as "3, 7–9". */
                         MSG_PLURAL("%s: puzzle %s is no longer in the book.",
                                    "%s: puzzles %s are no longer in the book.", (long)gone->len));
    else
        book_changes_say(job, file, gone,
                         /* TRANSLATORS: a file, and printed numbers such as "3, 7–9". */
                         MSG_PLURAL("%s: puzzle %s is no longer in the book. The others keep their numbers; "
                                    "‹start-number› numbers them anew.",
                                    "%s: puzzles %s are no longer in the book. The others keep their numbers; "
                                    "‹start-number› numbers them anew.",
                                    (long)gone->len));
}

static void say_altered(Job *job, const char *file, const Matching *matching, const GArray *puzzles) {
    g_autoptr(GArray) added = numbers_new();
    g_autoptr(GArray) changed = numbers_new();
    g_autoptr(GArray) regraded = numbers_new();
    g_autoptr(GArray) renumbered = numbers_new();
    bool has_moved = false;
    int last_place = NOT_IN_RECIPE;
    for (guint i = 0; i < puzzles->len; i++) {
        int number = g_array_index(matching->numbers, int, i);
        int place = matching->places[i];
        if (place == NOT_IN_RECIPE) {
            g_array_append_val(added, number);
            continue;
        }
        const RecipePuzzle *stored = stored_at(matching->recipe, (guint)place);
        if (stored->fingerprint != matching->fingerprints[i])
            g_array_append_val(changed, number);
        if (stored->level != g_array_index(puzzles, Analysis, i).grade.level)
            g_array_append_val(regraded, number);
        if (stored->number != number)
            g_array_append_val(renumbered, number);
        has_moved |= place < last_place;
        last_place = place;
    }
    book_changes_say(
        job, file, changed,
        /* TRANSLATORS: a file, and printed numbers such as "3, 7–9". */
        MSG_PLURAL("%s: puzzle %s has changed since the book was made, and its answer is worked out anew.",
                   "%s: puzzles %s have changed since the book was made, and their answers are worked out anew.",
                   (long)changed->len));
    book_changes_say(job, file, regraded,
                     /* TRANSLATORS: a file, and printed numbers such as "3, 7–9". */
                     MSG_PLURAL("%s: puzzle %s is now of another level, but keeps its place.",
                                "%s: puzzles %s are now of another level, but keep their places.",
                                (long)regraded->len));
    book_changes_say(job, file, renumbered,
                     /* TRANSLATORS: a file, and printed numbers such as "3, 7–9". */
                     MSG_PLURAL("%s: puzzle %s had another number when the book was made.",
                                "%s: puzzles %s had other numbers when the book was made.", (long)renumbered->len));
    book_changes_say(
        job, file, added,
        /* TRANSLATORS: a file, and printed numbers such as "3, 7–9". */
        MSG_PLURAL("%s: puzzle %s is new to the book.", "%s: puzzles %s are new to the book.", (long)added->len));
    if (has_moved && !job->is_decided[OPT_START_NUMBER])
        job_say(job, SHEETDOKU_NOTE_CHOICE, "start-number",
                "%s: its puzzles stand in another order than before, and keep their numbers. ‹start-number› numbers "
                "them anew.",
                file);
}

int *book_changes_match(Job *job, const char *file, const BookRecipe *recipe, const GArray *puzzles,
                        const GArray *numbers) {
    g_autofree guint32 *fingerprints = g_new0(guint32, puzzles->len);
    g_autofree bool *is_matched = g_new0(bool, recipe->puzzles->len);
    Matching matching = {recipe, numbers, fingerprints, g_new0(int, puzzles->len), is_matched};
    for (guint i = 0; i < puzzles->len; i++) {
        fingerprints[i] = book_recipe_fingerprint(&g_array_index(puzzles, Analysis, i).givens);
        matching.places[i] = NOT_IN_RECIPE;
    }
    for (Match match = 0; match < MATCHES; match++)
        match_rest(&matching, match);
    say_gone(job, file, &matching);
    say_altered(job, file, &matching, puzzles);
    return matching.places;
}
