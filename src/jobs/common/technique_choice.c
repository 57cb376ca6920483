#include "jobs/common/technique_choice.h"

#include "base/error.h"
#include "base/joints.h"
#include "engine/teaching.h"
#include "jobs/common/suggest.h"
#include "report/technique_terms.h"

#include <string.h>

enum { NO_TECHNIQUE = -1 };

/* Its letters and digits alone, in lower case. */
static char *fold(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    GString *folded = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_unichar(folded, g_unichar_tolower(g_utf8_get_char(at)));
    return g_string_free(folded, FALSE);
}

static bool are_alike(const char *typed, const char *name) {
    g_autofree char *a = fold(typed);
    g_autofree char *b = fold(name);
    return !strcmp(a, b);
}

/* By the name that `grade` gives it, or the one that a hint does. */
static int find_technique(const char *typed, Shape shape) {
    const char *const *names = kind_by_id((KindId)shape.kind)->technique_names;
    for (int technique = 0; names[technique]; technique++)
        if (are_alike(typed, names[technique]) || are_alike(typed, technique_title(&english_words, shape, technique)) ||
            are_alike(typed, technique_title(message_words(), shape, technique)))
            return technique;
    return NO_TECHNIQUE;
}

static bool has_technique(Shape shape, const char *typed) {
    int technique = find_technique(typed, shape);
    return technique != NO_TECHNIQUE && teaching_level(shape, technique) != LEVEL_EXTREME;
}

/* The size nearest to `wanted` at which a kind has it; or 0. */
static int nearest_size(const Kind *kind, int wanted, const char *typed) {
    int nearest = 0;
    for (const int *size = kind->sizes; *size; size++)
        if (has_technique(kind->shape(*size), typed) && (!nearest || ABS(*size - wanted) < ABS(nearest - wanted)))
            nearest = *size;
    return nearest;
}

static void list_names(Shape shape, const char *names[MAX_TECHNIQUES + 1]) {
    TechniqueList list = teaching_techniques(shape);
    for (int i = 0; i < list.count; i++)
        names[i] = kind_by_id((KindId)shape.kind)->technique_names[list.techniques[i]];
    names[list.count] = NULL;
}

bool technique_choose(const char *typed, Shape shape, const char *option, int *technique, GError **error) {
    *technique = find_technique(typed, shape);
    if (has_technique(shape, typed))
        return true;
    const Kind *kind = kind_by_id((KindId)shape.kind);
    const char *names[MAX_TECHNIQUES + 1];
    list_names(shape, names);
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    int size = nearest_size(kind, shape.size, typed);
    g_autoptr(StringPool) pool = pool_new();
    if (size)
        return fail_option(
            error, FAIL_IMPOSSIBLE, option,
            /* TRANSLATORS: a size and a kind, "4x4 Sudoku"; a technique; a size; a list of techniques. */
            "no %s %s can be made that needs %s. Use ‹size› %d, or choose from: %s.",
            size_term(message_words(), pool, shape.size), MSG(kind->title), kind->technique_names[*technique], size,
            list);
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const Kind *other = kind_by_id(id);
        if (nearest_size(other, other->default_size, typed))
            return fail_option(error, FAIL_IMPOSSIBLE, option,
                               "no %s can be made that needs %s. Use ‹kind› %s, or choose from: %s.", MSG(kind->title),
                               other->technique_names[find_technique(typed, other->shape(other->default_size))],
                               other->name, list);
    }
    g_autofree char *lowered = g_strdelimit(g_ascii_strdown(typed, -1), " _", '-');
    g_autofree char *choices = suggest_choices(lowered, names);
    /* TRANSLATORS: what was typed, and a sentence such as "Choose from: a, b." */
    return fail_option(error, FAIL_USAGE, option, "there is no technique called \"%s\". %s", typed, choices);
}
