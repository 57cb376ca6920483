#include "engine/technique_draft.h"

#include "engine/latin/progress.h"

enum {
    ANY_NUMBER = MAX_SQUARES * MAX_SIZE,
    MOST_TO_REWORK = 3, /* orbits at a time */
    SHARE_TO_RETRY = 4, /* a draft that cannot be completed hides one in so many orbits, at most */
    GENTLE_SHARE = 2,   /* a gentle given lets the rivals fill so many squares at most, itself included */
};

static int squares_of(const Draft *draft) {
    return shape_squares(draft->givens.shape);
}

static void advance(const Draft *draft, TechniqueSet techniques, Deduced *deduced) {
    draft->aim->kind->syllabus->advance(draft->deducer, &draft->givens, techniques, deduced);
}

static void begin_again(Draft *draft) {
    draft->stuck = (Deduced){0};
    advance(draft, draft->aim->rivals, &draft->stuck);
}

static bool is_needed(const Draft *draft) {
    const Aim *aim = draft->aim;
    return draft->stuck.filled < squares_of(draft) &&
           aim->kind->syllabus->has_step(draft->deducer, &draft->givens, aim->technique, &draft->stuck);
}

static bool can_be_finished(const Draft *draft) {
    const Aim *aim = draft->aim;
    if (aim->facts.presumes_one_solution && aim->kind->count_solutions(&draft->givens, 2, QUICK_BUDGET, NULL) != 1)
        return false;
    Deduced deduced = {0};
    advance(draft, aim->finishing, &deduced);
    return deduced.filled == squares_of(draft) && deduced.chains <= MOST_CHAINS_OF_NEW_PUZZLE;
}

static int count_filled(const Orbit *orbit, const uint8_t *values) {
    int count = 0;
    for (int i = 0; i < orbit->length; i++)
        count += values[orbit->squares[i]] != 0;
    return count;
}

static bool is_filled(const Orbit *orbit, const uint8_t *values) {
    return count_filled(orbit, values) == orbit->length;
}

static void show(Draft *draft, const Orbit *orbit, bool is_shown) {
    orbit_show_in(orbit, draft->givens.squares, draft->solution->squares, is_shown);
}

/* Shows an orbit, unless that ends the need or lets the rivals fill more than `most` further squares. */
static bool try_showing(Draft *draft, const Orbit *orbit, int most) {
    Draft changed = *draft;
    show(&changed, orbit, true);
    advance(&changed, draft->aim->rivals, &changed.stuck);
    if (changed.stuck.filled - draft->stuck.filled > most || !is_needed(&changed))
        return false;
    *draft = changed;
    return true;
}

/* The orbits in a random order, one at a time. */
typedef struct {
    const Orbits *orbits;
    int taken;
    uint16_t order[MAX_SQUARES];
} OrbitDraw;

static OrbitDraw draw_begin(const Draft *draft) {
    OrbitDraw draw = {.orbits = draft->orbits};
    random_long_order(draft->random, draw.order, draw.orbits->count);
    return draw;
}

static const Orbit *draw_next(OrbitDraw *draw) {
    return draw->taken < draw->orbits->count ? &draw->orbits->list[draw->order[draw->taken++]] : NULL;
}

bool draft_begin(Draft *draft) {
    for (const Orbit *orbit = draft->orbits->list; orbit < draft->orbits->list + draft->orbits->count; orbit++)
        show(draft, orbit, count_filled(orbit, draft->givens.squares));
    begin_again(draft);
    return is_needed(draft);
}

bool draft_seek_need(Draft *draft) {
    OrbitDraw draw = draw_begin(draft);
    do {
        const Orbit *orbit;
        while ((orbit = draw_next(&draw)) && is_filled(orbit, draft->stuck.values))
            continue;
        if (!orbit)
            return false;
        show(draft, orbit, true);
        advance(draft, draft->aim->rivals, &draft->stuck);
    } while (!is_needed(draft));
    return true;
}

void draft_hide_some(Draft *draft, int most) {
    OrbitDraw draw = draw_begin(draft);
    int left = 1 + random_below(draft->random, most);
    for (const Orbit *orbit; left && (orbit = draw_next(&draw));) {
        left -= is_filled(orbit, draft->givens.squares);
        show(draft, orbit, false);
    }
}

static bool spare_chains(Draft *draft) {
    OrbitDraw draw = draw_begin(draft);
    for (const Orbit *orbit; (orbit = draw_next(&draw));)
        if (!is_filled(orbit, draft->stuck.values) && try_showing(draft, orbit, ANY_NUMBER) && can_be_finished(draft))
            return true;
    return false;
}

/*
 * Adds givens where the technique and the easier ones are stuck too, and returns how many squares they then leave.
 * Gentle givens go first, since each square that the rivals fill has to be shown in the end.
 */
static int grow(Draft *draft) {
    Deduced reached = {0};
    advance(draft, draft->aim->finishing, &reached);
    for (int pass = 0; pass < 2; pass++) {
        OrbitDraw draw = draw_begin(draft);
        for (const Orbit *orbit; reached.filled < squares_of(draft) && (orbit = draw_next(&draw));)
            if (!is_filled(orbit, reached.values) &&
                try_showing(draft, orbit, pass ? ANY_NUMBER : GENTLE_SHARE * orbit->length))
                advance(draft, draft->aim->finishing, &reached);
    }
    if (reached.filled == squares_of(draft) && reached.chains > MOST_CHAINS_OF_NEW_PUZZLE)
        return !spare_chains(draft);
    return squares_of(draft) - reached.filled;
}

bool draft_complete(Draft *draft, int retries) {
    int left = grow(draft);
    for (; left && retries > 0; retries--) {
        Draft changed = *draft;
        draft_hide_some(&changed, 1 + draft->orbits->count / SHARE_TO_RETRY);
        int fewer = draft_begin(&changed) ? grow(&changed) : ANY_NUMBER;
        if (fewer <= left) {
            *draft = changed;
            left = fewer;
        }
    }
    return !left;
}

int draft_delay(const Draft *draft) {
    return draft->stuck.filled - grid_filled(&draft->givens);
}

void draft_bring_forward(Draft *draft) {
    const Orbit *end = draft->orbits->list + draft->orbits->count;
    SquareSet tried = {{0}};
    for (bool has_more = true; has_more;) {
        has_more = false;
        for (const Orbit *orbit = draft->orbits->list; orbit < end; orbit++) {
            if (count_filled(orbit, draft->stuck.values) == count_filled(orbit, draft->givens.squares) ||
                set_has(&tried, orbit->squares[0]))
                continue;
            set_add(&tried, orbit->squares[0]);
            /* Only a step that presumes one solution minds which of the filled squares are givens. */
            if (is_filled(orbit, draft->stuck.values) && !draft->aim->facts.presumes_one_solution)
                show(draft, orbit, true);
            else
                has_more |= try_showing(draft, orbit, ANY_NUMBER);
        }
    }
}

void draft_rework(Draft *draft, int tries) {
    for (; tries > 0 && draft_delay(draft) > draft->aim->early_squares; tries--) {
        Draft changed = *draft;
        draft_hide_some(&changed, MOST_TO_REWORK);
        if (!draft_begin(&changed) || draft_delay(&changed) > draft_delay(draft) || grow(&changed))
            continue;
        if (draft_delay(&changed) > draft->aim->early_squares)
            draft_bring_forward(&changed);
        if (draft_delay(&changed) <= draft_delay(draft) && can_be_finished(&changed))
            *draft = changed;
    }
}

typedef struct {
    int technique, steps, most;
    bool was_used;
} StepCount;

static bool count_step(const Step *step, void *data) {
    StepCount *count = data;
    count->was_used = step->technique == count->technique;
    return !count->was_used && ++count->steps <= count->most;
}

int draft_steps_before(const Draft *draft, int most) {
    StepCount count = {.technique = draft->aim->technique, .most = most};
    draft->aim->kind->walk(&draft->givens, NULL, &draft->givens, count_step, &count);
    return count.was_used ? count.steps : most + 1;
}

void draft_clear_the_way(Draft *draft) {
    const Aim *aim = draft->aim;
    int steps = draft_steps_before(draft, ANY_NUMBER);
    OrbitDraw draw = draw_begin(draft);
    for (const Orbit *orbit; steps > aim->early_steps && (orbit = draw_next(&draw));) {
        Draft changed = *draft;
        if (is_filled(orbit, draft->givens.squares) || !try_showing(&changed, orbit, ANY_NUMBER))
            continue;
        draft_bring_forward(&changed);
        int fewer = draft_steps_before(&changed, steps);
        if (fewer <= steps) {
            *draft = changed;
            steps = fewer;
        }
    }
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

void draft_thin(Draft *draft) {
    const Aim *aim = draft->aim;
    int most_squares = larger(aim->early_squares, draft_delay(draft));
    int most_steps = larger(aim->early_steps, draft_steps_before(draft, ANY_NUMBER));
    OrbitDraw draw = draw_begin(draft);
    for (const Orbit *orbit; (orbit = draw_next(&draw));) {
        if (!is_filled(orbit, draft->givens.squares) ||
            grid_filled(&draft->givens) - orbit->length < aim->fewest_givens)
            continue;
        Draft changed = *draft;
        show(&changed, orbit, false);
        begin_again(&changed);
        if (draft_delay(&changed) <= most_squares && can_be_finished(&changed) &&
            draft_steps_before(&changed, most_steps) <= most_steps &&
            aim->kind->grade(&changed.givens, false).level == aim->facts.level)
            *draft = changed;
    }
}

bool draft_is_sound(Draft *draft) {
    begin_again(draft);
    return draft->stuck.filled < squares_of(draft) && can_be_finished(draft);
}
