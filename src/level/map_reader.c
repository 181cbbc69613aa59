#include "level/map_reader.h"

#include <ctype.h>
#include <stddef.h>
#include <string.h>

#include "level/map_header.h"

typedef struct {
    MapSource source;
    HeaderNotes notes;
    const Bestiary *bestiary;
    Map *map;
    Span rows[GRID_MAX_SIDE];
    bool has_start[MAP_STARTS];
    bool has_exit[MAP_EXIT_LETTERS];
    int movables, plates, gates;
} Reader;

const char *map_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* Finds the rows and the grid's size. Blank lines count only between rows. */
static bool measure_grid(Reader *reader)
{
    Grid *grid = &reader->map->grid;
    grid->width = grid->height = 0;
    int blank_rows = 0;
    Span line;
    while (map_source_line(&reader->source, &line)) {
        if (span_length(line) == 0) {
            blank_rows += grid->height > 0;
            continue;
        }
        grid->height += blank_rows;
        blank_rows = 0;
        if (grid->height >= GRID_MAX_SIDE)
            return MAP_FAIL(&reader->source, line.start, "the grid is more than %d tiles high",
                            GRID_MAX_SIDE);
        reader->rows[grid->height++] = line;
        grid->width = max_int(grid->width, min_int(span_length(line), GRID_MAX_SIDE));
    }
    return grid->height > 0 ||
           MAP_FAIL(&reader->source, reader->source.text.end, "there is no grid after '---'");
}

static bool read_start(Reader *reader, const char *symbol, Point at)
{
    const int hero = *symbol - '1';
    if (reader->has_start[hero])
        return MAP_FAIL(&reader->source, symbol, "start '%c' is on the map twice", *symbol);
    reader->has_start[hero] = true;
    reader->map->starts[hero] = at;
    reader->map->start_count++;
    return true;
}

static bool read_exit(Reader *reader, const char *symbol, Square *square)
{
    if (!reader->notes.exits[*symbol - 'A'])
        return MAP_FAIL(&reader->source, symbol,
                        "exit %c leads nowhere: add a header such as 'exit %c: " MAP_END "'",
                        *symbol, *symbol);
    reader->has_exit[*symbol - 'A'] = true;
    *square = (Square){.tile = TILE_EXIT,
                       .letter = *symbol,
                       .secret = reader->map->secret_exits >> (*symbol - 'A') & 1};
    return true;
}

static bool read_piece(Reader *reader, const char *symbol, Point at, Tile piece)
{
    if (tile_is_movable(piece) && ++reader->movables > MAX_MOVABLE)
        return MAP_FAIL(&reader->source, symbol,
                        "too many pieces: more than %d crates and swapstones", MAX_MOVABLE);
    if (piece == TILE_PLATE && ++reader->plates > MAX_PLATES)
        return MAP_FAIL(&reader->source, symbol, "too many pieces: more than %d plates",
                        MAX_PLATES);
    if (piece == TILE_GATE && ++reader->gates > MAX_GATES)
        return MAP_FAIL(&reader->source, symbol, "too many pieces: more than %d gates", MAX_GATES);
    map_put(reader->map, at, piece);
    return true;
}

static bool read_shift(Reader *reader, const char *symbol, Point at, const Meaning *meaning)
{
    Grid *grid = &reader->map->grid;
    if (grid->shift_count == MAX_SHIFTS)
        return MAP_FAIL(&reader->source, symbol, "more than %d tiles that change", MAX_SHIFTS);
    Shift *shift = &grid->shifts[grid->shift_count++];
    shift->index = (uint16_t)grid_index(grid, at);
    memcpy(shift->tiles, meaning->stages, sizeof shift->tiles);
    map_put(reader->map, at, (Tile)shift->tiles[0]);
    return true;
}

static bool read_letter(Reader *reader, const char *symbol, Point at)
{
    Map *map = reader->map;
    const Meaning *meaning = &reader->notes.legend.letters[*symbol - 'a'];
    if (meaning->piece)
        return read_piece(reader, symbol, at, meaning->piece);
    if (meaning->stages[0])
        return read_shift(reader, symbol, at, meaning);
    const KindId kind = map_legend_kind(&reader->notes.legend, reader->bestiary, *symbol);
    if (kind == NO_KIND)
        return MAP_FAIL(&reader->source, symbol,
                        "no creature is written '%c': give it a meaning, as in 'tile %c: crate'",
                        *symbol, *symbol);
    if (map->creature_count == MAX_MAP_CREATURES)
        return MAP_FAIL(&reader->source, symbol, "more than %d creatures", MAX_MAP_CREATURES);
    map->creatures[map->creature_count++] = (Placement){kind, at};
    return true;
}

static bool refuse_symbol(const Reader *reader, const char *symbol, const char *row_end)
{
    if (*symbol == '\t')
        return MAP_FAIL(&reader->source, symbol, "a tab in the grid: use spaces for void");
    char bytes[5] = "";
    memcpy(bytes, symbol, (size_t)min_int(4, (int)(row_end - symbol)));
    const char *end = bytes;
    const uint32_t character = text_next(&end);
    return MAP_FAIL(&reader->source, symbol, "unknown tile '%.*s' (U+%04X)", (int)(end - bytes),
                    bytes, character);
}

static bool read_square(Reader *reader, Point at)
{
    const char *symbol = reader->rows[at.y].start + at.x;
    if (at.x == GRID_MAX_SIDE)
        return MAP_FAIL(&reader->source, symbol, "the grid is more than %d tiles wide",
                        GRID_MAX_SIDE);
    Square *square = grid_edit(&reader->map->grid, at);
    square->tile = TILE_FLOOR;
    if (*symbol == '1' || *symbol == '2')
        return read_start(reader, symbol, at);
    if (*symbol >= 'A' && *symbol <= 'Z')
        return read_exit(reader, symbol, square);
    if (*symbol >= 'a' && *symbol <= 'z')
        return read_letter(reader, symbol, at);
    if (*symbol && strchr(KEY_SYMBOLS DOOR_SYMBOLS, *symbol)) {
        *square = (Square){.tile = strchr(KEY_SYMBOLS, *symbol) ? TILE_KEY : TILE_DOOR,
                           .letter = *symbol};
        return true;
    }
    for (Tile tile = 0; *symbol && tile < TILE_COUNT; tile++) {
        if (tile_kinds[tile].symbol == *symbol) {
            square->tile = (uint8_t)tile;
            return true;
        }
    }
    for (Item item = ITEM_COIN; item < ITEM_COUNT; item++) {
        if (item_kinds[item].symbol == *symbol) {
            square->item = (uint8_t)item;
            return true;
        }
    }
    return refuse_symbol(reader, symbol, reader->rows[at.y].end);
}

static bool has_word(Span span)
{
    enum { SHORTEST_WORD = 3 };
    int letters = 0;
    for (const char *byte = span.start; byte < span.end && letters < SHORTEST_WORD; byte++)
        letters = isalpha((unsigned char)*byte) || (uint8_t)*byte >= 0x80 ? letters + 1 : 0;
    return letters == SHORTEST_WORD;
}

/* Gives a better reason for a bad tile that is part of a comment. Always false. */
static bool blame_comment(const Reader *reader, Span row, const char *bad)
{
    for (int column = (int)(bad - row.start) - 1; column >= 0; column--) {
        const char *mark = row.start + column;
        if (*mark != '#' || !(isblank((unsigned char)mark[1]) || isalpha((unsigned char)mark[1])))
            continue;
        while (mark > row.start && mark[-1] == '#')
            mark--;
        if ((mark == row.start || isblank((unsigned char)mark[-1])) &&
            has_word((Span){mark, row.end}))
            return MAP_FAIL(&reader->source, mark,
                            "this looks like a comment, but in the grid '#' is a wall: move it "
                            "above the line '---'");
    }
    return false;
}

static bool read_grid(Reader *reader)
{
    Grid *grid = &reader->map->grid;
    memset(grid->squares, 0, (size_t)grid_area(grid) * sizeof(Square));
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < span_length(reader->rows[y]); x++)
            if (!read_square(reader, (Point){x, y}))
                return blame_comment(reader, reader->rows[y], reader->rows[y].start + x);

    grid_find_mechanisms(grid);
    if (!reader->has_start[0])
        return MAP_FAIL(&reader->source, reader->rows[0].start, "the grid has no start '1'");
    for (int exit = 0; exit < MAP_EXIT_LETTERS; exit++)
        if (reader->notes.exits[exit] && !reader->has_exit[exit])
            return MAP_FAIL(&reader->source, reader->notes.exits[exit],
                            "exit %c is not in the grid", 'A' + exit);
    return true;
}

static bool check_text(MapSource *source)
{
    const size_t length = (size_t)(source->text.end - source->text.start);
    if (length > MAP_MAX_BYTES)
        return MAP_FAIL(source, source->text.start, "the file is larger than 1 MiB");
    const size_t valid = text_valid_length(source->text.start, length);
    if (valid < length)
        return MAP_FAIL(source, source->text.start + valid,
                        "this is not UTF-8 text: save the file as UTF-8");
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (length >= 3 && memcmp(source->text.start, byte_order_mark, 3) == 0)
        source->text.start += 3;
    source->unread = source->text.start;
    return true;
}

static void name_after_file(Map *map, const char *path)
{
    const char *name = map_file_name(path);
    Span stem = {name, name + strlen(name)};
    if (span_length(stem) > 4 && span_is((Span){stem.end - 4, stem.end}, ".map"))
        stem.end -= 4;
    text_clean(map->id, sizeof map->id, stem.start, (size_t)span_length(stem));
    if (!map->name[0])
        text_format(map->name, sizeof map->name, "%s", map->id);
}

bool map_read(Map *map, const char *path, const char *bytes, size_t length,
              const Bestiary *bestiary, Problem *problem)
{
    Reader reader = {
        .source = {.path = path, .text = {bytes, bytes + length}, .problem = problem},
        .bestiary = bestiary,
        .map = map,
    };
    map_clear(map, 0, 0, TILE_VOID);
    if (!check_text(&reader.source) ||
        !map_header_read(&reader.source, bestiary, map, &reader.notes) || !measure_grid(&reader) ||
        !read_grid(&reader) ||
        !map_lines_find_tellers(&reader.source, &reader.notes.lines, &reader.notes.legend, bestiary,
                                map))
        return false;
    name_after_file(map, path);
    return true;
}
