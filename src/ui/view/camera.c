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

static Window aim(Point *corner, const Grid *grid, const Point pair[2], Rect area, Point tile,
                  bool jump, bool paging)
{
    const Axis across = {grid->width, area.width / tile.x, min_int(pair[0].x, pair[1].x),
                         max_int(pair[0].x, pair[1].x)};
    const Axis down = {grid->height, area.height / tile.y, min_int(pair[0].y, pair[1].y),
                       max_int(pair[0].y, pair[1].y)};
    *corner =
        (Point){scroll(corner->x, across, jump, paging), scroll(corner->y, down, jump, paging)};
    const Rect used = rect_centered(area, min_int(across.room, across.shown) * tile.x,
                                    min_int(down.room, down.shown) * tile.y);
    return (Window){area, {used.x - corner->x * tile.x, used.y - corner->y * tile.y}};
}

/* It follows to the nearest cell, so that the hero holds still and the ground moves. */
static void centre(Window *window, const Grid *grid, const Actor *hero, Point tile)
{
    const Rect area = window->area;
    const Point spare = {grid->width * tile.x - area.width, grid->height * tile.y - area.height};
    const Point cell = {hero->at.x * tile.x + hero->body.offset.x * tile.y, hero->at.y * tile.y};
    if (spare.x > 0)
        window->origin.x = area.x - clamp_int(cell.x + tile.y - area.width / 2, 0, spare.x);
    if (spare.y > 0)
        window->origin.y = area.y - clamp_int(cell.y - area.height / 2, 0, spare.y);
}

/* They must come closer to rejoin than they went to part, or the view would flicker. */
static bool too_far_apart(int gap, int room, int shown, bool split)
{
    return room > shown && gap > shown - (split ? 9 : 5);
}

int camera_frame(Camera *camera, const World *world, int followed, Rect area, Point tile,
                 bool paging, Window windows[HERO_COUNT])
{
    const Grid *grid = &world->grid;
    const Actor *lidia = &world->actors[LIDIA];
    const Actor *shura = &world->actors[SHURA];
    const bool follows_shura = shura->present && (followed > 1 || !lidia->present);
    const Point second = follows_shura ? shura->at : lidia->at;
    const Point pair[2] = {lidia->present ? lidia->at : second, second};

    const bool centres = camera->centred && !paging;
    const bool are_two = lidia->present && follows_shura;
    const bool split = (centres && are_two) ||
                       too_far_apart(abs(pair[0].x - pair[1].x), grid->width, area.width / tile.x,
                                     camera->split) ||
                       too_far_apart(abs(pair[0].y - pair[1].y), grid->height, area.height / tile.y,
                                     camera->split);
    const bool jump = !camera->aimed || split != camera->split;
    camera->aimed = true;
    camera->split = split;
    if (!split) {
        windows[0] = aim(&camera->corners[0], grid, pair, area, tile, jump, paging);
        if (centres)
            centre(&windows[0], grid, follows_shura ? shura : lidia, tile);
        return 1;
    }
    const int width = (area.width - 1) / 2;
    for (int i = 0; i < HERO_COUNT; i++) {
        const Rect half = {area.x + i * (width + 1), area.y, width, area.height};
        windows[i] =
            aim(&camera->corners[i], grid, (Point[]){pair[i], pair[i]}, half, tile, jump, paging);
        if (centres)
            centre(&windows[i], grid, &world->actors[i], tile);
    }
    return HERO_COUNT;
}
