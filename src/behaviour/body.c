#include "behaviour/body.h"

#include "shape/running.h"

/* The server's noise is up to a tenth of a player's speed, which passes for a dash of about 15. */
static const double SOFTEST_DASH = 18;
static const double SIDEWAYS = 0.87;     /* the cosine of 30 degrees */
static const double SMALLEST_TURN = 1.5; /* degrees; alike in logs that round to whole ones */
static const double TIRED = 0.5;         /* of full stamina */
static const double EXHAUSTED = 200;     /* stamina that no longer pays for what he asks */
static const double TOP_SHARE = 0.01;    /* of his dashes, that noise makes too hard */
static const double CHASE_FROM = 3;      /* metres; nearer, he may be waiting for the ball */
static const double CONE_SHOWN = 16;     /* metres to the ball; tracks keep a view only near it */
static const double AT_REST = 0.001;     /* metres a cycle */
static const double KEEPER_NEEDED =
	30;                            /* metres to the ball; further off he may wait for minutes */
static const double USUAL_NOISE = 0.6; /* of the most that the server adds to a step */
enum { PLAYER_FROZEN = 48, KEEPER_FROZEN = 25, FEWEST_DASHES = 20 }; /* samples */

static const uint32_t BUSY = STATE_KICK | STATE_KICK_FAULT | STATE_TACKLE | STATE_TACKLE_FAULT |
	STATE_CATCH | STATE_CATCH_FAULT | STATE_FOUL_CHARGED | STATE_BALL_COLLISION |
	STATE_PLAYER_COLLISION | STATE_POST_COLLISION;

/* One player in a look. */
struct step {
	const struct look *look;
	const struct player *was, *is;
	int player;
	struct vec to_ball;
	double stake; /* the nearer the ball, the more there is to see */
	struct player_meter *meter;
};

static void add(const struct step *step, enum measure_id measure, double value)
{
	look_add(step->look, step->player, measure, value);
}

static void count(const struct step *step, enum measure_id measure, bool yes)
{
	behaviour_count(
		step->look->behaviour, step->player, measure, step->look->frame, yes, step->stake);
}

static void sample_senses(const struct step *step)
{
	const struct player *was = step->was, *is = step->is;
	double off_ball = vec_dot(player_face(was), vec_unit(step->to_ball));
	struct behaviour *behaviour = step->look->behaviour;
	int shown = -step->stake <= CONE_SHOWN ? step->look->frame : 0;

	behaviour_add(behaviour, step->player, MEASURE_VIEW_WIDTH, shown, was->view_width);
	behaviour_add(
		behaviour, step->player, MEASURE_NECK_TURN, shown, fabsf(is->neck - was->neck));
	count(step, MEASURE_BALL_IN_VIEW, off_ball >= vec_polar(1, was->view_width / 2).x);
	count(step, MEASURE_SAYS, is->says != was->says);
	count(step, MEASURE_POINTS, is->points != was->points);
}

static void sample_stamina(const struct step *step)
{
	const struct match *match = step->look->match;
	double stamina = step->was->stamina / match->physics.stamina_max;

	add(step, MEASURE_STAMINA, stamina);
	add(step, MEASURE_RECOVERY, step->was->recovery);
	count(step, MEASURE_TIRED, stamina < TIRED);
	if (match->has_capacity && match->physics.stamina_capacity > 0)
		count(step, MEASURE_SPENT, step->was->capacity <= 0);
}

static bool is_chaser(const struct step *step)
{
	return step->look->nearest[player_side(step->player)] == step->player;
}

/* Top speed is in proportion to power, so the hardest dashes show it without a long run. */
static void note_power(const struct step *step, double power, int shown)
{
	const struct match *match = step->look->match;
	double noise = USUAL_NOISE * match->physics.player_rand *
		vec_distance(step->was->pos, step->is->pos);
	double sure =
		power - noise / (step->was->effort * match_type(match, step->was)->dash_power_rate);
	int bin = (int)clamp(100 * sure / match->physics.max_dash_power, 0, POWER_BINS - 1);

	step->meter->dashes[bin]++;
	if (shown)
		step->meter->dash_frames[bin] = shown;
}

static void sample_dash(const struct step *step, struct vec way, double power)
{
	const struct look *look = step->look;
	bool is_sideways = vec_dot(way, vec_polar(1, step->was->body)) < SIDEWAYS;

	count(step, MEASURE_SIDE_DASHES, is_sideways);
	if (is_sideways || step->was->stamina < EXHAUSTED)
		return;
	bool attacks = look->moment->possession == player_side(step->player);
	int shown = look_frame_if_kept_up(
		look, step->player, way, power / look->match->physics.max_dash_power);
	enum measure_id measure = !look->is_play ? MEASURE_RESTART_POWER
		: is_chaser(step)                ? MEASURE_CHASE_POWER
		: attacks                        ? MEASURE_ATTACK_POWER
						 : MEASURE_DEFENCE_POWER;

	note_power(step, power, shown);
	behaviour_add(look->behaviour, step->player, measure, shown, power);
	if (look->is_play && !is_chaser(step) &&
		step->was->stamina < TIRED * look->match->physics.stamina_max)
		behaviour_add(look->behaviour, step->player, MEASURE_TIRED_POWER, shown, power);
}

/* A dash is read from the step that it caused, so no .rcl is needed. */
static void sample_motion(const struct step *step)
{
	const struct look *look = step->look;
	const struct player *was = step->was, *is = step->is;
	struct vec push = vec_sub(vec_sub(is->pos, was->pos), was->vel);
	double turn = fabsf(is->body - was->body), length = vec_length(push);
	double power = length / (was->effort * match_type(look->match, was)->dash_power_rate);
	bool dashes = power >= SOFTEST_DASH && isfinite(power);

	turn = turn > 180 ? fabs(360 - turn) : turn;
	bool turns = turn >= SMALLEST_TURN;

	if (dashes)
		sample_dash(step, vec_scale(push, 1 / length), power);
	if (!look->is_play)
		return;
	count(step, MEASURE_TURNS, turns);
	count(step, MEASURE_IDLE, !dashes && !turns);
	if (!dashes && !turns)
		add(step, MEASURE_FACING,
			vec_angle_between(vec_polar(1, was->body), step->to_ball));
	if (is_chaser(step) && !look->moment->kickable && -step->stake > CHASE_FROM)
		count(step, MEASURE_STALLS, !dashes && !turns);
}

static bool is_missing(const struct step *step)
{
	const struct player *was = step->was, *is = step->is;
	bool is_keeper = player_is_goalie(was);
	int *still = &step->meter->still;

	if (!player_is_on_pitch(was))
		return true;
	if (is->body != was->body || is->neck != was->neck ||
		fabs(is->vel.x) + fabs(is->vel.y) >= AT_REST)
		*still = 0;
	else if (!is_keeper || vec_is_within(was->pos, step->look->now->ball, KEEPER_NEEDED))
		++*still;
	return *still >= (is_keeper ? KEEPER_FROZEN : PLAYER_FROZEN);
}

static void sample_player(struct step *step, struct body_meter *meter)
{
	const struct look *look = step->look;
	const struct player *was = step->was;

	if (look->is_play && !(was->state & STATE_RED_CARD)) {
		bool missing = is_missing(step);

		behaviour_count(
			look->behaviour, step->player, MEASURE_MISSING, look->frame, missing, 0);
		if (missing)
			return;
	}
	if (!look->match->has_velocities ||
		isnan(running_step(look->match, look->frame + 1, step->player)))
		return;
	step->to_ball = vec_sub(look->now->ball, was->pos);
	step->stake = -vec_length(step->to_ball);
	if (!((was->state | step->is->state) & BUSY))
		sample_motion(step);
	if (!look->is_play)
		return;
	sample_senses(step);
	sample_stamina(step);
	add(step, MEASURE_TYPE_SPEED,
		look_top_speed(look->match, was, match_type(look->match, was)->effort_max));
	meter->anyone_spoke |= was->says != 0;
}

void body_sample(const struct look *look, struct body_meter *meter)
{
	for (int i = 0; i < MATCH_PLAYERS; i++)
		sample_player(&(struct step){ look, &look->now[0].players[i],
				      &look->now[1].players[i], i, .meter = &meter->players[i] },
			meter);
}

static struct case_tally top_speed_of(const struct player_meter *meter)
{
	int all = 0, harder = 0, bin = POWER_BINS;

	for (int i = 0; i < POWER_BINS; i++)
		all += meter->dashes[i];
	if (all < FEWEST_DASHES)
		return (struct case_tally){ 0 };
	while (harder < TOP_SHARE * all)
		harder += meter->dashes[--bin];
	double top = bin / 100.0;

	while (bin > 0 && !meter->dash_frames[bin])
		bin--;
	return (struct case_tally){ all * top, all * top * top, all,
		{ { meter->dash_frames[bin], (float)bin / 100 } } };
}

/* The reader of the .rcl has counted them over all the cycles of play. */
static void note_lateness(const struct replay *replay, struct behaviour *behaviour)
{
	const struct match *match = replay->match;
	int cycles = 0;

	ARRAY_EACH (frame, &match->frames)
		cycles += frame_is_play_on(frame);
	EACH_PLAYER (i, match_players(match)) {
		int holes = match->lateness[i].holes, clashes = match->lateness[i].clashes;

		behaviour->tallies[i][MEASURE_HOLES] =
			(struct case_tally){ holes, holes, .cases = cycles };
		behaviour->tallies[i][MEASURE_CLASHES] =
			(struct case_tally){ clashes, clashes, .cases = cycles };
	}
}

void body_finish(
	const struct replay *replay, const struct body_meter *meter, struct behaviour *behaviour)
{
	if (replay->match->has_commands)
		note_lateness(replay, behaviour);
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		struct case_tally *his = behaviour->tallies[i];

		his[MEASURE_TOP_SPEED] = top_speed_of(&meter->players[i]);
		/* Such a log has most likely lost its counters. */
		if (!meter->anyone_spoke)
			his[MEASURE_SAYS] = his[MEASURE_POINTS] = (struct case_tally){ 0 };
	}
}
