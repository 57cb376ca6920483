#include "model/book_recipe.h"

#include "engine/kinds.h"
#include "model/printed_label.h"
#include "model/symbol_set.h"

#include <jansson.h>
#include <string.h>

typedef json_t Json;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Json, json_decref)

enum { FINGERPRINT_DIGITS = 8, HEXADECIMAL = 16, ASCII_DELETE = 0x7f };

static void clear_setting(void *data) {
    const RecipeSetting *setting = data;
    if (setting->content)
        g_bytes_unref(setting->content);
}

BookRecipe *book_recipe_new(void) {
    BookRecipe *recipe = g_new(BookRecipe, 1);
    *recipe = (BookRecipe){.settings = g_array_new(FALSE, FALSE, sizeof(RecipeSetting)),
                           .chapters = g_array_new(FALSE, FALSE, sizeof(RecipeChapter)),
                           .puzzles = g_array_new(FALSE, FALSE, sizeof(RecipePuzzle)),
                           .pool = pool_new()};
    g_array_set_clear_func(recipe->settings, clear_setting);
    return recipe;
}

void book_recipe_free(BookRecipe *recipe) {
    if (!recipe)
        return;
    g_array_unref(recipe->settings);
    g_array_unref(recipe->chapters);
    g_array_unref(recipe->puzzles);
    g_string_chunk_free(recipe->pool);
    g_free(recipe);
}

const char *book_recipe_keep(BookRecipe *recipe, const char *text) {
    return text ? g_string_chunk_insert(recipe->pool, text) : NULL;
}

const RecipeSetting *book_recipe_setting(const BookRecipe *recipe, const char *name) {
    for (guint i = 0; i < recipe->settings->len; i++)
        if (g_str_equal(g_array_index(recipe->settings, RecipeSetting, i).name, name))
            return &g_array_index(recipe->settings, RecipeSetting, i);
    return NULL;
}

guint32 book_recipe_fingerprint(const Grid *givens) {
    char line[MAX_LINE];
    int length = grid_to_line(givens, line);
    g_autofree char *digits = g_compute_checksum_for_string(G_CHECKSUM_MD5, line, length);
    digits[FINGERPRINT_DIGITS] = '\0';
    return (guint32)g_ascii_strtoull(digits, NULL, HEXADECIMAL);
}

static json_t *setting_to_json(const RecipeSetting *setting) {
    g_autofree char *content =
        setting->content ? g_base64_encode(g_bytes_get_data(setting->content, NULL), g_bytes_get_size(setting->content))
                         : NULL;
    return json_pack("{s:s, s:s*, s:o*}", "value", setting->value, "content", content, "beside",
                     setting->is_beside ? json_true() : NULL);
}

static bool names_shapes(const char *symbols) {
    return g_strcmp0(symbols, SYMBOLS_SHAPES) == 0;
}

static bool has_shapes(const BookRecipe *recipe) {
    for (guint i = 0; i < recipe->chapters->len; i++)
        if (names_shapes(g_array_index(recipe->chapters, RecipeChapter, i).symbols))
            return true;
    return names_shapes(recipe->symbols);
}

static json_t *to_json(const BookRecipe *recipe) {
    json_t *settings = json_object();
    for (guint i = 0; i < recipe->settings->len; i++) {
        const RecipeSetting *setting = &g_array_index(recipe->settings, RecipeSetting, i);
        json_object_set_new(settings, setting->name, setting_to_json(setting));
    }
    json_t *chapters = json_array();
    for (guint i = 0; i < recipe->chapters->len; i++) {
        const RecipeChapter *chapter = &g_array_index(recipe->chapters, RecipeChapter, i);
        json_array_append_new(chapters,
                              json_pack("{s:s*, s:i, s:i, s:s*}", "name", chapter->name, "count", (int)chapter->count,
                                        "per-page", chapter->per_page, "symbols", chapter->symbols));
    }
    json_t *puzzles = json_array();
    for (guint i = 0; i < recipe->puzzles->len; i++) {
        const RecipePuzzle *puzzle = &g_array_index(recipe->puzzles, RecipePuzzle, i);
        json_array_append_new(puzzles, json_pack("[i, I, s]", puzzle->number, (json_int_t)puzzle->fingerprint,
                                                 level_names[puzzle->level]));
    }
    return json_pack("{s:s*, s:s*, s:o*, s:b, s:o, s:o, s:o}", "symbols", recipe->symbols, "pictures", recipe->pictures,
                     "new-shapes", has_shapes(recipe) ? json_true() : NULL, "by-level", recipe->is_by_level, "chapters",
                     chapters, "puzzles", puzzles, "settings", settings);
}

/* In a cell, _x0041_ stands for a letter. Both characters can occur only within the JSON's strings. */
static int append_escaped(const char *piece, size_t length, void *text) {
    for (size_t i = 0; i < length; i++) {
        if (piece[i] == '_' || piece[i] == ASCII_DELETE)
            g_string_append_printf(text, "\\u%04x", (unsigned)piece[i]);
        else
            g_string_append_c(text, piece[i]);
    }
    return 0;
}

GString *book_recipe_to_text(const BookRecipe *recipe) {
    g_autoptr(Json) json = to_json(recipe);
    GString *text = g_string_new("");
    json_dump_callback(json, append_escaped, text, JSON_COMPACT | JSON_ENSURE_ASCII);
    return text;
}

static bool read_setting(BookRecipe *recipe, const char *name, json_t *json) {
    const char *value = NULL;
    const char *content = NULL;
    int is_beside = false;
    if (json_unpack(json, "{s:s, s?s, s?b}", "value", &value, "content", &content, "beside", &is_beside) != 0)
        return false;
    RecipeSetting setting = {book_recipe_keep(recipe, name), book_recipe_keep(recipe, value), NULL, is_beside};
    if (content) {
        gsize length = 0;
        guchar *bytes = g_base64_decode(content, &length);
        setting.content = g_bytes_new_take(bytes, length);
    }
    g_array_append_val(recipe->settings, setting);
    return true;
}

/* `left` counts down the puzzles that no chapter has yet. */
static bool read_chapter(BookRecipe *recipe, json_t *json, json_int_t *left) {
    RecipeChapter chapter = {0};
    json_int_t count = 0;
    if (json_unpack(json, "{s?s, s:I, s:i, s?s}", "name", &chapter.name, "count", &count, "per-page", &chapter.per_page,
                    "symbols", &chapter.symbols) != 0 ||
        count < 1 || count > *left)
        return false;
    *left -= count;
    chapter.count = (guint)count;
    chapter.name = book_recipe_keep(recipe, chapter.name);
    chapter.symbols = book_recipe_keep(recipe, chapter.symbols);
    g_array_append_val(recipe->chapters, chapter);
    return true;
}

static bool read_puzzle(BookRecipe *recipe, json_t *json) {
    json_int_t number = 0;
    json_int_t fingerprint = 0;
    const char *level_name = NULL;
    if (json_unpack(json, "[I, I, s]", &number, &fingerprint, &level_name) != 0 || number < 1 ||
        number > HIGHEST_PRINTED_NUMBER)
        return false;
    RecipePuzzle puzzle = {(int)number, (guint32)fingerprint, 0};
    while (puzzle.level < LEVEL_COUNT && !g_str_equal(level_names[puzzle.level], level_name))
        puzzle.level++;
    g_array_append_val(recipe->puzzles, puzzle);
    return puzzle.level < LEVEL_COUNT;
}

static bool read_parts(BookRecipe *recipe, json_t *settings, const json_t *chapters, const json_t *puzzles) {
    bool is_sound = json_is_object(settings) && json_is_array(chapters) && json_array_size(puzzles);
    for (void *at = json_object_iter(settings); is_sound && at; at = json_object_iter_next(settings, at))
        is_sound = read_setting(recipe, json_object_iter_key(at), json_object_iter_value(at));
    for (size_t i = 0; is_sound && i < json_array_size(puzzles); i++)
        is_sound = read_puzzle(recipe, json_array_get(puzzles, i));
    json_int_t left = recipe->puzzles->len;
    for (size_t i = 0; is_sound && i < json_array_size(chapters); i++)
        is_sound = read_chapter(recipe, json_array_get(chapters, i), &left);
    return is_sound && (!left || !recipe->chapters->len);
}

static void name_old_shapes(BookRecipe *recipe) {
    if (names_shapes(recipe->symbols))
        recipe->symbols = SYMBOLS_OLD_SHAPES;
    for (guint i = 0; i < recipe->chapters->len; i++) {
        RecipeChapter *chapter = &g_array_index(recipe->chapters, RecipeChapter, i);
        if (names_shapes(chapter->symbols))
            chapter->symbols = SYMBOLS_OLD_SHAPES;
    }
}

BookRecipe *book_recipe_from_text(const GString *text) {
    g_autoptr(Json) json = json_loadb(text->str, text->len, 0, NULL);
    json_t *settings = NULL;
    json_t *chapters = NULL;
    json_t *puzzles = NULL;
    const char *symbols = NULL;
    int is_by_level = false;
    if (!json || json_unpack(json, "{s?s, s:b, s:o, s:o, s:o}", "symbols", &symbols, "by-level", &is_by_level,
                             "chapters", &chapters, "puzzles", &puzzles, "settings", &settings) != 0)
        return NULL;
    g_autoptr(BookRecipe) recipe = book_recipe_new();
    recipe->symbols = book_recipe_keep(recipe, symbols);
    recipe->is_by_level = is_by_level;
    recipe->pictures = book_recipe_keep(recipe, json_string_value(json_object_get(json, "pictures")));
    if (!read_parts(recipe, settings, chapters, puzzles))
        return NULL;
    if (!json_is_true(json_object_get(json, "new-shapes")))
        name_old_shapes(recipe);
    return g_steal_pointer(&recipe);
}
