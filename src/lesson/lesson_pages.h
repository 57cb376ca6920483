/* A lesson as a handout: the pupil's pages, and then the teacher's. */
#pragma once

#include "lesson/handout.h"
#include "lesson/lesson.h"

/* The size of type that suits it. */
double lesson_type(const Lesson *lesson, const BookOptions *options);

/* Onto a handout that has just been begun. Returns how many of the pages are the pupil's. */
int lesson_draw(Handout *handout, const Lesson *lesson);
