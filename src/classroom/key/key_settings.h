/* What a key stores beside its rows, as a book's recipe: the class's options, and what each task was handed out as. */
#pragma once

#include "classroom/class_key.h"
#include "table/table.h"

/* Every key's recipe has a setting of this name, and no book's has. */
#define KEY_SETTING_CLASS "class"

/* Replaces the setting of this name. A NULL `value` only removes it. `content` may be NULL, and gains a reference. */
void key_settings_set(ClassKey *key, const char *name, const char *value, GBytes *content);

/* Its value, or NULL. */
const char *key_settings_get(const ClassKey *key, const char *name);

/* A new recipe, for the key's workbook. */
BookRecipe *key_settings_recipe(const ClassKey *key);

/* Completes a key whose tasks were read from this table. A workbook with no recipe adds nothing. */
bool key_settings_read(const Table *table, ClassKey *key, GError **error);
