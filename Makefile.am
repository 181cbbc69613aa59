AM_CPPFLAGS = -include config.h -I$(srcdir)/src $(NCURSES_CFLAGS) $(CJSON_CFLAGS) \
	$(UTF8PROC_CFLAGS) $(CURL_CFLAGS) $(AO_CFLAGS) $(NETTLE_CFLAGS) $(CMOCKA_CFLAGS) $(VTERM_CFLAGS)
AM_CFLAGS = -std=c11 $(WARNING_CFLAGS) $(SANITIZER_CFLAGS)
AM_DEFAULT_SOURCE_EXT = .c
ARFLAGS = cr

game_libraries = libhookshot.a $(NCURSES_LIBS) $(CJSON_LIBS) $(UTF8PROC_LIBS) $(NETTLE_LIBS)

# ---- The game ----

bin_PROGRAMS = hookshot-heroes
hookshot_heroes_SOURCES = src/app/main.c
hookshot_heroes_LDADD = $(game_libraries)

# All but main(), so that tests and benchmarks link the very same code.
noinst_LIBRARIES = libhookshot.a
nodist_libhookshot_a_SOURCES = embedded_files.c
libhookshot_a_SOURCES = \
	src/base/bytes.c src/base/bytes.h \
	src/base/field.h \
	src/base/fixed.c src/base/fixed.h \
	src/base/key_table.c src/base/key_table.h \
	src/base/point.h \
	src/base/problem.h \
	src/base/rng.c src/base/rng.h \
	src/base/text.c src/base/text.h \
	src/base/tick.h \
	src/base/util.c src/base/util.h \
	src/content/bestiary.c src/content/bestiary.h \
	src/content/campaign.c src/content/campaign.h \
	src/content/embedded.c src/content/embedded.h \
	src/content/json.c src/content/json.h \
	src/content/story.c src/content/story.h \
	src/content/tiles.c src/content/tiles.h \
	src/content/traits.h \
	src/world/actor.h \
	src/world/arena.c src/world/arena.h \
	src/world/blows.c src/world/blows.h \
	src/world/chain_path.h \
	src/world/collision.c src/world/collision.h \
	src/world/command.h \
	src/world/event.c src/world/event.h \
	src/world/gravity.c src/world/gravity.h \
	src/world/grid.c src/world/grid.h \
	src/world/hazards.c src/world/hazards.h \
	src/world/hook_shot.c src/world/hook_shot.h \
	src/world/momentum.c src/world/momentum.h \
	src/world/patch.c src/world/patch.h \
	src/world/pieces.c src/world/pieces.h \
	src/world/rulebook.c src/world/rulebook.h \
	src/world/rules.h \
	src/world/schedule.c src/world/schedule.h \
	src/world/sight.c src/world/sight.h \
	src/world/tick.c src/world/tick.h \
	src/world/vent.h \
	src/world/walk.c src/world/walk.h \
	src/world/world.c src/world/world.h \
	src/level/arrangements.c src/level/arrangements.h \
	src/level/boss_reach.c src/level/boss_reach.h \
	src/level/deep_vents.c src/level/deep_vents.h \
	src/level/depth.c src/level/depth.h \
	src/level/map.c src/level/map.h \
	src/level/map_header.c src/level/map_header.h \
	src/level/map_legend.c src/level/map_legend.h \
	src/level/map_lines.c src/level/map_lines.h \
	src/level/map_reader.c src/level/map_reader.h \
	src/level/map_source.c src/level/map_source.h \
	src/level/map_writer.c src/level/map_writer.h \
	src/level/moves.c src/level/moves.h \
	src/level/noise.c src/level/noise.h \
	src/level/par.c src/level/par.h \
	src/level/puzzle_solver.c src/level/puzzle_solver.h \
	src/level/route.c src/level/route.h \
	src/level/scatter.c src/level/scatter.h \
	src/level/search.c src/level/search.h \
	src/level/solution.c src/level/solution.h \
	src/level/solver.c src/level/solver.h \
	src/level/survey.c src/level/survey.h \
	src/level/terrain.c src/level/terrain.h \
	src/level/trail.h \
	src/level/verdict.c src/level/verdict.h \
	src/level/way_out.c src/level/way_out.h \
	src/ai/astar.c src/ai/astar.h \
	src/ai/boss_fight.c src/ai/boss_fight.h \
	src/ai/bot.c src/ai/bot.h \
	src/ai/bot_goal.c src/ai/bot_goal.h \
	src/ai/companion.c src/ai/companion.h \
	src/ai/context.c src/ai/context.h \
	src/ai/creature.c src/ai/creature.h \
	src/ai/creature_bosses.c \
	src/ai/creature_magic.c \
	src/ai/creature_moves.c \
	src/ai/creature_turn.h \
	src/ai/creature_wiles.c \
	src/ai/danger.c src/ai/danger.h \
	src/ai/distance_map.c src/ai/distance_map.h \
	src/ai/evasion.c src/ai/evasion.h \
	src/ai/leg.c src/ai/leg.h \
	src/ai/orders.c src/ai/orders.h \
	src/ai/planner.c src/ai/planner.h \
	src/ai/ricochet.h \
	src/ai/stalk.h \
	src/ai/state_machine.c src/ai/state_machine.h \
	src/ai/tactics.c src/ai/tactics.h \
	src/modes/cave_in/blocks.c src/modes/cave_in/blocks.h \
	src/modes/cave_in/bot.c src/modes/cave_in/bot.h \
	src/modes/cave_in/cave_in.c src/modes/cave_in/cave_in.h \
	src/modes/cave_in/climber.c src/modes/cave_in/climber.h \
	src/modes/cave_in/grapple.c src/modes/cave_in/grapple.h \
	src/modes/cave_in/patterns.c src/modes/cave_in/patterns.h \
	src/modes/cave_in/powers.c src/modes/cave_in/powers.h \
	src/modes/cave_in/state.h \
	src/modes/cave_in/storeys.c src/modes/cave_in/storeys.h \
	src/modes/cave_in/waves.c src/modes/cave_in/waves.h \
	src/modes/cave_in/way_finder.c src/modes/cave_in/way_finder.h \
	src/modes/courier/city.c src/modes/courier/city.h \
	src/modes/courier/courier.c src/modes/courier/courier.h \
	src/modes/courier/course.c src/modes/courier/course.h \
	src/modes/courier/cup.c src/modes/courier/cup.h \
	src/modes/courier/fuel.c src/modes/courier/fuel.h \
	src/modes/courier/pilot.c src/modes/courier/pilot.h \
	src/modes/courier/plans.c src/modes/courier/plans.h \
	src/modes/courier/rivals.c src/modes/courier/rivals.h \
	src/modes/courier/route.c src/modes/courier/route.h \
	src/modes/courier/skiff.c src/modes/courier/skiff.h \
	src/modes/courier/state.h \
	src/modes/courier/swing.c src/modes/courier/swing.h \
	src/modes/courier/traffic.c src/modes/courier/traffic.h \
	src/modes/dungeon.c src/modes/dungeon.h \
	src/modes/history.h \
	src/modes/lap.h \
	src/modes/list.h \
	src/modes/mode.c src/modes/mode.h \
	src/modes/puzzle/draft.c src/modes/puzzle/draft.h \
	src/modes/puzzle/dressing.c src/modes/puzzle/dressing.h \
	src/modes/puzzle/generator.c src/modes/puzzle/generator.h \
	src/modes/puzzle/kit.c src/modes/puzzle/kit.h \
	src/modes/puzzle/puzzle.c src/modes/puzzle/puzzle.h \
	src/modes/puzzle/state.h \
	src/modes/puzzle/tidy.c src/modes/puzzle/tidy.h \
	src/modes/quest/quest.c src/modes/quest/quest.h \
	src/modes/run.c src/modes/run.h \
	src/modes/siege/bot.c src/modes/siege/bot.h \
	src/modes/siege/cart.c src/modes/siege/cart.h \
	src/modes/siege/defences.c src/modes/siege/defences.h \
	src/modes/siege/layout.c src/modes/siege/layout.h \
	src/modes/siege/mind.c src/modes/siege/mind.h \
	src/modes/siege/parts.c src/modes/siege/parts.h \
	src/modes/siege/siege.c src/modes/siege/siege.h \
	src/modes/siege/state.h \
	src/modes/siege/stunts.c src/modes/siege/stunts.h \
	src/modes/siege/vaults.c src/modes/siege/vaults.h \
	src/modes/siege/worm.c src/modes/siege/worm.h \
	src/modes/solo/solo.c \
	src/modes/vehicle.c src/modes/vehicle.h \
	src/modes/versus/prizes.c src/modes/versus/prizes.h \
	src/modes/versus/racer.c src/modes/versus/racer.h \
	src/modes/versus/stakes.c src/modes/versus/stakes.h \
	src/modes/versus/tricks.c src/modes/versus/tricks.h \
	src/modes/versus/versus.c \
	src/modes/wilds/biomes.c src/modes/wilds/biomes.h \
	src/modes/wilds/caves.c src/modes/wilds/caves.h \
	src/modes/wilds/chambers.c src/modes/wilds/chambers.h \
	src/modes/wilds/chronicle.c src/modes/wilds/chronicle.h \
	src/modes/wilds/explorer.c src/modes/wilds/explorer.h \
	src/modes/wilds/fighter.c src/modes/wilds/fighter.h \
	src/modes/wilds/floor_plan.c src/modes/wilds/floor_plan.h \
	src/modes/wilds/goods.c src/modes/wilds/goods.h \
	src/modes/wilds/lamp.c src/modes/wilds/lamp.h \
	src/modes/wilds/melee.c src/modes/wilds/melee.h \
	src/modes/wilds/offers.c src/modes/wilds/offers.h \
	src/modes/wilds/overworld.c src/modes/wilds/overworld.h \
	src/modes/wilds/picks.c src/modes/wilds/picks.h \
	src/modes/wilds/places.c src/modes/wilds/places.h \
	src/modes/wilds/pockets.c src/modes/wilds/pockets.h \
	src/modes/wilds/relics.c src/modes/wilds/relics.h \
	src/modes/wilds/state.h \
	src/modes/wilds/stray_cat.c src/modes/wilds/stray_cat.h \
	src/modes/wilds/strife.c src/modes/wilds/strife.h \
	src/modes/wilds/tables.c \
	src/modes/wilds/things.c src/modes/wilds/things.h \
	src/modes/wilds/wildlife.c src/modes/wilds/wildlife.h \
	src/modes/wilds/wilds.c src/modes/wilds/wilds.h \
	src/game/action.c src/game/action.h \
	src/game/bots.c src/game/bots.h \
	src/game/game.c src/game/game.h \
	src/game/game_fields.c src/game/game_fields.h \
	src/game/hash.c src/game/hash.h \
	src/game/hint.c src/game/hint.h \
	src/game/reflexes.c src/game/reflexes.h \
	src/game/rewind.c src/game/rewind.h \
	src/game/rooms.c src/game/rooms.h \
	src/game/snapshot.c src/game/snapshot.h \
	src/input/bindings.c src/input/bindings.h \
	src/input/control.h \
	src/input/key.h \
	src/input/key_sets.h \
	src/input/keyboard.c src/input/keyboard.h \
	src/input/script.c src/input/script.h \
	src/input/vehicle.c src/input/vehicle.h \
	src/input/walk.c src/input/walk.h \
	src/system/library.h \
	src/system/platform.h \
	src/system/worker.h \
	src/speech/chat/chat.c src/speech/chat/chat.h \
	src/speech/chat/client.c src/speech/chat/client.h \
	src/speech/chat/http.c src/speech/chat/http.h \
	src/speech/chat/thinking.c src/speech/chat/thinking.h \
	src/speech/chat/tidy.c src/speech/chat/tidy.h \
	src/speech/duel_notes.c src/speech/duel_notes.h \
	src/speech/facts.c src/speech/facts.h \
	src/speech/hint_notes.c src/speech/hint_notes.h \
	src/speech/lines.c src/speech/lines.h \
	src/speech/log.c src/speech/log.h \
	src/speech/narrator.c src/speech/narrator.h \
	src/speech/notes.c src/speech/notes.h \
	src/speech/occasions.c src/speech/occasions.h \
	src/speech/wilds_notes.c src/speech/wilds_notes.h \
	src/audio/device.c src/audio/device.h \
	src/audio/event_sounds.c src/audio/event_sounds.h \
	src/audio/sound_thread.c src/audio/sound_thread.h \
	src/audio/synth.c src/audio/synth.h \
	src/audio/tune.c src/audio/tune.h \
	src/store/checked_file.c src/store/checked_file.h \
	src/store/event_text.c src/store/event_text.h \
	src/store/fields.c src/store/fields.h \
	src/store/file_watch.c src/store/file_watch.h \
	src/store/files.c src/store/files.h \
	src/store/game_json.c src/store/game_json.h \
	src/store/ghosts.c src/store/ghosts.h \
	src/store/guest_book.c src/store/guest_book.h \
	src/store/history_json.c src/store/history_json.h \
	src/store/holder.c src/store/holder.h \
	src/store/map_loader.c src/store/map_loader.h \
	src/store/map_trail.c src/store/map_trail.h \
	src/store/migration.c src/store/migration.h \
	src/store/profile_names.c src/store/profile_names.h \
	src/store/progress.c src/store/progress.h \
	src/store/recording.c src/store/recording.h \
	src/store/save_list.c src/store/save_list.h \
	src/store/saves.c src/store/saves.h \
	src/store/scores.c src/store/scores.h \
	src/store/square_text.c src/store/square_text.h \
	src/store/waiting_scores.c src/store/waiting_scores.h \
	src/match/autosave.c src/match/autosave.h \
	src/match/display_choices.h \
	src/match/encore.c src/match/encore.h \
	src/match/event_filter.c src/match/event_filter.h \
	src/match/match.c src/match/match.h \
	src/match/persistence.c src/match/persistence.h \
	src/match/preferences.h \
	src/match/profile.c src/match/profile.h \
	src/match/replay_viewer.c src/match/replay_viewer.h \
	src/match/rollback.c src/match/rollback.h \
	src/match/room_maker.c src/match/room_maker.h \
	src/match/room_watch.c src/match/room_watch.h \
	src/match/scoring.c src/match/scoring.h \
	src/match/settings.c src/match/settings.h \
	src/term/ascii.c src/term/ascii.h \
	src/term/canvas.c src/term/canvas.h \
	src/term/clock.h \
	src/term/curses_cell.c src/term/curses_cell.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/direct_color.c src/term/direct_color.h \
	src/term/display.h \
	src/term/drain.c src/term/drain.h \
	src/term/input.h \
	src/term/key_tables.c src/term/key_tables.h \
	src/term/link.c src/term/link.h \
	src/term/move_filter.c src/term/move_filter.h \
	src/term/output_queue.c src/term/output_queue.h \
	src/term/palette.c src/term/palette.h \
	src/term/paste.c src/term/paste.h \
	src/term/repeat.c src/term/repeat.h \
	src/term/screen.c src/term/screen.h \
	src/term/scroll.c src/term/scroll.h \
	src/term/scroller.c src/term/scroller.h \
	src/term/sequences.h \
	src/term/sgr_filter.c src/term/sgr_filter.h \
	src/term/signals.c src/term/signals.h \
	src/term/skip_filter.c src/term/skip_filter.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/tokens.c src/term/tokens.h \
	src/term/tty.c src/term/tty.h \
	src/term/watchlist.h \
	src/ui/atlas.c src/ui/atlas.h \
	src/ui/bars.c src/ui/bars.h \
	src/ui/colors.h \
	src/ui/controls.c src/ui/controls.h \
	src/ui/demo.c src/ui/demo.h \
	src/ui/dialogue.c src/ui/dialogue.h \
	src/ui/game_flow.c src/ui/game_flow.h \
	src/ui/game_view.c src/ui/game_view.h \
	src/ui/layout.c src/ui/layout.h \
	src/ui/logo.c src/ui/logo.h \
	src/ui/menu.c src/ui/menu.h \
	src/ui/modes/cave_in.c \
	src/ui/modes/contest.c src/ui/modes/contest.h \
	src/ui/modes/courier.c \
	src/ui/modes/courier_card.c src/ui/modes/courier_card.h \
	src/ui/modes/courier_city.c src/ui/modes/courier_city.h \
	src/ui/modes/courier_cockpit.c src/ui/modes/courier_cockpit.h \
	src/ui/modes/courier_marks.c src/ui/modes/courier_marks.h \
	src/ui/modes/duel.c \
	src/ui/modes/fog.c src/ui/modes/fog.h \
	src/ui/modes/journal.c src/ui/modes/journal.h \
	src/ui/modes/minimap.c src/ui/modes/minimap.h \
	src/ui/modes/mode_ui.c src/ui/modes/mode_ui.h \
	src/ui/modes/offer_card.c src/ui/modes/offer_card.h \
	src/ui/modes/puzzle.c \
	src/ui/modes/quest.c \
	src/ui/modes/run_story.c src/ui/modes/run_story.h \
	src/ui/modes/siege.c \
	src/ui/modes/siege_marks.c src/ui/modes/siege_marks.h \
	src/ui/modes/solo.c \
	src/ui/modes/stranger_card.c src/ui/modes/stranger_card.h \
	src/ui/modes/vault_plan.c src/ui/modes/vault_plan.h \
	src/ui/modes/vaults.c src/ui/modes/vaults.h \
	src/ui/modes/versus.c \
	src/ui/modes/wilds.c \
	src/ui/panel.c src/ui/panel.h \
	src/ui/scene.c src/ui/scene.h \
	src/ui/scenes/broken_room.c \
	src/ui/scenes/camp.c \
	src/ui/scenes/continue.c \
	src/ui/scenes/countdown.c \
	src/ui/scenes/encore.c \
	src/ui/scenes/ending.c \
	src/ui/scenes/help.c \
	src/ui/scenes/keys.c \
	src/ui/scenes/lists.c \
	src/ui/scenes/options.c \
	src/ui/scenes/pause.c \
	src/ui/scenes/play.c \
	src/ui/scenes/profile.c \
	src/ui/scenes/question.c \
	src/ui/scenes/reload.c \
	src/ui/scenes/replay.c \
	src/ui/scenes/results.c \
	src/ui/scenes/scenes.h \
	src/ui/scenes/scoreboard.c src/ui/scenes/scoreboard.h \
	src/ui/scenes/standings.c \
	src/ui/scenes/talk.c \
	src/ui/scenes/title.c \
	src/ui/scenes/travel.c \
	src/ui/scenes/warmup.c \
	src/ui/sound.c src/ui/sound.h \
	src/ui/ui.c src/ui/ui.h \
	src/ui/view/bubbles.c src/ui/view/bubbles.h \
	src/ui/view/camera.c src/ui/view/camera.h \
	src/ui/view/chain.c src/ui/view/chain.h \
	src/ui/view/dragged_crate.c src/ui/view/dragged_crate.h \
	src/ui/view/effects.c src/ui/view/effects.h \
	src/ui/view/figures.c src/ui/view/figures.h \
	src/ui/view/ground.c src/ui/view/ground.h \
	src/ui/view/guides.c src/ui/view/guides.h \
	src/ui/view/legend.c src/ui/view/legend.h \
	src/ui/view/light.c src/ui/view/light.h \
	src/ui/view/motion.c src/ui/view/motion.h \
	src/ui/view/pixels.c src/ui/view/pixels.h \
	src/ui/view/place.h \
	src/ui/view/pointer.c src/ui/view/pointer.h \
	src/ui/view/props.c src/ui/view/props.h \
	src/ui/view/render_options.h \
	src/ui/view/sprite_draw.c src/ui/view/sprite_draw.h \
	src/ui/view/sprites.c src/ui/view/sprites.h \
	src/ui/view/surfaces.c src/ui/view/surfaces.h \
	src/ui/view/surround.c src/ui/view/surround.h \
	src/ui/view/themes.c src/ui/view/themes.h \
	src/ui/view/tile_paint.c src/ui/view/tile_paint.h \
	src/ui/view/vehicles.c src/ui/view/vehicles.h \
	src/ui/view/view.c src/ui/view/view.h \
	src/ui/widgets.c src/ui/widgets.h \
	src/ui/world_map.c src/ui/world_map.h \
	src/app/check.c src/app/check.h \
	src/app/flags.c src/app/flags.h \
	src/app/loop.c src/app/loop.h \
	src/app/options.c src/app/options.h \
	src/app/print_json.h \
	src/app/simulate.c src/app/simulate.h \
	src/app/simulate_shared.c src/app/simulate_shared.h \
	src/modes/journey/favours.c src/modes/journey/favours.h \
	src/modes/journey/journey.c src/modes/journey/journey.h \
	src/modes/journey/state.h \
	src/modes/journey/visits.c src/modes/journey/visits.h \
	src/modes/journey/wares.c src/modes/journey/wares.h \
	src/modes/contest/rivalry.c src/modes/contest/rivalry.h \
	src/modes/contest/room_order.c src/modes/contest/room_order.h \
	src/modes/duel/closing.c src/modes/duel/closing.h \
	src/modes/duel/duel.c src/modes/duel/duel.h \
	src/modes/duel/duellist.c src/modes/duel/duellist.h \
	src/modes/duel/pick_ups.c src/modes/duel/pick_ups.h \
	src/modes/duel/sparring.c src/modes/duel/sparring.h \
	src/modes/duel/state.h \
	src/net/address.c src/net/address.h \
	src/net/autoplay.c src/net/autoplay.h \
	src/net/broadcast.c src/net/broadcast.h \
	src/net/code.c src/net/code.h \
	src/net/connection.c src/net/connection.h \
	src/net/guest.c src/net/guest.h \
	src/net/guest_game.c src/net/guest_game.h \
	src/net/host.c src/net/host.h \
	src/net/listener.c src/net/listener.h \
	src/net/lobby.c src/net/lobby.h \
	src/net/message.c src/net/message.h \
	src/net/roster.h \
	src/net/seating.c src/net/seating.h \
	src/net/session.c src/net/session.h \
	src/ui/together/arcade.c src/ui/together/arcade.h \
	src/ui/together/challenge.c src/ui/together/challenge.h \
	src/ui/together/direct.c src/ui/together/direct.h \
	src/ui/together/gathering.c src/ui/together/gathering.h \
	src/ui/together/lobby_screen.c src/ui/together/lobby_screen.h \
	src/ui/together/state.h \
	src/ui/together/together.c src/ui/together/together.h \
	src/ui/together/waiting.c src/ui/together/waiting.h \
	src/ui/together/watch.c

# Compiled in, so that the one binary runs from anywhere.
embedded = \
	data/creatures.json \
	data/figures.json \
	data/lines/avalon.json \
	data/lines/bram.json \
	data/lines/cat.json \
	data/lines/guide.json \
	data/lines/lidia.json \
	data/lines/minotaur.json \
	data/lines/roc.json \
	data/lines/shura.json \
	data/lines/snowdrop.json \
	data/lines/tansy.json \
	data/lines/townsfolk.json \
	data/lines/warden.json \
	data/lines/wizard.json \
	data/sound.json \
	data/sprites.json \
	data/story.json \
	data/townsfolk.json \
	data/wild_creatures.json \
	data/wilds.json \
	maps/campaign/01-gatehouse.map \
	maps/campaign/02-stepping-stones.map \
	maps/campaign/03-guardroom.map \
	maps/campaign/04-forked-stair.map \
	maps/campaign/05-bellows.map \
	maps/campaign/06-cistern.map \
	maps/campaign/07-rimehall.map \
	maps/campaign/08-rookery.map \
	maps/campaign/09-clockwork.map \
	maps/campaign/10-last-descent.map \
	maps/campaign/11-bull-pit.map \
	maps/campaign/12-hollow-court.map \
	maps/campaign/13-hoard.map \
	maps/campaign/14-emberford.map \
	maps/campaign/15-castle.map \
	maps/campaign/after-hours.map \
	maps/campaign/belfry.map \
	maps/campaign/black-ice.map \
	maps/campaign/bone-store.map \
	maps/campaign/camp.map \
	maps/campaign/casting-floor.map \
	maps/campaign/changing-guard.map \
	maps/campaign/coal-chute.map \
	maps/campaign/cold-comfort.map \
	maps/campaign/cold-stares.map \
	maps/campaign/cold-store.map \
	maps/campaign/corked.map \
	maps/campaign/counterweight.map \
	maps/campaign/cuckoos-nest.map \
	maps/campaign/curling-stone.map \
	maps/campaign/dampers.map \
	maps/campaign/dead-mans-handle.map \
	maps/campaign/dead-weight.map \
	maps/campaign/doorstop.map \
	maps/campaign/drill-square.map \
	maps/campaign/ducking-pond.map \
	maps/campaign/fare-and-freight.map \
	maps/campaign/finders-keepers.map \
	maps/campaign/fire-screen.map \
	maps/campaign/first-landing.map \
	maps/campaign/hand-to-hand.map \
	maps/campaign/hot-seat.map \
	maps/campaign/jackdaws-cache.map \
	maps/campaign/keep-my-place.map \
	maps/campaign/kiln-mouth.map \
	maps/campaign/leapfrog.map \
	maps/campaign/lock-keepers.map \
	maps/campaign/lock-up.map \
	maps/campaign/lost-wax.map \
	maps/campaign/lying-in-state.map \
	maps/campaign/magpies-glass.map \
	maps/campaign/murder-holes.map \
	maps/campaign/musical-graves.map \
	maps/campaign/narrow-ledge.map \
	maps/campaign/newel-post.map \
	maps/campaign/night-shift.map \
	maps/campaign/no-drawbridge.map \
	maps/campaign/old-well.map \
	maps/campaign/one-stays-ashore.map \
	maps/campaign/one-to-keep.map \
	maps/campaign/out-of-line.map \
	maps/campaign/pair-skating.map \
	maps/campaign/pallbearers.map \
	maps/campaign/pay-office.map \
	maps/campaign/plughole.map \
	maps/campaign/powder-store.map \
	maps/campaign/quartermaster.map \
	maps/campaign/relieved-of-duty.map \
	maps/campaign/roc-roost.map \
	maps/campaign/safety-catch.map \
	maps/campaign/sally-port.map \
	maps/campaign/scrap-chute.map \
	maps/campaign/short-measure.map \
	maps/campaign/spitting-gallery.map \
	maps/campaign/striker-and-smith.map \
	maps/campaign/sump.map \
	maps/campaign/the-mainspring.map \
	maps/campaign/the-moat.map \
	maps/campaign/the-mourners.map \
	maps/campaign/the-other-end.map \
	maps/campaign/the-procession.map \
	maps/campaign/the-shutters.map \
	maps/campaign/the-wake.map \
	maps/campaign/the-weir.map \
	maps/campaign/there-and-back.map \
	maps/campaign/three-wards.map \
	maps/campaign/tick-and-tock.map \
	maps/campaign/two-faced.map \
	maps/campaign/two-perches.map \
	maps/campaign/undercroft.map \
	maps/campaign/vintners-reserve.map \
	maps/campaign/warden-floor.map \
	maps/campaign/wrong-foot.map \
	maps/title.map \
	maps/warmup.map \
	maps/duel/black-pond.map \
	maps/duel/crossroads.map \
	maps/duel/four-posts.map \
	maps/duel/glass-house.map \
	maps/duel/minefield.map \
	maps/duel/the-colander.map \
	maps/duel/the-griddle.map \
	maps/duel/the-moat.map \
	maps/duel/the-plank.map \
	maps/duel/the-ring.map \
	maps/duel/the-yard.map \
	maps/duel/trapdoors.map \
	maps/versus/bung-hole.map \
	maps/versus/drawbridge.map \
	maps/versus/hall-of-mirrors.map \
	maps/versus/hot-coals.map \
	maps/versus/musical-stones.map \
	maps/versus/porters.map \
	maps/versus/powder-room.map \
	maps/versus/see-saw.map \
	maps/versus/skating-party.map \
	maps/versus/skeleton-key.map \
	maps/versus/stepping-out.map \
	maps/versus/two-banks.map

embedded_files.c: $(embedded) build-aux/embed.sh Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/build-aux/embed.sh $(srcdir) $(embedded) >$@.tmp && mv $@.tmp $@

dist_man_MANS = man/hookshot-heroes.6 man/hookshot-heroes-map.5
applicationsdir = $(datadir)/applications
dist_applications_DATA = share/hookshot-heroes.desktop
completionsdir = $(datadir)/bash-completion/completions
dist_completions_DATA = share/completions/hookshot-heroes
zshdir = $(datadir)/zsh/site-functions
dist_zsh_DATA = share/completions/_hookshot-heroes
fishdir = $(datadir)/fish/vendor_completions.d
dist_fish_DATA = share/completions/hookshot-heroes.fish
metainfodir = $(datadir)/metainfo
dist_metainfo_DATA = share/games.hookshot_heroes.HookshotHeroes.metainfo.xml
iconsdir = $(datadir)/icons/hicolor
scalableicondir = $(iconsdir)/scalable/apps
dist_scalableicon_DATA = share/icons/hookshot-heroes.svg
smallicondir = $(iconsdir)/64x64/apps
dist_smallicon_DATA = share/icons/64/hookshot-heroes.png
largeicondir = $(iconsdir)/128x128/apps
dist_largeicon_DATA = share/icons/128/hookshot-heroes.png

# ---- Tests ----

script_tests = tests/test_layers.sh tests/test_command_line.sh tests/test_completions.sh \
	tests/test_recorded_games.sh

if CAN_TEST
check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = \
	tests/support/feed.c tests/support/feed.h \
	tests/support/feed_network.c \
	tests/support/feed_text.c \
	tests/support/home.c tests/support/home.h \
	tests/support/journey.c tests/support/journey.h \
	tests/support/network.c tests/support/network.h \
	tests/support/play.c tests/support/play.h \
	tests/support/pty.c tests/support/pty.h \
	tests/support/relay.c tests/support/relay.h \
	tests/support/server.c tests/support/server.h \
	tests/support/skiffs.h \
	tests/support/testing.c tests/support/testing.h \
	tests/support/wilds.c tests/support/wilds.h

# The longest come first, so that none is left to run alone at the end, and those that mostly wait
# take turns with those that compute.
check_PROGRAMS = \
	tests/test_pty_together \
	tests/test_pty_play \
	tests/test_campaign \
	tests/test_pty_links \
	tests/test_determinism \
	tests/test_pty_accidents \
	tests/test_modes \
	tests/test_pty_arcade \
	tests/test_wilds \
	tests/test_ssh \
	tests/test_net_matches \
	tests/test_soak \
	tests/test_screen \
	tests/test_pty_terminals \
	tests/test_records \
	tests/test_pty_modes \
	tests/test_duel \
	tests/test_pty_puzzles \
	tests/test_puzzle_mode \
	tests/test_pty_keeping \
	tests/test_solver \
	tests/test_pty_keys \
	tests/test_skills \
	tests/test_arenas \
	tests/test_attention \
	tests/test_audio \
	tests/test_cast \
	tests/test_cave_in \
	tests/test_chat \
	tests/test_courier \
	tests/test_courier_cup \
	tests/test_creatures \
	tests/test_elements \
	tests/test_events \
	tests/test_fields \
	tests/test_files \
	tests/test_findings \
	tests/test_hazards \
	tests/test_hints \
	tests/test_input_vehicle \
	tests/test_input_walk \
	tests/test_journey \
	tests/test_keys \
	tests/test_link \
	tests/test_map_reader \
	tests/test_match \
	tests/test_net_arcade \
	tests/test_net_guards \
	tests/test_net_play \
	tests/test_orders \
	tests/test_par \
	tests/test_paste \
	tests/test_pieces \
	tests/test_pty_journey \
	tests/test_pty_names \
	tests/test_relics \
	tests/test_rewind \
	tests/test_rollback \
	tests/test_rulebook \
	tests/test_rules \
	tests/test_samples \
	tests/test_saves \
	tests/test_settings \
	tests/test_sgr_filter \
	tests/test_siege \
	tests/test_siege_vaults \
	tests/test_speech \
	tests/test_story \
	tests/test_versus \
	tests/test_view \
	tests/test_wild_creatures

LDADD = tests/libsupport.a $(game_libraries) $(CMOCKA_LIBS) $(VTERM_LIBS)
TESTS = $(script_tests) $(check_PROGRAMS)
else
check-local:
	@echo "The tests need:$(missing_for_tests). Install and configure again." >&2; exit 1
endif

AM_TESTS_ENVIRONMENT = GAME='$(abs_builddir)/hookshot-heroes' TOP='$(abs_srcdir)'; export GAME TOP;

# ---- Benchmarks, soaking and fuzzing ----

EXTRA_PROGRAMS = bench/bench tests/fuzz/fuzzer
bench_bench_SOURCES = bench/bench.c bench/growth.c bench/together.c bench/measure.c bench/measure.h
tests_fuzz_fuzzer_SOURCES = tests/fuzz/fuzzer.c tests/support/feed.c tests/support/feed_network.c \
	tests/support/feed_text.c
tests_fuzz_fuzzer_LDADD = $(game_libraries)
tests_fuzz_fuzzer_LDFLAGS = -fsanitize=fuzzer

bench: bench/bench$(EXEEXT) hookshot-heroes$(EXEEXT)
	@$(AM_TESTS_ENVIRONMENT) bench/bench$(EXEEXT)

soaked = tests/test_soak$(EXEEXT) tests/test_net_matches$(EXEEXT) tests/test_rewind$(EXEEXT) \
	tests/test_determinism$(EXEEXT) tests/test_modes$(EXEEXT) tests/test_campaign$(EXEEXT) \
	tests/test_records$(EXEEXT) tests/test_wilds$(EXEEXT)

soak: $(soaked) hookshot-heroes$(EXEEXT)
	@$(AM_TESTS_ENVIRONMENT) for test in $(soaked); do SOAK=$${SOAK:-100} $$test || exit 1; done

# ---- Upkeep ----

# For clang-tidy and editors.
print-cppflags:
	@echo -std=c11 -I$(abs_builddir) $(AM_CPPFLAGS)

.PHONY: bench soak print-cppflags

CLEANFILES = embedded_files.c $(EXTRA_PROGRAMS)
EXTRA_DIST = $(embedded) $(script_tests) README.md bootstrap build-aux/embed.sh debian docs \
	build-aux/check-musl.sh build-aux/check-package.sh build-aux/compare-builds.sh \
	build-aux/fuzz.sh build-aux/pictures.sh tests/fuzz/findings tests/leaks.supp tests/samples \
	tests/recorded_games.txt
