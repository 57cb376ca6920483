#include "formats/xlsx/survey/elements.h"

#include "base/version.h"
#include "formats/xlsx/survey/anchors.h"
#include "formats/xlsx/survey/references.h"
#include "formats/xml/tree.h"

#include <string.h>

typedef struct {
    Survey *survey;
    SheetSurvey *sheet;
    Range cells; /* around those that the enclosing rule or validation applies to */
} ElementSurveyor;

/* The elements whose `ref` or `sqref` is in use. A `location` is a pivot table's. */
static const struct {
    const char *name;
    CellUse use;
} users[] = {
    {"table", USE_BLOCK},     {"autoFilter", USE_BLOCK},     {"location", USE_BLOCK},
    {"mergeCell", USE_BLOCK}, {"dataValidation", USE_INPUT}, {"protectedRange", USE_INPUT},
    {"comment", USE_NOTE},    {"threadedComment", USE_NOTE}, {"hyperlink", USE_NOTE},
    {"sparkline", USE_NOTE},
};

/* The elements whose text is a formula: of rules, validations, charts, sparklines and form controls. */
static const char *const formulas[] = {"f", "formula", "formula1", "formula2", "FmlaLink", "FmlaRange", NULL};

bool element_range(const xmlNode *element, Range *range) {
    const char *text = tree_get(element, "ref");
    return text && range_parse(text, range);
}

bool element_is_own_rule(const xmlNode *rule) {
    g_autofree char *formula = tree_text(rule);
    return strstr(formula, OWN_FORMULA_MARK) != NULL;
}

/* The ranges that an element applies to, as text; or NULL. Extensions give them in a child. */
static char *list_of_ranges(const xmlNode *element) {
    const char *text = tree_get(element, "sqref");
    if (!text)
        text = tree_get(element, "ref");
    const xmlNode *child = text ? NULL : tree_child(element, "sqref");
    return child ? tree_text(child) : g_strdup(text);
}

/* USES if the element puts no cells to use. */
static CellUse use_by(const xmlNode *element) {
    for (size_t i = 0; i < G_N_ELEMENTS(users); i++)
        if (tree_is(element, users[i].name))
            return users[i].use;
    return USES;
}

static void read_ranges(ElementSurveyor *surveyor, const xmlNode *element) {
    g_autofree char *text = list_of_ranges(element);
    if (!text)
        return;
    g_autoptr(GArray) references = g_array_new(FALSE, FALSE, sizeof(Reference));
    references_scan(text, references);
    CellUse use = use_by(element);
    for (guint i = 0; i < references->len; i++) {
        const Reference *reference = &g_array_index(references, Reference, i);
        Range range = reference_range(reference, (Range){0});
        surveyor->cells = i ? region_around(region_on(0, surveyor->cells), region_on(0, range)).range : range;
        if (use != USES && !reference->name.length)
            survey_add_use(surveyor->survey, surveyor->sheet, use, range);
    }
}

static void add_use(const ElementSurveyor *surveyor, const char *formula) {
    if (formula)
        dependencies_add_use(surveyor->survey->dependencies, region_on(surveyor->sheet->number, surveyor->cells),
                             formula);
}

/* Returns whether what the rule refers to is in use. A book's rules run on over the gaps between its grids. */
static bool read_rule(const ElementSurveyor *surveyor, const xmlNode *rule) {
    if (element_is_own_rule(rule))
        return false;
    int priority = tree_number(rule, "priority", -1);
    if (priority >= 0)
        g_array_append_val(surveyor->sheet->priorities, priority);
    return !surveyor->survey->is_own_format;
}

static void read_element(ElementSurveyor surveyor, xmlNode *element) {
    if (tree_is(element, "cfRule") && !read_rule(&surveyor, element))
        return;
    if (g_strv_contains(formulas, (const char *)element->name)) {
        g_autofree char *formula = tree_text(element);
        add_use(&surveyor, formula);
        return;
    }
    /* A shape may show a cell's text. */
    add_use(&surveyor, tree_get(element, "textlink"));
    read_ranges(&surveyor, element);
    Range covered;
    if (anchor_range(surveyor.sheet, element, &covered))
        survey_add_use(surveyor.survey, surveyor.sheet, USE_COVERED, covered);
    for (xmlNode *child = xmlFirstElementChild(element); child; child = xmlNextElementSibling(child))
        read_element(surveyor, child);
}

void elements_survey(Survey *survey, SheetSurvey *sheet, xmlNode *element) {
    read_element((ElementSurveyor){.survey = survey, .sheet = sheet}, element);
}
