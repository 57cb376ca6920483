/* Which form of a sentence suits a count, by a catalogue's Plural-Forms. */
#pragma once

#include <stdbool.h>

enum {
    MOST_PLURAL_FORMS = 6,
    /* From 100 on, languages go by a count's last two digits, so the form for 100 to 199 serves for all above. */
    PLURAL_PERIOD = 100,
    PLURAL_COUNTS = 2 * PLURAL_PERIOD,
};

#define ENGLISH_PLURAL_FORMS "nplurals=2; plural=(n != 1);"

typedef struct {
    int form_count;
    unsigned char forms[PLURAL_COUNTS];
} PluralRule;

/* False unless the text is like ENGLISH_PLURAL_FORMS, and gives one of its forms for every count. */
bool plural_rule_parse(PluralRule *rule, const char *text);

int plural_rule_form(const PluralRule *rule, long count);
