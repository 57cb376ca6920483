/* The flags that say what to make, as settled requests; and the words for a request that cannot be met. */
#pragma once

#include "batch/generator.h"
#include "cli/command.h"

typedef struct {
    Request request;
    int count;
    unsigned controls; /* each Control that the user asked for */
    int pattern_size;  /* 0 without a pattern */
} Order;

/* The shape that --kind, --size and --box name. `usual_size`, if not 0, replaces the kind's own. */
bool orders_read_shape(const Arguments *arguments, int usual_size, Shape *shape, GError **error);

/* Says which sizes there are. `allowed` ends with 0. */
bool orders_fail_size(const char *what, const int *allowed, int size, GError **error);

/* An Order for each level of --level, not yet settled. `level` is the one to use without that flag. */
GArray *orders_read(const Arguments *arguments, Level level, GError **error);

/* Settles a request for a shape, or says why no such puzzle exists and what would. */
bool orders_settle(Order *order, Shape shape, GError **error);

/* Tells the maker of every puzzle in the files of --avoid. */
bool orders_avoid(const Arguments *arguments, Generator *generator, GError **error);

/* Says why the search ended after `made` puzzles, and what to relax. */
bool orders_fail(const Order *order, Outcome outcome, long made, GError **error);

typedef struct {
    uint64_t number;
    char text[24];
} Seed;

/* --seed, or else one from the system. */
bool seed_read(const Arguments *arguments, Seed *seed, GError **error);

/* Prints a seed that came from the system. */
void seed_tell(const Arguments *arguments, const Seed *seed);
