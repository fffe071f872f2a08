/*
 * A passer picks a team-mate and a point on the ball's path. Each such pair gets a log-linear
 * score, and a team-mate's scores are summed over the points. docs/events.md says how the
 * weights were fitted.
 */
#include "play/receiver.h"

enum {
	PATH_STEPS = 40,
	WATCHED_STEPS = 12, /* how long after the kick a player's run tells of his purpose */
};

static const double REACH = 1;            /* metres */
static const double EASY_SPEED = 1.7;     /* metres per cycle; a faster ball gains nothing */
static const double HARD_SPEED = 2.1;     /* metres per cycle; one kick no longer stops the ball */
static const double CLEARLY_OFFSIDE = 3;  /* metres */
static const double OUT_OF_QUESTION = 12; /* metres further from the path than the nearest */

static const struct {
	double pace, too_hard, run, late;                         /* of a point */
	double distance, bearing, closing, offside, keeper, took; /* of a player */
} WEIGHT = {
	.pace = 11.63,
	.too_hard = -4,
	.run = -3.46,
	.late = -2.6,
	.distance = 3.63,
	.bearing = -0.84,
	.closing = 1.39,
	.offside = -1.22,
	.keeper = -2,
	.took = 2,
};

/* The kick's course if no one touched it; points[0] is one step on. */
struct course {
	struct vec points[PATH_STEPS];
	double scores[PATH_STEPS];
};

static void plot_course(
	const struct physics *physics, const struct kick *kick, struct course *course)
{
	struct vec ball = kick->from;
	struct vec step = kick->launch;

	for (int i = 0; i < PATH_STEPS; i++) {
		ball = vec_add(ball, step);
		step = vec_scale(step, physics->ball_decay);
		double speed = vec_length(step);
		/* In front of goal, a ball need not be stopped. */
		double too_hard = pitch_in_own_box(side_other(kick->side), ball)
			? 0
			: clamp((speed - EASY_SPEED) / (HARD_SPEED - EASY_SPEED), 0, 1);

		course->points[i] = ball;
		course->scores[i] = WEIGHT.pace * log(fmin(speed, EASY_SPEED) + 0.05) +
			WEIGHT.too_hard * too_hard;
	}
}

static double distance_to_course(
	const struct kick *kick, const struct course *course, struct vec pos)
{
	struct vec way = vec_sub(course->points[PATH_STEPS - 1], kick->from);
	double along = clamp(vec_dot(vec_sub(pos, kick->from), vec_unit(way)), 0, vec_length(way));

	return vec_distance(pos, vec_step(kick->from, vec_unit(way), along));
}

/* Where the player's speed at the kick would carry him. */
static struct vec standpoint(const struct match *match, const struct kick *kick, int index)
{
	const struct player *player = &match_frame(match, kick->frame - 1)->players[index];

	return vec_step(
		player->pos, player->vel, 1 / (1 - match_type(match, player)->player_decay));
}

static double score_player(const struct replay *replay, const struct kick *kick,
	const struct course *course, int index)
{
	const struct match *match = replay->match;
	const struct player *player = &match_frame(match, kick->frame - 1)->players[index];
	int watched = (int)clamp(kick->end_frame - kick->frame, 1, WATCHED_STEPS + 1);
	struct vec later = match_frame(match, kick->frame - 1 + watched)->players[index].pos;
	struct vec pos = standpoint(match, kick, index);
	struct vec way = vec_sub(pos, kick->from);
	double closed =
		distance_to_course(kick, course, pos) - distance_to_course(kick, course, later);
	double offside = pitch_view(kick->side, player->pos).x -
		replay->moments[kick->frame - 1].offside_line[kick->side];

	return WEIGHT.distance * log(1 + vec_length(way)) +
		WEIGHT.bearing * vec_angle_between(way, kick->launch) * RADIANS_PER_DEGREE +
		WEIGHT.closing * closed / (watched + 2) +
		WEIGHT.offside * clamp(offside, 0, CLEARLY_OFFSIDE) +
		WEIGHT.keeper * player_is_goalie(player) +
		WEIGHT.took * (index == kick->next_player);
}

static struct receiver weigh(const struct replay *replay, const struct kick *kick,
	const struct course *course, int player)
{
	struct vec pos = standpoint(replay->match, kick, player);
	struct receiver receiver = { .player = player };
	double best = -1;
	double sum = 0;

	for (int i = 0; i < PATH_STEPS; i++) {
		int steps = i + 1;
		double run = vec_distance(pos, course->points[i]);
		double late = fmax(0, run - REACH - steps) / (steps + 2);
		double odds =
			exp(course->scores[i] + WEIGHT.run * log(1 + run) + WEIGHT.late * late);

		sum += odds;
		if (odds > best) {
			best = odds;
			receiver.target = course->points[i];
			receiver.run = run;
		}
	}
	receiver.fit = log(sum) + score_player(replay, kick, course, player);
	return receiver;
}

struct receiver receiver_of_kick(const struct replay *replay, const struct kick *kick)
{
	const struct frame *before = match_frame(replay->match, kick->frame - 1);
	struct receiver best = { .player = NOBODY, .fit = -INFINITY };
	struct course course;
	double gaps[TEAM_PLAYERS];
	double least = INFINITY;
	int first = player_index(kick->side, 1);

	plot_course(&replay->match->physics, kick, &course);
	for (int i = 0; i < TEAM_PLAYERS; i++) {
		const struct player *mate = &before->players[first + i];

		gaps[i] = player_is_on_pitch(mate) && first + i != kick->player
			? distance_to_course(kick, &course, mate->pos)
			: INFINITY;
		least = fmin(least, gaps[i]);
	}
	for (int i = 0; i < TEAM_PLAYERS; i++) {
		if (gaps[i] >= least + OUT_OF_QUESTION)
			continue;
		struct receiver each = weigh(replay, kick, &course, first + i);

		if (each.fit > best.fit)
			best = each;
	}
	return best;
}
