#include "support/squad.h"

#include "support/test.h"

const struct vec SQUAD_433[TEAM_PLAYERS] = { { -50, 0 }, { -36, -7 }, { -36, 7 }, { -35, -21 },
	{ -35, 21 }, { -24, 0 }, { -22, -13 }, { -22, 13 }, { -9, -21 }, { -9, 21 }, { -8, 0 } };

void squad_place(struct match *match, enum side side, const struct vec *places)
{
	for (int i = 0; i < TEAM_PLAYERS; i++)
		stage_place(match, player_index(side, i + 1), pitch_view(side, places[i]));
}

void squad_send(struct match *match, int player, struct vec to, int frames)
{
	stage_run(match, player,
		vec_scale(vec_sub(to, stage_now(match)->players[player].pos), 1.0 / frames));
}

void squad_take_ball(struct match *match, int player)
{
	stage_kick(match, player, (struct vec){ 0, 0 });
	stage_kick(match, player, (struct vec){ 0, 0 });
}

void squad_check(struct match *match, enum assign_method method,
	void (*check)(const struct shape *shape, enum side left))
{
	struct fitted fitted;
	struct error err;
	struct analysis_options options = { { PREDICTOR_KINEMATIC, &fitted },
		ONETWO_DEFAULT_OPTIONS, method };

	assert_true(fitted_load(NULL, &fitted, &err));
	for (enum side left = SIDE_LEFT; left <= SIDE_RIGHT; left++) {
		struct analysis analysis;

		analysis_run(match, &options, &analysis);
		check(&analysis.shape, left);
		analysis_free(&analysis);
		stage_turn_around(match);
	}
}
