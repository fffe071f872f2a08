/*
 * How well a formation file predicts a team's outfield positions in open play, against two simpler
 * predictors fitted to the logs that it was learned from.
 *
 * Usage: formation_error FILE.json TEAM LEARNED_FROM CHECKED_ON    (each a log or a folder)
 */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "cli/inputs.h"
#include "cli/message.h"
#include "log/log.h"
#include "shape/formation/formation_file.h"

/* Every frame of play_on counts, also those that learning passes over. */
static void add_play(const struct match *match, const char *team, struct snapshots *snapshots)
{
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		ARRAY_EACH (frame, &match->frames)
			if (frame_is_play_on(frame) && strcmp(match->teams[side].name, team) == 0)
				ARRAY_PUSH(&snapshots->list, snapshot_take(frame, side, PHASES));
}

static bool observe(char *path, const char *team, struct snapshots *snapshots, struct error *err)
{
	struct inputs inputs;

	if (!inputs_find((struct operands){ .items = &path, .count = 1 }, &inputs, err))
		return false;
	ARRAY_EACH (input, &inputs.list) {
		struct match match;

		if (log_read(input->rcg, NULL, &match))
			add_play(&match, team, snapshots);
		match_free(&match);
	}
	inputs_free(&inputs);
	return snapshots->list.count > 0 || error_set(err, "%s: no open play by %s", path, team);
}

static struct linear_map fit_line(const struct snapshots *snapshots, int player)
{
	struct mesh_observation *observations =
		MEMORY_NEW(struct mesh_observation, snapshots->list.count);
	int count = 0;

	ARRAY_EACH (snapshot, &snapshots->list)
		if (vec_is_finite(snapshot->players[player]))
			observations[count++] = (struct mesh_observation){ .place = snapshot->ball,
				.value = snapshot->players[player] };
	struct linear_map line = linear_map_fit(observations, count);

	free(observations);
	return line;
}

static void report(const struct formation *formation, const struct snapshots *learned,
	const struct snapshots *checked)
{
	struct linear_map lines[TEAM_PLAYERS];
	double by_formation = 0;
	double by_line = 0;
	double by_average = 0;
	int count = 0;
	int hint = 0;

	for (int i = 0; i < TEAM_PLAYERS; i++)
		lines[i] = fit_line(learned, i);
	ARRAY_EACH (snapshot, &checked->list) {
		struct vec homes[TEAM_PLAYERS];

		formation_at(formation, snapshot->ball, &hint, homes);
		for (int i = 0; i < TEAM_PLAYERS; i++) {
			struct vec place = snapshot->players[i];

			if (i == snapshot->goalie || !vec_is_finite(place))
				continue;
			by_formation += vec_distance(homes[i], place);
			by_line += vec_distance(linear_map_at(&lines[i], snapshot->ball), place);
			by_average += vec_distance(lines[i].mean_value, place);
			count++;
		}
	}
	printf("mean error in metres over %d frames\n", checked->list.count);
	printf("average %.2f\nlinear %.2f\nformation %.2f\n", by_average / count, by_line / count,
		by_formation / count);
}

int main(int argc, char **argv)
{
	struct snapshots learned = { 0 };
	struct snapshots checked = { 0 };
	struct formation formation;
	struct error err = { "usage: formation_error FILE.json TEAM LEARNED_FROM CHECKED_ON" };
	bool is_ready = argc == 5 && formation_read(argv[1], &formation, &err) &&
		observe(argv[3], argv[2], &learned, &err) &&
		observe(argv[4], argv[2], &checked, &err);

	if (is_ready)
		report(&formation, &learned, &checked);
	free(learned.list.items);
	free(checked.list.items);
	return is_ready ? EXIT_DONE : message_fail(&err);
}
