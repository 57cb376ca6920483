/* A class's key in memory: who was given which puzzle, under which code. */
#pragma once

#include "base/string_pool.h"
#include "batch/analysis.h"

enum { NO_TASK = -1 };

/* One puzzle of one pupil. A pupil's tasks stand together, in order, and the index of the first stands for the pupil.
 */
typedef struct {
    const char *code;  /* such as "K7F2M-1" */
    const char *pupil; /* two pupils may share a name, but not this pointer */
    Analysis analysis;
} Task;

/* Owns its texts. */
typedef struct {
    GArray *tasks;
    StringPool *texts;
    GHashTable *by_code; /* to a task's index */
} Key;

Key *key_new(void);
void key_free(Key *key);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Key, key_free)

/* Adds a pupil with so many puzzles, and a code of their own that tells nothing of the seed. */
void key_add_pupil(Key *key, const char *name, const Analysis *puzzles, int count, Random *random);

/* Adds the first task of a new pupil or, if `name` is NULL, one more of the last pupil's. False if the code is taken.
 */
bool key_add_task(Key *key, const char *name, const char *code, const Analysis *puzzle);

static inline const Task *key_task(const Key *key, guint index) {
    return &g_array_index(key->tasks, Task, index);
}

/* How many tasks the pupil whose first is at `first` has. */
guint key_pupil_tasks(const Key *key, guint first);

/* The first task of the pupil who has this one. */
guint key_first_task(const Key *key, guint task);

/* The first task of the next pupil, or the number of tasks after the last. */
static inline guint key_next_pupil(const Key *key, guint first) {
    return first + key_pupil_tasks(key, first);
}

/* The task whose code stands somewhere in a text, in any letter case; or NO_TASK. */
int key_find_code(const Key *key, const char *text);
