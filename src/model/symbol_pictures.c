#include "model/symbol_pictures.h"

#include "base/version.h"

static const struct {
    gunichar character;
    const char *name;
} known_pictures[] = {
    /* TRANSLATORS: what a picture shows, without an article, as in a list. */
    {0x1f431, TR_CONTEXT_LATER("picture", "cat")},        {0x1f420, TR_CONTEXT_LATER("picture", "fish")},
    {0x1f418, TR_CONTEXT_LATER("picture", "elephant")},   {0x1f98b, TR_CONTEXT_LATER("picture", "butterfly")},
    {0x1f40c, TR_CONTEXT_LATER("picture", "snail")},      {0x1f986, TR_CONTEXT_LATER("picture", "duck")},
    {0x1f40d, TR_CONTEXT_LATER("picture", "snake")},      {0x1f427, TR_CONTEXT_LATER("picture", "penguin")},
    {0x1f419, TR_CONTEXT_LATER("picture", "octopus")},    {0x1f34e, TR_CONTEXT_LATER("picture", "apple")},
    {0x1f34c, TR_CONTEXT_LATER("picture", "banana")},     {0x1f347, TR_CONTEXT_LATER("picture", "grapes")},
    {0x1f350, TR_CONTEXT_LATER("picture", "pear")},       {0x1f349, TR_CONTEXT_LATER("picture", "watermelon")},
    {0x1f352, TR_CONTEXT_LATER("picture", "cherries")},   {0x1f34d, TR_CONTEXT_LATER("picture", "pineapple")},
    {0x1f353, TR_CONTEXT_LATER("picture", "strawberry")}, {0x1f34b, TR_CONTEXT_LATER("picture", "lemon")},
    {0x1f697, TR_CONTEXT_LATER("picture", "car")},        {0x26f5, TR_CONTEXT_LATER("picture", "boat")},
    {0x1f682, TR_CONTEXT_LATER("picture", "train")},      {0x1f6b2, TR_CONTEXT_LATER("picture", "bicycle")},
    {0x2708, TR_CONTEXT_LATER("picture", "plane")},       {0x1f680, TR_CONTEXT_LATER("picture", "rocket")},
    {0x1f68c, TR_CONTEXT_LATER("picture", "bus")},        {0x1f681, TR_CONTEXT_LATER("picture", "helicopter")},
    {0x1f69c, TR_CONTEXT_LATER("picture", "tractor")},
};

const char *picture_name_of(gunichar character) {
    for (size_t i = 0; i < G_N_ELEMENTS(known_pictures); i++)
        if (known_pictures[i].character == character)
            return known_pictures[i].name;
    return NULL;
}

const char *symbols_word(const Words *words, const Symbols *symbols, int value) {
    const char *name = symbols_picture_name(symbols, value);
    return name ? TR_CONTEXT(words, "picture", name) : symbols->text[value];
}

int symbols_format(const Symbols *symbols) {
    return symbols && symbols->pictures ? FORMAT_WITH_PICTURES : FORMAT_FIRST;
}
