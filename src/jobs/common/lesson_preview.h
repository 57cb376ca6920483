/* ‹preview› for a lesson: pictures of some of its pages, in place of its PDF. */
#pragma once

#include "jobs/common/preview.h"
#include "lesson/lesson.h"

/* Pages past the last are left out, since their number is not known beforehand. */
bool lesson_preview_write(const Preview *preview, Outputs *outputs, const Lesson *lesson, const BookOptions *options,
                          GError **error);
