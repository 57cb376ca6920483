#include "engine/sudoku/resolve.h"

#include "engine/core/rules.h"
#include "engine/latin/symmetry.h"
#include "engine/sudoku/grade.h"

typedef struct {
    int least, most;
    int usual; /* 0 for as few as the level allows */
} ClueRange;

/* The fewest givens of any puzzle: proven up to 9x9, and the fewest known beyond. */
static int fewest_clues(int size) {
    static const int fewest[MAX_SIZE + 1] = {[4] = 4, [6] = 8, [8] = 14, [9] = 17, [12] = 30, [16] = 55};
    return fewest[size];
}

static ClueRange clue_range(int size, Level level) {
    static const ClueRange of_smallest[] = {
        [LEVEL_BEGINNER] = {SMALLEST_BEGINNER_CLUES, 15, 10},
        [LEVEL_EASY] = {SMALLEST_EASY_CLUES, SMALLEST_BEGINNER_CLUES - 1, 8},
        [LEVEL_MEDIUM] = {4, SMALLEST_EASY_CLUES - 1, 0},
    };
    enum { BEGINNER_NINTHS = 5 }; /* of the squares are usually given: 45 at 9x9 */
    int squares = size * size;
    if (level == LEVEL_ANY)
        return (ClueRange){fewest_clues(size), squares - 1, 0};
    if (size == SMALLEST_SIZE)
        return of_smallest[level];
    if (level == LEVEL_BEGINNER) {
        int rounded_up = (squares * BEGINNER_NINTHS + 8) / 9;
        return (ClueRange){fewest_beginner_clues(squares), squares - 1, rounded_up};
    }
    /* With only a few blanks a hidden single is always at hand, which makes a beginner's puzzle. */
    int most = squares - size;
    return (ClueRange){fewest_clues(size), most, level == LEVEL_EASY ? usual_easy_clues(squares) : 0};
}

/* About as few givens in each box as balanced puzzles come with; or as many as a medium 9x9 needs for its band. */
static int usual_clues_per_box(int size, Level level) {
    if (size == CLASSIC_SIZE && level == LEVEL_MEDIUM)
        return usual_easy_clues(size * size) / size;
    static const int per_box[MAX_SIZE + 1] = {[4] = 1, [6] = 2, [8] = 3, [9] = 3, [12] = 5, [16] = 7};
    return per_box[size];
}

static bool orbit_is_in_box(const Rules *rules, const Orbit *orbit, int box) {
    for (int i = 0; i < orbit->length; i++)
        if (rules->unit_of[orbit->squares[i]][UNIT_BOX] != box)
            return false;
    return true;
}

/* A box that the symmetry maps onto itself must make its share out of its own orbits. */
static bool can_balance(const Request *request, const Orbits *orbits, int clues) {
    if (clues % request->shape.size)
        return false;
    Rules rules;
    rules_init_shape(&rules, request->shape);
    UnitRange boxes = rules_boxes(&rules);
    for (int box = boxes.first; box < boxes.end; box++) {
        int of_length[MAX_ORBIT + 1] = {0};
        int own_squares = 0;
        for (const Orbit *orbit = orbits->list; orbit < orbits->list + orbits->count; orbit++) {
            if (orbit_is_in_box(&rules, orbit, box)) {
                of_length[orbit->length]++;
                own_squares += orbit->length;
            }
        }
        if (own_squares == rules.size && !orbits_can_total(of_length, clues / rules.size))
            return false;
    }
    return true;
}

static bool is_in_range(ClueRange range, int clues) {
    return clues >= range.least && clues <= range.most;
}

static ClueLimits limits_of(const Request *request, ClueRange range) {
    static const int fewest_symmetric[MAX_SIZE + 1] = {[8] = 17, [9] = 21};
    return (ClueLimits){range.least, range.most, fewest_symmetric[request->shape.size],
                        request->is_balanced ? can_balance : NULL};
}

static bool pattern_is_symmetric(const Request *request) {
    Orbits orbits;
    orbits_init(&orbits, request->shape, request->symmetry);
    for (const Orbit *orbit = orbits.list; orbit < orbits.list + orbits.count; orbit++)
        for (int i = 1; i < orbit->length; i++)
            if (set_has(&request->pattern, orbit->squares[i]) != set_has(&request->pattern, orbit->squares[0]))
                return false;
    return true;
}

/* Whether two lines of one band, or stack, show nothing, so that they could swap. `shown` counts by line. */
static bool has_two_empty_lines(const int *shown, int size, int group_size) {
    for (int line = 0; line < size; line++)
        for (int other = line - line % group_size; other < line; other++)
            if (!shown[line] && !shown[other])
                return true;
    return false;
}

static bool are_all_equal(const int *counts, int length) {
    for (int i = 1; i < length; i++)
        if (counts[i] != counts[0])
            return false;
    return true;
}

static Refusal resolve_pattern(Request *request, ClueRange range) {
    Shape shape = request->shape;
    Rules rules;
    rules_init_shape(&rules, shape);
    int shown[CLASSIC_UNITS][MAX_SIZE] = {0};
    FOR_EACH_SQUARE (square, &request->pattern)
        for (int type = 0; type < CLASSIC_UNITS; type++)
            shown[type][rules_unit(&rules, rules.unit_of[square][type]).index]++;
    int clues = set_count(&request->pattern);
    bool lacks_balance = request->is_balanced && !are_all_equal(shown[UNIT_BOX], shape.size);
    bool has_other_count = request->clues && request->clues != clues;
    if (!pattern_is_symmetric(request) || lacks_balance || has_other_count)
        return (Refusal){REFUSED_PATTERN, clues};
    request->symmetry = SYMMETRY_NONE;
    request->is_balanced = false;
    request->clues = 0;
    /* With a solution in hand, it is for that solution to show whether the pattern will do. */
    if (request->has_solution)
        return (Refusal){REQUEST_POSSIBLE, 0};
    if (!is_in_range(range, clues))
        return (Refusal){REFUSED_CLUES, 0};
    if (has_two_empty_lines(shown[UNIT_ROW], shape.size, shape.box_rows) ||
        has_two_empty_lines(shown[UNIT_COLUMN], shape.size, shape.box_columns))
        return (Refusal){REFUSED_OPEN_LINES, 0};
    return (Refusal){REQUEST_POSSIBLE, 0};
}

/* Gives a request that names no number of givens its level's usual one, if there is one. */
static Refusal resolve_usual_clues(Request *request, ClueRange range) {
    int usual = range.usual;
    if (request->is_balanced && !usual) /* balance needs a number */
        usual = request->shape.size * usual_clues_per_box(request->shape.size, request->level);
    if (!usual)
        return (Refusal){REQUEST_POSSIBLE, 0};
    request->clues = symmetry_nearest_clues(request, limits_of(request, range), usual);
    return (Refusal){request->clues ? REQUEST_POSSIBLE : REFUSED_BALANCE, 0};
}

static Refusal check_clues(const Request *request, ClueRange range) {
    if (!is_in_range(range, request->clues))
        return (Refusal){REFUSED_CLUES, 0};
    if (symmetry_nearest_clues(request, limits_of(request, range), request->clues) == request->clues)
        return (Refusal){REQUEST_POSSIBLE, 0};
    if (request->is_balanced && request->clues % request->shape.size)
        return (Refusal){REFUSED_BALANCE, 0};
    return (Refusal){REFUSED_SYMMETRY, 0};
}

/* The scarcest sort that is often asked for. `make census` counts its puzzles. */
static Refusal check_count(const Request *request) {
    enum { MEDIUM_PUZZLES = 1213 };
    bool is_counted = request->shape.size == SCARCE_SIZE && request->level == LEVEL_MEDIUM &&
                      request->symmetry == SYMMETRY_ROTATE180 && !request->is_balanced && !request->has_solution;
    if (is_counted && request->count > MEDIUM_PUZZLES)
        return (Refusal){REFUSED_COUNT, MEDIUM_PUZZLES};
    return (Refusal){REQUEST_POSSIBLE, 0};
}

Refusal sudoku_resolve(Request *request) {
    int size = request->shape.size;
    if (size == SMALLEST_SIZE && request->level != LEVEL_ANY && request->level > LEVEL_MEDIUM)
        return (Refusal){REFUSED_LEVEL, LEVEL_MEDIUM};
    ClueRange range = clue_range(size, request->level);
    if (request->has_pattern)
        return resolve_pattern(request, range);
    symmetry_resolve_default(request, limits_of(request, range));
    if (request->clues)
        return check_clues(request, range);
    Refusal refusal = check_count(request);
    return refusal.reason == REQUEST_POSSIBLE ? resolve_usual_clues(request, range) : refusal;
}
