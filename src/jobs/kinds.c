/* `kinds`: which puzzles can be made, for a person or for a form. */
#include "engine/kinds.h"

#include "jobs/common/lists.h"
#include "jobs/job_table.h"
#include "report/record.h"
#include "report/terms.h"

static bool can_be_made(Shape shape, Level level) {
    Request request = {.shape = shape, .level = level, .count = 1, .symmetry = SYMMETRY_DEFAULT};
    return kind_by_id((KindId)shape.kind)->resolve(&request).reason == REQUEST_POSSIBLE;
}

static bool write_shape(Outputs *outputs, Shape shape) {
    const Words *words = &outputs->job->words;
    const Kind *kind = kind_by_id((KindId)shape.kind);
    g_autoptr(GString) line = g_string_new("");
    g_string_printf(line, "%s %d:", kind->name, shape.size);
    json_t *levels = json_array();
    json_t *titles = json_array();
    for (Level level = LEVEL_BEGINNER; level < LEVEL_EXTREME; level++) {
        if (!can_be_made(shape, level))
            continue;
        g_string_append_printf(line, "%s %s", json_array_size(levels) ? "," : "", level_names[level]);
        json_array_append_new(levels, json_string(level_names[level]));
        json_array_append_new(titles, json_string(level_title(words, level)));
    }
    g_autoptr(json_t) record = record_new(shape, NULL, NULL);
    record_set_text(record, "title", kind_title(words, shape));
    json_object_set_new(record, "usual", json_boolean(shape.size == kind->default_size));
    json_object_set_new(record, "side", json_integer(shape_side(shape)));
    json_object_set_new(record, "levels", levels);
    json_object_set_new(record, "level_titles", titles);
    return outputs_write_line(outputs, line->str) && outputs_write_record(outputs, record);
}

static bool run(Job *job, GError **error) {
    g_auto(Outputs) outputs = {0};
    if (!outputs_open_lists(&outputs, job, error))
        return false;
    bool goes_on = true;
    for (KindId id = DEFAULT_KIND; id < KIND_COUNT; id++) {
        const Kind *kind = kind_by_id(id);
        for (const int *size = kind->sizes; *size && goes_on; size++)
            goes_on = write_shape(&outputs, kind->shape(*size));
    }
    return outputs_commit(&outputs, MSG("the kinds of puzzle"), error);
}

const JobType kinds_job = {
    .info = {.name = "kinds", .summary = "List the kinds of puzzle, with their sizes and levels."},
    .options = OPTION_LIST(OUTPUT_OPTIONS),
    .run = run,
};
