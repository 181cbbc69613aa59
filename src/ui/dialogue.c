#include "ui/dialogue.h"

#include <string.h>

#include "level/map_lines.h"
#include "speech/facts.h"

static bool is_missing(const Game *game, KindId speaker)
{
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        if (run_usual_kind(game->ai.bestiary, id) == speaker)
            return !run_takes_part(&game->run, id);
    return false;
}

static void add(Dialogue *dialogue, const Game *game, MapLine page)
{
    if (page.speaker == NO_KIND)
        page.speaker = page.teller;
    if (dialogue->count < MOST_PAGES && !is_missing(game, page.speaker))
        dialogue->pages[dialogue->count++] = page;
}

void dialogue_add_map_lines(Dialogue *dialogue, const Game *game, KindId teller)
{
    const Map *map = &game->run.map;
    for (const MapLine *line = map->lines; line < map->lines + map->line_count; line++)
        if (line->teller == teller)
            add(dialogue, game, *line);
}

void dialogue_add_story(Dialogue *dialogue, const Game *game, const Story *story,
                        const char *chapter, const char *about)
{
    const Facts facts = facts_of(game, NO_ACTOR, NO_ACTOR);
    const char *page;
    for (int i = 0; (page = story_page(story, chapter, about, i)); i++) {
        const char *end = *page == '[' ? strstr(page, "] ") : NULL;
        if (!end || facts_match(&facts, page + 1, (size_t)(end - page - 1)) >= 0)
            add(dialogue, game, map_line_of(end ? end + strlen("] ") : page, game->ai.bestiary));
    }
}
