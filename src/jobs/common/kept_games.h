/* For ‹keep-entries›: pairs each puzzle of a book with what its player has entered. */
#pragma once

#include "book/book.h"
#include "jobs/common/inputs.h"

typedef struct {
    Job *job;
    GArray *games;       /* of Game, one for each puzzle that was added */
    GArray *file_places; /* where the last of those stand in the file in hand */
} KeptGames;

void kept_games_init(KeptGames *kept, Job *job);
void kept_games_clear(KeptGames *kept);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KeptGames, kept_games_clear)

/* Whether a grid of a text holds entries. It comes after its puzzle, while a table's may come before. */
bool kept_games_is_text_entry(const LocatedGrid *located);

void kept_games_begin_file(KeptGames *kept);

/* A puzzle begins with any entries that stand among its givens. */
void kept_games_add_puzzle(KeptGames *kept, const InputGrid *puzzle);
void kept_games_add_text_entry(KeptGames *kept, const InputGrid *entry);

/* Once all the file's puzzles were added. */
void kept_games_add_table_entries(KeptGames *kept, const char *file, const Source *source);
