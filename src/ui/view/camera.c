#include "ui/view/camera.h"

#include "world/rules.h"

/* One axis of a window, in tiles. */
typedef struct {
    int room, shown;
    int low, high; /* those who must be in it */
} Axis;

/* A hook's length ahead stays in sight where the window allows. */
static int margin_of(int shown)
{
    return min_int(HOOK_RANGE + 1, shown / 3);
}

static int scroll(int first, Axis axis, bool jump, bool paging)
{
    const int slack = (axis.shown - 1 - (axis.high - axis.low)) / 2;
    const int margin = min_int(margin_of(axis.shown) / (paging ? 2 : 1), slack);
    const int followed = clamp_int(first, axis.high + margin + 1 - axis.shown, axis.low - margin);
    const int last = max_int(0, axis.room - axis.shown);
    if (jump || (paging && clamp_int(followed, 0, last) != first))
        return clamp_int((axis.low + axis.high + 1 - axis.shown) / 2, 0, last);
    return clamp_int(followed, 0, last);
}

static Window aim(Point *corner, const Grid *grid, const Point box[2], Rect area, int size,
                  bool jump, bool paging)
{
    const Axis across = {grid->width, area.width / size, box[0].x, box[1].x};
    const Axis down = {grid->height, 2 * area.height / size, box[0].y, box[1].y};
    *corner =
        (Point){scroll(corner->x, across, jump, paging), scroll(corner->y, down, jump, paging)};
    /* On a whole row, so that each tile keeps its shape as the view moves. */
    const Point margin = {max_int(0, area.width - across.room * size) / 2,
                          max_int(0, 2 * area.height - down.room * size) / 4};
    const Point hidden = {
        min_int(corner->x * size, max_int(0, across.room * size - area.width)),
        min_int(corner->y * size / 2, max_int(0, (down.room * size + 1) / 2 - area.height))};
    return (Window){.area = area,
                    .origin = place_of_cell(
                        (Point){area.x + margin.x - hidden.x, area.y + margin.y - hidden.y})};
}

/* It follows to the nearest cell, so that the hero holds still and the ground moves. */
static void centre(Window *window, const Grid *grid, const Actor *hero, int size)
{
    const Rect area = window->area;
    const Point spare = {grid->width * size - area.width,
                         (grid->height * size + 1) / 2 - area.height};
    const Point cell = {hero->at.x * size + (hero->body.offset.x + 1) * (size / 2),
                        hero->at.y * size / 2};
    if (spare.x > 0)
        window->origin.x = area.x - clamp_int(cell.x - area.width / 2, 0, spare.x);
    if (spare.y > 0)
        window->origin.y = 2 * (area.y - clamp_int(cell.y - area.height / 2, 0, spare.y));
}

/* They must come closer to rejoin than they went to part, or the view would flicker. */
static bool too_far_apart(int gap, int room, int shown, bool split)
{
    return room > shown && gap > shown - (split ? 9 : 5);
}

/* With no person's hero left, it follows whoever is. Returns how many there are. */
static int list_followed(const Camera *camera, const Run *run, ActorId followed[MAX_PLAYERS])
{
    if (camera->is_for_one && run->world.actors[camera->one].present) {
        followed[0] = camera->one;
        return 1;
    }
    int count = 0;
    followed[0] = world_lead(&run->world);
    FOR_EACH_HERO (id, &run->world)
        if (run->players[id].controller == CONTROLLER_PERSON)
            followed[count++] = id;
    return max_int(count, 1);
}

int camera_frame(Camera *camera, const Run *run, Rect area, TileSize tile_size, bool paging,
                 Window windows[MAX_PLAYERS])
{
    const int size = (int)tile_size;
    const Actor *actors = run->world.actors;
    const Grid *grid = &run->world.grid;
    ActorId followed[MAX_PLAYERS];
    const int count = list_followed(camera, run, followed);
    Point box[2] = {actors[followed[0]].at, actors[followed[0]].at};
    for (int i = 1; i < count; i++) {
        const Point at = actors[followed[i]].at;
        box[0] = (Point){min_int(box[0].x, at.x), min_int(box[0].y, at.y)};
        box[1] = (Point){max_int(box[1].x, at.x), max_int(box[1].y, at.y)};
    }
    const bool centres = camera->centred && !paging;
    const bool split =
        count > 1 &&
        (centres ||
         too_far_apart(box[1].x - box[0].x, grid->width, area.width / size, camera->split) ||
         too_far_apart(box[1].y - box[0].y, grid->height, 2 * area.height / size, camera->split));
    const bool jump = !camera->aimed || split != camera->split;
    camera->aimed = true;
    camera->split = split;

    const int window_count = split ? count : 1;
    const int width = (area.width + 1) / window_count - 1;
    for (int i = 0; i < window_count; i++) {
        const Actor *hero = &actors[followed[i]];
        const Rect part = {area.x + i * (width + 1), area.y, width, area.height};
        windows[i] = aim(&camera->corners[i], grid, split ? (Point[]){hero->at, hero->at} : box,
                         part, size, jump, paging);
        windows[i].hero = followed[i];
        if (centres)
            centre(&windows[i], grid, hero, size);
    }
    return window_count;
}
