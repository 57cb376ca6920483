#include "jobs/classes/portions.h"

#include "base/joints.h"
#include "engine/kinds.h"
#include "jobs/classes/pupil_notes.h"
#include "jobs/common/grid_options.h"
#include "jobs/common/refusals.h"
#include "model/size_list.h"
#include "report/terms.h"

#include <stdlib.h>

typedef struct {
    const Job *job;
    const GArray *orders;
    Shape shape; /* the class's */
    GArray *notes;
} Planning;

static Order *order_at(const GArray *orders, guint index) {
    return &g_array_index(orders, Order, index);
}

GArray *portions_read_orders(const Job *job, GError **error) {
    g_autoptr(GArray) listed = orders_read(job, LEVEL_EASY, error);
    if (!listed)
        return NULL;
    g_autoptr(GArray) orders = g_array_new(FALSE, FALSE, sizeof(Order));
    int total = 0;
    for (guint i = 0; i < listed->len; i++) {
        const Order *order = order_at(listed, i);
        total += order->count;
        if (total > MOST_PER_PUPIL) {
            error_set_option(error, FAIL_USAGE, job_has(job, OPT_COUNT) ? "count" : "level",
                             "a class takes a ‹count› up to %d for each pupil, over all of ‹level›.", MOST_PER_PUPIL);
            return NULL;
        }
        guint same = 0;
        while (same < orders->len && order_at(orders, same)->request.level != order->request.level)
            same++;
        if (same < orders->len)
            order_at(orders, same)->count += order->count;
        else
            g_array_append_vals(orders, order, 1);
    }
    return g_steal_pointer(&orders);
}

static int nearest_size(const Kind *kind, int size) {
    int nearest = kind->sizes[0];
    for (const int *known = kind->sizes; *known; known++)
        if (abs(*known - size) < abs(nearest - size))
            nearest = *known;
    return nearest;
}

static int size_for_kind(const Planning *planning, const Pupil *pupil, const Kind *kind) {
    if (!job_has(planning->job, OPT_SIZE) && !job_has(planning->job, OPT_BOX))
        return kind->default_size;
    int size = nearest_size(kind, planning->shape.size);
    if (size != planning->shape.size)
        pupil_notes_add(
            planning->notes, pupil->name, NULL,
            /* TRANSLATORS: follows "For Ada and Ben: ". A kind such as Sudoku, and two sizes. "Size" is a heading. */
            "there is no %s of size %d, so it has the nearest, %d. A Size in the roster picks another.",
            MSG(kind->title), planning->shape.size, size);
    return size;
}

static bool find_shape(const Planning *planning, const Pupil *pupil, Shape *shape, GError **error) {
    const Kind *usual = kind_by_id((KindId)planning->shape.kind);
    const Kind *kind = pupil->needs[NEED_KIND] ? kind_by_id(roster_needed_kind(pupil->needs[NEED_KIND])) : usual;
    int size = pupil->needs[NEED_SIZE] ? pupil->needs[NEED_SIZE] : size_for_kind(planning, pupil, kind);
    if (!kind_has_size(kind, size)) {
        g_autofree char *sizes = size_list(kind->sizes);
        /* TRANSLATORS: a file, a row and its pupil; their size, a kind such as Sudoku, and a list of sizes. */
        return fail(error, FAIL_CONTENT, "%s: row %d (\"%s\") has the size %d, but a %s has the size %s.",
                    (char *)planning->job->inputs->pdata[0], pupil->row, pupil->name, size, MSG(kind->title), sizes);
    }
    *shape = kind == usual && size == planning->shape.size ? planning->shape : kind->shape(size);
    return true;
}

/* The class's orders, for one pupil. Their level replaces every level; their count cuts or stretches the end. */
static GArray *orders_for(const Planning *planning, const Pupil *pupil) {
    GArray *orders = g_array_new(FALSE, FALSE, sizeof(Order));
    int left = pupil->needs[NEED_COUNT] ? pupil->needs[NEED_COUNT] : MOST_PER_PUPIL;
    for (guint i = 0; i < planning->orders->len && left; i++) {
        Order order = *order_at(planning->orders, i);
        bool is_stretched = pupil->needs[NEED_COUNT] && i + 1 == planning->orders->len;
        order.count = is_stretched ? left : MIN(order.count, left);
        left -= order.count;
        order.request.level_is_default = order.technique && pupil->level == LEVEL_ANY;
        if (pupil->level != LEVEL_ANY)
            order.request.level = pupil->level;
        if (pupil->level != LEVEL_ANY && i)
            order_at(orders, 0)->count += order.count;
        else
            g_array_append_val(orders, order);
    }
    return orders;
}

/* What shapes the class's puzzles need not apply to another kind. */
static void drop_foreign_controls(Order *order, Shape shape) {
    order->controls &= kind_by_id((KindId)shape.kind)->controls;
    if (!(order->controls & CONTROL_SYMMETRY))
        order->request.symmetry = SYMMETRY_DEFAULT;
    if (!(order->controls & CONTROL_OPERATIONS))
        order->request.operations = 0;
}

/* Leaves the order as it was if it fails. */
static bool try_resolve(Order *order, Level level, Shape shape) {
    Order tried = *order;
    tried.request.level = level;
    if (!order_resolve(&tried, shape, NULL))
        return false;
    *order = tried;
    return true;
}

/* Of two that are as near, the easier. */
static bool resolve_nearby(Order *order, Shape shape) {
    int wanted = (int)order->request.level;
    for (int distance = 1; distance < LEVEL_EXTREME; distance++) {
        if (wanted - distance >= LEVEL_BEGINNER && try_resolve(order, (Level)(wanted - distance), shape))
            return true;
        if (wanted + distance < LEVEL_EXTREME && try_resolve(order, (Level)(wanted + distance), shape))
            return true;
    }
    return false;
}

static bool resolve_for(const Planning *planning, const Pupil *pupil, Shape shape, Order *order, GError **error) {
    Level wanted = order->request.level;
    g_autoptr(StringPool) pool = pool_new();
    const char *level = level_term(message_words(), wanted);
    const char *size = size_term(message_words(), pool, shape.size);
    const char *kind = MSG(kind_by_id((KindId)shape.kind)->title);
    bool has_own_shape = !shape_equal(shape, planning->shape);
    if (shape.kind != planning->shape.kind)
        drop_foreign_controls(order, shape);
    if (try_resolve(order, wanted, shape))
        return true;
    if (order->technique) {
        pupil_notes_add(
            planning->notes, pupil->name, "technique",
            /* TRANSLATORS: follows "For Ada and Ben: ". A level, a size such as 6x6, and a kind such as Sudoku. */
            "no %s %s %s can be made to need the ‹technique›, so it is made without.", level, size, kind);
        order->technique = NULL;
        order->request.level_is_default = false;
        if (try_resolve(order, wanted, shape))
            return true;
    }
    if (has_own_shape && pupil->level == LEVEL_ANY && resolve_nearby(order, shape)) {
        /* TRANSLATORS: follows "For Ada and Ben: ". A level, a size such as 6x6, a kind, and another level. */
        pupil_notes_add(planning->notes, pupil->name, NULL, "no %s %s %s can be made, so it has the nearest level, %s.",
                        level, size, kind, level_term(message_words(), order->request.level));
        return true;
    }
    order_resolve(order, shape, error);
    if (has_own_shape)
        /* TRANSLATORS: a whole message follows directly, and says why. You may end with a colon and a space. */
        g_prefix_error(error, MSG("row %d of the roster (\"%s\") has a kind or size of its own, but "), pupil->row,
                       pupil->name);
    else if (pupil->level != LEVEL_ANY && wanted != order_at(planning->orders, 0)->request.level)
        /* TRANSLATORS: a whole message follows directly, and says why. You may end with a colon and a space. */
        g_prefix_error(error, MSG("the roster has a pupil at the level %s, but "), level);
    return false;
}

static bool add_portions(const Planning *planning, const Pupil *pupil, guint place, GArray *portions, GError **error) {
    Shape shape;
    if (!find_shape(planning, pupil, &shape, error))
        return false;
    g_autoptr(GArray) orders = orders_for(planning, pupil);
    for (guint i = 0; i < orders->len; i++) {
        Order *order = order_at(orders, i);
        if (!resolve_for(planning, pupil, shape, order, error))
            return false;
        /* Two levels may have become one, and each of its puzzles must be dealt once. */
        Portion *same = NULL;
        for (guint earlier = portions->len; earlier-- && g_array_index(portions, Portion, earlier).place == place;)
            if (g_array_index(portions, Portion, earlier).request.level == order->request.level)
                same = &g_array_index(portions, Portion, earlier);
        Portion portion = {place, order->request, order->count, order->count != order_at(planning->orders, i)->count,
                           NULL};
        if (same)
            same->count += order->count;
        else
            g_array_append_val(portions, portion);
    }
    return true;
}

/* A technique decides the class's level, and must suit the class's shape whatever single pupils have. */
static bool settle_technique(GArray *orders, Shape shape, GError **error) {
    for (guint i = 0; i < orders->len; i++) {
        Order resolved = *order_at(orders, i);
        if (resolved.technique && !order_resolve(&resolved, shape, error))
            return false;
        order_at(orders, i)->request.level = resolved.request.level;
    }
    return true;
}

GArray *portions_of_new_puzzles(const Job *job, const GArray *pupils, GArray *notes, GError **error) {
    g_autoptr(GArray) orders = portions_read_orders(job, error);
    Planning planning = {.job = job, .orders = orders, .notes = notes};
    if (!orders || !grid_options_shape(job, 0, &planning.shape, error) ||
        !settle_technique(orders, planning.shape, error))
        return NULL;
    g_autoptr(GArray) portions = g_array_new(FALSE, FALSE, sizeof(Portion));
    for (guint place = 0; place < pupils->len; place++)
        if (!add_portions(&planning, &g_array_index(pupils, Pupil, place), place, portions, error))
            return NULL;
    return g_steal_pointer(&portions);
}
