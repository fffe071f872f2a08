#include "choices/perception.h"

#include "choices/rehearsal.h"
#include "rating/rating.h"

static const double SAFE = 0.5; /* the receiver's chance of the ball */

static uint32_t mates_ahead(const struct frame *frame, int player)
{
	enum side side = player_side(player);
	struct vec own = frame->players[player].pos;
	uint32_t ahead = 0;

	for (int i = player_index(side, 1); i <= player_index(side, TEAM_PLAYERS); i++) {
		const struct player *mate = &frame->players[i];

		if (player_is_outfield(mate) &&
			pitch_view(side, mate->pos).x > pitch_view(side, own).x &&
			goal_distance(side, mate->pos) < goal_distance(side, own))
			ahead |= 1U << i;
	}
	return ahead;
}

static bool is_strictly_inside(struct vec point, struct vec a, struct vec b, struct vec c)
{
	double ab = vec_cross(vec_sub(b, a), vec_sub(point, a));
	double bc = vec_cross(vec_sub(c, b), vec_sub(point, b));
	double ca = vec_cross(vec_sub(a, c), vec_sub(point, c));

	return (ab > 0 && bc > 0 && ca > 0) || (ab < 0 && bc < 0 && ca < 0);
}

static bool has_one_defender(const struct frame *frame, int player, struct perception *perception)
{
	enum side other = side_other(player_side(player));
	struct vec own = frame->players[player].pos;
	struct vec wall = frame->players[perception->wall].pos;

	perception->corner = (struct vec){ wall.x, own.y };
	for (int i = player_index(other, 1); i <= player_index(other, TEAM_PLAYERS); i++)
		if (player_is_on_pitch(&frame->players[i]) &&
			is_strictly_inside(frame->players[i].pos, own, perception->corner, wall))
			perception->inside |= 1U << i;
	return players_sole(perception->inside) != NOBODY;
}

static bool give_is_safe(const struct rehearsal *rehearsal, struct perception *perception)
{
	const struct situation *situation = rehearsal->situation;
	struct leg *give = &perception->give;

	*give = (struct leg){ .receiver = perception->wall,
		.from = situation->scene.ball,
		.to = rehearsal->scene.actors[perception->wall].pos,
		.spoiler = NOBODY };
	if (!leg_aim(situation->physics, leg_kick_limit(situation, give->to), 1, give))
		return false;
	rehearsal_predict(rehearsal, give);
	return give->p >= SAFE;
}

/* To where the runner is `later` cycles after he has reached the corner, and timed to meet him. */
static struct leg try_return(
	struct rehearsal *rehearsal, const struct leg *give, struct sprint_run run, int later)
{
	const struct physics *physics = rehearsal->situation->physics;

	if (later > 0)
		run.length = sprint_distance(run.sprint, run.dashes + later);
	struct leg back = { .receiver = rehearsal->situation->passer,
		.from = give->to,
		.to = vec_step(run.sprint->start, run.way, run.length),
		.start = give->steps,
		.spoiler = NOBODY };

	if (pitch_contains(back.to, 0) &&
		leg_aim(physics, physics->ball_accel_max, run_arrival(&run) + later - give->steps,
			&back)) {
		rehearsal_place_runner(rehearsal, &run, give->steps + 1);
		rehearsal_predict(rehearsal, &back);
	}
	return back;
}

static bool return_is_safe(struct rehearsal *rehearsal, struct perception *perception)
{
	const struct situation *situation = rehearsal->situation;
	struct sprint_run run =
		run_towards(situation_sprint(situation, situation->passer), perception->corner, 0);

	if (run.dashes > SPRINT_DASHES)
		return false;
	rehearsal_move_on(rehearsal, &perception->give, &run);
	for (int later = 0; later < PERCEPTION_RETURNS; later++) {
		struct leg back = try_return(rehearsal, &perception->give, run, later);

		perception->returns[perception->returns_tried++] = back;
		if (back.p >= SAFE) {
			perception->plan = plan_of_onetwo(&perception->give, &back);
			perception->plan.taken_out = perception->inside;
			rating_rate(situation, &perception->plan);
			return true;
		}
	}
	return false;
}

/* The first question that gets a "no", or ONETWO_QUESTIONS. */
static int first_refusal(
	const struct onetwo_inputs *inputs, int frame, int player, struct perception *perception)
{
	const struct replay *replay = inputs->replay;
	const struct frame *shown = match_frame(replay->match, frame);
	struct situation situation;
	struct rehearsal rehearsal;

	if (!(replay->moments[frame].kickable >> player & 1))
		return QUESTION_HAS_BALL;
	perception->mates_ahead = mates_ahead(shown, player);
	if (!perception->mates_ahead)
		return QUESTION_MATE_AHEAD;
	perception->wall =
		players_nearest(shown, perception->mates_ahead, shown->players[player].pos);
	if (!has_one_defender(shown, player, perception))
		return QUESTION_ONE_DEFENDER;
	situation_open(inputs->scouting, inputs->predictor->fitted, frame, player, &situation);
	rehearsal_open(replay, frame, &situation, inputs->predictor, &rehearsal);
	if (!give_is_safe(&rehearsal, perception))
		return QUESTION_GIVE_SAFE;
	return return_is_safe(&rehearsal, perception) ? ONETWO_QUESTIONS : QUESTION_RETURN_SAFE;
}

void perception_ask(
	const struct onetwo_inputs *inputs, int frame, int player, struct perception *perception)
{
	*perception = (struct perception){ .wall = NOBODY };
	perception->passed = first_refusal(inputs, frame, player, perception);
}

void perception_count(const struct onetwo_inputs *inputs, struct funnel funnels[SIDES])
{
	const struct replay *replay = inputs->replay;

	for (int frame = 0; frame < replay->match->frames.count; frame++) {
		const struct frame *shown = match_frame(replay->match, frame);

		if (!frame_is_play_on(shown))
			continue;
		for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
			funnels[side].asked[QUESTION_HAS_BALL] += __builtin_popcount(
				replay->moments[frame].present & players_of_side(side));
		EACH_PLAYER (i, replay->moments[frame].kickable) {
			struct perception perception;

			perception_ask(inputs, frame, i, &perception);
			for (int question = 0; question < perception.passed; question++)
				funnels[player_side(i)].passed[question]++;
		}
	}
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		for (int question = 1; question < ONETWO_QUESTIONS; question++)
			funnels[side].asked[question] = funnels[side].passed[question - 1];
}
