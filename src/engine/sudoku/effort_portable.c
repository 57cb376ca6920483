#include "engine/sudoku/effort_simulation.h"

#define LANES 8
#include "engine/sudoku/effort_core.h"

void effort_play_portable(const Simulation *simulation, float totals[PLAYERS]) {
    play_all(simulation, totals);
}
