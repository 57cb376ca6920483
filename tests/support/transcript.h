/* Runs a job in memory, and keeps all that it says. Nothing here asserts, so any thread may use it. */
#pragma once

#include "sheetdoku.h"

#include <glib.h>

typedef struct {
    SheetdokuJob *job;
    GString *results;
    GArray *messages;  /* of SheetdokuMessage, whose texts it owns */
    GHashTable *files; /* of GBytes, by name */
} Transcript;

/* `words` are the job's name, then options as name=value, and inputs, with spaces between. NULL if one is refused. */
Transcript *transcript_new(const char *words);

void transcript_free(Transcript *transcript);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transcript, transcript_free)

/* The bytes must last while the job runs. */
void transcript_provide(Transcript *transcript, const char *name, GBytes *bytes);
void transcript_provide_text(Transcript *transcript, const char *name, const char *text);

/* Each gives NULL if there is none. */
const SheetdokuMessage *transcript_message(const Transcript *transcript, SheetdokuCode code);
GBytes *transcript_file(const Transcript *transcript, const char *name);
