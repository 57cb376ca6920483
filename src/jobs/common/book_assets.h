/* The user's own files that go into a book: ‹logo›, ‹font› and ‹introduction›. */
#pragma once

#include "book/book.h"
#include "jobs/common/job.h"

/* Each may be NULL. */
typedef struct {
    Logo *logo;
    UserFont *font;
    char *introduction;
} BookAssets;

/* Each lends what it reads to `options`, and warns of what would print badly. The front is logo and introduction. */
bool book_assets_read_front(BookAssets *assets, Job *job, BookOptions *options, GError **error);

/* Where nothing `is_printed`, the font is only checked, and only if the caller named it. */
bool book_assets_read_font(BookAssets *assets, Job *job, bool is_printed, BookOptions *options, GError **error);

void book_assets_clear(BookAssets *assets);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BookAssets, book_assets_clear)
