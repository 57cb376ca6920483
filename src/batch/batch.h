/* Works on many items with several threads, and hands them back in order. It holds only a few at a time. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    size_t item_size;
    void (*work)(void *item, const void *data); /* on any thread */
    bool (*take)(void *item, void *data);       /* on the caller's thread, in order; false stops the batch */
    void *data;
} BatchWork;

typedef struct Batch Batch;

Batch *batch_new(BatchWork work, int threads);

/* Room for the next item, to fill in before any other call; NULL once the batch has stopped. */
void *batch_add(Batch *batch);

/* Waits until every item was taken. False if the batch has stopped. */
bool batch_drain(Batch *batch);

void batch_free(Batch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, batch_free)
