#include "language/placeholders.h"

#include <string.h>

enum { MOST_ARGUMENTS = 9, LONGEST_CONVERSION = 7 };

/* For each argument, what follows its % and its place, such as "ld"; empty if it is not used. */
typedef struct {
    char conversions[MOST_ARGUMENTS][LONGEST_CONVERSION + 1];
} Arguments;

static bool read_arguments(const char *format, Arguments *arguments, GError **error) {
    *arguments = (Arguments){0};
    int unnumbered = 0, numbered = 0;
    for (const char *at = format; (at = strchr(at, '%'));) {
        if (*++at == '%') {
            at++;
            continue;
        }
        bool is_numbered = *at >= '1' && *at <= '9' && at[1] == '$';
        int place = is_numbered ? *at - '1' : unnumbered++;
        numbered += is_numbered;
        at += is_numbered ? 2 : 0;
        size_t length = strspn(at, "-0123456789.lz") + 1;
        if (length > LONGEST_CONVERSION || !at[length - 1] || !strchr("sdiucfgxX", at[length - 1]))
            return fail(error, FAIL_CONTENT, "a %% begins no placeholder. For the sign itself, write %%%%.");
        if (numbered && unnumbered)
            return fail(error, FAIL_CONTENT, "some placeholders are numbered, as in %%1$s, so all of them must be.");
        if (place >= MOST_ARGUMENTS)
            return fail(error, FAIL_CONTENT, "it has more placeholders than the English.");
        char conversion[LONGEST_CONVERSION + 1];
        g_strlcpy(conversion, at, length + 1);
        if (*arguments->conversions[place] && !g_str_equal(arguments->conversions[place], conversion))
            return fail(error, FAIL_CONTENT, "placeholder %d is written in two ways.", place + 1);
        g_strlcpy(arguments->conversions[place], conversion, sizeof conversion);
        at += length;
    }
    return true;
}

/* printf cannot pass over an argument, so only the last can be left out. */
static bool check_format(const char *english, const char *translation, bool is_counted, GError **error) {
    Arguments wanted, found;
    if (!read_arguments(english, &wanted, error) || !read_arguments(translation, &found, error))
        return false;
    for (int i = 0; i < MOST_ARGUMENTS; i++) {
        const char *want = wanted.conversions[i], *have = found.conversions[i];
        bool is_last = i + 1 == MOST_ARGUMENTS || !*wanted.conversions[i + 1];
        if (g_str_equal(want, have) || (!*have && is_counted && is_last && strpbrk(want, "du")))
            continue;
        if (!*want)
            return fail(error, FAIL_CONTENT, "it has more placeholders than the English.");
        if (!*have)
            return fail(error, FAIL_CONTENT, "it lacks placeholder %d of the English, which is %%%s.", i + 1, want);
        return fail(error, FAIL_CONTENT,
                    "placeholder %d is %%%s, but %%%s in the English. To change their order, number them all, as in "
                    "%%2$s and %%1$d.",
                    i + 1, have, want);
    }
    return true;
}

typedef struct {
    const char *opening, *closing;
} Brackets;

/* The first of a text's names in brackets that `other` lacks, other than `spared`. One left open runs to the end. */
static char *name_lacking(const char *text, const char *other, Brackets brackets, const char *spared) {
    for (const char *start = text; (start = strstr(start, brackets.opening)); start++) {
        const char *end = strstr(start, brackets.closing);
        if (!end)
            return g_strdup(start);
        g_autofree char *name = g_strndup(start, (gsize)(end - start) + strlen(brackets.closing));
        if (!strstr(other, name) && g_strcmp0(name, spared) != 0)
            return g_steal_pointer(&name);
    }
    return NULL;
}

/* The option in ‹%s› is an argument, which a translation may number. */
static char *without_places(const char *text) {
    GString *plain = g_string_new("");
    for (const char *at = text; *at; at++) {
        g_string_append_c(plain, *at);
        if (*at == '%' && g_ascii_isdigit(at[1]) && at[2] == '$')
            at += 2;
    }
    return g_string_free(plain, FALSE);
}

static bool check_names(const char *english, const char *translation, Brackets brackets, const char *spared,
                        GError **error) {
    g_autofree char *wanted = without_places(english), *found = without_places(translation);
    g_autofree char *unknown = name_lacking(found, wanted, brackets, NULL);
    if (unknown)
        return fail(error, FAIL_CONTENT, "it has the placeholder %s, which the English lacks.", unknown);
    g_autofree char *lacking = name_lacking(wanted, found, brackets, spared);
    return !lacking || fail(error, FAIL_CONTENT, "it lacks the placeholder %s. Leave that as it is.", lacking);
}

bool placeholders_check(const char *english, const char *translation, SentenceUse use, GError **error) {
    if (use.has_fields &&
        !check_names(english, translation, (Brackets){"{", "}"}, use.is_counted ? "{count}" : NULL, error))
        return false;
    if (use.is_format && !check_format(english, translation, use.is_counted, error))
        return false;
    /* Elsewhere these are a language's quotation marks. */
    return !strstr(english, "‹") || check_names(english, translation, (Brackets){"‹", "›"}, NULL, error);
}
