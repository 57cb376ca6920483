/* `shuffle`: equivalent puzzles that look different. */
#include "batch/shuffler.h"
#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/orders.h"
#include "cli/shelf.h"
#include "engine/kinds.h"

typedef struct {
    Shelf shelf;
    Seed seed;
    unsigned moves;
    bool moves_are_chosen;
    int count;
} Shuffling;

static bool read_moves(const Arguments *arguments, Shuffling *shuffling, GError **error) {
    const char *text = argument_text(arguments, OPT_ONLY);
    g_auto(GStrv) names = g_strsplit(text ? text : "", ",", 0);
    shuffling->moves_are_chosen = text != NULL;
    shuffling->moves = text ? 0 : ALL_MOVES;
    for (char **name = names; *name; name++) {
        int move = 0;
        if (!parse_choice(OPT_ONLY, g_strstrip(*name), &move, error))
            return false;
        shuffling->moves |= 1U << move;
    }
    return shuffling->moves || fail(error, FAIL_USAGE, "--only needs a list, such as rows,digits.");
}

static bool shuffle(Job *job, void *data) {
    Shuffling *shuffling = data;
    const Kind *kind = kind_of(&job->found.givens);
    if (shuffling->moves_are_chosen && (shuffling->moves & ~kind->moves)) {
        job_say(job, EXIT_UNDONE, "a %s can only be mirrored and rotated.", kind->title);
        return true;
    }
    g_auto(Shuffler) shuffler;
    shuffler_init(&shuffler, &(Analysis){.givens = job->found.givens}, shuffling->moves,
                  random_stream(shuffling->seed.number, job->index));
    job_report_faults(job, shuffler.original.solutions);
    for (int made = 0; made < shuffling->count; made++) {
        Analysis analysis;
        /* The puzzle itself is one of its shuffles, and the last to be handed out. */
        bool is_new = shuffler_next(&shuffler, &analysis);
        if (!is_new && made + 1 < shuffling->count) {
            job_say(job, EXIT_UNDONE,
                    "it has only %d different shuffle%s of that sort, itself included. Lower --count.", made + 1,
                    plural(made + 1));
            return true;
        }
        analysis = is_new ? analysis : shuffler.original;
        analysis_complete(&analysis, shelf_wants(&shuffling->shelf));
        if (!shelf_add(&shuffling->shelf, &analysis, job->file, &job->found))
            return false;
    }
    return true;
}

static bool run(const Arguments *arguments, GError **error) {
    Shuffling shuffling = {.count = 1};
    Visit visit = {.makes_books = true,
                   .job_size = sizeof(Job),
                   .selects = located_is_puzzle,
                   .take = shuffle,
                   .data = &shuffling};
    bool done = read_moves(arguments, &shuffling, error) &&
                argument_number(arguments, OPT_COUNT, 1, 10000000, &shuffling.count, error) &&
                seed_read(arguments, &shuffling.seed, error) && shelf_open(&shuffling.shelf, arguments, error) &&
                inputs_visit(arguments, &visit, error);
    done = done && shelf_finish_seeded(&shuffling.shelf, arguments, &shuffling.seed, error);
    shelf_clear(&shuffling.shelf);
    return done;
}

const Command shuffle_command = {
    .name = "shuffle",
    .operands = MANY_OPERANDS,
    .operand_name = "FILE...",
    .summary = "Make equivalent puzzles that look different and are just as hard.",
    EXAMPLES("shuffle puzzles.txt --count 5", "shuffle puzzles.txt --only digits,rotate"),
    .options = READ_OPTIONS | (SHELF_OPTIONS & ~WITH(OPT_JOBS)) | WITH(OPT_SKIP_FAULTY) | WITH(OPT_COUNT) |
               WITH(OPT_SEED) | WITH(OPT_ONLY),
    .run = run,
};
