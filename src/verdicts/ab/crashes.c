#include "verdicts/ab/crashes.h"

#include "game/players.h"
#include "verdicts/wording.h"
#include "words/print.h"

enum { MOST_READ = 20 /* games */ };

/* The players who dropped out of one of B's games; the whole team if that is not known. */
static uint32_t who_dropped_out(
	const struct ab *ab, const struct run_game *game, struct ab_moment *moment)
{
	struct rows rows = { 0 };
	struct error err;
	struct readings *readings = game->side != SIDE_NONE &&
			import_rows(ab->runs.ledgers[GROUP_B].import, "behaviour", game->row, &rows,
				&err)
		? readings_from_rows(&rows, game->side)
		: NULL;
	uint32_t players = 0;

	for (int slot = 0; readings && slot < TEAM_PLAYERS; slot++) {
		const struct reading *missing = &readings->of[slot][MEASURE_MISSING];

		players |= (uint32_t)(missing->cases == 0 || missing->value > 0) << slot;
		if (missing->shown[true].frame)
			*moment = (struct ab_moment){ runs_game(&ab->runs, game)->match, game->side,
				slot + 1, missing->shown[true], reading_figure(missing, true) };
	}
	free(readings);
	rows_free(&rows);
	return players ? players : WHOLE_TEAM;
}

void crashes_tell(const struct ab *ab, struct ab_change *change)
{
	const struct metric *crashes = &ab->metrics.items[METRIC_CRASHES];
	struct buffer sentence = { 0 };
	int read = 0;

	*change = (struct ab_change){ .measure = MEASURE_CRASHES,
		.p = crashes->p_adjusted,
		.means = { crashes->contrast.means[GROUP_A], crashes->contrast.means[GROUP_B] } };
	ARRAY_EACH (game, &ab->runs.games)
		if (game->group == GROUP_B && game->has_broken_down && read < MOST_READ)
			change->players |= who_dropped_out(
				ab, game, &change->moments[read++ % MOMENT_PAIRS][GROUP_B]);
	if (__builtin_popcount(change->players) > TEAM_PLAYERS / 2) {
		change->players = WHOLE_TEAM;
		buffer_puts(&sentence, "Players");
	} else {
		change->unum = players_after(change->players, NOBODY) + 1;
		wording_players(&(struct positions){ 0 }, change->players, &sentence);
	}
	buffer_puts(&sentence, " crashed, froze or never came ");
	crashes_count(ab, &sentence);
	buffer_puts(&sentence, ".");
	change->sentence = sentence.text;
}

void crashes_count(const struct ab *ab, struct buffer *out)
{
	int games[GROUPS] = { 0 }, hit[GROUPS] = { 0 };

	ARRAY_EACH (game, &ab->runs.games) {
		games[game->group] += game->tells_of_crashes;
		hit[game->group] += game->tells_of_crashes && game->has_broken_down;
	}
	buffer_printf(out, "in %d of B's %d %s%s, and %d of A's %d", hit[GROUP_B], games[GROUP_B],
		runs_noun(&ab->runs), plural(games[GROUP_B]), hit[GROUP_A], games[GROUP_A]);
}
