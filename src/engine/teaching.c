#include "engine/teaching.h"

#include "engine/core/syllabus.h"

static TechniqueFacts facts_of(Shape shape, int technique) {
    return kind_by_id((KindId)shape.kind)->syllabus->facts(shape, technique);
}

static bool comes_before(TechniqueFacts a, TechniqueFacts b) {
    return a.level != b.level ? a.level < b.level : a.rating < b.rating;
}

TechniqueList teaching_techniques(Shape shape) {
    TechniqueList list = {0};
    for (int technique = 0; kind_by_id((KindId)shape.kind)->technique_names[technique]; technique++) {
        if (teaching_level(shape, technique) == LEVEL_EXTREME)
            continue;
        int at = list.count++;
        for (; at && comes_before(facts_of(shape, technique), facts_of(shape, list.techniques[at - 1])); at--)
            list.techniques[at] = list.techniques[at - 1];
        list.techniques[at] = technique;
    }
    return list;
}

Level teaching_level(Shape shape, int technique) {
    return facts_of(shape, technique).level;
}

bool teaching_has_lesson(Shape shape, int technique) {
    return teaching_level(shape, technique) < LEVEL_EXPERT;
}

static bool stop_at_technique(const Step *step, void *data) {
    TeachingPosition *at = data;
    if (step->technique == at->step.technique) {
        at->step = *step;
        return false;
    }
    for (int i = 0; i < step->elimination_count; i++)
        at->struck.of_square[step->eliminations[i].square] |= (uint16_t)value_bit(step->eliminations[i].value);
    if (step->place.value)
        at->position.squares[step->place.square] = step->place.value;
    return true;
}

bool teaching_position(Shape shape, int technique, Random *random, TeachingPosition *found) {
    enum { ATTEMPTS = 2000 };
    const Kind *kind = kind_by_id((KindId)shape.kind);
    Request request = {.shape = shape, .level = teaching_level(shape, technique), .symmetry = SYMMETRY_DEFAULT};
    if (request.level == LEVEL_EXTREME || kind->resolve(&request).reason != REQUEST_POSSIBLE)
        return false;
    for (int left = ATTEMPTS; left > 0; left--) {
        *found = (TeachingPosition){.step.technique = technique};
        if (!kind->generate(&request, random, &found->puzzle))
            return false;
        found->position = found->puzzle.givens;
        kind->walk(&found->puzzle.givens, NULL, &found->puzzle.givens, stop_at_technique, found);
        if (!found->step.rating)
            continue;
        Candidates candidates;
        kind->candidates(&found->position, &candidates);
        for (int square = 0; square < shape_squares(shape); square++)
            found->has_struck |= (found->struck.of_square[square] &= candidates.of_square[square]) != 0;
        return true;
    }
    return false;
}
