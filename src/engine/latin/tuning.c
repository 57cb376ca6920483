#include "engine/latin/tuning.h"

#include "engine/latin/logic/bulk_singles.h"
#include "engine/latin/sparse_walk.h"

#include <math.h>
#include <string.h>

/* Swaps in a row that bring the effort no nearer, for each orbit. */
enum { IDLE_SWAPS_PER_ORBIT = 2 };

int givens_to_stop_at(const Request *request) {
    /* The levels of the smallest grid go by its givens. */
    enum { SMALLEST_WITH_TECHNIQUES = 5 };
    bool adds_givens = needs_more_than_singles(request->level) && request->shape.size >= SMALLEST_WITH_TECHNIQUES;
    return adds_givens && !request->is_balanced ? 0 : request->clues;
}

static double effort_miss(const Tuning *tuning, const Puzzle *puzzle) {
    const Request *request = tuning->request;
    return band_is_set(request->effort) ? tuning->judge->effort_miss(request, puzzle) : 0;
}

/* Fills what singles can of a position. Whether the level below the request's then finishes it. */
static bool is_too_easy(const Tuning *tuning, Grid *position) {
    Level level = tuning->request->level;
    if (!needs_more_than_singles(level))
        return false;
    return tuning->judge->fill_singles(tuning->rules, position->squares, true) ||
           (level > LEVEL_MEDIUM && tuning->judge->level(tuning->rules, position, level - 1) < level);
}

/* Shows hidden orbits that leave the level below stuck. Those that singles cannot fill come first, as they do most. */
typedef struct {
    const Tuning *tuning;
    Puzzle *puzzle;
    Grid stuck; /* as far as singles come */
    int givens;
    int untried[MAX_ORBIT + 1]; /* by their length */
    int next, count;            /* of the queue */
    int first_put_off;
    uint16_t queue[2 * MAX_SQUARES];
} Easing;

/* False if the puzzle is too easy as it is. */
static bool easing_begin(Easing *easing, const Tuning *tuning, Puzzle *puzzle) {
    const Orbits *orbits = tuning->orbits;
    easing->stuck = puzzle->givens;
    if (is_too_easy(tuning, &easing->stuck))
        return false;
    easing->tuning = tuning;
    easing->puzzle = puzzle;
    easing->givens = grid_filled(&puzzle->givens);
    easing->next = 0;
    easing->count = easing->first_put_off = orbits->count;
    memset(easing->untried, 0, sizeof easing->untried);
    for (const Orbit *orbit = orbits->list; orbit < orbits->list + orbits->count; orbit++)
        easing->untried[orbit->length] += !orbit_is_shown(orbit, puzzle);
    random_long_order(tuning->random, easing->queue, orbits->count);
    return true;
}

static bool stays_stuck_with(Easing *easing, const Orbit *orbit) {
    Grid further = easing->stuck;
    orbit_show_in(orbit, further.squares, easing->puzzle->solution.squares, true);
    if (is_too_easy(easing->tuning, &further))
        return false;
    easing->stuck = further;
    return true;
}

static bool has_room_for(const Easing *easing, const Orbit *orbit) {
    int wanted = easing->tuning->request->clues;
    int givens = easing->givens + orbit->length;
    return wanted ? orbits_can_total(easing->untried, wanted - givens) : givens <= easing->tuning->most_givens;
}

static bool show_one_more(Easing *easing) {
    const Tuning *tuning = easing->tuning;
    while (easing->next < easing->count) {
        uint16_t index = easing->queue[easing->next++];
        const Orbit *orbit = &tuning->orbits->list[index];
        if (orbit_is_shown(orbit, easing->puzzle))
            continue;
        bool is_filled = goal_is_met(tuning->rules, easing->stuck.squares, (Goal){orbit->squares, orbit->length});
        if (is_filled && easing->next <= easing->first_put_off) {
            easing->queue[easing->count++] = index;
            continue;
        }
        easing->untried[orbit->length]--;
        if (has_room_for(easing, orbit) && (is_filled || stays_stuck_with(easing, orbit))) {
            orbit_show(orbit, easing->puzzle, true);
            easing->givens += orbit->length;
            return true;
        }
    }
    return false;
}

static bool show_up_to(Easing *easing, int givens) {
    while (easing->givens < givens)
        if (!show_one_more(easing))
            return false;
    return true;
}

/* A puzzle that is too hard, by its techniques or by its effort, is a near miss. */
static bool bring_into_band(const Tuning *tuning, Puzzle *puzzle, bool has_level) {
    bool is_measured_first = has_level && grid_filled(&puzzle->givens) >= tuning->usual_givens;
    double first_miss = is_measured_first ? effort_miss(tuning, puzzle) : 1;
    if (first_miss <= 0)
        return first_miss == 0;
    Easing easing;
    if (!easing_begin(&easing, tuning, puzzle) || (is_measured_first && !show_one_more(&easing)))
        return false;
    show_up_to(&easing, tuning->usual_givens);
    do {
        if (!tuning_has_level(tuning, &puzzle->givens))
            continue;
        double miss = effort_miss(tuning, puzzle);
        if (miss <= 0)
            return miss == 0;
    } while (tuning->request->effort.most > 0 && show_one_more(&easing));
    return false;
}

static bool ease_to_clues(const Tuning *tuning, Puzzle *puzzle) {
    Easing easing;
    return easing_begin(&easing, tuning, puzzle) && show_up_to(&easing, tuning->request->clues);
}

static double distance_of(const Tuning *tuning, const Puzzle *puzzle) {
    return tuning_has_level(tuning, &puzzle->givens) ? fabs(effort_miss(tuning, puzzle)) : HUGE_VAL;
}

/* With the number of givens fixed, one orbit takes the place of another for as long as that is no worse. */
static bool swap_into_band(const Tuning *tuning, Puzzle *puzzle) {
    const Orbits *orbits = tuning->orbits;
    double distance = distance_of(tuning, puzzle);
    /* Above easy, having the level would not prove that there is one solution. */
    bool may_swap = distance < HUGE_VAL && tuning->request->level <= LEVEL_EASY && !tuning->request->is_balanced;
    int patience = may_swap ? IDLE_SWAPS_PER_ORBIT * orbits->count : 0;
    for (int idle = 0; distance > 0 && idle < patience; idle++) {
        const Orbit *hidden = orbits_draw(orbits, puzzle, true, tuning->random);
        const Orbit *shown = orbits_draw(orbits, puzzle, false, tuning->random);
        if (hidden->length != shown->length)
            continue;
        Puzzle changed = *puzzle;
        orbit_show(hidden, &changed, false);
        orbit_show(shown, &changed, true);
        double next = distance_of(tuning, &changed);
        if (next > distance)
            continue;
        idle = next < distance ? 0 : idle;
        distance = next;
        *puzzle = changed;
    }
    return distance == 0;
}

bool tune(Tuning *tuning, Puzzle *puzzle, bool has_level) {
    const Request *request = tuning->request;
    bool has_band = band_is_set(request->effort);
    if (!request->clues)
        return has_band ? bring_into_band(tuning, puzzle, has_level)
                        : has_level || tuning_has_level(tuning, &puzzle->givens);
    int givens = grid_filled(&puzzle->givens);
    if (givens > request->clues ? !sparse_walk(tuning, puzzle)
                                : givens < request->clues && !ease_to_clues(tuning, puzzle))
        return false;
    return swap_into_band(tuning, puzzle);
}
