#include "match/room_maker.h"

#include <stdatomic.h>

#include "system/worker.h"

struct RoomOrder {
    pthread_t thread;
    atomic_int holders; /* the thread and the maker; the last to let go frees it */
    const Bestiary *bestiary;
    bool is_made;
    Run run; /* only its setup, its state and its map */
};

static void let_go(RoomOrder *order)
{
    if (atomic_fetch_sub(&order->holders, 1) == 1)
        free(order);
}

static void *make(void *argument)
{
    RoomOrder *order = argument;
    const Mode *mode = mode_get(order->run.setup.mode);
    mode->choose_next_room(&order->run);
    order->is_made = mode->make_room(&order->run, order->bestiary, &(Problem){0});
    let_go(order);
    return NULL;
}

void room_maker_begin(RoomMaker *maker, const Game *game)
{
    const Run *run = &game->run;
    const Mode *mode = game_mode(game);
    const char exit = (char)(mode->slow_exit ? mode->slow_exit(run) : 0);
    if (maker->order || !(mode->is_endless || exit) || !run->room_is_made ||
        (run->setup.is_daily && !exit) || run->rooms_entered == run->setup.room_limit)
        return;
    RoomOrder *order = allocate(1, sizeof(RoomOrder));
    order->holders = 2;
    order->bestiary = game->ai.bestiary;
    order->run.setup = run->setup;
    order->run.state = run->state;
    order->run.exit_taken = exit;
    if (worker_start(&order->thread, make, order))
        maker->order = order;
    else
        free(order);
}

static bool take(void *context, char exit, Map *map)
{
    RoomMaker *maker = context;
    RoomOrder *order = maker->order;
    if (!order || (order->run.exit_taken && order->run.exit_taken != exit)) {
        room_maker_cancel(maker);
        return false;
    }
    pthread_join(order->thread, NULL);
    const bool is_made = order->is_made;
    if (is_made)
        map_copy(map, &order->run.map);
    maker->order = NULL;
    let_go(order);
    return is_made;
}

RoomSupplier room_maker_supplier(RoomMaker *maker)
{
    return (RoomSupplier){take, maker};
}

void room_maker_cancel(RoomMaker *maker)
{
    if (!maker->order)
        return;
    pthread_detach(maker->order->thread);
    let_go(maker->order);
    maker->order = NULL;
}
