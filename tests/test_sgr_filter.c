/* Fewer changes of style, and the same picture. */
#include <vterm.h>

#include "base/rng.h"
#include "support/testing.h"
#include "term/sgr_filter.h"

enum { ROWS = 4, COLUMNS = 12 };

static const char *written(SgrFilter *filter, const char *frame)
{
    Bytes out = {0};
    sgr_filter_write(filter, frame, &out);
    testing_defer(free, out.data);
    return out.data;
}

TEST(two_colours_share_a_sequence_and_an_unchanged_one_is_left_out)
{
    assert_string_equal(
        written(&(SgrFilter){0}, "\033[38;5;20m\033[48;5;30ma\033[38;5;21m\033[48;5;30mb"),
        "\033[38;5;20;48;5;30ma\033[38;5;21mb");
}

TEST(a_colour_written_with_colons_ends_its_sequence)
{
    static const char frame[] = "\033[38:2::255:255:255m\033[48:2::0:0:200ma";
    assert_string_equal(written(&(SgrFilter){0}, frame), frame);
}

TEST(a_space_gets_no_text_colour)
{
    assert_string_equal(
        written(&(SgrFilter){0}, "\033[38;5;20m\033[48;5;30m \033[2;2H\033[38;5;21mb"),
        "\033[48;5;30m \033[2;2H\033[38;5;21mb");
}

TEST(the_style_carries_over_to_the_next_frame_until_it_is_forgotten)
{
    static const char frame[] = "\033[0;1m\033[38;5;20m\033[44ma\033(B\033[m\033[39;49m";
    SgrFilter filter = {0};
    assert_string_equal(written(&filter, frame), "\033[1;38;5;20;44ma");
    assert_string_equal(written(&filter, frame), "a");
    assert_string_equal(written(&filter, "\033[m\017\033[1;38;5;20m\033[44ma"), "a");
    sgr_filter_forget(&filter);
    assert_string_equal(written(&filter, frame), "\033[1;38;5;20;44ma");
}

static VTerm *terminal_showing(const char *bytes)
{
    VTerm *terminal = vterm_new(ROWS, COLUMNS);
    vterm_set_utf8(terminal, 1);
    vterm_screen_reset(vterm_obtain_screen(terminal), 1);
    vterm_input_write(terminal, bytes, strlen(bytes));
    return terminal;
}

static VTermScreenCell cell_at(VTerm *terminal, int index)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(terminal),
                          (VTermPos){index / COLUMNS, index % COLUMNS}, &cell);
    return cell;
}

TEST(any_frame_paints_the_same_picture)
{
    static const char *const pieces[] = {
        "\033[38;5;2m",
        "\033[38;5;200m",
        "\033[38;5;20m",
        "\033[48;5;30m",
        "\033[48;5;31m",
        "\033[31m",
        "\033[44m",
        "\033[39;49m",
        "\033[0;1m",
        "\033[1m",
        "\033[01m",
        "\033[93m",
        "\033[104m",
        "\033[m",
        "\033(B",
        "\033[2;3H",
        "\033[K",
        "\033[3X",
        "\b",
        "\r\n",
        " ",
        " ",
        "m",
        "a",
        "≈",
    };
    Rng rng = {1};
    for (int trial = 0; trial < 500; trial++) {
        Bytes frame = {0};
        Bytes shorter = {0};
        for (int i = 0; i < 60; i++)
            bytes_append_text(&frame, pieces[rng_below(&rng, COUNT_OF(pieces))]);
        sgr_filter_write(&(SgrFilter){0}, frame.data, &shorter);
        VTerm *before = terminal_showing(frame.data);
        VTerm *after = terminal_showing(shorter.data);
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            const VTermScreenCell expected = cell_at(before, i);
            const VTermScreenCell actual = cell_at(after, i);
            assert_int_equal(actual.chars[0], expected.chars[0]);
            assert_true(vterm_color_is_equal(&actual.bg, &expected.bg));
            if (expected.chars[0] > ' ') {
                assert_true(vterm_color_is_equal(&actual.fg, &expected.fg));
                assert_int_equal(actual.attrs.bold, expected.attrs.bold);
            }
        }
        vterm_free(before);
        vterm_free(after);
        bytes_free(&frame);
        bytes_free(&shorter);
    }
}
