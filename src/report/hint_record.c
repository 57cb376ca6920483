#include "report/hint_record.h"

#include "engine/kinds.h"
#include "report/hint_sentence.h"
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
    if (step->technique == TECHNIQUE_REVEAL)
        return "reveal";
    return kind_of(&located->cells)->technique_names[step->technique];
}

static void add_deduction(json_t *record, const LocatedGrid *located, const Step *step) {
    json_object_set_new(record, "place", step->place.value ? candidate_json(located, step->place) : json_null());
    json_t *eliminations = json_array();
    for (int i = 0; i < step->elimination_count; i++)
        json_array_append_new(eliminations, candidate_json(located, step->eliminations[i]));
    json_object_set_new(record, "eliminate", eliminations);
    record_set_squares(record, "squares", located, &step->pattern);
}

void hint_record_step(json_t *record, Phrases phrases, const Step *step) {
    const LocatedGrid *located = phrases.located;
    record_set_text(record, "technique", technique_name(located, step));
    record_set_text(record, "technique_name", hint_technique_title(phrases, step));
    add_deduction(record, located, step);
    record_set_text(record, "text", hint_sentence(phrases, step, REVEAL_ANSWER));
    bool has_reason = step->technique != TECHNIQUE_REVEAL;
    record_set_text(record, "where", has_reason ? hint_sentence(phrases, step, REVEAL_WHERE) : NULL);
    record_set_text(record, "how", has_reason ? hint_sentence(phrases, step, REVEAL_HOW) : NULL);
    SquareSet area = hint_area(&located->givens, step);
    record_set_squares(record, "look_at", located, &area);
    json_object_set_new(record, "restore", json_array());
}

void hint_record_mistake(json_t *record, Phrases phrases, const SquareSet *squares, const Grid *solution,
                         const char *text) {
    static const Step no_step;
    const LocatedGrid *located = phrases.located;
    record_set_text(record, "technique", "mistake");
    record_set_text(record, "technique_name", NULL);
    add_deduction(record, located, &no_step);
    record_set_text(record, "text", text);
    record_set_text(record, "where", NULL);
    record_set_text(record, "how", NULL);
    record_set_squares(record, "look_at", located, squares);
    json_t *restore = json_array();
    if (solution)
        FOR_EACH_SQUARE (square, squares)
            json_array_append_new(restore, candidate_json(located, candidate_at(square, solution->squares[square])));
    json_object_set_new(record, "restore", restore);
}
