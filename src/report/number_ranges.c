#include "report/number_ranges.h"

#include "base/joints.h"

enum { MOST_RANGES = 10 };

static int rising(const void *a, const void *b) {
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

void numbers_sort_unique(GArray *numbers) {
    g_array_sort(numbers, rising);
    guint kept = 0;
    for (guint i = 0; i < numbers->len; i++)
        if (!kept || g_array_index(numbers, int, i) != g_array_index(numbers, int, kept - 1))
            g_array_index(numbers, int, kept++) = g_array_index(numbers, int, i);
    g_array_set_size(numbers, kept);
}

/* The place after the run of numbers that begins at `start`. */
static guint end_of_run(const GArray *numbers, guint start, guint count) {
    guint end = start + 1;
    while (end < count && g_array_index(numbers, int, end) == g_array_index(numbers, int, end - 1) + 1)
        end++;
    return end;
}

guint number_ranges_fitting(const GArray *numbers) {
    guint count = 0;
    for (int ranges = 0; ranges < MOST_RANGES && count < numbers->len; ranges++)
        count = end_of_run(numbers, count, numbers->len);
    return count;
}

const char *number_range(const Words *words, StringPool *pool, int first, int last) {
    return last > first ? left_to_right(words, pool, pool_printf(pool, "%d–%d", first, last))
                        : pool_printf(pool, "%d", first);
}

char *number_ranges(const Words *words, const GArray *numbers, guint count) {
    g_autoptr(StringPool) pool = pool_new();
    const char *list = count ? NULL : "";
    for (guint start = 0, end; start < count; start = end) {
        end = end_of_run(numbers, start, count);
        list = join_texts(
            words, pool, JOINT_COMMA, list,
            number_range(words, pool, g_array_index(numbers, int, start), g_array_index(numbers, int, end - 1)));
    }
    if (count == numbers->len)
        return g_strdup(list);
    /* TRANSLATORS: a list of puzzles, and how many it leaves out. */
    return g_strdup_printf(TR_CONTEXT(words, "puzzles", "%s and %u more"), list, numbers->len - count);
}
