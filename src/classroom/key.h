/* A class's key: who was given which puzzle, under which code. It is written to, and read from, the sheet "Key". */
#pragma once

#include "batch/analysis.h"
#include "table/table.h"
#include "workbook/writer.h"

/* One puzzle of one pupil. A pupil's tasks stand together, in order. */
typedef struct {
    const char *code;  /* such as "K7F2M-1": the pupil's own part, then the puzzle's number */
    const char *pupil; /* two pupils may share a name, but not this pointer */
    Analysis analysis;
} Task;

/* Owns its texts. */
typedef struct {
    GArray *tasks;
    GStringChunk *texts;
    GHashTable *by_code; /* to a task's index, plus 1 */
} Key;

Key *key_new(void);
void key_free(Key *key);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Key, key_free)

/* Adds a pupil with so many puzzles, and a code of their own that tells nothing of the seed. */
void key_add_pupil(Key *key, const char *name, const Analysis *puzzles, int count, Random *random);

static inline const Task *key_task(const Key *key, guint index) {
    return &g_array_index(key->tasks, Task, index);
}

/* How many tasks the pupil whose first is at `first` has. */
guint key_pupil_tasks(const Key *key, guint first);

/* The task whose code stands in a text, or -1. */
int key_find_code(const Key *key, const char *text);

/* `data` is a Key. */
void key_write_sheet(WorkbookWriter *writer, const void *data);
Key *key_read(const Table *table, GError **error);

/* Whether a workbook has a key's sheet, and so is the teacher's file and no pupil's. */
bool key_is_in(const Table *table);
