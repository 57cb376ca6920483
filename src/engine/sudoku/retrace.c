#include "engine/sudoku/retrace.h"

static inline uint64_t square_bit(int square) {
    return (uint64_t)1 << square;
}

static inline int take_square(uint64_t *squares) {
    int square = __builtin_ctzll(*squares);
    *squares &= *squares - 1;
    return square;
}

/* All bits, or none: a branch on what a square allows would be mispredicted. */
static inline uint64_t all_if(bool holds) {
    return -(uint64_t)holds;
}

/* Masks are in octal, so that two figures are a row, and each is a box's part of it. */
#define ALL_SQUARES UINT64_C(0777777777777)
#define FIRST_COLUMN UINT64_C(0010101010101)
#define BOX_CORNERS UINT64_C(0001100110011)

/* Every square of the rows, the columns and the boxes that have any of some squares. */
typedef struct {
    uint64_t of_type[CLASSIC_UNITS];
} Spread;

static inline Spread spread(uint64_t squares) {
    uint64_t triples = squares | squares >> 1 | squares >> 2;
    uint64_t bands = squares | squares >> SCARCE_SIZE;
    return (Spread){
        {[UNIT_ROW] = ((triples | triples >> 3) & FIRST_COLUMN) * 077,
         [UNIT_COLUMN] = ((bands | bands >> 2 * SCARCE_SIZE | bands >> 4 * SCARCE_SIZE) & 077) * FIRST_COLUMN,
         [UNIT_BOX] = ((triples | triples >> SCARCE_SIZE) & BOX_CORNERS) * 0707}};
}

void retracer_init(Retracer *retracer, const Grid *solution) {
    *retracer = (Retracer){0};
    for (int square = 0; square < RETRACED_SQUARES; square++) {
        uint64_t bit = retraced_bit(solution->shape, square);
        Neighbourhood *around = &retracer->around[__builtin_ctzll(bit)];
        for (int type = 0; type < CLASSIC_UNITS; type++) {
            around->others[type] = spread(bit).of_type[type] & ~bit;
            around->peers |= around->others[type];
        }
        retracer->digits[__builtin_ctzll(bit)] = (uint8_t)(solution->squares[square] - 1);
        retracer->of_digit[solution->squares[square] - 1] |= bit;
    }
}

void trace_show(const Retracer *retracer, Trace *trace, uint64_t squares) {
    trace->blanks &= ~squares;
    while (squares && trace->blanks) {
        int square = take_square(&squares);
        trace->open[retracer->digits[square]] &= ~retracer->around[square].peers;
    }
}

Trace trace_begin(const Retracer *retracer, uint64_t shown) {
    Trace trace = {.blanks = ALL_SQUARES};
    for (int digit = 0; digit < SCARCE_SIZE; digit++)
        trace.open[digit] = ALL_SQUARES;
    trace_show(retracer, &trace, shown);
    return trace;
}

static inline bool fill_singles_once(const Retracer *retracer, Trace *trace) {
    uint64_t with_false = 0;
    uint64_t hidden = 0;
#pragma GCC unroll 6
    for (int digit = 0; digit < SCARCE_SIZE; digit++) {
        uint64_t false_here = trace->open[digit] & trace->blanks & ~retracer->of_digit[digit];
        Spread rivals = spread(false_here);
        with_false |= false_here;
        hidden |= retracer->of_digit[digit] &
                  ~(rivals.of_type[UNIT_ROW] & rivals.of_type[UNIT_COLUMN] & rivals.of_type[UNIT_BOX]);
    }
    uint64_t singles = trace->blanks & (hidden | ~with_false);
    trace_show(retracer, trace, singles);
    return singles;
}

/* A value's true place is in both of the units that lock it. */
static bool lock_candidates(const Retracer *retracer, Trace *trace) {
    uint64_t any_gone = 0;
    for (uint64_t rest = trace->blanks; rest;) {
        int square = take_square(&rest);
        const uint64_t *others = retracer->around[square].others;
        uint64_t *open = &trace->open[retracer->digits[square]];
        uint64_t gone = 0;
#pragma GCC unroll 2
        for (int line = UNIT_ROW; line < UNIT_BOX; line++) {
            uint64_t in_just_one = *open & trace->blanks & (others[UNIT_BOX] ^ others[line]);
            gone |= in_just_one & all_if(!(in_just_one & others[UNIT_BOX]) | !(in_just_one & others[line]));
        }
        *open &= ~gone;
        any_gone |= gone;
    }
    return any_gone;
}

/* Returns the blanks that lost the digit. */
static uint64_t take_away(Trace *trace, int digit, uint64_t squares) {
    uint64_t gone = trace->open[digit] & trace->blanks & squares;
    trace->open[digit] &= ~gone;
    return gone;
}

/* The two values of a pair are those that its squares have in the solution. `rest` is the rest of their unit. */
static uint64_t use_pair(const Retracer *retracer, Trace *trace, int square, int partner, uint64_t rest,
                         bool is_naked) {
    int own = retracer->digits[square];
    int other = retracer->digits[partner];
    if (!(trace->open[other] >> square & 1))
        return 0;
    if (is_naked)
        return take_away(trace, own, rest) | take_away(trace, other, rest);
    if ((trace->open[own] | trace->open[other]) & trace->blanks & rest)
        return 0;
    uint64_t gone = 0;
    for (int digit = 0; digit < SCARCE_SIZE; digit++)
        if (digit != own && digit != other)
            gone |= take_away(trace, digit, square_bit(square) | square_bit(partner));
    return gone;
}

static uint64_t with_two_candidates(const Retracer *retracer, const Trace *trace) {
    uint64_t once = 0;
    uint64_t twice = 0;
    for (int digit = 0; digit < SCARCE_SIZE; digit++) {
        uint64_t false_here = trace->open[digit] & ~retracer->of_digit[digit];
        twice |= once & false_here;
        once |= false_here;
    }
    return trace->blanks & ~twice;
}

/* A square's partner is the only other place of its value in a unit, or has that value as its only other candidate. */
static bool use_pairs(const Retracer *retracer, Trace *trace) {
    uint64_t with_two = with_two_candidates(retracer, trace);
    uint64_t gone = 0;
    for (uint64_t later = trace->blanks; later;) {
        int square = take_square(&later);
        uint64_t naked_partners = with_two & all_if(with_two >> square & 1);
        for (int type = 0; type < CLASSIC_UNITS; type++) {
            uint64_t others = retracer->around[square].others[type];
            uint64_t rivals = trace->open[retracer->digits[square]] & trace->blanks & others;
            for (uint64_t partners = rivals & later & (naked_partners | all_if(!(rivals & (rivals - 1)))); partners;) {
                int partner = take_square(&partners);
                gone |= use_pair(retracer, trace, square, partner, others & ~square_bit(partner),
                                 naked_partners >> partner & 1);
            }
        }
    }
    return gone;
}

bool trace_advance(const Retracer *retracer, Trace *trace, Level ceiling) {
    while (trace->blanks)
        if (!fill_singles_once(retracer, trace) &&
            (ceiling < LEVEL_MEDIUM || !(lock_candidates(retracer, trace) || use_pairs(retracer, trace))))
            return false;
    return true;
}
