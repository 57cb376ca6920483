/* Many items on several threads, handed back in order. */
#include "support/unit.h"

#include "batch/batch.h"

#include <stdatomic.h>

static const int thread_counts[] = {1, 2, 3, 8};

typedef struct {
    long number, square;
} Item;

/* Callbacks only count what is amiss, since an assertion must not jump out of a batch with threads at work. */
typedef struct {
    GThread *caller;
    long wanted; /* the batch is stopped once so many are taken; 0 for never */
    long added, taken, most_waiting;
    long out_of_order, taken_elsewhere;
    atomic_long worked;
} Tally;

static void square_item(void *item, const void *data) {
    Item *own = item;
    own->square = own->number * own->number;
    ((Tally *)data)->worked++;
}

static bool take_item(void *item, void *data) {
    const Item *own = item;
    Tally *tally = data;
    tally->out_of_order += own->number != tally->taken || own->square != tally->taken * tally->taken;
    tally->taken_elsewhere += g_thread_self() != tally->caller;
    return ++tally->taken != tally->wanted;
}

static Batch *batch_for(Tally *tally, int threads) {
    tally->caller = g_thread_self();
    return batch_new((BatchWork){sizeof(Item), square_item, take_item, tally}, threads);
}

/* False if the batch stopped first. */
static bool add_items(Batch *batch, Tally *tally, long count) {
    for (long i = 0; i < count; i++) {
        Item *item = batch_add(batch);
        if (!item)
            return false;
        *item = (Item){.number = tally->added++};
        tally->most_waiting = MAX(tally->most_waiting, tally->added - tally->taken);
    }
    return true;
}

static void assert_taken_in_order(const Tally *tally, long count) {
    assert_int_equal(tally->taken, count);
    assert_int_equal(tally->out_of_order, 0);
    assert_int_equal(tally->taken_elsewhere, 0);
}

static void every_item_comes_back_once_and_in_order(void **state) {
    const long counts[] = {0, 1, 2, 97, 30000};
    for (size_t t = 0; t < G_N_ELEMENTS(thread_counts); t++) {
        for (size_t c = 0; c < G_N_ELEMENTS(counts); c++) {
            Tally tally = {0};
            g_autoptr(Batch) batch = batch_for(&tally, thread_counts[t]);
            assert_true(add_items(batch, &tally, counts[c]));
            assert_true(batch_drain(batch));
            assert_taken_in_order(&tally, counts[c]);
            assert_int_equal(tally.worked, counts[c]);
            /* It holds only a few at a time. */
            assert_in_range(tally.most_waiting, 0, 1000 * thread_counts[t]);
        }
    }
}

/* The first item waits for the second, so this ends only if two threads work at once. */
static void square_second_item_first(void *item, const void *data) {
    const Tally *tally = data;
    while (((Item *)item)->number == 0 && tally->worked == 0)
        g_thread_yield();
    square_item(item, data);
}

static void an_item_that_finishes_late_keeps_its_place(void **state) {
    Tally tally = {.caller = g_thread_self()};
    g_autoptr(Batch) batch = batch_new((BatchWork){sizeof(Item), square_second_item_first, take_item, &tally}, 2);
    assert_true(add_items(batch, &tally, 100));
    assert_true(batch_drain(batch));
    assert_taken_in_order(&tally, 100);
}

static void more_can_be_added_after_draining(void **state) {
    for (size_t t = 0; t < G_N_ELEMENTS(thread_counts); t++) {
        Tally tally = {0};
        g_autoptr(Batch) batch = batch_for(&tally, thread_counts[t]);
        for (long round = 1; round <= 20; round++) {
            assert_true(add_items(batch, &tally, 37));
            assert_true(batch_drain(batch));
            assert_taken_in_order(&tally, 37 * round);
        }
    }
}

static void nothing_is_added_or_taken_after_a_stop(void **state) {
    for (size_t t = 0; t < G_N_ELEMENTS(thread_counts); t++) {
        Tally tally = {.wanted = 500};
        g_autoptr(Batch) batch = batch_for(&tally, thread_counts[t]);
        assert_false(add_items(batch, &tally, 30000));
        assert_null(batch_add(batch));
        assert_false(batch_drain(batch));
        assert_taken_in_order(&tally, 500);
    }
}

static void draining_reports_a_stop_at_the_last_item(void **state) {
    for (size_t t = 0; t < G_N_ELEMENTS(thread_counts); t++) {
        Tally tally = {.wanted = 5};
        g_autoptr(Batch) batch = batch_for(&tally, thread_counts[t]);
        assert_true(add_items(batch, &tally, 5));
        assert_false(batch_drain(batch));
        assert_taken_in_order(&tally, 5);
    }
}

static void freeing_drops_what_was_not_taken(void **state) {
    Tally tally = {0};
    Batch *batch = batch_for(&tally, 8);
    assert_true(add_items(batch, &tally, 10));
    batch_free(batch);
    assert_int_equal(tally.taken, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_item_comes_back_once_and_in_order),
        cmocka_unit_test(an_item_that_finishes_late_keeps_its_place),
        cmocka_unit_test(more_can_be_added_after_draining),
        cmocka_unit_test(nothing_is_added_or_taken_after_a_stop),
        cmocka_unit_test(draining_reports_a_stop_at_the_last_item),
        cmocka_unit_test(freeing_drops_what_was_not_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
