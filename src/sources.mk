# The sources, layer by layer. A layer includes only itself and those above it.
libonetwo_a_SOURCES =

libonetwo_a_SOURCES += \
	src/base/array.c src/base/array.h src/base/buffer.c src/base/buffer.h src/base/digest.c \
	src/base/digest.h src/base/embedded.c src/base/embedded.h src/base/error.c \
	src/base/error.h src/base/file.c src/base/file.h src/base/inflater.c src/base/inflater.h \
	src/base/json.c src/base/json.h src/base/memory.c src/base/memory.h src/base/number.c \
	src/base/number.h src/base/parallel.c src/base/parallel.h src/base/span.h \
	src/base/stream.c src/base/stream.h src/base/utf8.c src/base/utf8.h

libonetwo_a_SOURCES += \
	src/math/assign.c src/math/assign.h src/math/contrast.c src/math/contrast.h \
	src/math/lanes.h src/math/mesh.c src/math/mesh.h src/math/mesh_fit.c src/math/mesh_fit.h \
	src/math/neural_gas.c src/math/neural_gas.h src/math/random.h src/math/student.c \
	src/math/student.h src/math/vec.h

libonetwo_a_SOURCES += \
	src/model/command.h src/model/frame.h src/model/match.c src/model/match.h \
	src/model/mode.c src/model/mode.h src/model/motion.c src/model/motion.h \
	src/model/physics.c src/model/physics.h src/model/pitch.h src/model/players.c \
	src/model/players.h

libonetwo_a_SOURCES += \
	src/log/binary.h src/log/binary_frame.c src/log/binary_parameters.c src/log/datagram.c \
	src/log/datagram.h src/log/infer.c src/log/infer.h src/log/json_show.c \
	src/log/json_show.h src/log/alignment.c src/log/alignment.h src/log/log.c src/log/log.h \
	src/log/rcg.h src/log/rcg_binary.c src/log/rcg_json.c src/log/rcg_text.c src/log/rcl.c \
	src/log/rcl.h src/log/recorder.c src/log/recorder.h src/log/repair.c src/log/repair.h \
	src/log/request.c src/log/request.h src/log/text_quick.c src/log/text_quick.h \
	src/log/text_show.c src/log/text_show.h src/log/tokens.c src/log/tokens.h

libonetwo_a_SOURCES += \
	src/play/bench.c src/play/bench.h src/play/calibrated.c src/play/calibrated.h \
	src/play/calls.c src/play/classic.c src/play/classic.h src/play/duels.c \
	src/play/events.c src/play/events.h src/play/finders.h src/play/fitted.c \
	src/play/fitted.h src/play/form.c src/play/form.h src/play/goals.c src/play/hazard.c \
	src/play/hazard.h src/play/hazard_fit.c src/play/hazard_fit.h src/play/hazard_gather.c \
	src/play/intent.c src/play/intent.h src/play/kick.c src/play/kick.h src/play/kicks.c \
	src/play/kinematic.c src/play/kinematic.h src/play/pass.c src/play/pass.h \
	src/play/predict.c src/play/predict.h src/play/race.c src/play/race.h src/play/reach.c \
	src/play/reach.h src/play/receiver.c src/play/receiver.h src/play/replay.c \
	src/play/replay.h src/play/scene.c src/play/scene.h src/play/sequels.c src/play/shot.c \
	src/play/shot.h src/play/stats.c src/play/stats.h src/play/threat.c src/play/threat.h \
	src/play/touch.c src/play/touch.h src/play/xg.c src/play/xg.h

libonetwo_a_SOURCES += \
	src/tactics/analysis.c src/tactics/analysis.h src/tactics/attacks.c \
	src/tactics/attacks.h src/tactics/circumstance.c src/tactics/circumstance.h \
	src/tactics/defence.c src/tactics/defence.h src/tactics/duties.c src/tactics/duties.h \
	src/tactics/explanation.c src/tactics/explanation.h src/tactics/formation.c \
	src/tactics/formation.h src/tactics/formation_json.h src/tactics/formation_learn.c \
	src/tactics/formation_learn.h src/tactics/formation_read.c src/tactics/formation_write.c \
	src/tactics/leg.c src/tactics/leg.h src/tactics/lineup.c src/tactics/lineup.h \
	src/tactics/load.c src/tactics/load.h src/tactics/marking.c src/tactics/marking.h \
	src/tactics/marking_plan.c src/tactics/marking_plan.h src/tactics/missed.c \
	src/tactics/missed.h src/tactics/moves.c src/tactics/moves.h src/tactics/onetwo.c \
	src/tactics/onetwo.h src/tactics/orders.c src/tactics/orders.h src/tactics/perception.c \
	src/tactics/perception.h src/tactics/plan.h src/tactics/played.c src/tactics/played.h \
	src/tactics/possessions.c src/tactics/possessions.h src/tactics/recovery.c \
	src/tactics/recovery.h src/tactics/roles.c src/tactics/roles.h src/tactics/search.c \
	src/tactics/search.h src/tactics/shape.c src/tactics/shape.h src/tactics/situation.c \
	src/tactics/situation.h src/tactics/sprint.c src/tactics/sprint.h src/tactics/survey.c \
	src/tactics/survey.h

libonetwo_a_SOURCES += \
	src/table/catalog.c src/table/catalog.h src/table/clips.c src/table/commands.c \
	src/table/counts.c src/table/counts.h src/table/display_tables.c \
	src/table/display_tables.h src/table/events.c src/table/exports.h src/table/flights.c \
	src/table/folder.c src/table/folder.h src/table/heatmaps.c src/table/matches.c \
	src/table/onetwos.c src/table/package.c src/table/package.h src/table/perceptions.c \
	src/table/players.c src/table/row.c src/table/row.h src/table/shape_attacks.c \
	src/table/shape_columns.c src/table/shape_defence.c src/table/shape_load.c \
	src/table/shape_roles.c src/table/shape_tables.c src/table/shape_tables.h \
	src/table/sheet.c src/table/sheet.h src/table/store.c src/table/store.h \
	src/table/table.c src/table/table.h src/table/tables.c src/table/tables.h \
	src/table/teams.c src/table/tracking.c src/table/trends.c

libonetwo_a_SOURCES += \
	src/compare/ab.c src/compare/ab.h src/compare/ab_games.c src/compare/ab_games.h \
	src/compare/account.c src/compare/account.h src/compare/accuracy.c \
	src/compare/accuracy.h src/compare/compare.c src/compare/compare.h src/compare/pair.c \
	src/compare/pair.h src/compare/rules.c src/compare/rules.h

libonetwo_a_SOURCES += \
	src/report/ab_files.c src/report/ab_files.h src/report/ab_words.c src/report/ab_words.h \
	src/report/batch_page.c src/report/batch_page.h src/report/batch_plots.c \
	src/report/batch_plots.h src/report/clip_section.c src/report/game_sections.c \
	src/report/heat_section.c src/report/html.c src/report/html.h src/report/junit.c \
	src/report/junit.h src/report/match_page.c src/report/match_page.h \
	src/report/onetwo_section.c src/report/page.c src/report/page.h src/report/page_tables.c \
	src/report/passing_section.c src/report/plot.c src/report/plot.h src/report/plot_queue.c \
	src/report/plot_queue.h src/report/report.c src/report/report.h src/report/rows.c \
	src/report/rows.h src/report/sections.h src/report/shape_sections.c \
	src/report/standings.c src/report/standings.h src/report/unused.c src/report/unused.h \
	src/report/walk.c src/report/walk.h

libonetwo_a_SOURCES += \
	src/cli/ab.c src/cli/analyze.c src/cli/columns.c src/cli/commands.h src/cli/compare.c \
	src/cli/explain.c src/cli/explain.h src/cli/explain_picture.c \
	src/cli/explain_questions.c src/cli/explain_words.c src/cli/export_commands.c \
	src/cli/export_output.c src/cli/export_output.h src/cli/export_scenario.c \
	src/cli/export_tracking.c src/cli/fit.c src/cli/formation.c src/cli/formation.h \
	src/cli/formation_learn.c src/cli/inputs.c src/cli/inputs.h src/cli/instant.c \
	src/cli/instant.h src/cli/intercept.c src/cli/log_path.c src/cli/log_path.h \
	src/cli/log_search.c src/cli/log_search.h src/cli/merge.c src/cli/message.c \
	src/cli/message.h src/cli/options.c src/cli/options.h src/cli/predictions.c \
	src/cli/predictions.h src/cli/print.c src/cli/print.h src/cli/replays.c \
	src/cli/replays.h src/cli/results.c src/cli/results.h src/cli/scores.c src/cli/scores.h \
	src/cli/settings.c src/cli/settings.h src/cli/summary.c src/cli/summary.h

# Compiled into the program, so that it needs nothing beside it.
EMBEDDED = \
	scripts/plots/attacks.gp scripts/plots/ball_heat.gp scripts/plots/batch_chances.gp \
	scripts/plots/batch_goals.gp scripts/plots/batch_margins.gp \
	scripts/plots/batch_onetwos.gp scripts/plots/defence.gp scripts/plots/explain.gp \
	scripts/plots/forest.gp scripts/plots/formation.gp scripts/plots/funnel.gp \
	scripts/plots/heat.gp scripts/plots/lapses.gp scripts/plots/load.gp \
	scripts/plots/marking.gp scripts/plots/network.gp scripts/plots/onetwos.gp \
	scripts/plots/orders.gp scripts/plots/passes.gp scripts/plots/pitch.gp \
	scripts/plots/player_bars.gp scripts/plots/player_heat.gp \
	scripts/plots/player_stamina.gp scripts/plots/predictors.gp scripts/plots/regain.gp \
	scripts/plots/reliability.gp scripts/plots/reserve.gp scripts/plots/roc.gp \
	scripts/plots/shape.gp scripts/plots/shots.gp scripts/plots/stamina.gp \
	scripts/plots/style.gp scripts/plots/team_bars.gp scripts/plots/threat.gp \
	scripts/plots/time_axis.gp scripts/plots/timeline.gp scripts/plots/timing.gp \
	scripts/plots/zones.gp src/play/builtin.model src/report/assets/clips.js \
	src/report/assets/pitch.js src/report/assets/player.html src/report/assets/story.js \
	src/report/assets/style.css src/report/assets/tables.js src/report/assets/track.js
