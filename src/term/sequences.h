/* Control sequences that terminfo has no names for. A terminal ignores those it does not know. */
#pragma once

#define DEVICE_QUERY "\033[c"
#define CURSOR_QUERY "\033[6n"

/* The kitty keyboard protocol, with releases and US key positions. */
#define KEYBOARD_QUERY "\033[?u"
#define KEYBOARD_ON "\033[>15u"
#define KEYBOARD_OFF "\033[<u"

#define FOCUS_ON "\033[?1004h"
#define FOCUS_OFF "\033[?1004l"

/* Around a frame, against tearing. */
#define HOLD_PICTURE "\033[?2026h"
#define SHOW_PICTURE "\033[?2026l"
