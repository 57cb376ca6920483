/* A file of the user's that is read whole: a picture, a font or a text. */
#pragma once

#include "base/storage.h"

enum { LARGEST_PICTURE_MIB = 32 };

/* Messages leave naming the file to the caller. */
GBytes *asset_file_read(const Storage *storage, const char *name, guint most_mib, GError **error);
