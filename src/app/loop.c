#include "app/loop.h"

#include "term/terminal.h"
#include "ui/controls.h"

/* Time lost beyond this, to a busy machine, is not made up: nobody saw it pass. */
static const Micros longest_overrun = 100 * MILLISECOND;

typedef struct {
    Terminal *terminal;
    Ui *ui;
    Micros next_tick;
    Micros planned_wake; /* for the next tick that matters */
    bool stale;          /* the screen no longer shows the game as it is */
    bool urgent;         /* and a key is waiting to be seen */
} Loop;

static Micros tick_length(const Loop *loop)
{
    return SECOND / TICKS_PER_SECOND * FULL_SPEED / ui_speed(loop->ui);
}

static void run_tick(Loop *loop)
{
    ui_tick(loop->ui);
    loop->next_tick += tick_length(loop);
    loop->stale = true;
}

static void catch_up(Loop *loop)
{
    const Micros now = clock_now();
    if (loop->planned_wake == MICROS_NEVER || terminal_is_behind(loop->terminal)) {
        loop->next_tick = now + tick_length(loop);
        return;
    }
    loop->next_tick += clock_later(0, now - loop->planned_wake - longest_overrun);
    const bool was_stale = loop->stale;
    while (loop->next_tick <= now)
        run_tick(loop);
    /* Woken early, by a reply from the terminal, the ticks just run changed nothing. */
    loop->stale = was_stale || now >= loop->planned_wake;
}

/* A key runs the next tick early, so that it shows at once. The one after comes on time. */
static void take_inputs(Loop *loop)
{
    for (Input input; terminal_next_input(loop->terminal, &input);) {
        ui_input(loop->ui, &input);
        terminal_choose_glyphs(loop->terminal, ui_preferences(loop->ui)->glyphs);
        loop->stale = loop->urgent = true;
        const bool in_debt = loop->next_tick - clock_now() > tick_length(loop);
        if (input.type == INPUT_KEY && !in_debt && ui_quiet_ticks(loop->ui) == 0 &&
            !terminal_is_behind(loop->terminal))
            run_tick(loop);
    }
    loop->stale |= ui_exchange(loop->ui);
}

static void draw(Loop *loop)
{
    if (!loop->stale || terminal_next_frame(loop->terminal, loop->urgent) > clock_now())
        return;
    ui_draw(loop->ui, terminal_begin_frame(loop->terminal));
    terminal_end_frame(loop->terminal);
    if (ui_after_frame(loop->ui))
        terminal_ring(loop->terminal);
    loop->urgent = false;
    loop->stale = ui_has_news(loop->ui);
}

static void sleep_until_due(Loop *loop)
{
    const Tick quiet = ui_quiet_ticks(loop->ui);
    loop->planned_wake =
        quiet == TICK_NEVER ? MICROS_NEVER : loop->next_tick + quiet * tick_length(loop);
    const Micros frame =
        loop->stale ? terminal_next_frame(loop->terminal, loop->urgent) : MICROS_NEVER;
    Watchlist list = {.deadline = clock_earlier(clock_earlier(loop->planned_wake, frame),
                                                reload_next_look(loop->ui))};
    ui_watch(loop->ui, &list);
    terminal_wait(loop->terminal, &list, controls_steering(loop->ui));
}

static void run(Loop *loop)
{
    ui_begin(loop->ui, terminal_display(loop->terminal));
    for (take_inputs(loop); !ui_is_done(loop->ui); take_inputs(loop)) {
        draw(loop);
        sleep_until_due(loop);
        catch_up(loop);
        loop->stale |= reload_if_saved(loop->ui);
    }
}

ExitStatus loop_play(const Options *options, const Bestiary *bestiary)
{
    Problem problem;
    /* Entering the arcade ends the guest's other connection, which a stray scp must not do. */
    if (options->launch.network.use == NETWORK_ARCADE && !terminal_is_there(&problem)) {
        complain(&problem);
        return EXIT_FAILED;
    }
    Ui *ui = ui_new(&options->launch, bestiary, &problem);
    if (!ui) {
        fprintf(stderr, "%s\n", problem.text);
        return EXIT_FAILED;
    }
    Terminal *terminal =
        terminal_open(ui_preferences(ui)->glyphs, ui_preferences(ui)->colors, &problem);
    if (terminal) {
        run(&(Loop){
            .terminal = terminal, .ui = ui, .next_tick = clock_now() + SECOND / TICKS_PER_SECOND});
        terminal_close(terminal);
    }
    const bool failed = !terminal || ui_failure(ui);
    if (terminal && failed)
        problem = *ui_failure(ui);
    if (*ui_parting_line(ui))
        puts(ui_parting_line(ui));
    /* First, since the sound thread has standard error until then. */
    Problem news;
    ui_free(ui, &news);
    if (*news.text)
        complain(&news);
    if (failed)
        complain(&problem);
    return failed ? EXIT_FAILED : EXIT_OK;
}
