#include "engine/latin/deducer.h"

#include "engine/latin/cages/tables.h"
#include "engine/latin/logic/ladder.h"
#include "engine/latin/narrowing.h"
#include "engine/latin/planting.h"

#include <stdlib.h>

/* What a search for a step costs, for each square. */
enum { PLAIN_WORK = 1, CAGE_WORK = 3, CHAIN_WORK = 2, SINGLES_PER_WORK = 8 };

struct Deducer {
    const Grid *solution;
    int64_t *work;
    TechniqueSet in_bulk; /* what a Narrower does */
    TechniqueSet chains;
    Rules rules;
    CageTables tables;
};

Deducer *deducer_open(const Grid *solution, int64_t *work) {
    Deducer *deducer = malloc(sizeof *deducer);
    if (!deducer)
        return NULL;
    deducer->solution = solution;
    deducer->work = work;
    deducer->in_bulk = 0;
    deducer->chains = TECHNIQUE_BIT(XY_CHAIN);
    for (const LadderEntry *entry = NULL; (entry = ladder_next(solution->shape, entry));) {
        if (entry->level <= LEVEL_EASY)
            deducer->in_bulk |= TECHNIQUE_BIT(entry->technique);
        if (entry->level == LEVEL_EXPERT)
            deducer->chains |= TECHNIQUE_BIT(entry->technique);
    }
    rules_init(&deducer->rules, solution);
    cage_tables_fill(&deducer->tables, &deducer->rules);
    return deducer;
}

void deducer_close(Deducer *deducer) {
    free(deducer);
}

static bool keeps_solution(const Step *step, const Grid *solution) {
    for (int i = 0; i < step->elimination_count; i++)
        if (solution->squares[step->eliminations[i].square] == step->eliminations[i].value)
            return false;
    return !step->place.value || solution->squares[step->place.square] == step->place.value;
}

static bool find_step(Deducer *deducer, PencilGrid *grid, const Grid *givens, TechniqueSet techniques, Step *step) {
    int work = deducer->rules.cage_count ? CAGE_WORK : PLAIN_WORK;
    work = deducer->rules.squares * (techniques & deducer->chains ? work + CHAIN_WORK : work);
    *deducer->work += techniques & ~deducer->in_bulk ? work : work / SINGLES_PER_WORK;
    /* One finder serves both, and a walk names the step after the shortest chain. */
    bool tells_chains_apart = (techniques >> XY_CHAIN & 1) != (techniques >> ALTERNATING_CHAIN & 1);
    grid->acceptable_rating = tells_chains_apart ? SHORTEST_CHAIN : ANY_RATING;
    grid->givens = givens->squares;
    if (!ladder_step_among(grid, techniques, step))
        return false;
    if (keeps_solution(step, deducer->solution))
        return true;
    /* The step took it that there is one solution, and there are more. */
    grid->givens = NULL;
    return ladder_step_among(grid, techniques, step);
}

static void pencil_in(const Rules *rules, const Deduced *deduced, PencilGrid *grid) {
    pencil_grid_init(grid, rules, deduced->values);
    for (int square = 0; square < rules->squares; square++)
        for (unsigned values = grid->candidates[square] & deduced->struck.of_square[square]; values;)
            pencil_grid_eliminate(grid, square, take_bit(&values) + 1);
}

static void note_down(const Rules *rules, const uint8_t *values, const uint16_t *candidates, Deduced *deduced) {
    deduced->filled = 0;
    for (int square = 0; square < rules->squares; square++) {
        deduced->values[square] = values[square];
        deduced->struck.of_square[square] = (uint16_t)(rules->full_set & ~candidates[square]);
        deduced->filled += values[square] != 0;
    }
}

static void advance_by_steps(Deducer *deducer, const Grid *givens, TechniqueSet techniques, Deduced *deduced) {
    PencilGrid grid;
    pencil_in(&deducer->rules, deduced, &grid);
    Step step;
    while (find_step(deducer, &grid, givens, techniques, &step))
        pencil_grid_apply(&grid, &step);
    note_down(&deducer->rules, grid.values, grid.candidates, deduced);
}

/* The position has a solution, and each step keeps it, so narrowing meets no dead end. */
static void advance_in_bulk(Deducer *deducer, const Grid *givens, TechniqueSet harder, Deduced *deduced) {
    const Rules *rules = &deducer->rules;
    Narrower narrower = {.rules = rules, .has_solution = true};
    NarrowedGrid grid;
    narrowing_begin(&narrower, &grid, deduced->values, (Candidate){0});
    for (int square = 0; square < rules->squares; square++)
        if (grid.candidates[square] & deduced->struck.of_square[square])
            narrowing_keep(&narrower, &grid, square, rules->full_set & ~deduced->struck.of_square[square]);
    *deducer->work += rules->squares;
    while (narrowing_run(&narrower, &grid) && grid.blanks) {
        PencilGrid pencil;
        pencil_grid_init_marked(&pencil, rules, grid.values, grid.candidates);
        Step step;
        if (!find_step(deducer, &pencil, givens, harder, &step))
            break;
        narrowing_apply(&narrower, &grid, &step);
        deduced->chains += (int)(deducer->chains >> step.technique & 1);
    }
    note_down(rules, grid.values, grid.candidates, deduced);
}

void deducer_advance(Deducer *deducer, const Grid *givens, TechniqueSet techniques, Deduced *deduced) {
    for (int square = 0; square < deducer->rules.squares; square++)
        if (givens->squares[square])
            deduced->values[square] = givens->squares[square];
    if (deducer->in_bulk & ~techniques)
        advance_by_steps(deducer, givens, techniques, deduced);
    else
        advance_in_bulk(deducer, givens, techniques & ~deducer->in_bulk, deduced);
}

bool deducer_has_step(Deducer *deducer, const Grid *givens, int technique, const Deduced *deduced) {
    PencilGrid grid;
    pencil_in(&deducer->rules, deduced, &grid);
    Step step;
    return find_step(deducer, &grid, givens, TECHNIQUE_BIT(technique), &step);
}

bool deducer_plant(Deducer *deducer, int technique, const Deduced *known, Random *random, Grid *givens) {
    return plant_pattern(&deducer->rules, deducer->solution->squares, known, (Technique)technique, random,
                         givens->squares);
}
