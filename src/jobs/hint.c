/* `hint`: the next logical step from the player's own position. */
#include "engine/kinds.h"
#include "jobs/common/copies.h"
#include "jobs/common/events.h"
#include "jobs/common/handout_options.h"
#include "jobs/common/inputs.h"
#include "jobs/common/struck_out.h"
#include "jobs/job_table.h"
#include "lesson/walk_pages.h"
#include "report/findings.h"
#include "report/hint_candidates.h"
#include "report/hint_record.h"
#include "report/hint_sentence.h"
#include "report/hint_steps.h"
#include "report/record.h"
#include "workbook/copy/hint_copy.h"

#include <string.h>

/* How likely a grid is to be the one that the player means, least first. */
typedef enum { NO_GRID, PRINTED_ANSWER, FINISHED_GRID, UNSTARTED_GRID, GRID_IN_PLAY, LATEST_GAME } HintPriority;

typedef struct {
    Job *job;
    Copies *copies;
    Reveal reveal;
    BookOptions pages; /* of a PDF, if there is one */
    InputGrid chosen;
    HintPriority priority; /* of the chosen grid */
    long playable;         /* grids, printed answers aside */
} Hinting;

/* One hint being given. */
typedef struct {
    const Hinting *hinting;
    Outputs *outputs;
    Phrases phrases;
    StruckOut struck;
    GString *text; /* all that it has said, for a copy */
} Hint;

/* A printed answer is no position to start from, but the puzzle that it answers is. */
static bool is_playable(const LocatedGrid *located) {
    return located_is_judged(located) || (located_is_puzzle(located) && !located->sheet);
}

static bool is_begun(const LocatedGrid *located) {
    for (int square = 0; square < shape_squares(located->cells.shape); square++)
        if (located->cells.squares[square] && located->cells.squares[square] != located->givens.squares[square])
            return true;
    return false;
}

static HintPriority priority_of(const LocatedGrid *located) {
    if (located->is_latest_game)
        return LATEST_GAME;
    if (located->is_named_position)
        return GRID_IN_PLAY;
    if (located->role == ROLE_SOLUTION)
        return PRINTED_ANSWER;
    if (!is_begun(located))
        return UNSTARTED_GRID;
    return grid_is_full(&located->cells) && located->role != ROLE_ENTRY ? FINISHED_GRID : GRID_IN_PLAY;
}

static bool consider(InputGrid *input, void *data) {
    Hinting *hinting = data;
    HintPriority priority = priority_of(&input->located);
    /* In a text, a position comes after its puzzle, which was counted. */
    bool is_same_game = input->located.of && !input->located.sheet;
    hinting->playable += priority > PRINTED_ANSWER && !is_same_game;
    if (priority > hinting->priority) {
        hinting->priority = priority;
        hinting->chosen = *input;
    }
    return true;
}

/* A record has the place where the grid was read, though its squares are named as in any copy. */
static json_t *begin_record(const Hint *hint) {
    const InputGrid *chosen = &hint->hinting->chosen;
    return record_new(chosen->located.cells.shape, chosen->file, &chosen->located);
}

static void write_line(const Hint *hint, const char *line) {
    outputs_write_line(hint->outputs, line);
    g_string_append_printf(hint->text, "%s\n", line);
}

static void write_mistake(const Hint *hint, const SquareSet *squares, const Grid *solution, const char *sentence) {
    job_count_fault(hint->hinting->job);
    g_autoptr(json_t) record = begin_record(hint);
    hint_record_mistake(record, hint->phrases, squares, solution, sentence);
    outputs_write_record(hint->outputs, record);
    write_line(hint, sentence);
}

static void write_wrong_entries(const Hint *hint, const Verdict *verdict) {
    Phrases phrases = hint->phrases;
    g_autofree char *findings = findings_sentence(phrases.words, phrases.located, verdict);
    const char *sentence =
        /* TRANSLATORS: a verdict, such as "38 of 51 filled; B2 is wrong". */
        pool_printf(phrases.pool, TR(phrases.words, "There is a mistake to mend first: %s."), findings);
    SquareSet squares = findings_all_squares(phrases.located, verdict);
    write_mistake(hint, &squares, NULL, sentence);
}

/* NULL if nothing can show whether the player was right to strike them out. */
static const StruckOut *judgeable_struck(const Hint *hint, const Verdict *verdict) {
    return verdict->solutions == SOLUTIONS_UNIQUE ? &hint->struck : NULL;
}

/* Names the player's mistakes, those written before those struck out. False if there are none. */
static bool write_mistakes(const Hint *hint, const Verdict *verdict) {
    if (verdict->status == STATUS_WRONG) {
        write_wrong_entries(hint, verdict);
        return true;
    }
    Job *job = hint->hinting->job;
    input_grid_report_faults(job, &hint->hinting->chosen, verdict->solutions);
    if (!judgeable_struck(hint, verdict)) {
        if (job_has(job, OPT_STRUCK))
            job_say(job, SHEETDOKU_NOTE_CHOICE, "struck", "‹struck› was left out, since it needs just one solution.");
        return false;
    }
    SquareSet squares = hints_wrongly_struck(verdict, &hint->struck);
    if (!set_count(&squares))
        return false;
    write_mistake(hint, &squares, &verdict->solution, hint_wrongly_struck_sentence(hint->phrases, &squares));
    return true;
}

static void write_candidates(const Hint *hint, const Verdict *verdict) {
    g_autoptr(json_t) record = begin_record(hint);
    const char *text = hint_candidates(hint->phrases, &verdict->position, record);
    record_add_standing(record, hint->phrases.located, verdict);
    outputs_write_text(hint->outputs, text, strlen(text));
    outputs_write_record(hint->outputs, record);
    g_string_append(hint->text, text);
}

static void draw(const Hint *hint, const Verdict *verdict, const GArray *steps) {
    const LocatedGrid *located = hint->phrases.located;
    Drawing drawing;
    drawing_init(&drawing, &located->givens, &verdict->position, located->symbols);
    if (steps->len && hint->hinting->reveal != REVEAL_WHERE)
        drawing_emphasise(&drawing, &g_array_index(steps, Step, 0).pattern, EMPHASIS_FOCUS);
    SquareSet faults = findings_all_squares(located, verdict);
    drawing_emphasise(&drawing, &faults, EMPHASIS_FAULT);
    outputs_write_drawing(hint->outputs, &drawing);
}

static void write_steps(const Hint *hint, const GArray *steps) {
    Phrases phrases = hint->phrases;
    Reveal reveal = hint->hinting->reveal;
    /* To be told where to look, a player needs the first step alone. */
    bool is_brief = reveal == REVEAL_WHERE && !job_has(hint->hinting->job, OPT_ALL);
    guint told = is_brief ? 1 : steps->len;
    for (guint i = 0; i < steps->len; i++) {
        const Step *step = &g_array_index(steps, Step, i);
        g_autoptr(json_t) record = begin_record(hint);
        hint_record_step(record, phrases, step);
        outputs_write_record(hint->outputs, record);
        if (i >= told)
            continue;
        const char *sentence = hint_sentence(phrases, step, reveal);
        if (told > 1)
            /* TRANSLATORS: a step's number, and its sentences. */
            sentence = pool_printf(phrases.pool, TR_CONTEXT(phrases.words, "numbered step", "%u. %s"), i + 1, sentence);
        write_line(hint, sentence);
    }
}

/* Returns its steps. */
static GArray *give_hint(const Hint *hint, const Verdict *verdict) {
    Job *job = hint->hinting->job;
    const LocatedGrid *located = hint->phrases.located;
    bool has_mistakes = write_mistakes(hint, verdict);
    if (job_has(job, OPT_OPTIONS))
        write_candidates(hint, verdict);
    bool wants_steps = !job_has(job, OPT_OPTIONS) && !has_mistakes;
    GArray *steps = wants_steps ? hints_find(located, verdict, judgeable_struck(hint, verdict), job_has(job, OPT_ALL))
                                : g_array_new(FALSE, FALSE, sizeof(Step));
    draw(hint, verdict, steps);
    write_steps(hint, steps);
    if (wants_steps && !steps->len)
        write_line(hint, verdict->status == STATUS_SOLVED ? TR(&job->words, "It is solved already.")
                                                          : TR(&job->words, "Logic goes no further."));
    return steps;
}

/* Without steps, all that was said is why there are none. */
static void describe_walk(const Hint *hint, const Verdict *verdict, const GArray *steps, PaperWalk *walk) {
    const Hinting *hinting = hint->hinting;
    const LocatedGrid *located = hint->phrases.located;
    bool is_whole = job_has(hinting->job, OPT_ALL);
    *walk = (PaperWalk){.located = located,
                        .position = &verdict->position,
                        .struck = judgeable_struck(hint, verdict),
                        .steps = (const Step *)(const void *)steps->data,
                        .step_count = hinting->reveal == REVEAL_WHERE && !is_whole ? MIN(steps->len, 1) : steps->len,
                        .is_whole = is_whole,
                        .reveal = hinting->reveal,
                        .remark = g_strchomp(g_string_chunk_insert(hint->phrases.pool, hint->text->str)),
                        .faults = findings_all_squares(located, verdict)};
    if (verdict->status != STATUS_WRONG && walk->struck)
        walk->faults = hints_wrongly_struck(verdict, walk->struck);
}

static char *describe_steps(guint count, int pages) {
    g_autofree char *steps = g_strdup_printf(MSG_PLURAL("%u step", "%u steps", (long)count), count);
    /* TRANSLATORS: what a file holds. It begins with "12 steps". */
    return g_strdup_printf(MSG_PLURAL("%s, on %d page", "%s, on %d pages", pages), steps, pages);
}

static bool write_pdfs(const Hint *hint, const Verdict *verdict, const GArray *steps, GError **error) {
    PaperWalk walk;
    describe_walk(hint, verdict, steps, &walk);
    for (guint i = 0; i < hint->outputs->count; i++) {
        Destination *destination = &hint->outputs->destinations[i];
        if (destination->type != OUTPUT_PDF)
            continue;
        Handout handout;
        handout_begin(&handout, destination->file, &hint->hinting->pages, WALK_TYPE, 0);
        walk_draw(&handout, &walk);
        if (walk.step_count)
            destination->contents = describe_steps(walk.step_count, handout.pages);
        if (!handout_finish_for(hint->hinting->job, &handout, error))
            return false;
    }
    return true;
}

static bool hint_at_chosen(const char *file, const Source *source, void *data, GError **error) {
    const Hinting *hinting = data;
    Job *job = hinting->job;
    Copies *copies = hinting->copies;
    StruckOut struck;
    if (!struck_out_read(job, &hinting->chosen.located, &struck, error))
        return false;
    if (hinting->playable > 1)
        input_grid_say(job, &hinting->chosen, SHEETDOKU_NOTE_CHOICE, "puzzle",
                       MSG_PLURAL("this hint is for this one of %ld grid; ‹puzzle› N picks another.",
                                  "this hint is for this one of %ld grids; ‹puzzle› N picks another.",
                                  hinting->playable),
                       hinting->playable);
    LocatedGrid located = hinting->chosen.located;
    g_autoptr(GPtrArray) subjects = g_ptr_array_new();
    g_ptr_array_add(subjects, &located);
    g_auto(Copy) copy = {0};
    if (copies->target && !copy_begin(&copy, copies, file, source, subjects, error))
        return false;
    g_autoptr(StringPool) pool = pool_new();
    g_autoptr(GString) text = g_string_new("");
    Hint hint = {.hinting = hinting,
                 .outputs = &copies->lists,
                 .phrases = {&job->words, &located, pool},
                 .struck = struck,
                 .text = text};
    Verdict verdict;
    verdict_judge(kind_of(&located.givens), &located.givens, &located.cells, &verdict);
    g_autoptr(GArray) steps = give_hint(&hint, &verdict);
    if (!write_pdfs(&hint, &verdict, steps, error))
        return false;
    if (copies->target) {
        bool has_text = hint_annotate(copy.patch, &job->words, copy.grids, &located, steps, hinting->reveal, text->str);
        if (!copy_commit(&copy, has_text ? MSG("the hint, beside its grid") : MSG("the hint's colours alone"), error))
            return false;
    }
    return outputs_commit(&copies->lists, MSG("the hint"), error);
}

static bool read_page_options(Hinting *hinting, BookAssets *assets, GError **error) {
    Job *job = hinting->job;
    if (!outputs_have(&hinting->copies->lists, OUTPUT_PDF))
        return job_forbid(job, OPTION_LIST(HANDOUT_OPTIONS), "‹%s› applies only to a PDF: add ‹output› steps.pdf.",
                          error);
    return job_forbid(job, OPTION_LIST(OPT_OPTIONS), "‹%s› applies only to text, or to a copy of a workbook.", error) &&
           handout_options_read(job, STYLE_MODERN, assets, &hinting->pages, error);
}

static bool run(Job *job, GError **error) {
    if (job_has(job, OPT_OPTIONS) &&
        !job_forbid(job, OPTION_LIST(OPT_REVEAL, OPT_ALL, OPT_STRUCK), "‹%s› applies only without ‹options›.", error))
        return false;
    g_auto(Copies) copies = {0};
    Hinting hinting = {.job = job, .copies = &copies, .reveal = (Reveal)job_choice(job, OPT_REVEAL, REVEAL_HOW)};
    GridVisitor visitor = {.grid_size = sizeof(InputGrid),
                           .selects = is_playable,
                           .take = consider,
                           .finish_file = hint_at_chosen,
                           .data = &hinting};
    g_auto(BookAssets) assets = {0};
    return copies_open(&copies, job, RESULTS_ALWAYS, error) && read_page_options(&hinting, &assets, error) &&
           inputs_visit(job, &visitor, error);
}

const JobType hint_job = {
    .info = {.name = "hint",
             .summary = "Explain the next logical step from the player's position.",
             .input_count = SHEETDOKU_ONE_INPUT,
             .input_label = "FILE"},
    .options = OPTION_LIST(READ_OPTIONS, OUTPUT_OPTIONS, OPT_PRETTY, OPT_REVEAL, OPT_ALL, OPT_OPTIONS, OPT_STRUCK,
                           HANDOUT_OPTIONS),
    .run = run,
};
