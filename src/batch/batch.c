#include "batch/batch.h"

#include "base/words.h"

#include <pthread.h>
#include <stdatomic.h>

/*
 * Threads take items in groups of about GROUP_MICROSECONDS of work: long enough that handing them over costs nothing.
 * Quick items go in shorter groups, so that the ring stays small.
 */
enum { GROUP_MICROSECONDS = 1500, LARGEST_GROUP = 96, GROUPS_PER_THREAD = 8 };

typedef struct {
    char *items;
    int count;
    bool is_done;
    gint64 time;
} ItemGroup;

/* Groups form a ring. They are filled, claimed and taken in order, so each of those is one growing number. */
struct Batch {
    BatchWork work;
    const Words *message_words; /* of the thread that made it */
    ItemGroup *ring;
    guint64 ring_size, sent, claimed, taken;
    int group_size;
    atomic_bool has_stopped;
    pthread_mutex_t lock;
    pthread_cond_t has_work, has_result;
    pthread_t *workers;
    int worker_count;
};

static ItemGroup *group_at(const Batch *batch, guint64 number) {
    return &batch->ring[number % batch->ring_size];
}

/* Called with the lock held, which it lets go while it works. */
static void work_on_next(Batch *batch) {
    ItemGroup *group = group_at(batch, batch->claimed++);
    pthread_mutex_unlock(&batch->lock);
    gint64 start = g_get_monotonic_time();
    for (int i = 0; i < group->count && !batch->has_stopped; i++)
        batch->work.work(group->items + (size_t)i * batch->work.item_size, batch->work.data);
    group->time = g_get_monotonic_time() - start;
    pthread_mutex_lock(&batch->lock);
    group->is_done = true;
    pthread_cond_signal(&batch->has_result);
}

static void *run_worker(void *data) {
    Batch *batch = data;
    message_words_use(batch->message_words);
    pthread_mutex_lock(&batch->lock);
    while (!batch->has_stopped) {
        if (batch->claimed < batch->sent)
            work_on_next(batch);
        else
            pthread_cond_wait(&batch->has_work, &batch->lock);
    }
    pthread_mutex_unlock(&batch->lock);
    return NULL;
}

Batch *batch_new(BatchWork work, int threads) {
    Batch *batch = g_new0(Batch, 1);
    batch->work = work;
    batch->message_words = message_words();
    batch->group_size = 1;
    batch->ring_size = threads > 1 ? (guint64)threads * GROUPS_PER_THREAD : 1;
    batch->ring = g_new0(ItemGroup, batch->ring_size);
    batch->workers = g_new(pthread_t, (gsize)threads);
    pthread_mutex_init(&batch->lock, NULL);
    pthread_cond_init(&batch->has_work, NULL);
    pthread_cond_init(&batch->has_result, NULL);
    /* The caller's thread works too, whenever it would otherwise wait. */
    while (batch->worker_count < threads - 1 &&
           pthread_create(&batch->workers[batch->worker_count], NULL, run_worker, batch) == 0)
        batch->worker_count++;
    return batch;
}

static void take_oldest(Batch *batch) {
    ItemGroup *group = group_at(batch, batch->taken++);
    pthread_mutex_lock(&batch->lock);
    while (!group->is_done) {
        if (batch->claimed < batch->sent)
            work_on_next(batch);
        else
            pthread_cond_wait(&batch->has_result, &batch->lock);
    }
    pthread_mutex_unlock(&batch->lock);
    for (int i = 0; i < group->count && !batch->has_stopped; i++)
        if (!batch->work.take(group->items + (size_t)i * batch->work.item_size, batch->work.data))
            batch->has_stopped = true;
    gint64 fitting = (gint64)group->count * GROUP_MICROSECONDS / MAX(group->time, 1);
    /* It grows by steps, in case the first items were unusually quick. */
    int largest = MIN(2 * batch->group_size, LARGEST_GROUP);
    batch->group_size = (int)CLAMP(fitting, 1, largest);
    group->count = 0;
    group->is_done = false;
}

static void send_group(Batch *batch) {
    pthread_mutex_lock(&batch->lock);
    batch->sent++;
    pthread_cond_signal(&batch->has_work);
    pthread_mutex_unlock(&batch->lock);
    if (batch->sent - batch->taken == batch->ring_size)
        take_oldest(batch);
}

void *batch_add(Batch *batch) {
    if (group_at(batch, batch->sent)->count >= batch->group_size && !batch->has_stopped)
        send_group(batch);
    if (batch->has_stopped)
        return NULL;
    ItemGroup *group = group_at(batch, batch->sent);
    if (!group->items)
        group->items = g_malloc_n(LARGEST_GROUP, batch->work.item_size);
    return group->items + (size_t)group->count++ * batch->work.item_size;
}

bool batch_drain(Batch *batch) {
    if (group_at(batch, batch->sent)->count && !batch->has_stopped)
        send_group(batch);
    while (batch->taken < batch->sent && !batch->has_stopped)
        take_oldest(batch);
    return !batch->has_stopped;
}

void batch_free(Batch *batch) {
    pthread_mutex_lock(&batch->lock);
    batch->has_stopped = true;
    pthread_cond_broadcast(&batch->has_work);
    pthread_mutex_unlock(&batch->lock);
    for (int i = 0; i < batch->worker_count; i++)
        pthread_join(batch->workers[i], NULL);
    for (guint64 i = 0; i < batch->ring_size; i++)
        g_free(batch->ring[i].items);
    pthread_mutex_destroy(&batch->lock);
    pthread_cond_destroy(&batch->has_work);
    pthread_cond_destroy(&batch->has_result);
    g_free(batch->workers);
    g_free(batch->ring);
    g_free(batch);
}
