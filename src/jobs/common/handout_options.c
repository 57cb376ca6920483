#include "jobs/common/handout_options.h"

#include "jobs/common/book_options.h"
#include "jobs/common/events.h"

bool handout_options_read(Job *job, BookStyle usual_style, BookAssets *assets, BookOptions *options, GError **error) {
    if (!book_options_read(job, options, error) || !handout_check_paper(options, error))
        return false;
    options->style = (BookStyle)job_choice(job, OPT_STYLE, (int)usual_style);
    return book_assets_read_font(assets, job, true, options, error);
}

bool handout_finish_for(Job *job, Handout *handout, GError **error) {
    if (!handout_finish(handout, error))
        return false;
    if (handout->is_cramped)
        job_say(
            job, SHEETDOKU_NOTE_CHOICE, "paper", "%s",
            handout->options->is_large_print
                ? MSG("Some grids have marks or squares that are smaller than is comfortable in large print. A larger "
                      "‹paper› has room.")
                : MSG("Some grids have marks or squares that are smaller than is comfortable. A larger ‹paper› has "
                      "room."));
    return true;
}
