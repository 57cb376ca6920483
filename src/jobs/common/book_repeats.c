#include "jobs/common/book_repeats.h"

#include "engine/kinds.h"
#include "jobs/common/events.h"

void book_repeats_report(Job *job, const GArray *puzzles, const BookOptions *options) {
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int count = 0;
    int first = 0;
    int original = 0;
    for (guint i = 0; i < puzzles->len; i++) {
        char line[MAX_LINE];
        grid_to_line(&g_array_index(puzzles, Analysis, i).givens, line);
        int earlier = GPOINTER_TO_INT(g_hash_table_lookup(numbers, line));
        if (!earlier) {
            g_hash_table_insert(numbers, g_strdup(line), GINT_TO_POINTER(book_number(options, i)));
        } else if (!count++) {
            first = book_number(options, i);
            original = earlier;
        }
    }
    if (count == 1)
        job_say(job, SHEETDOKU_NOTE_CHOICE, NULL, "Puzzle %d is the same as puzzle %d.", first, original);
    else if (count)
        job_say(job, SHEETDOKU_NOTE_CHOICE, NULL,
                MSG_PLURAL("%d puzzle is the same as an earlier one: it is %d, which repeats %d.",
                           "%d puzzles are the same as earlier ones: the first is %d, which repeats %d.", count),
                count, first, original);
}
