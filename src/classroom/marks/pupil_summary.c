#include "classroom/marks/pupil_summary.h"

#include "base/joints.h"

#include <math.h>

static WorkStatus combined_status(WorkStatus one, WorkStatus other) {
    if (one == other)
        return one;
    return one == WORK_WRONG || other == WORK_WRONG ? WORK_WRONG : WORK_IN_PROGRESS;
}

static int seconds_of(const TaskResult *results, int count) {
    int seconds = 0;
    for (int i = 0; i < count; i++) {
        if (!results[i].seconds && results[i].verdict.entered)
            return 0;
        seconds += results[i].seconds;
    }
    return seconds;
}

PupilSummary pupil_summary_of(const char *name, const TaskResult *results, int count, const GSList *stray_files) {
    PupilSummary summary = {.name = name, .results = results, .count = count, .stray_files = stray_files};
    summary.status = task_result_status(&results[0]);
    summary.seconds = seconds_of(results, count);
    summary.file = results[0].file ? results[0].file : "";
    for (int i = 0; i < count; i++) {
        const TaskResult *result = &results[i];
        SquareSet faults = task_result_faults(result);
        summary.status = combined_status(summary.status, task_result_status(result));
        summary.correct += result->correct;
        summary.total += result->total;
        summary.has_fault |= !result->is_returned || set_count(&faults) > 0;
    }
    if (summary.status == WORK_MISSING && stray_files)
        summary.status = WORK_NOT_MARKED;
    return summary;
}

bool pupil_summary_rests_on_choice(const PupilSummary *summary) {
    for (int i = 0; i < summary->count; i++)
        if (summary->results[i].board.has_letters || summary->results[i].board.has_entries_below ||
            summary->results[i].fuller_copy)
            return true;
    const TaskResult *result = &summary->results[0];
    const FileDoubts *doubts = &result->doubts;
    return result->other_files || doubts->has_no_name || doubts->other_name || doubts->other_senders ||
           doubts->sheets_left_out || doubts->week_proof != WEEK_CERTAIN;
}

double share_as_shown(double share, bool is_flawless) {
    const double most_short_of_all = 0.99;
    return is_flawless ? share : MIN(share, most_short_of_all);
}

int share_percent(double share) {
    return (int)lround(100 * share);
}

double pupil_summary_share(const PupilSummary *summary) {
    return share_as_shown((double)summary->correct / MAX(summary->total, 1), summary->correct == summary->total);
}

int pupil_summary_percent(const PupilSummary *summary) {
    return share_percent(pupil_summary_share(summary));
}

/* Clauses that are being joined into one text. */
typedef struct {
    const Words *words;
    StringPool *pool;
    const char *text;
} ClauseList;

static ClauseList clauses_begin(const Words *words, StringPool *pool) {
    return (ClauseList){.words = words, .pool = pool, .text = ""};
}

/* An empty clause adds nothing. */
static void add_clause(ClauseList *clauses, const char *clause) {
    if (!*clause)
        return;
    const char *before = *clauses->text ? clauses->text : NULL;
    clauses->text = join_texts(clauses->words, clauses->pool, JOINT_CLAUSES, before, clause);
}

/* Unless `text` is NULL, adds a clause whose format takes it. */
static void add_clause_about(ClauseList *clauses, const char *format, const char *text) {
    if (text)
        add_clause(clauses, pool_printf(clauses->pool, format, text));
}

static void add_puzzle_clause(ClauseList *clauses, const char *format, int number) {
    add_clause(clauses, pool_printf(clauses->pool, format, number));
}

static Address cell_of(const PupilSummary *summary, int puzzle, int square) {
    return summary->shown ? placement_square(&summary->shown[puzzle], square)
                          : returned_board_cell(&summary->results[puzzle].board, square);
}

/* Unless there are no squares, adds a clause whose format takes the puzzle's number and their cells: "C5 D7". */
static void add_squares(ClauseList *clauses, const char *format, int number, const PupilSummary *summary,
                        const SquareSet *squares) {
    g_autoptr(GString) cells = g_string_new("");
    FOR_EACH_SQUARE (square, squares) {
        if (cells->len)
            g_string_append_c(cells, ' ');
        g_string_append(cells, address_name(cell_of(summary, number - 1, square)).text);
    }
    if (cells->len)
        add_clause(clauses, pool_printf(clauses->pool, format, number, cells->str));
}

/* With `says_faults`, the list begins by saying what it is a list of. */
static const char *list_faults(const PupilSummary *summary, bool says_faults, const Words *words, StringPool *pool) {
    ClauseList clauses = clauses_begin(words, pool);
    for (int i = 0; i < summary->count; i++) {
        const TaskResult *result = &summary->results[i];
        SquareSet faults = task_result_faults(result);
        /* TRANSLATORS: a puzzle's number, and its faulty cells, such as "C5 D7". */
        const char *format = TR(words, "puzzle %d: %s");
        if (says_faults && !*clauses.text)
            /* TRANSLATORS: a puzzle's number, and its faulty cells, such as "C5 D7". The count is of those. */
            format = TR_PLURAL(words, "faults in puzzle %d: %s", "faults in puzzle %d: %s", set_count(&faults));
        add_squares(&clauses, format, i + 1, summary, &faults);
    }
    return clauses.text;
}

const char *pupil_summary_faults(const PupilSummary *summary, const Words *words, StringPool *pool) {
    return list_faults(summary, false, words, pool);
}

static void add_puzzle_notes(ClauseList *clauses, int number, const PupilSummary *summary) {
    const TaskResult *result = &summary->results[number - 1];
    const Words *words = clauses->words;
    const SquareSet *altered = &result->verdict.altered;
    const SquareSet *erased = &result->board.erased;
    const SquareSet *unreadable = &result->board.unreadable;
    const char *altered_format =
        /* TRANSLATORS: a puzzle's number, and cells such as "C5 D7". The count is of those. */
        TR_PLURAL(words, "altered givens in puzzle %d: %s", "altered givens in puzzle %d: %s", set_count(altered));
    const char *unreadable_format =
        /* TRANSLATORS: a puzzle's number, and cells such as "C5 D7". The count is of those. */
        TR_PLURAL(words, "unreadable in puzzle %d: %s", "unreadable in puzzle %d: %s", set_count(unreadable));
    const char *erased_format =
        /* TRANSLATORS: a puzzle's number, and cells such as "C5 D7". The count is of those. */
        TR_PLURAL(words, "erased givens in puzzle %d: %s", "erased givens in puzzle %d: %s", set_count(erased));
    add_squares(clauses, altered_format, number, summary, altered);
    add_squares(clauses, erased_format, number, summary, erased);
    add_squares(clauses, unreadable_format, number, summary, unreadable);
    if (result->board.has_letters)
        add_puzzle_clause(clauses, TR(words, "letters in puzzle %d were read with A as 10"), number);
    if (result->board.has_entries_below)
        add_puzzle_clause(clauses, TR(words, "entries in the fresh board of puzzle %d were not marked"), number);
    if (result->fuller_copy)
        add_clause(clauses,
                   /* TRANSLATORS: a puzzle's number, and a place such as "Sheet2!B2:G7". */
                   pool_printf(clauses->pool, TR(words, "entries in a copy of puzzle %d, at %s, were not marked"),
                               number, result->fuller_copy));
    if (result->file && !result->is_returned)
        add_puzzle_clause(clauses, TR(words, "puzzle %d is not in the file"), number);
}

static void add_file_notes(ClauseList *clauses, const TaskResult *result) {
    const Words *words = clauses->words;
    const FileDoubts *doubts = &result->doubts;
    /* TRANSLATORS: said of a pupil. %s is the name of the other file, or a list of them. */
    add_clause_about(clauses, TR(words, "sent more than one file; not marked: %s"), result->other_files);
    if (doubts->has_no_name)
        add_clause(clauses, TR(words, "the file bears no name"));
    add_clause_about(clauses, TR(words, "the file bears the name \"%s\""), doubts->other_name);
    /* TRANSLATORS: %s is another pupil's name. */
    add_clause_about(clauses, TR(words, "the file or its folder is named after %s"), doubts->other_senders);
    /* TRANSLATORS: %s is a sheet's name, or a list of them. */
    add_clause_about(clauses, TR(words, "sheets that were not marked: %s"), doubts->sheets_left_out);
    if (doubts->week_proof == WEEK_BY_PUZZLES)
        add_clause(clauses, TR(words, "the file has no code of this week, and was known only by its puzzles"));
    if (doubts->week_proof == WEEK_BY_PATH)
        add_clause(clauses, TR(words, "the file fits several weeks, and its name or folder decided for this one"));
    /* TRANSLATORS: said of a pupil. %s is the name of a file, or a list of them. */
    add_clause_about(clauses, TR(words, "this name is also picked in copies that did not count: %s"),
                     result->other_copies);
}

const char *pupil_summary_distinction(const char *distinction, const Words *words, StringPool *pool) {
    /* TRANSLATORS: said of a pupil who has another's name. %s is an email, an identifier or a code. */
    return pool_printf(pool, TR(words, "the one with %s"), distinction);
}

const char *pupil_summary_notes(const PupilSummary *summary, const Words *words, StringPool *pool) {
    ClauseList clauses = clauses_begin(words, pool);
    if (summary->distinction)
        add_clause(&clauses, pupil_summary_distinction(summary->distinction, words, pool));
    add_file_notes(&clauses, &summary->results[0]);
    for (const GSList *link = summary->stray_files; link; link = link->next)
        add_clause(&clauses, stray_file_clause(link->data, words, pool));
    for (int i = 0; i < summary->count; i++)
        add_puzzle_notes(&clauses, i + 1, summary);
    return clauses.text;
}

static const char *opening_clause(const PupilSummary *summary, const Words *words, StringPool *pool) {
    const char *status = work_status_term(words, summary->status);
    if (!pupil_summary_has_score(summary))
        /* TRANSLATORS: a pupil's name and a status: "Ada: missing". */
        return pool_printf(pool, TR_CONTEXT(words, "pupil and status", "%s: %s"), summary->name, status);
    /* TRANSLATORS: a pupil's name, a status, and how many squares are right out of how many. The count is the last. */
    const char *format = TR_PLURAL(words, "%s: %s, %d of %d right", "%s: %s, %d of %d right", summary->total);
    return pool_printf(pool, format, summary->name, status, summary->correct, summary->total);
}

const char *pupil_summary_sentence(const PupilSummary *summary, const Words *words, StringPool *pool) {
    ClauseList clauses = clauses_begin(words, pool);
    add_clause(&clauses, opening_clause(summary, words, pool));
    add_clause(&clauses, list_faults(summary, true, words, pool));
    add_clause(&clauses, pupil_summary_notes(summary, words, pool));
    return clauses.text;
}
