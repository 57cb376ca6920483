/* `locate`: lists the grids of a file, and what each is. */
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "engine/kinds.h"

typedef struct {
    Output output;
    bool names_files;
    long count;
} Locating;

static bool tell(Job *job, void *data) {
    static const char *const descriptions[] = {"puzzle", "entry grid", "solution", "empty frame", "grid of candidates"};
    Locating *locating = data;
    const LocatedGrid *found = &job->found;
    int size = found->cells.shape.size;
    locating->count++;
    g_autofree char *place = located_place_name(&job_words, found);
    g_autofree char *puzzle = found->of ? located_place_name(&job_words, found->of) : NULL;
    g_autoptr(GString) line = g_string_new(locating->names_files ? job->file : "");
    g_string_append_printf(line, "%s%s: %dx%d %s %s", line->len ? ": " : "", place, size, size,
                           kind_of(&found->cells)->title, descriptions[found->role]);
    if (puzzle)
        g_string_append_printf(line, " for %s", puzzle);
    else if (found->role == ROLE_PUZZLE && grid_filled(&found->givens))
        g_string_append_printf(line, " with %d given%s", grid_filled(&found->givens),
                               plural(grid_filled(&found->givens)));
    if (found->told_by)
        g_string_append_printf(line, ", told from its entries by %s", found->told_by);
    if (found->sheet && found->sheet->hidden)
        g_string_append(line, ", on a hidden sheet");
    if (set_count(&found->uncalculated))
        job_say(job, EXIT_FAULT, "%d of its squares are formulas with no stored result. " RECALCULATE,
                set_count(&found->uncalculated));
    g_autoptr(json_t) record = record_new(found->cells.shape, job->file, found);
    record_add_location(record, found);
    return output_line(&locating->output, line->str) && output_record(&locating->output, record);
}

static bool run(const Arguments *arguments, GError **error) {
    Locating locating = {.names_files = arguments->operands[1] != NULL};
    Visit visit = {.job_size = sizeof(Job), .take = tell, .data = &locating, .is_stepwise = true};
    bool done = output_open(&locating.output, arguments, arguments->values[OPT_OUTPUT], false, error) &&
                output_only_lists(&locating.output, error) && inputs_visit(arguments, &visit, error);
    g_autofree char *contents = g_strdup_printf("the places of %ld grid%s", locating.count, plural(locating.count));
    done = done && (!locating.count || output_commit(&locating.output, contents, error));
    output_clear(&locating.output);
    return done;
}

const Command locate_command = {
    .name = "locate",
    .operands = MANY_OPERANDS,
    .operand_name = "FILE...",
    .summary = "List the grids in a file, and what each is.",
    EXAMPLES("locate puzzle.xlsx", "locate puzzle.xlsx --json"),
    .options = READ_OPTIONS | OUTPUT_OPTIONS,
    .run = run,
};
