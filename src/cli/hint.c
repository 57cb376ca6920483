/* `hint`: the next logical step from the player's own position. */
#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/copies.h"
#include "cli/inputs.h"
#include "engine/kinds.h"
#include "report/findings.h"
#include "report/hints.h"
#include "workbook/copy/hint_copy.h"

typedef struct {
    const Arguments *arguments;
    Output output;
    Copies copies;
    Reveal reveal;
    Job chosen;
    int interest; /* of the chosen grid; 0 before any */
    long grids;
} Hinting;

/* Of many grids, the player most likely means one that is begun and not finished. */
static bool consider(Job *job, void *data) {
    Hinting *hinting = data;
    const LocatedGrid *found = &job->found;
    bool is_begun = false;
    for (int square = 0; square < MAX_SQUARES; square++)
        is_begun |= found->cells.squares[square] && found->cells.squares[square] != found->givens.squares[square];
    int interest = found->role == ROLE_SOLUTION                               ? 1
                   : !is_begun                                                ? 3
                   : grid_is_full(&found->cells) && found->role != ROLE_ENTRY ? 2
                                                                              : 4;
    hinting->grids += interest > 1;
    if (interest > hinting->interest) {
        hinting->interest = interest;
        hinting->chosen = *job;
    }
    return true;
}

/* A printed answer is no position to start from, but the puzzle that it answers is. */
static bool is_playable(const LocatedGrid *found) {
    return located_is_judged(found) || (located_is_puzzle(found) && !found->sheet);
}

static void tell(Hinting *hinting, Phrases words, const Step *step, const char *text, GString *all) {
    g_autoptr(json_t) record = record_new(words.located->cells.shape, hinting->chosen.file, &hinting->chosen.found);
    hint_record(record, words, step, step ? hint_sentence(words, step, REVEAL_ANSWER) : text);
    output_record(&hinting->output, record);
    if (!text)
        return;
    output_line(&hinting->output, text);
    g_string_append_printf(all, "%s\n", text);
}

static void tell_options(Hinting *hinting, Phrases words, const Verdict *verdict, GString *all) {
    g_autoptr(json_t) record = record_new(words.located->cells.shape, hinting->chosen.file, &hinting->chosen.found);
    const char *text = hint_candidates(words, &verdict->position, record);
    output_text(&hinting->output, text, strlen(text));
    output_record(&hinting->output, record);
    g_string_append(all, text);
}

/* Prints the hint, adds its words to `all`, and returns its steps. */
static GArray *give_hint(Hinting *hinting, Phrases words, GString *all) {
    const LocatedGrid *found = words.located;
    Verdict verdict;
    verdict_judge(kind_of(&found->givens), &found->givens, &found->cells, &verdict);
    bool wants_options = hinting->arguments->switches[OPT_OPTIONS];
    if (verdict.status == STATUS_WRONG) {
        g_autofree char *sentence = findings_sentence(&job_words, found, &verdict);
        console_raise(EXIT_FAULT);
        tell(hinting, words, NULL, pool_printf(words.pool, "There is a mistake to mend first: %s.", sentence), all);
    } else {
        job_report_faults(&hinting->chosen, verdict.solutions);
    }
    if (wants_options)
        tell_options(hinting, words, &verdict, all);
    bool has_steps = !wants_options && verdict.status != STATUS_WRONG;
    GArray *steps = has_steps ? hints_find(found, &verdict, hinting->arguments->switches[OPT_ALL])
                              : g_array_new(FALSE, FALSE, sizeof(Step));
    Highlights highlights = {.givens = &found->givens, .faults = findings_all_squares(found, &verdict)};
    if (steps->len && hinting->reveal != REVEAL_WHERE)
        highlights.focus = g_array_index(steps, Step, 0).pattern;
    output_drawing(&hinting->output, &verdict.position, highlights);
    /* To be told where to look, a player needs the first step alone. */
    bool is_brief = hinting->reveal == REVEAL_WHERE && !hinting->arguments->switches[OPT_ALL];
    for (guint i = 0; i < steps->len; i++) {
        const Step *step = &g_array_index(steps, Step, i);
        const char *text = hint_sentence(words, step, hinting->reveal);
        tell(hinting, words, step,
             is_brief && i                 ? NULL
             : is_brief || steps->len == 1 ? text
                                           : pool_printf(words.pool, "%u. %s", i + 1, text),
             all);
    }
    if (has_steps && !steps->len) {
        g_string_append(all, verdict.status == STATUS_SOLVED ? "It is solved already." : "Logic goes no further.");
        output_line(&hinting->output, all->str);
    }
    return steps;
}

static bool finish(const char *file, const Source *source, void *data, GError **error) {
    Hinting *hinting = data;
    LocatedGrid found = hinting->chosen.found;
    if (hinting->grids > 1)
        job_say(&hinting->chosen, EXIT_FINE, "this hint is for this one of %ld grids; --puzzle N picks another.",
                hinting->grids);
    g_autoptr(GPtrArray) subjects = g_ptr_array_new();
    g_ptr_array_add(subjects, &found);
    g_auto(Copy) copy = {0};
    if (hinting->copies.target && !copy_begin(&copy, &hinting->copies, file, source, subjects, error))
        return false;
    g_autoptr(StringPool) pool = pool_new();
    g_autoptr(GString) text = g_string_new("");
    g_autoptr(GArray) steps = give_hint(hinting, (Phrases){&job_words, &found, pool}, text);
    if (hinting->copies.target)
        hint_annotate(copy.patch, &job_words, copy.grids, &found, steps, hinting->reveal, text->str);
    return (!hinting->copies.target || copy_commit(&copy, "the hint, beside its grid", error)) &&
           output_commit(&hinting->output, "the hint", error);
}

static bool run(const Arguments *arguments, GError **error) {
    Hinting hinting = {.arguments = arguments};
    int reveal = REVEAL_HOW;
    bool done = argument_choice(arguments, OPT_REVEAL, &reveal, error) &&
                (!arguments->switches[OPT_OPTIONS] ||
                 arguments_forbid(arguments, WITH(OPT_ALL) | WITH(OPT_REVEAL), "without --options", error)) &&
                copies_open(&hinting.copies, arguments, error) &&
                output_open(&hinting.output, arguments, hinting.copies.other_paths, true, error);
    hinting.reveal = (Reveal)reveal;
    done =
        done &&
        inputs_visit(arguments,
                     &(Visit){sizeof(Job), is_playable, NULL, consider, finish, &hinting, .is_stepwise = false}, error);
    output_clear(&hinting.output);
    copies_clear(&hinting.copies);
    return done;
}

const Command hint_command = {
    .name = "hint",
    .operands = ONE_OPERAND,
    .operand_name = "FILE",
    .summary = "Explain the next logical step from the player's position.",
    EXAMPLES("hint puzzle.xlsx", "hint puzzle.xlsx --reveal where", "hint puzzle.xlsx -o hinted.xlsx"),
    .options = READ_OPTIONS | OUTPUT_OPTIONS | WITH(OPT_PRETTY) | WITH(OPT_REVEAL) | WITH(OPT_ALL) | WITH(OPT_OPTIONS),
    .run = run,
};
