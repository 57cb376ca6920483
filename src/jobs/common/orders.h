/* The options that say which puzzles to make. */
#pragma once

#include "engine/core/request.h"
#include "jobs/common/job.h"

/* So many puzzles of one sort. */
typedef struct {
    Request request;
    int count;
    unsigned controls;     /* each Control that the user asked for */
    int pattern_size;      /* 0 without a pattern */
    const Grid *solution;  /* in masking, the grid in hand; borrowed, or NULL */
    const char *technique; /* as the user typed it, which only a shape makes sense of; borrowed, or NULL */
} Order;

/* An Order for each level of ‹level›, not yet resolved. `usual_level` is the one to use without that option. */
GArray *orders_read(const Job *job, Level usual_level, GError **error);

/* Appends to an array of Analysis a blank of the right shape and level for each puzzle of a resolved order. */
void order_append_blanks(const Order *order, GArray *puzzles);

/* The same for several, in the order of their levels if `is_sorted`. */
void orders_append_blanks(const GArray *orders, bool is_sorted, GArray *puzzles);

/* The name of an option that the order uses though it is none of these Controls; or NULL. */
const char *order_option_outside(const Order *order, unsigned controls);
