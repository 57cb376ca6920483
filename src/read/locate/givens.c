#include "read/locate/givens.h"

#include "read/locate/candidate.h"

typedef enum { BY_BOLD, BY_LOCKING, BY_FILL, BY_COLOUR, TRAITS } Trait;

enum { MOST_CLASSES = 6 };

/* The squares that have one value of one trait. */
typedef struct {
    Trait trait;
    uint32_t value;
    Grid digits;
    int blanks;         /* how many of the grid's blank squares have it too */
    bool follows_boxes; /* it covers whole boxes, so it is decoration */
} Class;

static uint32_t trait_of(const Style *style, Trait trait) {
    return trait == BY_BOLD      ? style->bold
           : trait == BY_LOCKING ? !style->unlocked
           : trait == BY_FILL    ? style->fill
                                 : style->font_colour;
}

static Class gather(const Style *const *styles, const Grid *cells, Trait trait, uint32_t value) {
    Shape shape = cells->shape;
    Class class = {trait, value, grid_blank(shape), 0, true};
    int in_box[MAX_SIZE] = {0};
    for (int square = 0; square < shape_squares(shape); square++) {
        if (trait_of(styles[square], trait) != value)
            continue;
        class.digits.squares[square] = cells->squares[square];
        class.blanks += !cells->squares[square];
        in_box[square / shape.size / shape.box_rows * shape.box_rows + square % shape.size / shape.box_columns]++;
    }
    for (int box = 0; box < shape.size; box++)
        class.follows_boxes &= in_box[box] % shape.size == 0;
    return class;
}

/* How strongly a class claims to be the givens, or 0. `is_unique` receives whether it has one solution. */
static int claim_of(const Class *class, const Grid *cells, bool *is_unique) {
    int squares = shape_squares(cells->shape);
    int count = grid_filled(&class->digits);
    int blanks = squares - grid_filled(cells);
    /* Entries are typed into blank squares, so a style that the blanks lack is the mark of a given. */
    bool sets_apart = class->blanks * 10 <= blanks;
    bool is_marked = class->value != 0;
    if (count == grid_filled(cells) || count < MAX(4, squares / 5) || class->follows_boxes)
        return 0;
    if (class->trait <= BY_LOCKING ? !is_marked : class->trait == BY_FILL && !sets_apart)
        return 0;
    *is_unique = quick_count(&class->digits, NULL) == 1;
    bool speaks_for_itself = sets_apart && (class->trait <= BY_LOCKING || (blanks && count * 2 <= squares));
    if (!*is_unique && !speaks_for_itself)
        return 0;
    /* Between two classes that are both puzzles, givens are bold or locked, and the fewer. */
    return (*is_unique * 8 + sets_apart * 4 + (class->trait <= BY_LOCKING) * 2 + 1) * MAX_SQUARES - count;
}

bool givens_split(const Window *window, bool trust_bold, LocatedGrid *found) {
    static const char *const trait_names[TRAITS] = {
        TR_CONTEXT_LATER("style", "bold"), TR_CONTEXT_LATER("style", "locking"), TR_CONTEXT_LATER("style", "fill"),
        TR_CONTEXT_LATER("style", "font colour")};
    const Grid *cells = &found->cells;
    const Style *styles[MAX_SQUARES];
    for (int square = 0; square < shape_squares(cells->shape); square++)
        styles[square] = window_square(window, square).style;
    if (trust_bold) {
        Class bold = gather(styles, cells, BY_BOLD, true);
        if (grid_filled(&bold.digits)) {
            found->givens = bold.digits;
            return true;
        }
    }
    int best = 0;
    bool best_is_unique = false;
    for (Trait trait = BY_BOLD; trait < TRAITS; trait++) {
        uint32_t tried[MOST_CLASSES];
        int count = 0;
        for (int square = 0; square < shape_squares(cells->shape) && count < MOST_CLASSES; square++) {
            int known = 0;
            tried[count] = trait_of(styles[square], trait);
            while (tried[known] != tried[count])
                known++;
            if (known < count || !cells->squares[square])
                continue;
            Class class = gather(styles, cells, trait, tried[count++]);
            bool is_unique = false;
            int claim = claim_of(&class, cells, &is_unique);
            if (claim > best) {
                best = claim;
                best_is_unique = is_unique;
                found->givens = class.digits;
                found->givens_style = trait_names[trait];
            }
        }
    }
    return best_is_unique;
}
