/* A lesson as JSON, with the fields that docs/lessons.md lists. The caller owns each record. */
#pragma once

#include "lesson/lesson.h"

#include <jansson.h>

/* Its name, title, level and idea. It needs no positions yet. */
json_t *lesson_record_new(const Lesson *lesson, const BookOptions *options);

/* Its positions as they are pictured, and its practice puzzles. */
void lesson_record_add_contents(json_t *record, const Lesson *lesson, const BookOptions *options);
