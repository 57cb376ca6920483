/* The language of a class and of each of its pupils: how the key stores them, and the words that they stand for. */
#pragma once

#include "classroom/class_key.h"
#include "jobs/common/job.h"

/* Makes the job's language and its file of words the class's. The tasks before `first` keep the language they had. */
void class_language_store(const Job *job, ClassKey *key, guint first);

/* Gives the job the class's words, unless the caller has set ‹language›. Messages name the key by its `path`. */
bool class_language_resume(Job *job, const ClassKey *key, const char *path, GError **error);

/* The same for marking, where the caller's ‹words› choose a language too. */
bool class_language_for_marks(Job *job, const ClassKey *key, const char *path, GError **error);

/* Lets the job use the file of words that a key stores, unless it has one for that language. Its own words stay. */
bool class_language_load(Job *job, const ClassKey *key, const char *path, GError **error);

/* For sheets: gives each task the words of its pupil's language, or else the job's. */
void class_language_give_sheets_words(Job *job, ClassKey *key);

/* For feedback: those of its pupil's language, or else the class's. ‹language› counts where the key stores none. */
void class_language_give_feedback_words(Job *job, ClassKey *key);
