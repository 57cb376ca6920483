/* Why an order cannot be met, and what could be. */
#pragma once

#include "base/string_pool.h"
#include "batch/generator.h"
#include "jobs/common/orders.h"

/* "easy 9x9 Sudoku", for a resolved order. */
const char *order_describe(const Words *words, StringPool *pool, const Order *order);

/* Resolves an order's request for a shape, or says why no such puzzle exists and what would. */
bool order_resolve(Order *order, Shape shape, GError **error);

/* Fails: says why the search ended after `made` puzzles, and what to relax. */
bool order_fail(const Order *order, GeneratorOutcome outcome, long made, GError **error);
