#include "classroom/returned/returned_file.h"

#include "classroom/key/key_sheet.h"
#include "classroom/returned/others_entries.h"
#include "classroom/returned/sheet_label.h"
#include "engine/kinds.h"
#include "read/locate/locate.h"
#include "read/locate/play_sheets.h"

/* Where nothing else on a sheet shows its puzzle, a board must keep this share of its givens to count as that one. */
enum { PERCENT_OF_GIVENS_TO_KEEP = 80 };

enum { SEVERAL_PUPILS = NO_PUPIL - 1 };

typedef struct {
    const Sheet *sheet;
    SheetLabel label;
    bool has_board;        /* of one of the key's tasks */
    bool has_other_puzzle; /* than that of its code */
} ReturnedSheet;

typedef struct {
    const ClassKey *key;
    const PupilNames *names;
    const Table *table;
    ReturnedFile *file;
    ReturnedSheet *sheets;
    guint sheet_count;
    bool has_changed_board;
    GPtrArray *grids; /* of LocatedGrid; NULL until they are needed */
} FileSearch;

static const Analysis *puzzle_of(const FileSearch *search, guint task) {
    return &class_key_task(search->key, task)->analysis;
}

static const GPtrArray *located_grids(FileSearch *search) {
    if (!search->grids) {
        g_autoptr(GArray) remarks = remarks_new();
        search->grids = locate_grids(search->table, &(Overrides){0}, remarks, NULL);
    }
    return search->grids;
}

/* Whether a sheet has some other sound puzzle than this. `board`, which may be NULL, is not looked at. */
static bool shows_other_puzzle(FileSearch *search, const Sheet *sheet, const Grid *givens, const ReturnedBoard *board) {
    const GPtrArray *grids = located_grids(search);
    for (guint i = 0; grids && i < grids->len; i++) {
        const LocatedGrid *located = grids->pdata[i];
        bool is_board = board && range_overlaps(placement_range(&located->placement), returned_board_range(board));
        if (located->sheet == sheet && !is_board && !grid_is_full(&located->givens) &&
            !grid_equal(&located->givens, givens) &&
            solutions_of(kind_of(&located->givens), &located->givens, NULL) == SOLUTIONS_UNIQUE)
            return true;
    }
    return false;
}

static bool is_board_of_other_puzzle(FileSearch *search, const FoundBoard *found) {
    if (found->board.proof != PUZZLE_UNSEEN)
        return found->board.proof == PUZZLE_OTHER;
    const Grid *givens = &puzzle_of(search, found->task)->givens;
    bool keeps_givens = 100 * found->board.givens_kept >= PERCENT_OF_GIVENS_TO_KEEP * grid_filled(givens);
    return !keeps_givens || shows_other_puzzle(search, found->sheet, givens, &found->board);
}

static void keep_board(const FileSearch *search, ReturnedSheet *sheet, const FoundBoard *found) {
    g_array_append_vals(search->file->boards, found, 1);
    sheet->has_board = true;
}

static bool has_board_for(const ReturnedFile *file, guint task) {
    for (guint i = 0; i < file->boards->len; i++)
        if (returned_file_board(file, i)->task == task)
            return true;
    return false;
}

static void search_by_code(FileSearch *search, ReturnedSheet *sheet) {
    FoundBoard found = {.task = (guint)sheet->label.task, .sheet = sheet->sheet};
    const Task *task = class_key_task(search->key, found.task);
    bool is_found = returned_board_find(search->table, sheet->sheet, task, &found.board);
    if (!is_found && found.board.proof == PUZZLE_SAME)
        search->has_changed_board = true;
    else if (!is_found)
        sheet->has_other_puzzle = shows_other_puzzle(search, sheet->sheet, &task->analysis.givens, NULL);
    else if (is_board_of_other_puzzle(search, &found))
        sheet->has_other_puzzle = true;
    else
        keep_board(search, sheet, &found);
}

/* A puzzle may have no givens, and then only its clues can tell it. */
static bool is_known_without_code(FileSearch *search, const FoundBoard *found) {
    bool has_evidence = found->board.proof == PUZZLE_SAME || found->board.givens_kept > 0;
    return has_evidence && !is_board_of_other_puzzle(search, found);
}

/* Tries each of the pupil's puzzles that has not turned up, so a sheet without a code can only fill a gap. */
static void search_without_code(FileSearch *search, ReturnedSheet *sheet) {
    guint first = (guint)search->file->pupil;
    for (guint task = first; !sheet->has_board && task < class_key_next_pupil(search->key, first); task++) {
        FoundBoard found = {.task = task, .sheet = sheet->sheet};
        if (!has_board_for(search->file, task) &&
            returned_board_find(search->table, sheet->sheet, class_key_task(search->key, task), &found.board) &&
            is_known_without_code(search, &found))
            keep_board(search, sheet, &found);
    }
}

/* Whose a file is, if it seemed to be `pupil`'s and turns out to hold this task too. */
static int pupil_with_task(const ClassKey *key, int pupil, guint task) {
    int owner = (int)class_key_first_task(key, task);
    return pupil == NO_PUPIL || pupil == owner ? owner : SEVERAL_PUPILS;
}

/* With `needs_board`, a code that is only mentioned, as in a note about a friend, counts for nothing. */
static int pupil_by_codes(const FileSearch *search, bool needs_board) {
    int pupil = NO_PUPIL;
    for (guint i = 0; i < search->sheet_count; i++) {
        const ReturnedSheet *sheet = &search->sheets[i];
        if (sheet->label.task != NO_TASK && (sheet->has_board || !needs_board))
            pupil = pupil_with_task(search->key, pupil, (guint)sheet->label.task);
    }
    return pupil;
}

/* For a file that has lost its codes. A puzzle that several pupils were given tells nothing, so that is NO_PUPIL. */
static int pupil_by_puzzles(FileSearch *search) {
    const GPtrArray *grids = located_grids(search);
    int pupil = NO_PUPIL;
    for (guint i = 0; grids && i < grids->len; i++) {
        const LocatedGrid *located = grids->pdata[i];
        for (guint task = 0; task < search->key->tasks->len; task++)
            if (grid_equal(&located->givens, &puzzle_of(search, task)->givens))
                pupil = pupil_with_task(search->key, pupil, task);
        if (pupil == SEVERAL_PUPILS)
            return NO_PUPIL;
    }
    return pupil;
}

static int find_pupil(FileSearch *search) {
    for (guint i = 0; i < search->sheet_count; i++)
        if (search->sheets[i].label.task != NO_TASK)
            search_by_code(search, &search->sheets[i]);
    int pupil = pupil_by_codes(search, true);
    if (pupil == NO_PUPIL)
        pupil = pupil_by_codes(search, false);
    /* A class's workbook has every pupil's puzzles. */
    return pupil == NO_PUPIL && !search->file->is_class_copy ? pupil_by_puzzles(search) : pupil;
}

/* Whether one of the pupil's codes stands only beside some other puzzle. */
static bool has_other_puzzle(const FileSearch *search) {
    int pupil = search->file->pupil;
    for (guint i = 0; i < search->sheet_count; i++) {
        const ReturnedSheet *sheet = &search->sheets[i];
        guint task = (guint)sheet->label.task;
        if (sheet->has_other_puzzle && pupil_with_task(search->key, pupil, task) == pupil &&
            !has_board_for(search->file, task))
            return true;
    }
    return false;
}

/* A key whose names were erased has codes in their place, and then there is nothing to compare. */
static NameFit fit_of(const FileSearch *search, const char *name) {
    guint pupil = (guint)search->file->pupil;
    bool key_has_name = class_key_find_code(search->key, class_key_task(search->key, pupil)->pupil) == NO_TASK;
    return key_has_name ? pupil_names_fit(search->names, pupil, name) : NAME_IDENTICAL;
}

static void compare_names(const FileSearch *search) {
    ReturnedFile *file = search->file;
    for (guint i = 0; i < search->sheet_count; i++) {
        const char *name = search->sheets[i].label.name;
        if (!name || !search->sheets[i].has_board)
            continue;
        NameFit fit = fit_of(search, name);
        if (!file->name || fit < file->fit) {
            file->name = name;
            file->fit = fit;
        }
    }
}

/* For a file that bears no name. */
static bool is_doubtful(const FileSearch *search) {
    for (guint i = 0; i < search->sheet_count; i++) {
        const ReturnedSheet *sheet = &search->sheets[i];
        if (sheet->has_board && sheet->label.has_code && sheet->label.task == NO_TASK)
            return true;
    }
    return false;
}

static FileOutcome judge_pupils_file(FileSearch *search) {
    ReturnedFile *file = search->file;
    for (guint i = 0; i < search->sheet_count; i++) {
        ReturnedSheet *sheet = &search->sheets[i];
        if (sheet->label.task == NO_TASK)
            search_without_code(search, sheet);
        if (sheet->label.has_code && !sheet->has_board)
            g_ptr_array_add(file->left_out, (void *)sheet->sheet);
    }
    compare_names(search);
    if (has_other_puzzle(search))
        return FILE_WITH_OTHER_PUZZLE;
    if (!file->boards->len)
        return search->has_changed_board ? FILE_WITH_CHANGED_BOARD : FILE_WITHOUT_BOARD;
    if (file->name)
        return file->fit == NAME_DIFFERS ? FILE_WITH_OTHER_NAME : FILE_MARKED;
    return is_doubtful(search) ? FILE_OF_DOUBTFUL_PUPIL : FILE_MARKED;
}

static FileOutcome judge_file(FileSearch *search) {
    int pupil = find_pupil(search);
    if (pupil == SEVERAL_PUPILS)
        return FILE_OF_SEVERAL_PUPILS;
    search->file->pupil = pupil;
    FileOutcome outcome = pupil == NO_PUPIL ? FILE_OF_NO_PUPIL : judge_pupils_file(search);
    /* Whose it probably is can be told even where no board is the key's. */
    for (guint i = 0; outcome != FILE_MARKED && !search->file->name && i < search->sheet_count; i++)
        if (search->sheets[i].label.has_code)
            search->file->name = search->sheets[i].label.name;
    return outcome;
}

/* A copy of the workbook that a class shares. */

static int task_of_code(const ClassKey *key, const char *pupil_code, int number) {
    g_autofree char *code = g_strdup_printf("%s-%d", pupil_code, number);
    return class_key_find_code(key, code);
}

static bool lists_pupil_of_key(const ClassCopy *copy, const ClassKey *key) {
    for (int place = 0; class_copy_listed_code(copy, place); place++)
        if (task_of_code(key, class_copy_listed_code(copy, place), 1) != NO_TASK)
            return true;
    return false;
}

/* Its names and codes are formulas, so the labels come from its list. */
static void label_picked_sheets(FileSearch *search, const ClassCopy *copy) {
    for (guint i = 0; i < copy->sheets->len; i++) {
        const ClassSheet *sheet = class_copy_sheet(copy, i);
        SheetLabel label = {task_of_code(search->key, copy->code, sheet->number), true, copy->name};
        if (sheet->is_picked)
            search->sheets[search->sheet_count++] = (ReturnedSheet){.sheet = sheet->sheet, .label = label};
    }
}

static FileOutcome judge_class_copy(FileSearch *search, const ClassCopy *copy) {
    ReturnedFile *file = search->file;
    if (!copy->code) {
        file->name = copy->picked;
        if (!lists_pupil_of_key(copy, search->key))
            return FILE_OF_NO_PUPIL;
        return copy->picked ? FILE_WITH_UNLISTED_NAME : FILE_WITHOUT_PICKED_NAME;
    }
    label_picked_sheets(search, copy);
    FileOutcome outcome = judge_file(search);
    int other = NO_PUPIL;
    if (outcome != FILE_MARKED || !others_entries_found(copy, search->key, (guint)file->pupil, &other))
        return outcome;
    file->pupil = other;
    bool is_namesake =
        other != NO_PUPIL && pupil_names_are_alike(class_key_task(search->key, (guint)other)->pupil, copy->name);
    file->name = is_namesake ? copy->picked : copy->name;
    return FILE_WITH_OTHERS_ENTRIES;
}

static FileOutcome judge_own_workbook(FileSearch *search) {
    for (guint i = 0; i < search->table->sheets->len; i++) {
        const Sheet *sheet = search->table->sheets->pdata[i];
        search->sheets[search->sheet_count++] = (ReturnedSheet){
            .sheet = sheet, .label = sheet_label_read(search->key, search->names, search->table, sheet)};
    }
    return judge_file(search);
}

void returned_file_read(ReturnedFile *file, const ClassKey *key, const PupilNames *names, const Table *table) {
    *file = (ReturnedFile){.outcome = FILE_OF_SEVERAL_PUPILS,
                           .pupil = NO_PUPIL,
                           .boards = g_array_new(FALSE, FALSE, sizeof(FoundBoard)),
                           .left_out = g_ptr_array_new()};
    if (key_sheet_is_in(table))
        return;
    for (guint i = 0; i < table->sheets->len; i++)
        pass_over_idle_rows(table->sheets->pdata[i]);
    g_autofree ReturnedSheet *sheets = g_new(ReturnedSheet, table->sheets->len);
    FileSearch search = {.key = key, .names = names, .table = table, .file = file, .sheets = sheets};
    g_auto(ClassCopy) copy;
    file->is_class_copy = class_copy_read(&copy, table);
    file->outcome = file->is_class_copy ? judge_class_copy(&search, &copy) : judge_own_workbook(&search);
    g_clear_pointer(&search.grids, g_ptr_array_unref);
}

void returned_file_clear(ReturnedFile *file) {
    g_array_unref(file->boards);
    g_ptr_array_unref(file->left_out);
}
