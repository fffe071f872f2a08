/*
 * A passer picks a team-mate and a point on the ball's course. Each such pair gets a log-linear
 * score, and a team-mate's odds are summed over the points. docs/events.md says how the weights
 * were fitted.
 */
#include "play/receiver.h"

enum {
	COURSE_STEPS = 40,
	WATCHED_STEPS = 7, /* how long after the kick a player's run tells of his purpose */
};

static const double REACH = 1;           /* metres */
static const double OPPONENT_PACE = 0.8; /* metres per cycle, once he has seen the kick */
static const double CLEARLY_COVERED = 4; /* metres to spare; more makes no difference */
static const double CLEARLY_OFFSIDE = 3; /* metres, likewise */
static const double WORTH_A_TURN = 3;    /* metres; a nearer point is reached without one */
static const double EASY_SPEED = 1.7;    /* metres per cycle; a faster ball gains nothing */
static const double HARD_SPEED = 2.1;    /* metres per cycle; it is hard to stop in one kick */
static const double OUT_OF_QUESTION = 9; /* metres further from the course than the nearest */

static const struct {
	double pace, too_hard, covered, gain;   /* of a point */
	double distance, offside, keeper, took; /* of a player */
	double run, late, closing, turn;        /* of a player and a point */
} WEIGHT = {
	.pace = 5.25,
	.too_hard = -4,
	.covered = -1.69,
	.gain = 0.179,
	.distance = 3.79,
	.offside = -1.79,
	.keeper = -2,
	.took = 1,
	.run = -5.19,
	.late = -2.79,
	.closing = 4.92,
	.turn = 1.19, /* makes up for the closing that a turn costs him */
};

/* The kick's course if no one touched it; points[0] is one step on. */
struct course {
	const struct frame *before, *later; /* the kick, and the end of the watch */
	struct vec points[COURSE_STEPS];
	double scores[COURSE_STEPS];
};

static double score_arrival(const struct kick *kick, struct vec point, double speed)
{
	double too_hard = clamp((speed - EASY_SPEED) / (HARD_SPEED - EASY_SPEED), 0, 1);

	if (pitch_in_own_box(side_other(kick->side), point))
		too_hard = 0; /* in front of goal, a ball need not be stopped */
	return WEIGHT.pace * log(fmin(speed, EASY_SPEED) + 0.05) + WEIGHT.too_hard * too_hard +
		WEIGHT.gain * pitch_view(kick->side, vec_sub(point, kick->from)).x;
}

static void plot_course(const struct replay *replay, const struct kick *kick, struct course *course)
{
	const struct match *match = replay->match;
	struct vec ball = kick->from;
	struct vec step = kick->launch;
	double covered = 0; /* metres that an opponent has to spare, here or on the way */
	int later = kick->frame;

	while (later - kick->frame + 1 < WATCHED_STEPS && later + 1 < match->frames.count &&
		kick_ball_is_free(replay, later + 1))
		later++;
	course->before = match_frame(match, kick->frame - 1);
	course->later = match_frame(match, later);
	for (int i = 0; i < COURSE_STEPS; i++) {
		ball = vec_add(ball, step);
		step = vec_scale(step, match->physics.ball_decay);
		if (covered < CLEARLY_COVERED)
			covered = clamp(REACH + OPPONENT_PACE * i -
					players_room(course->before, kick->side, ball),
				covered, CLEARLY_COVERED);
		course->points[i] = ball;
		course->scores[i] =
			score_arrival(kick, ball, vec_length(step)) + WEIGHT.covered * covered;
	}
}

static double distance_to_course(
	const struct kick *kick, const struct course *course, struct vec pos)
{
	struct vec way = vec_sub(course->points[COURSE_STEPS - 1], kick->from);
	double along = clamp(vec_dot(vec_sub(pos, kick->from), vec_unit(way)), 0, vec_length(way));

	return vec_distance(pos, vec_step(kick->from, vec_unit(way), along));
}

static double score_player(
	const struct replay *replay, const struct kick *kick, int index, struct vec pos)
{
	const struct player *player = &match_frame(replay->match, kick->frame - 1)->players[index];
	double offside = pitch_view(kick->side, player->pos).x -
		replay->moments[kick->frame - 1].offside_line[kick->side];

	return WEIGHT.distance * log(1 + vec_distance(pos, kick->from)) +
		WEIGHT.offside * clamp(offside, 0, CLEARLY_OFFSIDE) +
		WEIGHT.keeper * player_is_goalie(player) +
		WEIGHT.took * (index == kick->next_player);
}

static struct receiver weigh(const struct replay *replay, const struct kick *kick,
	const struct course *course, int index)
{
	const struct player *player = &course->before->players[index];
	double coast = 1 / (1 - match_type(replay->match, player)->player_decay);
	struct vec pos = vec_step(player->pos, player->vel, coast);
	struct vec body = vec_polar(1, player->body);
	struct vec later = course->later->players[index].pos;
	double watched = (double)(course->later - course->before);
	struct receiver receiver = { .player = index };
	double best = -1;
	double sum = 0;

	for (int i = 0; i < COURSE_STEPS; i++) {
		int steps = i + 1;
		struct vec way = vec_sub(course->points[i], pos);
		double run = vec_length(way);
		double late = fmax(0, run - REACH - steps) / (steps + 2);
		double closing = (run - vec_distance(later, course->points[i])) / watched;
		double turn = (1 - vec_dot(way, body) / (run + 0.5)) * fmin(run / WORTH_A_TURN, 1);
		double odds = exp(course->scores[i] + WEIGHT.run * log(1 + run) +
			WEIGHT.late * late + WEIGHT.closing * closing + WEIGHT.turn * turn);

		sum += odds;
		if (odds > best) {
			best = odds;
			receiver.target = course->points[i];
			receiver.run = run;
		}
	}
	receiver.fit = log(sum) + score_player(replay, kick, index, pos);
	return receiver;
}

struct receiver receiver_of_kick(const struct replay *replay, const struct kick *kick)
{
	struct receiver best = { .player = NOBODY, .fit = -INFINITY };
	struct course course;
	double gaps[TEAM_PLAYERS];
	double least = INFINITY;
	int first = player_index(kick->side, 1);

	plot_course(replay, kick, &course);
	for (int i = 0; i < TEAM_PLAYERS; i++) {
		const struct player *mate = &course.before->players[first + i];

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
