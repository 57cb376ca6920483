/* One returned workbook: whose it is, by its codes, puzzles and names, and the boards of theirs that it holds. */
#pragma once

#include "classroom/pupil_names.h"
#include "classroom/returned/returned_board.h"

typedef enum {
    FILE_MARKED,
    FILE_UNREADABLE,
    FILE_OF_NO_PUPIL,        /* it has no code or puzzle of the key */
    FILE_OF_SEVERAL_PUPILS,  /* it has boards of more than one */
    FILE_WITHOUT_BOARD,      /* it has a pupil's code, and nothing to mark */
    FILE_WITH_CHANGED_BOARD, /* its only boards have cells that moved */
    FILE_WITH_OTHER_PUZZLE,  /* than the key has for one of its codes */
    FILE_WITH_OTHER_NAME,    /* than the key has for its codes or puzzles */
    FILE_OF_DOUBTFUL_PUPIL,  /* it has no name, and its code or its own name speaks against the pupil of its puzzles */

    /* These are for a copy of the workbook that a class shares. */
    FILE_WITHOUT_PICKED_NAME,
    FILE_WITH_UNLISTED_NAME,
    FILE_WITH_OTHERS_ENTRIES, /* made under another name than is picked. Its pupil is the one whom they fit, if any */
} FileOutcome;

typedef struct {
    guint task;
    const Sheet *sheet;
    ReturnedBoard board;
} FoundBoard;

/* Borrows from the table. */
typedef struct {
    FileOutcome outcome;
    int pupil;           /* to whom the key gives its codes or puzzles */
    const char *name;    /* that its sheets bear, and of several the one that fits the pupil least; or NULL */
    NameFit fit;         /* of that name */
    bool is_class_copy;  /* of the workbook that a class shares; its table then has the picked pupil's givens put in */
    GArray *boards;      /* of FoundBoard; a task may have several */
    GPtrArray *left_out; /* of Sheet: those with a code, and no board of the key's */
} ReturnedFile;

void returned_file_read(ReturnedFile *file, const ClassKey *key, const PupilNames *names, const Table *table);
void returned_file_clear(ReturnedFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ReturnedFile, returned_file_clear)

static inline const FoundBoard *returned_file_board(const ReturnedFile *file, guint index) {
    return &g_array_index(file->boards, FoundBoard, index);
}
