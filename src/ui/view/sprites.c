#include "ui/view/sprites.h"

#include <string.h>

#include "content/json.h"

static int read_strings(const cJSON *array, const char *strings[], int capacity)
{
    int count = 0;
    const cJSON *entry;
    cJSON_ArrayForEach (entry, array)
        if (cJSON_IsString(entry) && count < capacity)
            strings[count++] = entry->valuestring;
    return count;
}

static bool read_sprite(Sprite *sprite, const cJSON *json, Problem *problem)
{
    *sprite = (Sprite){
        .name = json->string,
        .color = (uint8_t)json_int(json, "color", 255),
        .ground = (uint8_t)json_int(json, "ground", 0),
        .ascii = json_string(json, "ascii", ""),
    };
    sprite->glyph_frames = read_strings(json_member(json, "glyphs"), sprite->glyphs, SPRITE_FRAMES);
    sprite->pixel_frames = read_strings(json_member(json, "pixels"), sprite->pixels, SPRITE_FRAMES);
    if (read_strings(json_member(json, "large"), sprite->large_ascii, 2) != 2 ||
        !sprite->pixel_frames)
        return FAIL(problem, "sprite '%s' needs pixels and two large rows", sprite->name);
    for (int frame = 0; frame < sprite->pixel_frames; frame++)
        if (strlen(sprite->pixels[frame]) != SPRITE_HEIGHT * (SPRITE_WIDTH + 1) - 1)
            return FAIL(problem, "sprite '%s' is not %d x %d", sprite->name, SPRITE_WIDTH,
                        SPRITE_HEIGHT);
    return true;
}

bool sprites_load(Sprites *sprites, Problem *problem)
{
    sprites->json = json_embedded("data/sprites.json", problem);
    const cJSON *entry;
    cJSON_ArrayForEach (entry, json_member(sprites->json, "inks"))
        sprites->inks[entry->string[0] & 0x7f] = (uint8_t)entry->valueint;
    cJSON_ArrayForEach (entry, json_member(sprites->json, "sprites")) {
        if (sprites->count == MAX_SPRITES)
            return FAIL(problem, "more than %d sprites", MAX_SPRITES);
        if (!read_sprite(&sprites->sprites[sprites->count++], entry, problem))
            return false;
    }
    return sprites->json;
}

void sprites_free(Sprites *sprites)
{
    cJSON_Delete(sprites->json);
}

const Sprite *sprites_find(const Sprites *sprites, const char *name)
{
    for (int i = 0; i < sprites->count; i++)
        if (strcmp(sprites->sprites[i].name, name) == 0)
            return &sprites->sprites[i];
    return NULL;
}
