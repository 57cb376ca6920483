#include "jobs/common/number_search.h"

#include "base/joints.h"
#include "jobs/common/events.h"
#include "report/number_ranges.h"

bool number_search_picks(NumberSearch *search, const LocatedGrid *located) {
    if (located->of)
        return located->sheet ? located->of->label.number == search->wanted : search->is_last_picked;
    int number = located_is_puzzle(located) && !located->label.is_answer ? located->label.number : 0;
    if (!search->numbers)
        search->numbers = g_array_new(FALSE, FALSE, sizeof(int));
    if (number)
        g_array_append_val(search->numbers, number);
    search->is_last_picked = number == search->wanted;
    search->matches += search->is_last_picked;
    return search->is_last_picked;
}

static const char *describe_numbers(StringPool *pool, const char *file, GArray *numbers) {
    if (!numbers || !numbers->len)
        return pool_printf(pool, MSG("%s has no printed numbers"), file);
    numbers_sort_unique(numbers);
    g_autofree char *list = number_ranges(message_words(), numbers, number_ranges_fitting(numbers));
    /* TRANSLATORS: a file, and the numbers that its puzzles are printed with: "3, 7–9". */
    return pool_printf(pool, MSG_CONTEXT("printed numbers", "%s has %s"), file, list);
}

static void note_offer(NumberSearch *search, const char *file, GArray *numbers) {
    g_autoptr(StringPool) pool = pool_new();
    const char *offer = describe_numbers(pool, file, numbers);
    if (search->offered)
        g_string_assign(search->offered, join_texts(message_words(), pool, JOINT_CLAUSES, search->offered->str, offer));
    else
        search->offered = g_string_new(offer);
}

bool number_search_end_file(NumberSearch *search, Job *job, const char *file) {
    if (!search->wanted)
        return true;
    g_autoptr(GArray) numbers = g_steal_pointer(&search->numbers);
    long matches = search->matches;
    search->matches = 0;
    search->was_found |= matches > 0;
    if (!matches)
        note_offer(search, file, numbers);
    if (matches > 1)
        job_say(
            job, SHEETDOKU_NOTE_CHOICE, "puzzle",
            MSG_PLURAL("%s: %ld puzzle is printed with the number %d. Pick one with ‹sheet›, or by its place with "
                       "‹puzzle›.",
                       "%s: %ld puzzles are printed with the number %d. Pick one with ‹sheet›, or by its place with "
                       "‹puzzle›.",
                       matches),
            file, matches, search->wanted);
    return matches > 0;
}

void number_search_finish(NumberSearch *search, Job *job, bool has_read_all) {
    g_clear_pointer(&search->numbers, g_array_unref);
    g_autoptr(GString) offered = g_steal_pointer(&search->offered);
    if (has_read_all && offered && !search->was_found)
        job_say(job, SHEETDOKU_ERROR_CONTENT, "number",
                /* TRANSLATORS: a number, and clauses such as "book.xlsx has 1–20". */
                "no puzzle is printed with the number %d: %s. ‹puzzle› N picks the Nth of a file.", search->wanted,
                offered->str);
}
