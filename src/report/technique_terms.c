#include "report/technique_terms.h"

#include "engine/kinds.h"

#include <string.h>

/* By name, since kinds that number their techniques differently share some. */
static const struct {
    const char *name, *title;
} titles[] = {
    /* TRANSLATORS: the names of techniques. Use those that your solvers use, even where they are the English ones. */
    {"last-square", TR_CONTEXT_LATER("technique", "Last square")},
    {"hidden-single", TR_CONTEXT_LATER("technique", "Hidden single")},
    {"naked-single", TR_CONTEXT_LATER("technique", "Naked single")},
    /* TRANSLATORS: a box's places for a digit lie in one line, which loses it elsewhere. */
    {"pointing", TR_CONTEXT_LATER("technique", "Pointing")},
    /* TRANSLATORS: a line's places for a digit lie in one box, which loses it elsewhere. */
    {"claiming", TR_CONTEXT_LATER("technique", "Claiming")},
    {"naked-pair", TR_CONTEXT_LATER("technique", "Naked pair")},
    {"hidden-pair", TR_CONTEXT_LATER("technique", "Hidden pair")},
    {"x-wing", TR_CONTEXT_LATER("technique", "X-wing")},
    {"naked-triple", TR_CONTEXT_LATER("technique", "Naked triple")},
    {"swordfish", TR_CONTEXT_LATER("technique", "Swordfish")},
    {"hidden-triple", TR_CONTEXT_LATER("technique", "Hidden triple")},
    {"skyscraper", TR_CONTEXT_LATER("technique", "Skyscraper")},
    {"kite", TR_CONTEXT_LATER("technique", "Kite")},
    {"turbot-fish", TR_CONTEXT_LATER("technique", "Turbot fish")},
    {"xy-wing", TR_CONTEXT_LATER("technique", "XY-wing")},
    {"xyz-wing", TR_CONTEXT_LATER("technique", "XYZ-wing")},
    {"unique-rectangle", TR_CONTEXT_LATER("technique", "Unique rectangle")},
    {"naked-quad", TR_CONTEXT_LATER("technique", "Naked quad")},
    {"jellyfish", TR_CONTEXT_LATER("technique", "Jellyfish")},
    {"hidden-quad", TR_CONTEXT_LATER("technique", "Hidden quad")},
    /* TRANSLATORS: Bivalue Universal Grave. */
    {"bug", TR_CONTEXT_LATER("technique", "BUG")},
    {"w-wing", TR_CONTEXT_LATER("technique", "W-wing")},
    {"x-chain", TR_CONTEXT_LATER("technique", "X-chain")},
    {"xy-chain", TR_CONTEXT_LATER("technique", "XY-chain")},
    {"alternating-chain", TR_CONTEXT_LATER("technique", "Alternating chain")},
    {"forcing-chain", TR_CONTEXT_LATER("technique", "Forcing chain")},
    /* TRANSLATORS: suppose a digit, and follow it to a contradiction. */
    {"what-if", TR_CONTEXT_LATER("technique", "What-if")},
    /* TRANSLATORS: a square that sees every place of a digit cannot hold it. */
    {"common-peer", TR_CONTEXT_LATER("technique", "Common peer")},
    /* TRANSLATORS: the law of leftovers, for irregular regions. */
    {"leftovers", TR_CONTEXT_LATER("technique", "Leftovers")},
    {"cage-last-square", TR_CONTEXT_LATER("technique", "Last square of a cage")},
    {"one-combination", TR_CONTEXT_LATER("technique", "One combination")},
    {"cage-combinations", TR_CONTEXT_LATER("technique", "Cage combinations")},
    {"cage-pointing", TR_CONTEXT_LATER("technique", "Cage pointing")},
    {"cage-claiming", TR_CONTEXT_LATER("technique", "Cage claiming")},
    {"rule-of-45", TR_CONTEXT_LATER("technique", "Rule of 45")},
    /* TRANSLATORS: the squares by which cages fall short of some rows, or stick out of them. */
    {"innies-and-outies", TR_CONTEXT_LATER("technique", "Innies and outies")},
    {"line-sum", TR_CONTEXT_LATER("technique", "Line sum")},
    {"line-product", TR_CONTEXT_LATER("technique", "Line product")},
    {"parity", TR_CONTEXT_LATER("technique", "Parity")},
    /* TRANSLATORS: a < or > between two squares. */
    {"sign", TR_CONTEXT_LATER("technique", "Sign")},
    {"sign-chain", TR_CONTEXT_LATER("technique", "Sign chain")},
    {"sign-fork", TR_CONTEXT_LATER("technique", "Sign fork")},
    /* TRANSLATORS: the largest sum that a line can have between its two black squares. */
    {"extreme-clue", TR_CONTEXT_LATER("technique", "Extreme clue")},
    {"block-distance", TR_CONTEXT_LATER("technique", "Block distance")},
    {"digit-sets", TR_CONTEXT_LATER("technique", "Digit sets")},
    {"block-pairs", TR_CONTEXT_LATER("technique", "Block pairs")},
    {"line-logic", TR_CONTEXT_LATER("technique", "Line logic")},
    {"long-what-if", TR_CONTEXT_LATER("technique", "Long what-if")},
};

const char *technique_title(const Words *words, Shape shape, int technique) {
    const char *name = kind_by_id((KindId)shape.kind)->technique_names[technique];
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++)
        if (!strcmp(titles[i].name, name))
            return TR_CONTEXT(words, "technique", titles[i].title);
    return name;
}
