/* A class's key in memory: who was given which puzzle, under which code. */
#pragma once

#include "base/string_pool.h"
#include "base/words.h"
#include "batch/analysis.h"
#include "model/book_recipe.h"
#include "model/symbol_set.h"

enum { NO_TASK = -1 };

/* One puzzle of one pupil. A pupil's tasks are together, in order; the index of the first stands for the pupil. */
typedef struct {
    const char *code;       /* such as "K7F2M-1" */
    const char *pupil;      /* two pupils may share a name, but not this pointer */
    const char *email;      /* the pupil's, or NULL; like `id`, it is for the teacher's eyes only */
    const char *id;         /* the school's identifier of the pupil, or NULL */
    const Symbols *symbols; /* in which the puzzle was handed out; NULL for the usual ones. The key owns them */
    const char *file;       /* of a pupil's first task, the name that their workbook was given; or NULL */
    const char *language;   /* the code of the pupil's own; NULL for the class's */
    const Words *words;     /* the pupil's, which outlast the key; NULL for the job's */
    bool is_large_print;
    Analysis analysis;
} Task;

/* Owns its texts. */
typedef struct {
    GArray *tasks;
    StringPool *texts;
    GHashTable *by_code; /* to a task's index */
    const char *title;   /* that the sheets bear; or NULL */
    const char *paper;   /* as ‹paper› takes it; or NULL */
    const char *font;    /* an installed family's name, as ‹font› took it; or NULL */
    bool is_one_file;    /* the pupils pick their names in one workbook */
    GPtrArray *symbol_sets;
    BookRecipe *settings; /* the options with which the class was made; none for a key of release 1.0.0 */
} ClassKey;

ClassKey *class_key_new(void);
void class_key_free(ClassKey *key);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClassKey, class_key_free)

/* Adds a pupil with so many puzzles, and a code of their own that tells nothing of the seed. */
void class_key_add_pupil(ClassKey *key, const char *name, const Analysis *puzzles, int count, Random *random);

/* Adds a new pupil's first task or, if `name` is NULL, one more of the last pupil's. False if the code is taken. */
bool class_key_add_task(ClassKey *key, const char *name, const char *code, const Analysis *puzzle);

/* Gives the last pupil an email and an identifier. Either may be NULL. */
void class_key_identify_pupil(ClassKey *key, const char *email, const char *id);

static inline const Task *class_key_task(const ClassKey *key, guint index) {
    return &g_array_index(key->tasks, Task, index);
}

/* The same, to change its symbols, its file, its language or its print. */
static inline Task *class_key_edit_task(ClassKey *key, guint index) {
    return &g_array_index(key->tasks, Task, index);
}

/* Takes a set, for tasks to point to. */
const Symbols *class_key_keep_symbols(ClassKey *key, SymbolSet *set);

static inline const Symbols *task_symbols(const Task *task) {
    return task->symbols ? task->symbols : symbols_usual(task->analysis.givens.shape);
}

/* What tells a pupil from a namesake, for the teacher; or NULL. */
static inline const char *task_email_or_id(const Task *task) {
    return task->email ? task->email : task->id;
}

/* How many tasks the pupil whose first is at `first` has. */
guint class_key_pupil_tasks(const ClassKey *key, guint first);

/* The first task of the pupil who has this one. */
guint class_key_first_task(const ClassKey *key, guint task);

/* The first task of the next pupil, or the number of tasks after the last. */
static inline guint class_key_next_pupil(const ClassKey *key, guint first) {
    return first + class_key_pupil_tasks(key, first);
}

/* The task whose code stands somewhere in a text, in any letter case; or NO_TASK. */
int class_key_find_code(const ClassKey *key, const char *text);
