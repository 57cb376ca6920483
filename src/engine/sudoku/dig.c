#include "engine/sudoku/dig.h"

#include "engine/sudoku/grade.h"
#include "engine/sudoku/logic/ladder.h"
#include "engine/sudoku/solver.h"

#include <string.h>

/* Above this size a search for a second solution can take very long, so only logic may prove that there is none. */
enum { LARGEST_SEARCHED = 9 };

typedef struct {
    Digger *digger;
    Grid puzzle;
    SquareSet hidden;
    int clues;
    int in_box[MAX_SIZE];
} Dig;

void digger_init(Digger *digger, const Request *request) {
    digger->request = request;
    digger->solution = grid_blank(request->shape);
    geometry_init(&digger->geometry, request->shape);
    orbits_init(&digger->orbits, request->shape.size, request->symmetry);
}

bool has_level(const Digger *digger, const Grid *puzzle) {
    Level level = digger->request->level;
    Level found = sudoku_level(&digger->geometry, puzzle, level);
    return level == LEVEL_ANY ? found != LEVEL_EXTREME : found == level;
}

static void remember_ambiguity(Digger *digger, const Grid *other) {
    if (digger->ambiguity_count == MOST_AMBIGUITIES)
        return;
    SquareSet *differences = &digger->ambiguities[digger->ambiguity_count++];
    *differences = (SquareSet){{0}};
    for (int square = 0; square < digger->geometry.squares; square++)
        if (other->squares[square] != digger->solution.squares[square])
            set_add(differences, square);
}

static bool hides_ambiguity(const Digger *digger, const SquareSet *hidden) {
    for (int i = 0; i < digger->ambiguity_count; i++) {
        uint64_t shown = 0;
        for (int word = 0; word < MAX_SQUARES / 64; word++)
            shown |= digger->ambiguities[i].words[word] & ~hidden->words[word];
        if (!shown)
            return true;
    }
    return false;
}

/* The puzzle had one solution with the orbit in it, so any other solution differs in one of the orbit's squares. */
static bool stays_unique(Digger *digger, const Grid *puzzle, const Orbit *orbit) {
    const Grid *solution = &digger->solution;
    Grid other = *solution;
    Grid trial = *puzzle;
    for (int i = 0; i < orbit->length; i++) {
        int square = orbit->squares[i];
        if (trial.squares[square])
            continue;
        Search search = {.squares = trial.squares,
                         .banned = candidate_at(square, solution->squares[square]),
                         .limit = 1,
                         .budget = FULL_BUDGET,
                         .first = other.squares};
        sudoku_search(trial.shape, &search);
        if (search.count)
            remember_ambiguity(digger, &other);
        if (search_is_over(&search))
            return false;
        trial.squares[square] = solution->squares[square];
    }
    return true;
}

/*
 * Whether the puzzle can do without an orbit that was just taken out. Logic that wins those squares back is where it
 * was before, so it can stop there; and a puzzle that logic finishes has one solution.
 */
static bool can_spare(const Dig *dig, const Grid *puzzle, const Orbit *orbit, Level ceiling) {
    const Geometry *geometry = &dig->digger->geometry;
    Goal goal = {orbit->squares, orbit->length};
    Grid progress = *puzzle;
    if (sweep_singles(geometry, progress.squares, ceiling != LEVEL_BEGINNER, goal))
        return true;
    if (ceiling <= LEVEL_EASY || (geometry->size <= LARGEST_SEARCHED && !stays_unique(dig->digger, &progress, orbit)))
        return false;
    if (geometry->size <= LARGEST_SEARCHED && ceiling > LEVEL_MEDIUM)
        return true; /* most of these can be finished, and the rest are cheaper to throw away */
    Board board;
    board_init(&board, geometry, progress.squares);
    board.settles_for = ANY_RATING;
    return ladder_climb(&board, ceiling, goal).level != LEVEL_EXTREME;
}

/* Adds `change` to the count of each box for each of the orbit's squares. False if that leaves one under its share. */
static bool count_in_boxes(Dig *dig, const Orbit *orbit, int change) {
    const Request *request = dig->digger->request;
    bool keeps_share = true;
    for (int i = 0; request->is_balanced && i < orbit->length; i++) {
        int *count =
            &dig->in_box[dig->digger->geometry.unit_of[orbit->squares[i]][UNIT_BOX] - UNIT_BOX * request->shape.size];
        *count += change;
        keeps_share &= *count * request->shape.size >= request->clues;
    }
    return keeps_share;
}

static bool take_out(Dig *dig, const Orbit *orbit, Level ceiling) {
    Grid trial = dig->puzzle;
    SquareSet hidden = dig->hidden;
    for (int i = 0; i < orbit->length; i++) {
        trial.squares[orbit->squares[i]] = 0;
        set_add(&hidden, orbit->squares[i]);
    }
    if (!count_in_boxes(dig, orbit, -1) || hides_ambiguity(dig->digger, &hidden) ||
        !can_spare(dig, &trial, orbit, ceiling)) {
        count_in_boxes(dig, orbit, 1);
        return false;
    }
    dig->puzzle = trial;
    dig->hidden = hidden;
    dig->clues -= orbit->length;
    return true;
}

/* Tries each orbit that is still there once. With `stops_at_level`, it ends as soon as the puzzle is hard enough. */
static void dig_round(Dig *dig, const uint8_t *order, Level ceiling, bool stops_at_level) {
    const Request *request = dig->digger->request;
    const Orbits *orbits = &dig->digger->orbits;
    int untried[MAX_ORBIT + 1] = {0};
    for (int i = 0; i < orbits->count; i++)
        untried[orbits->list[i].length] += dig->puzzle.squares[orbits->list[i].squares[0]] != 0;
    for (int i = 0; i < orbits->count && dig->clues > request->clues; i++) {
        const Orbit *orbit = &orbits->list[order[i]];
        if (!dig->puzzle.squares[orbit->squares[0]] || set_has(&request->pattern, orbit->squares[0]))
            continue;
        untried[orbit->length]--;
        if (request->clues && !orbits_can_total(untried, dig->clues - orbit->length - request->clues))
            continue;
        if (take_out(dig, orbit, ceiling) && stops_at_level &&
            sudoku_level(&dig->digger->geometry, &dig->puzzle, (Level)(ceiling - 1)) == LEVEL_EXTREME)
            return;
    }
}

bool dig(Digger *digger, const Grid *solution, Random *random, Grid *puzzle) {
    const Request *request = digger->request;
    if (!grid_equal(&digger->solution, solution))
        digger->ambiguity_count = 0;
    digger->solution = *solution;
    Dig dig = {.digger = digger, .puzzle = *solution, .clues = digger->geometry.squares};
    for (int box = 0; box < request->shape.size; box++)
        dig.in_box[box] = request->shape.size;
    uint8_t order[MAX_SQUARES];
    random_order(random, order, digger->orbits.count);
    /* On a large grid the harder techniques are slow, so they only go on from where singles can dig no further. */
    bool is_large = request->shape.size > LARGEST_SEARCHED;
    Level level = is_large && request->level == LEVEL_ANY ? LEVEL_HARD : request->level;
    if (is_large && level > LEVEL_EASY && (!request->clues || request->level == LEVEL_ANY))
        dig_round(&dig, order, LEVEL_EASY, false);
    dig_round(&dig, order, level, is_large && !request->clues && level > LEVEL_EASY && request->level != LEVEL_ANY);
    *puzzle = dig.puzzle;
    return (!request->clues || dig.clues == request->clues) && has_level(digger, puzzle);
}
