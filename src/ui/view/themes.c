#include "ui/view/themes.h"

#define NAVY_SLICK COLOR(0x10162a, 234), COLOR(0x3e4e78, 61)
#define RED_LAVA COLOR(0x38100a, 52), COLOR(0x7a2408, 52), COLOR(0xe06a20, 130)

// clang-format off
static const Palette palettes[THEME_COUNT] = {
    [THEME_KEEP] = {COLOR(0x302e38, 235), 237, COLOR(0x484654, 239), "········",
                    COLOR(0x7d6d52, 242), COLOR(0x4a3f30, 239), NAVY_SLICK, RED_LAVA},
    [THEME_FORGE] = {COLOR(0x342c2d, 235), 237, COLOR(0x4e4040, 239), "·······,",
                     COLOR(0x7a5c48, 241), COLOR(0x4c372b, 238), NAVY_SLICK,
                     COLOR(0x3e1406, 52), COLOR(0x86300a, 52), COLOR(0xf08a28, 172)},
    [THEME_CISTERN] = {COLOR(0x283334, 235), 237, COLOR(0x3c5050, 239), "·······,",
                       COLOR(0x5d7262, 241), COLOR(0x38483e, 238), NAVY_SLICK, RED_LAVA},
    [THEME_FROST] = {COLOR(0x31323b, 235), 237, COLOR(0x4a4e60, 239), "·······˙",
                     COLOR(0x7b7a80, 243), COLOR(0x4b4c58, 239), NAVY_SLICK, RED_LAVA},
    [THEME_CRYPT] = {COLOR(0x2f2a38, 235), 237, COLOR(0x483d58, 239), "·······,",
                     COLOR(0x6e5f78, 242), COLOR(0x433850, 238), NAVY_SLICK,
                     COLOR(0x2c0c0a, 52), COLOR(0x5e1a0c, 52), COLOR(0xd0582c, 130)},
    [THEME_TOWN] = {COLOR(0x1f2a20, 234), 236, COLOR(0x35492f, 22), "····,,''",
                    COLOR(0x80564a, 95), COLOR(0x6b6250, 101), NAVY_SLICK, RED_LAVA},
    [THEME_CASTLE] = {COLOR(0x333034, 235), 237, COLOR(0x433d3c, 239), "········",
                      COLOR(0x857a62, 243), COLOR(0x544b3a, 239), NAVY_SLICK, RED_LAVA},
    [THEME_GRASS] = {COLOR(0x18261a, 233), 235, COLOR(0x2f4a2c, 22), "     ·,'",
                     COLOR(0x66665e, 241), COLOR(0x40403c, 238), NAVY_SLICK, RED_LAVA},
    [THEME_DESERT] = {COLOR(0x33291b, 234), 236, COLOR(0x54432a, 94), "      ·.",
                      COLOR(0x8a7048, 101), COLOR(0x58452b, 238), NAVY_SLICK, RED_LAVA},
    [THEME_DIRT] = {COLOR(0x2a2019, 234), 236, COLOR(0x47362a, 58), "     -,.",
                    COLOR(0x76604c, 95), COLOR(0x4a3a2d, 238), NAVY_SLICK, RED_LAVA},
    [THEME_SNOW] = {COLOR(0x28323f, 235), 237, COLOR(0x566a82, 67), "     ·˙˙",
                    COLOR(0x7f8b9c, 103), COLOR(0x4d5868, 60), NAVY_SLICK, RED_LAVA},
    [THEME_STONE] = {COLOR(0x252528, 234), 236, COLOR(0x3d3d43, 238), "     ··.",
                     COLOR(0x707074, 242), COLOR(0x46464c, 239), NAVY_SLICK, RED_LAVA},
    [THEME_CIRCUIT] = {COLOR(0x111c1e, 233), 235, COLOR(0x1f3d3d, 23), "     ┼·┬",
                       COLOR(0x3f7472, 30), COLOR(0x264846, 23), NAVY_SLICK, RED_LAVA},
    [THEME_CELLAR] = {COLOR(0x322b24, 235), 237, COLOR(0x4c4030, 58), "·····,,.",
                      COLOR(0x80603e, 95), COLOR(0x503b26, 238), NAVY_SLICK, RED_LAVA},
    [THEME_BARRACKS] = {COLOR(0x2e302c, 235), 237, COLOR(0x464a40, 239), "········",
                        COLOR(0x6c7250, 101), COLOR(0x434832, 238), NAVY_SLICK, RED_LAVA},
    [THEME_STAIR] = {COLOR(0x2a2e3a, 235), 237, COLOR(0x424a60, 60), "······˙˙",
                     COLOR(0x66718c, 103), COLOR(0x3f475a, 239), NAVY_SLICK, RED_LAVA},
    [THEME_ROOKERY] = {COLOR(0x332b32, 235), 237, COLOR(0x524050, 239), "·····,''",
                       COLOR(0x84626e, 96), COLOR(0x523c46, 238), NAVY_SLICK, RED_LAVA},
    [THEME_CLOCKWORK] = {COLOR(0x2f2e26, 235), 237, COLOR(0x4c482c, 58), "······┼·",
                         COLOR(0x847236, 100), COLOR(0x524620, 58), NAVY_SLICK, RED_LAVA},
    [THEME_CAMP] = {COLOR(0x2e2820, 234), 236, COLOR(0x4a402c, 58), "  ···,,'",
                    COLOR(0x746452, 95), COLOR(0x483e32, 238), NAVY_SLICK, RED_LAVA},
};
// clang-format on

const Palette *theme_palette(Theme theme)
{
    return &palettes[theme];
}
