/* Relationships: how one part of a package names the others. Parts are found this way, never by their usual names. */
#pragma once

#include "formats/zip/package.h"

/* A type is known by its last word, such as "styles", which the two forms of the format share. */
typedef struct {
    char *part; /* the part that lists them */
    GHashTable *part_by_id, *part_by_type, *type_by_id;
} Relations;

/* The relationships of `source`, which is "" for the package itself. There may be none. */
Relations *relations_read(Package *package, const char *source, GError **error);
void relations_free(Relations *relations);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Relations, relations_free)

/* The name of a part of this type that the package really holds, or NULL. */
const char *relations_part(const Relations *relations, const Package *package, const char *type);

/* The name of the part that `target` means when `source` names it. */
char *relations_resolve(const char *source, const char *target);
