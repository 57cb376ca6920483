#include "engine/teaching.h"

#include "engine/middle_grid.h"
#include "engine/technique_search.h"

enum {
    EARLY_SQUARES = 3, /* that may be filled before a puzzle needs its technique */
    EARLY_STEPS = 4,   /* that may be taken before it, where no step is spent on reading a clue */
    ANY_STEPS = MAX_SQUARES * MAX_SIZE,
    SYMMETRIC_SQUARES = 6, /* and so many, for the sake of the usual symmetry */
    REWORKINGS = 60,       /* to keep it */
    MIDDLE_TRIES = 4,      /* for one with open corners */
    MIDDLES_TO_CHOOSE_FROM = 2,
    POSITION_PATIENCE = USUAL_PATIENCE / 2,
    BEGINNERS_PATIENCE = USUAL_PATIENCE / 10, /* their drafts are quick, and some can never have few givens */
    LATEST_SHARE = 8, /* with a symmetry that was asked for, one in so many squares may be filled before it */
};

/* In a Deducer's units, for each square up to those of a 9x9: about one second of work, and ten. */
enum { BUDGET_AGAINST_LEVEL = 150000, BUDGET_AGAINST_EASIER = 1000000 };

/* What each counts for, beside a given too many. */
enum { LATE_STEP_FLAW = 2, ASYMMETRY_FLAW = 15, NO_PLACEMENT_FLAW = 3, STRUCK_FLAW = 4 };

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
    TechniqueFacts facts = facts_of(shape, technique);
    if (facts.is_out_of_reach || facts.level == LEVEL_EXTREME)
        return LEVEL_EXTREME;
    Request request = {.shape = shape, .level = facts.level, .symmetry = SYMMETRY_DEFAULT};
    return kind_by_id((KindId)shape.kind)->resolve(&request).reason == REQUEST_POSSIBLE ? facts.level : LEVEL_EXTREME;
}

bool teaching_has_lesson(Shape shape, int technique) {
    return teaching_level(shape, technique) < LEVEL_EXPERT;
}

/* The techniques that a shape's ladder has, as they stand to one of them. */
typedef struct {
    TechniqueSet easier, up_to_its_level, presuming_one_solution;
} Standing;

static Standing standing_of(Shape shape, int technique) {
    TechniqueFacts own = facts_of(shape, technique);
    Standing standing = {0};
    for (int other = 0; kind_by_id((KindId)shape.kind)->technique_names[other]; other++) {
        TechniqueFacts facts = facts_of(shape, other);
        /* Of two that are rated alike, the ladder tries the lower number first. */
        if (comes_before(facts, own) || (other < technique && !comes_before(own, facts)))
            standing.easier |= TECHNIQUE_BIT(other);
        if (facts.level <= own.level)
            standing.up_to_its_level |= TECHNIQUE_BIT(other);
        if (facts.presumes_one_solution && other != technique)
            standing.presuming_one_solution |= TECHNIQUE_BIT(other);
    }
    return standing;
}

/* How many givens the level has without a technique; 0 for as few as can be. */
static int usual_givens(const Request *request, const Kind *kind) {
    Request usual = *request;
    return kind->resolve(&usual).reason == REQUEST_POSSIBLE ? usual.clues : 0;
}

static int excess(int number, int most) {
    return number > most ? number - most : 0;
}

/* Up to half of the squares where givens are the only clues, and otherwise a tenth, are no flaw. */
static int givens_too_many(const Draft *draft) {
    enum { SHARE_OF_ONLY_CLUES = 2, SHARE_BESIDE_CLUES = 10 };
    Shape shape = draft->givens.shape;
    bool has_clues = shape_has(shape, RULES_OF_NUMBERS) && draft->aim->facts.level > LEVEL_BEGINNER;
    int allowed = shape_squares(shape) / (has_clues ? SHARE_BESIDE_CLUES : SHARE_OF_ONLY_CLUES);
    return excess(grid_filled(&draft->givens), allowed + excess(draft->aim->fewest_givens + MAX_ORBIT, allowed));
}

static int finish_puzzle(const TechniqueSearch *search, Draft *draft) {
    const Aim *aim = draft->aim;
    if (draft_delay(draft) > aim->early_squares)
        draft_bring_forward(draft);
    draft_rework(draft, REWORKINGS);
    if (draft_delay(draft) > SYMMETRIC_SQUARES && search->request->symmetry == SYMMETRY_DEFAULT) {
        draft->orbits = &search->single_squares;
        draft_bring_forward(draft);
    }
    bool lost_symmetry = draft->orbits->count != search->orbits.count;
    if (lost_symmetry * ASYMMETRY_FLAW >= search->least_flaws)
        return UNUSABLE;
    draft_clear_the_way(draft);
    draft_thin(draft);
    if (search->make_beginning && middle_grid_leaves_too_little(&draft->givens))
        return UNUSABLE;
    if (!draft_is_sound(draft) ||
        draft_delay(draft) > EARLY_SQUARES + shape_squares(draft->givens.shape) / LATEST_SHARE)
        return UNUSABLE;
    Grade grade = aim->kind->grade(&draft->givens, true);
    int steps = draft_steps_before(draft, ANY_STEPS);
    if (grade.level != aim->facts.level || !(grade.techniques >> aim->technique & 1) || steps > ANY_STEPS)
        return UNUSABLE;
    int lateness = excess(steps, aim->early_steps) + excess(draft_delay(draft), aim->early_squares);
    return givens_too_many(draft) + lateness * LATE_STEP_FLAW + lost_symmetry * ASYMMETRY_FLAW;
}

static bool generate_middle(const Request *request, Random *random, Puzzle *puzzle) {
    Request alone = middle_grid_request(request);
    Puzzle middle;
    int tries = MIDDLE_TRIES;
    do {
        if (!teaching_generate(&alone, random, &middle))
            return false;
    } while (--tries && !middle_grid_has_open_corners(&middle.givens));
    return middle_grid_surround(&middle, request->shape, random, puzzle);
}

static TechniqueSearch search_for(const Request *request, Random *random) {
    Shape shape = request->shape;
    return (TechniqueSearch){.request = request,
                             .aim = {.kind = kind_by_id((KindId)shape.kind),
                                     .technique = request->technique,
                                     .facts = facts_of(shape, request->technique)},
                             .random = random};
}

bool teaching_generate(const Request *request, Random *random, Puzzle *puzzle) {
    TechniqueSearch search = search_for(request, random);
    search.finish = finish_puzzle;
    search.make_beginning = middle_grid_comes_first(request) ? generate_middle : NULL;
    search.patience = USUAL_PATIENCE * (search.make_beginning ? MIDDLES_TO_CHOOSE_FROM : 1);
    if (request->level == LEVEL_BEGINNER)
        search.patience = BEGINNERS_PATIENCE;
    Aim *aim = &search.aim;
    Standing standing = standing_of(request->shape, request->technique);
    TechniqueSet itself = TECHNIQUE_BIT(request->technique);
    TechniqueSet easier = standing.easier | (aim->facts.companions & ~aim->facts.stand_ins);
    aim->finishing = (easier & ~standing.presuming_one_solution) | itself | aim->facts.companions;
    aim->rivals = easier | (standing.up_to_its_level & ~itself & ~aim->facts.stand_ins);
    aim->early_squares = EARLY_SQUARES;
    aim->early_steps = shape_has(request->shape, RULES_OF_NUMBERS) ? ANY_STEPS : EARLY_STEPS;
    aim->fewest_givens = usual_givens(request, aim->kind);
    bool was_found = aim->rivals != easier && technique_search_run(&search, BUDGET_AGAINST_LEVEL);
    aim->rivals = easier;
    if (!was_found && !technique_search_run(&search, BUDGET_AGAINST_EASIER))
        return false;
    *puzzle = search.best;
    return true;
}

typedef struct {
    TeachingPosition *at;
    int technique;
    bool is_there, leads_to_placement;
} Approach;

static bool approach_step(const Step *step, void *data) {
    Approach *approach = data;
    TeachingPosition *at = approach->at;
    if (approach->is_there || step->technique == approach->technique) {
        bool is_first = !approach->is_there;
        if (is_first)
            at->step = *step;
        approach->is_there = true;
        approach->leads_to_placement = step->place.value;
        return is_first && !step->place.value;
    }
    for (int i = 0; i < step->elimination_count; i++)
        at->struck.of_square[step->eliminations[i].square] |= (uint16_t)value_bit(step->eliminations[i].value);
    if (step->place.value)
        at->position.squares[step->place.square] = step->place.value;
    return true;
}

/* Walks a puzzle up to the technique, and says how far that position falls short. */
static int walk_to_position(const Aim *aim, const Puzzle *puzzle, TeachingPosition *at) {
    *at = (TeachingPosition){.puzzle = *puzzle, .position = puzzle->givens};
    Approach approach = {.at = at, .technique = aim->technique};
    aim->kind->walk(&puzzle->givens, NULL, &puzzle->givens, approach_step, &approach);
    if (!approach.is_there)
        return UNUSABLE;
    Candidates candidates;
    aim->kind->candidates(&at->position, &candidates);
    int struck = 0;
    for (int square = 0; square < shape_squares(at->position.shape); square++) {
        at->struck.of_square[square] &= candidates.of_square[square];
        struck += bit_count(at->struck.of_square[square]);
    }
    at->has_struck = struck;
    return struck + at->has_struck * STRUCK_FLAW + !approach.leads_to_placement * NO_PLACEMENT_FLAW;
}

static int finish_position(const TechniqueSearch *search, Draft *draft) {
    (void)search;
    draft_bring_forward(draft);
    draft_clear_the_way(draft);
    if (!draft_is_sound(draft))
        return UNUSABLE;
    TeachingPosition at;
    return walk_to_position(draft->aim, &(Puzzle){draft->givens, *draft->solution}, &at);
}

static bool position_middle(const Request *request, Random *random, Puzzle *puzzle) {
    TeachingPosition middle;
    return teaching_position(middle_grid_request(request).shape, request->technique, random, &middle) &&
           middle_grid_surround(&middle.puzzle, request->shape, random, puzzle);
}

bool teaching_position(Shape shape, int technique, Random *random, TeachingPosition *found) {
    Request request = {.shape = shape,
                       .level = teaching_level(shape, technique),
                       .symmetry = SYMMETRY_NONE,
                       .has_technique = true,
                       .technique = technique};
    if (request.level == LEVEL_EXTREME)
        return false;
    TechniqueSearch search = search_for(&request, random);
    search.finish = finish_position;
    search.make_beginning = middle_grid_comes_first(&request) ? position_middle : NULL;
    search.patience = POSITION_PATIENCE;
    Standing standing = standing_of(shape, technique);
    search.aim.rivals = standing.easier | (search.aim.facts.companions & ~search.aim.facts.stand_ins);
    search.aim.finishing = standing.up_to_its_level & ~standing.presuming_one_solution;
    return technique_search_run(&search, BUDGET_AGAINST_EASIER) &&
           walk_to_position(&search.aim, &search.best, found) != UNUSABLE;
}
