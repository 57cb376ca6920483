/*
 * minizip, and the functions through which it reaches our bytes. Two libraries go by that name: zlib's own, and the
 * compatibility layer of minizip-ng. One code path serves both, and comments say where they differ.
 */
#pragma once

#include "base/input.h"

/* Unless this comes first, minizip-ng takes zlib-ng.h where there is one, and the two cannot be mixed. */
#include <zlib.h>

#include <unzip.h>
#include <zip.h>

typedef struct {
    Input *input;       /* borrowed; it must be able to seek */
    bool ends_in_zeros; /* a read that reaches past the end is filled up, and so succeeds */
} MinizipSource;

/* Each borrows what it is given until the archive is closed, and leaves it open. NULL for a failure. */
unzFile minizip_open_for_reading(MinizipSource *source);
zipFile minizip_open_for_writing(FILE *file);
