#include "ui/view/sprites.h"

#include <stdlib.h>
#include <string.h>

#include "content/json.h"

/* An index, or "#rrggbb/index". */
static Color read_color(const cJSON *json, Color fallback)
{
    const char *text = cJSON_GetStringValue(json);
    if (!text)
        return cJSON_IsNumber(json) ? (uint8_t)json->valueint : fallback;
    char *slash;
    const unsigned long rgb = strtoul(text + (*text == '#'), &slash, 16);
    return COLOR(rgb, (uint8_t)strtoul(slash + (*slash == '/'), NULL, 10));
}

static void read_frames(Frames *frames, const cJSON *json, const char *key)
{
    const cJSON *entry;
    cJSON_ArrayForEach (entry, json_member(json, key))
        if (cJSON_IsString(entry) && frames->count < SPRITE_FRAMES)
            frames->frames[frames->count++] = entry->valuestring;
}

static bool is_rectangle(const Frames *pixels)
{
    for (int i = 0; i < pixels->count; i++)
        if ((strlen(pixels->frames[i]) + 1) % (strcspn(pixels->frames[i], " ") + 1) != 0)
            return false;
    return true;
}

/* It adds to what an earlier file has said of the sprite. */
static bool read_sprite(Sprite *sprite, const cJSON *json, const Color *inks, Problem *problem)
{
    static const char *const poses[POSE_COUNT] = {"pixels", "up", "down"};
    sprite->color = read_color(json_member(json, "color"), sprite->color);
    sprite->ground = read_color(json_member(json, "ground"), sprite->ground);
    sprite->is_decoration |= json_flag(json, "decoration");
    sprite->ascii = json_string(json, "ascii", sprite->ascii);
    read_frames(&sprite->glyphs, json, "glyphs");
    read_frames(&sprite->medium, json, "medium");
    Frames large = {0};
    read_frames(&large, json, "large");
    if (large.count == COUNT_OF(sprite->large_ascii))
        memcpy(sprite->large_ascii, large.frames, sizeof sprite->large_ascii);
    for (Pose pose = 0; pose < POSE_COUNT; pose++) {
        read_frames(&sprite->pixels[pose], json, poses[pose]);
        if (!is_rectangle(&sprite->pixels[pose]))
            return FAIL(problem, "the rows of sprite '%s' differ in length", sprite->name);
    }
    sprite->inks = json_member(json, "pixels") ? inks : sprite->inks;
    return true;
}

static int by_name(const void *name, const void *sprite)
{
    return strcmp(name, ((const Sprite *)sprite)->name);
}

static Sprite *find_or_add(Sprites *sprites, const char *name)
{
    Sprite *place = sprites->sprites;
    Sprite *const end = place + sprites->count;
    while (place < end && by_name(name, place) > 0)
        place++;
    if (place < end && by_name(name, place) == 0)
        return place;
    memmove(place + 1, place, (size_t)(end - place) * sizeof(Sprite));
    sprites->count++;
    *place = (Sprite){.name = name, .color = 255, .ascii = "", .large_ascii = {"(@) ", "/ \\ "}};
    return place;
}

bool sprites_load(Sprites *sprites, Problem *problem)
{
    static const char *const paths[SPRITE_FILES] = {"data/sprites.json", "data/figures.json"};
    for (int file = 0; file < SPRITE_FILES; file++) {
        const cJSON *json = sprites->files[file] = json_embedded(paths[file], problem);
        if (!json)
            return false;
        const cJSON *entry;
        cJSON_ArrayForEach (entry, json_member(json, "inks"))
            sprites->inks[file][entry->string[0] & 0x7f] = read_color(entry, 0);
        cJSON_ArrayForEach (entry, json_member(json, "sprites")) {
            if (sprites->count == MAX_SPRITES)
                return FAIL(problem, "more than %d sprites", MAX_SPRITES);
            if (!read_sprite(find_or_add(sprites, entry->string), entry, sprites->inks[file],
                             problem))
                return false;
        }
    }
    return true;
}

void sprites_free(Sprites *sprites)
{
    for (int file = 0; file < SPRITE_FILES; file++)
        cJSON_Delete(sprites->files[file]);
}

const Sprite *sprites_find(const Sprites *sprites, const char *name)
{
    return bsearch(name, sprites->sprites, (size_t)sprites->count, sizeof(Sprite), by_name);
}
