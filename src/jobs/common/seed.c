#include "jobs/common/seed.h"

#include "jobs/common/events.h"

/* Fifteen digits at most, so that a seed survives being kept in a spreadsheet. */
#define DRAWN_SEEDS G_GUINT64_CONSTANT(1000000000000000)

/* GLib's shared generator belongs to the program, which may have seeded it. */
static guint64 draw_seed(void) {
    g_autoptr(GRand) random = g_rand_new();
    guint64 high = g_rand_int(random);
    return (high << 32 | g_rand_int(random)) % DRAWN_SEEDS;
}

bool seed_read(const Job *job, Seed *seed, GError **error) {
    const char *text = job_text(job, OPT_SEED);
    guint64 number = text ? 0 : draw_seed();
    if (text && !g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &number, NULL))
        return fail_option(error, FAIL_USAGE, "seed", "‹seed› takes a whole number from 0 up, not \"%s\".", text);
    seed->number = number;
    g_snprintf(seed->text, sizeof seed->text, "%" G_GUINT64_FORMAT, number);
    return true;
}

void seed_report(Job *job, const Seed *seed) {
    if (!job_has(job, OPT_SEED))
        job_say(job, SHEETDOKU_NOTE_SEED, "seed", "Seed %s: ‹seed› %s makes the same again.", seed->text, seed->text);
}
