#include "jobs/common/auditing.h"

#include "base/joints.h"
#include "batch/history.h"
#include "engine/kinds.h"
#include "jobs/common/events.h"
#include "jobs/common/inputs.h"
#include "jobs/common/outputs.h"
#include "jobs/common/stored_words.h"
#include "read/stored_recipe.h"
#include "report/audit/checks.h"
#include "report/audit/records.h"
#include "report/record.h"
#include "report/terms.h"

enum { MOST_REMARKS_ON_FILE = 3 };

typedef struct {
    InputGrid input;
    AuditedPuzzle puzzle;
} AuditedGrid;

/* An answer in a table, whose puzzle may come after it. */
typedef struct {
    guint answer;
    const LocatedGrid *of;
} WaitingAnswer;

typedef struct {
    Job *job;
    Audit audit;
    guint files_begun, files_read;

    /* Of the file in hand: */
    long remarks;
    int last_puzzle;     /* in a text, which its answer follows; or NO_PUZZLE */
    GHashTable *puzzles; /* from a grid's number in a table, to its place among the audit's puzzles */
    GArray *waiting;     /* of WaitingAnswer */
} Auditing;

/* A full grid is an answer, however wrong, unless it is a player's board. */
static bool is_answer(const LocatedGrid *located) {
    if (located->role == ROLE_EMPTY || located->role == ROLE_CANDIDATES)
        return false;
    if (!located->of)
        return located->label.is_answer || grid_is_full(&located->givens);
    if (located->sheet && located->of->board)
        return false;
    return located->role == ROLE_SOLUTION || grid_is_full(&located->cells);
}

static bool is_audited(const LocatedGrid *located) {
    return located_is_puzzle(located) || is_answer(located);
}

static void analyse(InputGrid *input, const void *data) {
    (void)data;
    const LocatedGrid *located = &input->located;
    if (located->of || is_answer(located))
        return;
    Analysis analysis = {.givens = located->givens};
    analysis_complete(&analysis, located->label.has_level ? ANALYSIS_LEVEL : ANALYSIS_SOLUTION);
    bool is_solved = analysis.solutions == SOLUTIONS_UNIQUE;
    /* Where there are few solutions, a book cannot help using them again. */
    bool has_own_solution = is_solved && !shape_few_solutions(located->givens.shape);
    RepeatKeys keys = repeat_keys_of(&located->givens, has_own_solution ? &analysis.solution : NULL);
    ((AuditedGrid *)input)->puzzle =
        (AuditedPuzzle){.label = located->label,
                        .solutions = analysis.solutions,
                        .level = analysis.grade.level,
                        .givens = grid_hash(&located->givens),
                        .solution = is_solved ? audit_hash_squares(&analysis.solution) : 0,
                        .repeat_key = keys.puzzle,
                        .shuffle_key = keys.solution,
                        .is_unreadable = set_count(&located->unreadable) > 0,
                        .is_in_list = !located->sheet || located->placement.layout != LAYOUT_GRID,
                        /* A play sheet checks itself, and prints no answer. */
                        .has_answer = located->board != NULL};
}

static AuditPlace place_of(Auditing *auditing, const LocatedGrid *located) {
    g_autofree char *place = located_place_name(&auditing->job->words, located);
    /* In a text, an answer has its puzzle's label. */
    bool has_own_number = !located->of || (located->sheet && located->label.is_answer);
    return (AuditPlace){.file = auditing->files_begun - 1,
                        .place = g_string_chunk_insert(auditing->audit.pool, place),
                        .number = has_own_number ? located->label.number : 0};
}

static void add_answer(Auditing *auditing, const LocatedGrid *located) {
    Audit *audit = &auditing->audit;
    Grid position = located_position(located);
    AuditedAnswer answer = {place_of(auditing, located), audit_hash_squares(&position), NO_PUZZLE};
    if (located->of && located->sheet)
        g_array_append_vals(auditing->waiting, &(WaitingAnswer){audit->answers->len, located->of}, 1);
    else if (located->of)
        answer.puzzle = auditing->last_puzzle;
    g_array_append_val(audit->answers, answer);
}

static bool take_grid(InputGrid *input, void *data) {
    Auditing *auditing = data;
    Audit *audit = &auditing->audit;
    const LocatedGrid *located = &input->located;
    if (located->of || is_answer(located)) {
        add_answer(auditing, located);
        if (!located->of)
            auditing->last_puzzle = NO_PUZZLE;
        return true;
    }
    AuditedPuzzle puzzle = ((AuditedGrid *)input)->puzzle;
    puzzle.at = place_of(auditing, located);
    auditing->last_puzzle = (int)audit->puzzles->len;
    if (located->sheet) {
        puzzle.sheet = *located->sheet->name ? g_string_chunk_insert_const(audit->pool, located->sheet->name) : NULL;
        g_hash_table_insert(auditing->puzzles, GINT_TO_POINTER(input->number), GINT_TO_POINTER(auditing->last_puzzle));
    }
    g_array_append_val(audit->puzzles, puzzle);
    input_grid_suggest_kind(auditing->job, input, puzzle.solutions);
    return true;
}

static void begin_file(void *data) {
    Auditing *auditing = data;
    auditing->files_begun++;
    auditing->remarks = 0;
    auditing->last_puzzle = NO_PUZZLE;
    g_hash_table_remove_all(auditing->puzzles);
    g_array_set_size(auditing->waiting, 0);
}

/* A book's labels are in the words that it was made in, whichever the audit has. */
static void give_level_titles(const Source *source, Overrides *overrides, void *data) {
    const Auditing *auditing = data;
    g_autoptr(BookRecipe) recipe = NULL;
    stored_recipe_read(source_table(source), &recipe, NULL);
    g_autoptr(Catalogue) catalogue = recipe ? stored_words_catalogue(recipe) : NULL;
    Words words = catalogue ? catalogue_words(catalogue) : english_words;
    for (Level level = 0; level < LEVEL_COUNT; level++)
        overrides->level_titles[level] =
            catalogue ? g_string_chunk_insert_const(auditing->audit.pool, level_title(&words, level)) : NULL;
}

static bool pair_answers(const char *file, const Source *source, void *data, GError **error) {
    (void)file;
    (void)error;
    Auditing *auditing = data;
    auditing->files_read++;
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    for (guint i = 0; source->grids && i < source->grids->len; i++)
        g_hash_table_insert(numbers, source->grids->pdata[i], GUINT_TO_POINTER(i + 1));
    for (guint i = 0; i < auditing->waiting->len; i++) {
        WaitingAnswer waiting = g_array_index(auditing->waiting, WaitingAnswer, i);
        void *puzzle = NULL;
        if (g_hash_table_lookup_extended(auditing->puzzles, g_hash_table_lookup(numbers, waiting.of), NULL, &puzzle))
            g_array_index(auditing->audit.answers, AuditedAnswer, waiting.answer).puzzle = GPOINTER_TO_INT(puzzle);
    }
    return true;
}

static void take_remark(const char *file, const Remark *remark, void *data) {
    Auditing *auditing = data;
    Job *job = auditing->job;
    if (remark->weight == REMARK_FAULT) {
        g_autofree char *spelt = words_spell_options(&job->words, remark->sentence);
        audit_add(&auditing->audit, (AuditFinding){.fault = AUDIT_NOT_READ,
                                                   .at.file = auditing->files_begun - 1,
                                                   .remark = g_string_chunk_insert(auditing->audit.pool, spelt)});
    } else if (++auditing->remarks <= MOST_REMARKS_ON_FILE) {
        job_say_remark(job, file, remark);
    } else if (auditing->remarks == MOST_REMARKS_ON_FILE + 1) {
        job_say(job, SHEETDOKU_NOTE_CHOICE, NULL, "%s: there are more such notes. Check it without ‹audit› to see all.",
                file);
    }
}

static void write_line(Outputs *outputs, AuditLine line) {
    Job *job = outputs->job;
    const char *file = job->inputs->pdata[line.findings->at.file];
    const char *text = audit_line_text(&job->words, line);
    if (line.findings->fault >= AUDIT_FAULTS) {
        job_say(job, SHEETDOKU_NOTE_CHOICE, NULL, "%s: %s.", file, text);
        return;
    }
    job_count_fault(job);
    outputs_write_line(
        outputs, job->inputs->len > 1 ? join_texts(&job->words, line.audit->pool, JOINT_COLON, file, text) : text);
    if (outputs_have(outputs, OUTPUT_JSON)) {
        g_autoptr(json_t) record = audit_line_record(&job->words, line);
        outputs_write_record_as(outputs, OUTPUT_JSON, record);
    }
    for (guint i = 0; i < line.count && outputs_have(outputs, OUTPUT_CSV); i++) {
        g_autoptr(json_t) row = audit_finding_record(&job->words, line.audit, &line.findings[i]);
        outputs_write_record_as(outputs, OUTPUT_CSV, row);
    }
}

static const char *summary_of(const Auditing *auditing, long faults) {
    const Words *words = &auditing->job->words;
    StringPool *pool = auditing->audit.pool;
    guint count = auditing->audit.puzzles->len;
    guint unread = auditing->job->inputs->len - auditing->files_read;
    const char *scope = pool_printf(pool, TR_PLURAL(words, "%u puzzle", "%u puzzles", (long)count), count);
    if (auditing->files_read > 1)
        /* TRANSLATORS: "200 puzzles", and the number of files, which is more than one. */
        scope = pool_printf(pool, TR_PLURAL(words, "%s in %u file", "%s in %u files", (long)auditing->files_read),
                            scope, auditing->files_read);
    const char *verdict = pool_printf(pool, TR_PLURAL(words, "%ld fault", "%ld faults", faults), faults);
    if (unread)
        /* TRANSLATORS: "3 faults", and a number of files. */
        verdict = pool_printf(
            pool,
            TR_PLURAL(words, "%s, and %u file was not audited", "%s, and %u files were not audited", (long)unread),
            verdict, unread);
    else if (!faults)
        verdict = TR(words, "nothing is wrong");
    /* TRANSLATORS: "200 puzzles in 2 files", and "3 faults". */
    return pool_printf(pool, TR_CONTEXT(words, "audit", "%s: %s."), scope, verdict);
}

static void write_summary(Outputs *outputs, const Auditing *auditing, long faults) {
    const char *summary = summary_of(auditing, faults);
    outputs_write_line(outputs, summary);
    g_autoptr(json_t) record = json_pack("{s:n, s:i, s:i, s:I}", "fault", "files", (int)auditing->files_read, "count",
                                         (int)auditing->audit.puzzles->len, "faults", (json_int_t)faults);
    record_set_text(record, "text", summary);
    outputs_write_record_as(outputs, OUTPUT_JSON, record);
    g_autoptr(json_t) row = audit_finding_record(&auditing->job->words, &auditing->audit, NULL);
    record_set_text(row, "text", summary);
    outputs_write_record_as(outputs, OUTPUT_CSV, row);
}

static bool report(Auditing *auditing, Outputs *outputs, GError **error) {
    Audit *audit = &auditing->audit;
    audit_check_numbers(audit);
    audit_check_puzzles(audit);
    audit_check_answers(audit);
    audit_check_levels(audit);
    g_autoptr(GArray) lines = audit_lines(audit);
    long faults = 0;
    for (guint i = 0; i < lines->len; i++) {
        AuditLine line = g_array_index(lines, AuditLine, i);
        write_line(outputs, line);
        faults += line.findings->fault < AUDIT_FAULTS ? (long)line.count : 0;
    }
    write_summary(outputs, auditing, faults);
    return outputs_commit(outputs, MSG("the audit"), error);
}

static bool check_options(const Job *job, GError **error) {
    const GPtrArray *paths = job->values[OPT_OUTPUT];
    for (guint i = 0; i < paths->len; i++)
        if (!outputs_is_list_name(paths->pdata[i]))
            return fail_option(
                error, FAIL_USAGE, "output",
                "%s: an audit is written to .txt, .csv or .jsonl. For a coloured copy, leave out ‹audit›.",
                (const char *)paths->pdata[i]);
    return job_forbid(
        job, OPTION_LIST(OPT_PUZZLE, OPT_NUMBER, OPT_GRID, OPT_RANGE, OPT_ENTRY, OPT_PRETTY, OPT_DRAWING, OPT_EDITS),
        "‹%s› applies only without ‹audit›.", error);
}

bool auditing_run(Job *job, GError **error) {
    g_auto(Outputs) outputs = {0};
    if (!check_options(job, error) || !outputs_open(&outputs, job, job->values[OPT_OUTPUT], RESULTS_ALWAYS, error))
        return false;
    g_autoptr(GHashTable) puzzles = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(WaitingAnswer));
    Auditing auditing = {.job = job, .puzzles = puzzles, .waiting = waiting};
    audit_init(&auditing.audit, job->inputs);
    GridVisitor visitor = {.grid_size = sizeof(AuditedGrid),
                           .selects = is_audited,
                           .work = analyse,
                           .take = take_grid,
                           .begin_file = begin_file,
                           .override = give_level_titles,
                           .finish_file = pair_answers,
                           .take_remark = take_remark,
                           .data = &auditing};
    bool is_done = inputs_visit(job, &visitor, error) && report(&auditing, &outputs, error);
    audit_clear(&auditing.audit);
    return is_done;
}
