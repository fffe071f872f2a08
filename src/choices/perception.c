#include "choices/perception.h"

#include "choices/leg.h"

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

static bool give_is_safe(struct situation *situation, struct perception *perception)
{
	struct vec from = situation->now.ball;
	struct vec to = situation->kicked.actors[perception->wall].pos;
	struct leg *give = &perception->give;

	*give = (struct leg){ .from = from, .to = to, .spoiler = NOBODY };
	if (!leg_aim(situation, from, to, leg_give_limit(situation, to), 1, give))
		return false;
	situation->kicked.offside = 0; /* this rule knows no offside */
	leg_predict(situation, perception->wall, situation->opponents, &situation->kicked, give);
	return give->p >= SAFE;
}

/* To where the runner is `later` cycles after he has reached the corner, and timed to meet him. */
static struct leg try_return(const struct situation *situation, struct run run, int later,
	struct release *release, struct vec from)
{
	if (later > 0)
		run.length = sprint_distance(run.sprint, run.dashes + later);
	struct vec to = vec_step(run.start, run.way, run.length);
	struct leg back = { .from = from, .to = to, .spoiler = NOBODY };

	if (pitch_contains(to, 0) &&
		leg_aim(situation, from, to, situation->now.physics->ball_accel_max,
			run_arrival(&run) + later - release->step, &back)) {
		situation_place_runner(situation, &run, release);
		leg_predict(situation, situation->passer, situation->opponents, &release->kicked,
			&back);
	}
	return back;
}

static bool return_is_safe(const struct situation *situation, struct perception *perception)
{
	int passer = situation->passer;
	struct release release;
	struct run run;

	if (!run_towards(situation->now.physics, &situation->now.actors[passer],
		    &situation->sprints[passer], 1, perception->corner, 0, &run))
		return false;
	situation_move_on(
		situation, perception->wall, &perception->give, 0, DEFENCE_USUAL, &release);
	for (int later = 0; later < PERCEPTION_RETURNS; later++) {
		struct leg back = try_return(situation, run, later, &release, perception->give.to);

		perception->returns[perception->returns_tried++] = back;
		if (back.p >= SAFE) {
			perception->plan = (struct plan){ .wall = perception->wall,
				.give = perception->give,
				.back = back,
				.taken_out = perception->inside };
			situation_value(situation, &perception->plan);
			return true;
		}
	}
	return false;
}

/* The first question that gets a "no", or ONETWO_QUESTIONS. */
static int first_refusal(const struct replay *replay, const struct predictor *predictor, int frame,
	int player, struct perception *perception)
{
	const struct frame *shown = match_frame(replay->match, frame);
	struct situation situation;

	if (!(replay->moments[frame].kickable >> player & 1))
		return QUESTION_HAS_BALL;
	perception->mates_ahead = mates_ahead(shown, player);
	if (!perception->mates_ahead)
		return QUESTION_MATE_AHEAD;
	perception->wall =
		players_nearest(shown, perception->mates_ahead, shown->players[player].pos);
	if (!has_one_defender(shown, player, perception))
		return QUESTION_ONE_DEFENDER;
	situation_open(replay, predictor, frame, player, &situation);
	if (!give_is_safe(&situation, perception))
		return QUESTION_GIVE_SAFE;
	return return_is_safe(&situation, perception) ? ONETWO_QUESTIONS : QUESTION_RETURN_SAFE;
}

void perception_ask(const struct replay *replay, const struct predictor *predictor, int frame,
	int player, struct perception *perception)
{
	*perception = (struct perception){ .wall = NOBODY, .plan = PLAN_NONE };
	perception->passed = first_refusal(replay, predictor, frame, player, perception);
}

void perception_count(const struct replay *replay, const struct predictor *predictor,
	struct funnel funnels[SIDES])
{
	for (int frame = 0; frame < replay->match->frames.count; frame++) {
		const struct frame *shown = match_frame(replay->match, frame);

		if (!frame_is_play_on(shown))
			continue;
		for (int i = 0; i < MATCH_PLAYERS; i++)
			funnels[player_side(i)].asked[QUESTION_HAS_BALL] +=
				player_is_on_pitch(&shown->players[i]);
		EACH_PLAYER (i, replay->moments[frame].kickable) {
			struct perception perception;

			perception_ask(replay, predictor, frame, i, &perception);
			for (int question = 0; question < perception.passed; question++)
				funnels[player_side(i)].passed[question]++;
		}
	}
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		for (int question = 1; question < ONETWO_QUESTIONS; question++)
			funnels[side].asked[question] = funnels[side].passed[question - 1];
}
