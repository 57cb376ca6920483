#include "lesson/step_figure.h"

#include "engine/core/marks.h"
#include "engine/kinds.h"
#include "lesson/ideas.h"
#include "report/hint_sentence.h"
#include "report/hint_steps.h"
#include "report/wording.h"

void moment_advance(Moment *moment) {
    const Step *step = &moment->step;
    for (int i = 0; i < step->elimination_count; i++)
        moment->struck.of_square[step->eliminations[i].square] |= (uint16_t)value_bit(step->eliminations[i].value);
    if (step->place.value)
        moment->position.squares[step->place.square] = step->place.value;
}

static const char *working_of(Phrases phrases, const Moment *moment) {
    const KindWording *wording = wording_of(moment->givens.shape);
    if (!wording->work_out || moment->step.technique == TECHNIQUE_REVEAL)
        return NULL;
    return wording->work_out(phrases, &moment->step, &moment->position, &moment->struck);
}

const char *moment_reason(Phrases phrases, const Moment *moment) {
    const char *working = working_of(phrases, moment);
    return working ? working : hint_reason(phrases, &moment->step);
}

bool moment_has_working(Phrases phrases, const Moment *moment) {
    return working_of(phrases, moment);
}

static Manner manner_of(const Moment *moment) {
    int technique = moment->step.technique;
    return technique == TECHNIQUE_REVEAL ? SHOW_LAST_SQUARE : idea_manner(moment->givens.shape, technique);
}

/* ---- Singles, which the filled squares show ---- */

enum { MOST_UNITS_AROUND = 8 };

/* The units in which a square's value cannot repeat. */
static int units_around(const Grid *position, int square, Unit units[MOST_UNITS_AROUND]) {
    int count = 0;
    UnitType end = shape_has(position->shape, RULE_SUM_CAGES) ? UNIT_TYPES : UNIT_CAGE;
    for (UnitType type = UNIT_ROW; type < end; type++) {
        for (int index = 0, all = unit_count(position, type); index < all; index++) {
            Unit unit = {(uint8_t)type, (uint8_t)index};
            if (unit_holds(unit, position, square))
                units[count++] = unit;
        }
    }
    return count;
}

/* The filled squares that keep a value out of a square; those among `preferred` if they do. There may be none. */
static SquareSet ruling_squares(const Grid *position, Candidate candidate, const SquareSet *preferred) {
    Unit units[MOST_UNITS_AROUND];
    SquareSet found = {{0}};
    for (int i = 0, count = units_around(position, candidate.square, units); i < count; i++) {
        SquareSet members = unit_squares(units[i], position);
        SquareSet holders = {{0}};
        FOR_EACH_SQUARE (square, &members)
            if (position->squares[square] == candidate.value)
                set_add(&holders, square);
        SquareSet known = set_in_both(holders, preferred);
        if (set_count(&holders) == shape_copies(position->shape, candidate.value) &&
            (!set_count(&found) || set_count(&known)))
            found = holders;
    }
    return found;
}

/* Rings the reason why a candidate is out. False if it takes an earlier step to rule it out. */
static bool ring_reason(Figure *figure, const Moment *moment, Candidate candidate, SquareSet *reason) {
    *reason = ruling_squares(&moment->position, candidate, &figure->ringed);
    set_add_all(&figure->ringed, reason);
    return set_count(reason) || !(moment->struck.of_square[candidate.square] & value_bit(candidate.value));
}

static void link_in_line(Figure *figure, int from, int to) {
    Spot start = shape_spot(figure->shown.shape, from);
    Spot end = shape_spot(figure->shown.shape, to);
    if (start.row != end.row && start.column != end.column)
        return;
    /* Two dotted lines over each other would make a solid one, so the longer stands for both. */
    for (Link *link = figure->links; link < figure->links + figure->link_count; link++) {
        Spot other = shape_spot(figure->shown.shape, link->to.square);
        bool is_same_way =
            (other.row == start.row) == (end.row == start.row) && (link->to.square > from) == (to > from);
        if (link->from.square == from && is_same_way) {
            link->to.square = (uint16_t)(to > from ? MAX(to, link->to.square) : MIN(to, link->to.square));
            return;
        }
    }
    figure->links[figure->link_count++] = (Link){candidate_at(from, 0), candidate_at(to, 0), true};
}

static bool mark_only_place(Figure *figure, const Moment *moment) {
    Candidate place = moment->step.place;
    SquareSet unit = unit_squares(moment->step.base[0], &moment->givens);
    bool is_shown = true;
    FOR_EACH_SQUARE (square, &unit) {
        if (moment->position.squares[square] || square == place.square)
            continue;
        SquareSet reason;
        is_shown &= ring_reason(figure, moment, candidate_at(square, place.value), &reason);
        if (set_count(&reason))
            set_add(&figure->crossed, square);
        if (set_count(&reason) == 1)
            link_in_line(figure, set_next(&reason, 0), square);
    }
    return is_shown;
}

static bool mark_only_value(Figure *figure, const Moment *moment) {
    Candidate place = moment->step.place;
    Unit units[MOST_UNITS_AROUND];
    figure->area = squares_of_units(&moment->givens, units, units_around(&moment->position, place.square, units));
    bool is_shown = true;
    for (int value = 1; value <= shape_values(moment->givens.shape); value++) {
        SquareSet reason;
        if (value != place.value)
            is_shown &= ring_reason(figure, moment, candidate_at(place.square, value), &reason);
    }
    return is_shown;
}

/* False if the step is not one that the filled squares show. */
static bool mark_reasons(Figure *figure, const Moment *moment) {
    if (!moment->step.place.value)
        return false;
    switch (manner_of(moment)) {
    case SHOW_ONLY_PLACE:
        return mark_only_place(figure, moment);
    case SHOW_ONLY_VALUE:
        return mark_only_value(figure, moment);
    case SHOW_ALL_MARKS:
        return false;
    default:
        return moment->step.reliance != RESTS_ON_CAGES_OF_BASE && moment->step.reliance != RESTS_ON_ALL;
    }
}

bool moment_needs_pencil_marks(const Moment *moment) {
    Figure trial;
    figure_init(&trial, &moment->givens, &moment->position, NULL);
    return !mark_reasons(&trial, moment);
}

/* ---- Patterns of pencil marks ---- */

static SquareSet all_squares(Shape shape) {
    SquareSet squares = {{0}};
    for (int square = 0; square < shape_squares(shape); square++)
        set_add(&squares, square);
    return squares;
}

/* The squares whose pencil marks the step reads or changes. */
static SquareSet squares_concerned(const Moment *moment) {
    const Step *step = &moment->step;
    if (manner_of(moment) == SHOW_ALL_MARKS)
        return all_squares(moment->givens.shape);
    SquareSet squares = squares_of_units(&moment->givens, step->base, step->base_count);
    if (!step->base_count)
        squares = hint_area(&moment->givens, step);
    SquareSet cover = squares_of_units(&moment->givens, step->cover, step->cover_count);
    set_add_all(&squares, &cover);
    set_add_all(&squares, &step->pattern);
    for (int i = 0; i < step->elimination_count; i++)
        set_add(&squares, step->eliminations[i].square);
    return squares;
}

static void pencil_in(Figure *figure, const Moment *moment, const SquareSet *squares) {
    Candidates candidates;
    kind_of(&moment->givens)->candidates(&moment->position, &candidates);
    FOR_EACH_SQUARE (square, squares)
        if (!moment->position.squares[square])
            figure->pencilled[square] = candidates.of_square[square] & (uint16_t)~moment->struck.of_square[square];
}

bool moment_shows_earlier_work(const Moment *moment, const Figure *figure) {
    Candidates candidates;
    kind_of(&moment->givens)->candidates(&moment->position, &candidates);
    for (int square = 0; square < shape_squares(moment->givens.shape); square++)
        if (figure->pencilled[square] && figure->pencilled[square] != candidates.of_square[square])
            return true;
    return false;
}

static void ring_values(Figure *figure, const SquareSet *squares, unsigned values) {
    FOR_EACH_SQUARE (square, squares)
        figure->ringed_marks[square] |= figure->pencilled[square] & (uint16_t)values;
}

static void link_marks(Figure *figure, Candidate from, Candidate to, bool is_dotted) {
    figure->ringed_marks[from.square] |= figure->pencilled[from.square] & (uint16_t)value_bit(from.value);
    figure->ringed_marks[to.square] |= figure->pencilled[to.square] & (uint16_t)value_bit(to.value);
    if (figure->link_count < MAX_LINKS)
        figure->links[figure->link_count++] = (Link){from, to, is_dotted};
}

/* A solid line joins two marks of which one must hold; a dotted line, two that cannot both hold. */
static void mark_chain(Figure *figure, const Step *step, bool begins_dotted) {
    for (int i = 1; i < step->chain_length; i++)
        link_marks(figure, step->chain[i - 1], step->chain[i], (i % 2 == 1) == begins_dotted);
}

static void mark_pattern(Figure *figure, const Moment *moment) {
    const Step *step = &moment->step;
    Manner manner = manner_of(moment);
    if (manner == SHOW_WING)
        for (int i = 1; i < step->chain_length; i++)
            link_marks(figure, candidate_at(step->chain[0].square, step->chain[i].value), step->chain[i], true);
    if (manner == SHOW_CHAIN || manner == SHOW_LINKED_PAIRS)
        mark_chain(figure, step, manner == SHOW_LINKED_PAIRS);
    if (manner == SHOW_SUPPOSITION || manner == SHOW_BOUNDS)
        for (int i = 0; i < step->chain_length; i++)
            figure->ringed_marks[step->chain[i].square] |= (uint16_t)value_bit(step->chain[i].value);
    if (manner == SHOW_BLOCKS)
        ring_values(figure, &step->pattern, value_bit(shape_values(moment->givens.shape))); /* the last is a block */
    else if (manner == SHOW_SQUARES)
        figure->framed = step->pattern;
    else if (manner == SHOW_LINKED_PAIRS)
        for (int i = 0; i < step->chain_length; i += step->chain_length - 1)
            figure->ringed_marks[step->chain[i].square] |= (uint16_t)step->values;
    else if (manner == SHOW_CAGE_DIGITS)
        ring_values(figure, &step->pattern, ~0U);
    else if (manner != SHOW_CHAIN && manner != SHOW_SUPPOSITION && manner != SHOW_BOUNDS)
        ring_values(figure, &step->pattern, step->values);
    for (int i = 0; i < step->elimination_count; i++)
        figure->ringed_marks[step->eliminations[i].square] &= (uint16_t)~value_bit(step->eliminations[i].value);
    figure->reach = squares_of_units(&moment->givens, step->cover, step->cover_count);
}

/* ---- The stages ---- */

static void mark_outcome(Figure *figure, const Step *step, Stage stage) {
    for (int i = 0; stage >= STAGE_EXPLAIN && i < step->elimination_count; i++)
        figure->struck_marks[step->eliminations[i].square] |= (uint16_t)value_bit(step->eliminations[i].value);
    int square = step->place.square;
    if (!step->place.value)
        return;
    if (stage == STAGE_ANSWER) {
        figure->shown.squares[square] = step->place.value;
        figure->pencilled[square] = 0;
        set_remove(&figure->framed, square);
        set_add(&figure->written, square);
    } else if (figure->pencilled[square]) {
        set_add(&figure->framed, square);
    } else {
        set_add(&figure->asked, square);
    }
}

static void mark_stage(Figure *figure, const Moment *moment, const Symbols *symbols, Stage stage) {
    Shape shape = moment->givens.shape;
    figure_init(figure, &moment->givens, &moment->position, symbols);
    figure->has_labels = true;
    figure->area = hint_area(&moment->givens, &moment->step);
    bool needs_marks = moment_needs_pencil_marks(moment);
    if (needs_marks && stage != STAGE_WHERE) {
        /* Where digits are numbers, most squares keep most of their marks, which would hide the clues. */
        bool shows_all = stage == STAGE_ASK && !shape_has(shape, RULES_OF_NUMBERS);
        SquareSet squares = shows_all ? all_squares(shape) : squares_concerned(moment);
        pencil_in(figure, moment, &squares);
    }
    if (stage < STAGE_SEE)
        return;
    if (needs_marks)
        mark_pattern(figure, moment);
    else
        mark_reasons(figure, moment);
    mark_outcome(figure, &moment->step, stage);
}

/* Where grids overlap, a whole one is easier to find one's way in than a strip of it. */
static Excerpt widened_to_grid(Shape shape, Excerpt least) {
    for (int grid = 0; shape_has(shape, RULE_OVERLAPS) && grid < shape_grids(shape); grid++) {
        Spot corner = shape_grid_corner(grid);
        Excerpt whole = {corner.row, corner.column, shape.size, shape.size};
        if (excerpt_holds(whole, (Spot){least.top, least.left}) &&
            excerpt_holds(whole, (Spot){least.top + least.rows - 1, least.left + least.columns - 1}))
            return whole;
    }
    return least;
}

/* A total is worked out from whole cages. */
static void add_cages(SquareSet *squares, const Grid *givens, const SquareSet *area) {
    FOR_EACH_SQUARE (square, area) {
        if (grid_group(givens, square) == NO_GROUP)
            continue;
        SquareSet cage = unit_squares(unit_around(givens, UNIT_CAGE, square), givens);
        set_add_all(squares, &cage);
    }
}

Excerpt moment_excerpt(const Moment *moment) {
    Shape shape = moment->givens.shape;
    Figure figure;
    mark_stage(&figure, moment, NULL, STAGE_ANSWER);
    SquareSet marked = figure_marked_squares(&figure);
    SquareSet area = hint_area(&moment->givens, &moment->step);
    set_add_all(&marked, &area);
    if (shape_has(shape, RULES_OF_CAGES) && manner_of(moment) == SHOW_SQUARES)
        add_cages(&marked, &moment->givens, &area);
    return excerpt_around(shape, &marked);
}

void step_figure(Figure *figure, const Moment *moment, const Symbols *symbols, Stage stage) {
    Shape shape = moment->givens.shape;
    mark_stage(figure, moment, symbols, stage);
    bool is_large = shape_side(shape) > MAX_CLUED_SIZE;
    if (shape_has(shape, RULE_OVERLAPS) || (is_large && moment_needs_pencil_marks(moment)))
        figure->excerpt = widened_to_grid(shape, moment_excerpt(moment));
}
