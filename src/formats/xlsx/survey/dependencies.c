/*
 * A name is treated as one more formula, in a cell of its own on a sheet before the first. To use the name is to refer
 * to that cell.
 */
#include "formats/xlsx/survey/dependencies.h"

#include "formats/xlsx/survey/references.h"

#include <string.h>

#define NO_FORMULA G_MAXUINT
#define NO_MOVE ((Range){0})

enum {
    NAMES_SHEET = NO_SHEET - 1,
    /* So that a small file cannot stand for a vast number of references, each cell gets only so many of another's. */
    MOST_BORROWED_REFERENCES = 64,
    STRING_BLOCK_BYTES = 4096,
};

typedef struct {
    Region cell; /* on NAMES_SHEET */
    int sheet;   /* that it is local to */
    const char *formula;
    GArray *references; /* of Reference; NULL for a table, or a name that nothing defines */
} DefinedName;

typedef struct {
    Formula first;
    GArray *references; /* of Reference */
} SharedGroup;

struct Dependencies {
    GHashTable *sheets;  /* a name, with its case folded, to its number */
    GHashTable *names;   /* see name_key(); to DefinedName */
    GPtrArray *defined;  /* of those DefinedNames that have a formula */
    GHashTable *groups;  /* of the sheet in hand: a shared formula's number to its SharedGroup */
    GArray *formulas;    /* of Formula */
    Regions *references; /* each owned by a formula's index, or by NO_FORMULA */
    GStringChunk *texts;
    bool has_indirect;
};

/* Where references stand. */
typedef struct {
    Region cells;
    Range moves; /* from the cell that they were written for, to each of those */
    guint owner;
    int borrowed; /* references, from names */
} ReferenceSite;

static void free_name(void *data) {
    DefinedName *name = data;
    if (name->references)
        g_array_unref(name->references);
    g_free(name);
}

static void free_group(void *data) {
    SharedGroup *group = data;
    g_array_unref(group->references);
    g_free(group);
}

Dependencies *dependencies_new(const Table *table) {
    Dependencies *dependencies = g_new(Dependencies, 1);
    *dependencies = (Dependencies){
        .sheets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_name),
        .defined = g_ptr_array_new(),
        .groups = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, free_group),
        .formulas = g_array_new(FALSE, FALSE, sizeof(Formula)),
        .references = regions_new(),
        .texts = g_string_chunk_new(STRING_BLOCK_BYTES),
    };
    for (int i = 0; i < (int)table->sheets->len; i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        g_hash_table_insert(dependencies->sheets, g_utf8_casefold(sheet->name, -1), g_memdup2(&i, sizeof i));
    }
    return dependencies;
}

void dependencies_free(Dependencies *dependencies) {
    g_hash_table_unref(dependencies->sheets);
    g_hash_table_unref(dependencies->names);
    g_ptr_array_unref(dependencies->defined);
    g_hash_table_unref(dependencies->groups);
    g_array_unref(dependencies->formulas);
    regions_free(dependencies->references);
    g_string_chunk_free(dependencies->texts);
    g_free(dependencies);
}

int dependencies_sheet_named(const Dependencies *dependencies, const char *name) {
    g_autofree char *folded = g_utf8_casefold(name, -1);
    const int *number = g_hash_table_lookup(dependencies->sheets, folded);
    return number ? *number : NO_SHEET;
}

/* The sheets that a reference names, or else `own`. The range is left to the caller. */
static Region sheets_meant(const Dependencies *dependencies, const Reference *reference, int own) {
    if (!reference->sheets.length)
        return region_on(own, NO_MOVE);
    g_autofree char *names = sheet_name_unquote(reference->sheets.start, reference->sheets.length);
    char *colon = strchr(names, ':');
    if (colon)
        *colon = '\0';
    Region first = region_on(dependencies_sheet_named(dependencies, names), NO_MOVE);
    return colon ? region_around(first, region_on(dependencies_sheet_named(dependencies, colon + 1), NO_MOVE)) : first;
}

static char *name_key(int sheet, TextSpan name) {
    g_autofree char *folded = g_utf8_casefold(name.start, (gssize)name.length);
    return g_strdup_printf("%d %s", sheet, folded);
}

static DefinedName *find_name(const Dependencies *dependencies, int sheet, TextSpan text) {
    g_autofree char *key = name_key(sheet, text);
    return g_hash_table_lookup(dependencies->names, key);
}

/* A table may be used before it is defined. */
static DefinedName *ensure_name(Dependencies *dependencies, int sheet, TextSpan text) {
    DefinedName *name = find_name(dependencies, sheet, text);
    if (name)
        return name;
    name = g_new(DefinedName, 1);
    Address cell = {(int)g_hash_table_size(dependencies->names), 0};
    *name = (DefinedName){.cell = region_of_cell(NAMES_SHEET, cell), .sheet = sheet};
    g_hash_table_insert(dependencies->names, name_key(sheet, text), name);
    return name;
}

static GArray *scan(Dependencies *dependencies, const char *text) {
    GArray *references = g_array_new(FALSE, FALSE, sizeof(Reference));
    references_scan(text, references);
    guint kept = 0;
    for (guint i = 0; i < references->len; i++) {
        const Reference *reference = &g_array_index(references, Reference, i);
        dependencies->has_indirect |= reference_calls(reference, "INDIRECT") || reference_calls(reference, "OFFSET");
        /* Few functions are defined names, and those are the workbook's. */
        if (!reference->is_called || (dependencies->defined->len && find_name(dependencies, NO_SHEET, reference->name)))
            g_array_index(references, Reference, kept++) = *reference;
    }
    return g_array_set_size(references, kept);
}

static void add_references(Dependencies *dependencies, const GArray *references, ReferenceSite *site);

/* A name's references may be relative: they are written for A1, and move to the cell that uses the name. */
static void use_name(Dependencies *dependencies, const Reference *reference, int sheet, ReferenceSite *site) {
    const DefinedName *name = find_name(dependencies, sheet, reference->name);
    if (!name)
        name = ensure_name(dependencies, NO_SHEET, reference->name);
    regions_add(dependencies->references, name->cell, site->owner);
    if (!name->references || site->borrowed + (int)name->references->len > MOST_BORROWED_REFERENCES)
        return;
    ReferenceSite within = {site->cells, site->cells.range, site->owner, site->borrowed + (int)name->references->len};
    add_references(dependencies, name->references, &within);
    site->borrowed = within.borrowed;
}

static void add_references(Dependencies *dependencies, const GArray *references, ReferenceSite *site) {
    Region previous = region_on(NO_SHEET, NO_MOVE);
    for (guint i = 0; i < references->len; i++) {
        const Reference *reference = &g_array_index(references, Reference, i);
        Region region = sheets_meant(dependencies, reference, site->cells.first_sheet);
        if (reference->name.length) {
            use_name(dependencies, reference, region.first_sheet, site);
            continue;
        }
        region.range = reference_range(reference, site->moves);
        if (reference->ends_range && previous.first_sheet == region.first_sheet)
            region = region_around(previous, region);
        regions_add(dependencies->references, region, site->owner);
        previous = region;
    }
}

/* Returns its index. */
static guint append_formula(Dependencies *dependencies, Formula formula) {
    g_array_append_val(dependencies->formulas, formula);
    return dependencies->formulas->len - 1;
}

void dependencies_add_name(Dependencies *dependencies, int sheet, const char *name, const char *formula) {
    DefinedName *defined = ensure_name(dependencies, sheet, (TextSpan){name, strlen(name)});
    if (!defined->formula)
        g_ptr_array_add(dependencies->defined, defined);
    defined->formula = g_string_chunk_insert(dependencies->texts, formula);
}

void dependencies_finish_names(Dependencies *dependencies) {
    for (guint i = 0; i < dependencies->defined->len; i++) {
        DefinedName *name = dependencies->defined->pdata[i];
        name->references = scan(dependencies, name->formula);
        guint owner = append_formula(dependencies, (Formula){.cells = name->cell});
        ReferenceSite site = {region_on(name->sheet, NO_MOVE), NO_MOVE, owner, MOST_BORROWED_REFERENCES};
        add_references(dependencies, name->references, &site);
    }
}

void dependencies_add_table(Dependencies *dependencies, const char *name, Region cells) {
    const DefinedName *table = ensure_name(dependencies, NO_SHEET, (TextSpan){name, strlen(name)});
    regions_add(dependencies->references, cells, append_formula(dependencies, (Formula){.cells = table->cell}));
}

static Formula formula_in(Dependencies *dependencies, Region cell, const char *text) {
    bool is_short = strlen(text) <= SHORT_FORMULA_BYTES;
    return (Formula){cell, is_short ? g_string_chunk_insert(dependencies->texts, text) : NULL,
                     range_corner(cell.range)};
}

static void add_unmoved(Dependencies *dependencies, Formula formula, const char *text) {
    g_autoptr(GArray) references = scan(dependencies, text);
    ReferenceSite site = {formula.cells, NO_MOVE, append_formula(dependencies, formula), 0};
    add_references(dependencies, references, &site);
}

void dependencies_add_formula(Dependencies *dependencies, Region cell, const char *text) {
    add_unmoved(dependencies, formula_in(dependencies, cell, text), text);
}

void dependencies_add_array(Dependencies *dependencies, Region cells, const char *text) {
    add_unmoved(dependencies, (Formula){.cells = cells}, text);
}

static Range moves_between(Address origin, Range cells) {
    return range_at(address_plus(range_corner(cells), -origin.row, -origin.column), range_rows(cells),
                    range_columns(cells));
}

static bool is_too_long_to_lend(const SharedGroup *group) {
    return group->references->len > MOST_BORROWED_REFERENCES;
}

/* The first cell of a long formula refers to all that any of its cells does, and the others depend on that cell. */
void dependencies_begin_shared(Dependencies *dependencies, Region cell, int number, const char *text, Range group) {
    SharedGroup *shared = g_new(SharedGroup, 1);
    shared->first = formula_in(dependencies, cell, text);
    shared->references = scan(dependencies, g_string_chunk_insert(dependencies->texts, text));
    g_hash_table_insert(dependencies->groups, g_memdup2(&number, sizeof number), shared);
    Region cells = is_too_long_to_lend(shared) ? region_on(cell.first_sheet, group) : cell;
    ReferenceSite site = {cells, moves_between(shared->first.written_at, cells.range),
                          append_formula(dependencies, shared->first), 0};
    add_references(dependencies, shared->references, &site);
}

void dependencies_add_shared(Dependencies *dependencies, Region cell, int number) {
    const SharedGroup *shared = g_hash_table_lookup(dependencies->groups, &number);
    if (!shared || shared->first.cells.first_sheet != cell.first_sheet)
        return;
    Formula formula = {cell, shared->first.text, shared->first.written_at};
    ReferenceSite site = {cell, moves_between(formula.written_at, cell.range), append_formula(dependencies, formula),
                          0};
    if (is_too_long_to_lend(shared))
        regions_add(dependencies->references, shared->first.cells, site.owner);
    else
        add_references(dependencies, shared->references, &site);
}

void dependencies_add_use(Dependencies *dependencies, Region cells, const char *text) {
    bool had_indirect = dependencies->has_indirect;
    g_autoptr(GArray) references = scan(dependencies, text);
    dependencies->has_indirect = had_indirect;
    ReferenceSite site = {cells, moves_between(range_corner(cells.range), cells.range), NO_FORMULA, 0};
    add_references(dependencies, references, &site);
}

void dependencies_finish(Dependencies *dependencies) {
    regions_finish(dependencies->references);
}

bool dependencies_refer_to(const Dependencies *dependencies, Region cells) {
    return regions_find(dependencies->references, cells) != NULL;
}

bool dependencies_have_indirect(const Dependencies *dependencies) {
    return dependencies->has_indirect;
}

GArray *dependencies_take_outdated(Dependencies *dependencies, const GArray *changed) {
    g_autoptr(GArray) reached = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < changed->len; i++)
        regions_take(dependencies->references, g_array_index(changed, Region, i), reached);
    g_autofree bool *is_outdated = g_new0(bool, dependencies->formulas->len + 1);
    /* The list grows as it is walked. */
    for (guint i = 0; i < reached->len; i++) {
        guint index = g_array_index(reached, guint, i);
        if (index == NO_FORMULA || is_outdated[index])
            continue;
        is_outdated[index] = true;
        regions_take(dependencies->references, g_array_index(dependencies->formulas, Formula, index).cells, reached);
    }
    GArray *outdated = g_array_new(FALSE, FALSE, sizeof(Formula));
    for (guint i = 0; i < dependencies->formulas->len; i++) {
        const Formula *formula = &g_array_index(dependencies->formulas, Formula, i);
        if (is_outdated[i] && formula->cells.first_sheet != NAMES_SHEET)
            g_array_append_val(outdated, *formula);
    }
    return outdated;
}
