#include "lesson/lesson_record.h"

#include "engine/teaching.h"
#include "lesson/ideas.h"
#include "report/hint_record.h"
#include "report/record.h"

json_t *lesson_record_new(const Lesson *lesson, const BookOptions *options) {
    g_autoptr(StringPool) pool = pool_new();
    json_t *record = record_new(lesson->shape, NULL, NULL);
    const char *technique = kind_by_id((KindId)lesson->shape.kind)->technique_names[lesson->technique];
    Level level = lesson->is_about_rules ? LEVEL_BEGINNER : teaching_level(lesson->shape, lesson->technique);
    record_set_text(record, "name", lesson->is_about_rules ? RULES_LESSON : technique);
    record_set_text(record, "title", lesson_title(options->words, lesson, pool));
    record_set_text(record, "level", level_names[level]);
    record_set_text(record, "idea", lesson_idea(lesson, options, pool));
    return record;
}

/* From sets of values by square, to an object with a list for each square that has any. */
static json_t *marks_json(const LocatedGrid *located, const uint16_t *marks) {
    Shape shape = located->cells.shape;
    json_t *squares = json_object();
    for (int square = 0; square < shape_squares(shape); square++) {
        if (!marks[square] || located->cells.squares[square])
            continue;
        json_t *list = json_array();
        for (unsigned values = marks[square]; values;)
            json_array_append_new(list, hint_value_json(shape, take_bit(&values) + 1));
        json_object_set_new(squares, located_square_name(located, square).text, list);
    }
    return squares;
}

static json_t *position_json(const LessonPosition *position, bool is_example, const BookOptions *options) {
    const Moment *moment = &position->moment;
    g_autoptr(StringPool) pool = pool_new();
    LocatedGrid located = moment_located(moment, book_symbols(options, moment->givens.shape));
    Figure figure;
    step_figure(&figure, moment, located.symbols, is_example ? STAGE_LOOK : STAGE_ASK);
    json_t *record = json_pack("{ss}", "role", is_example ? "example" : "exercise");
    record_set_grid(record, "puzzle", &moment->givens);
    record_set_grid(record, "cells", &moment->position);
    record_set_grid(record, "solution", &position->solution);
    json_object_set_new(record, "struck", marks_json(&located, moment->struck.of_square));
    json_object_set_new(record, "pencil_marks", marks_json(&located, figure.pencilled));
    json_t *step = json_object();
    hint_record_step(step, (Phrases){options->words, &located, pool}, &moment->step);
    json_object_set_new(record, "step", step);
    return record;
}

void lesson_record_add_contents(json_t *record, const Lesson *lesson, const BookOptions *options) {
    json_t *positions = json_array();
    for (int i = 0; i < LESSON_POSITIONS; i++)
        json_array_append_new(positions, position_json(&lesson->positions[i], i == 0, options));
    json_object_set_new(record, "positions", positions);
    json_t *practice = json_array();
    for (guint i = 0; i < lesson->practice->len; i++) {
        const Analysis *puzzle = &g_array_index(lesson->practice, Analysis, i);
        json_t *entry = json_object();
        record_set_grid(entry, "puzzle", &puzzle->givens);
        record_set_grid(entry, "solution", &puzzle->solution);
        json_array_append_new(practice, entry);
    }
    json_object_set_new(record, "practice", practice);
}
