#include "report/hint_record.h"

#include "engine/kinds.h"
#include "report/hint_steps.h"
#include "report/record.h"

json_t *hint_value_json(Shape shape, int value) {
    return value == shape_block(shape) ? json_string("#") : json_integer(value);
}

static json_t *candidate_json(const LocatedGrid *located, Candidate candidate) {
    A1 square = located_square_name(located, candidate.square);
    json_t *value = hint_value_json(located->cells.shape, candidate.value);
    return json_pack("{s:s, s:o}", "square", square.text, "value", value);
}

static const char *technique_name(const LocatedGrid *located, const Step *step) {
    if (!step)
        return "mistake";
    if (step->technique == TECHNIQUE_REVEAL)
        return "reveal";
    return kind_of(&located->cells)->technique_names[step->technique];
}

void hint_record(json_t *record, Phrases phrases, const Step *step, const char *text) {
    static const Step no_step;
    const LocatedGrid *located = phrases.located;
    record_set_text(record, "technique", technique_name(located, step));
    if (!step)
        step = &no_step;
    json_object_set_new(record, "place", step->place.value ? candidate_json(located, step->place) : json_null());
    json_t *eliminations = json_array();
    for (int i = 0; i < step->elimination_count; i++)
        json_array_append_new(eliminations, candidate_json(located, step->eliminations[i]));
    json_object_set_new(record, "eliminate", eliminations);
    record_set_squares(record, "squares", located, &step->pattern);
    record_set_text(record, "text", text);
}
