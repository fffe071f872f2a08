/*
 * A passer picks a team-mate and a point on the ball's course. Each such pair gets a log-linear
 * score, and a team-mate's odds are summed over the points. docs/events.md says how the weights
 * were fitted.
 */
#include "events/receiver.h"

#include "model/motion.h"
#include "predict/reach.h"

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

/* The kick's course if no one touched it; points[0] is one step on. */
struct course {
	const struct receiver_weights *weight;
	const struct frame *before, *later; /* the kick, and the end of the watch */
	struct vec points[COURSE_STEPS];
	double scores[COURSE_STEPS];
};

static double score_arrival(
	const struct kick *kick, const struct course *course, struct vec point, double speed)
{
	double too_hard = clamp((speed - EASY_SPEED) / (HARD_SPEED - EASY_SPEED), 0, 1);

	if (pitch_in_own_box(side_other(kick->side), point))
		too_hard = 0; /* in front of goal, a ball need not be stopped */
	return course->weight->pace * log(fmin(speed, EASY_SPEED) + 0.05) +
		course->weight->too_hard * too_hard +
		course->weight->gain * pitch_view(kick->side, vec_sub(point, kick->from)).x;
}

static void plot_course(const struct replay *replay, const struct kick *kick, struct course *course)
{
	const struct match *match = replay->match;
	double covered = 0; /* metres that an opponent has to spare, here or on the way */
	int later = kick->frame;

	while (later - kick->frame + 1 < WATCHED_STEPS && later + 1 < match->frames.count &&
		replay_ball_is_free(replay, later + 1))
		later++;
	course->before = match_frame(match, kick->frame - 1);
	course->later = match_frame(match, later);
	for (int i = 0; i < COURSE_STEPS; i++) {
		struct vec ball =
			motion_ball_after(&match->physics, kick->from, kick->launch, i + 1);
		double speed = vec_length(kick->launch) *
			motion_speed_after(&match->physics, 1, motion_roll(&match->physics, i + 1));

		if (covered < CLEARLY_COVERED)
			covered = clamp(reach_rough(REACH, OPPONENT_PACE, i,
						players_room(course->before, kick->side, ball)),
				covered, CLEARLY_COVERED);
		course->points[i] = ball;
		course->scores[i] = score_arrival(kick, course, ball, speed) +
			course->weight->covered * covered;
	}
}

static double distance_to_course(
	const struct kick *kick, const struct course *course, struct vec pos)
{
	struct vec way = vec_sub(course->points[COURSE_STEPS - 1], kick->from);
	double along = clamp(vec_dot(vec_sub(pos, kick->from), vec_unit(way)), 0, vec_length(way));

	return vec_distance(pos, vec_step(kick->from, vec_unit(way), along));
}

static double score_player(const struct replay *replay, const struct kick *kick,
	const struct course *course, int index, struct vec pos)
{
	const struct player *player = &match_frame(replay->match, kick->frame - 1)->players[index];
	double offside = pitch_view(kick->side, player->pos).x -
		replay->moments[kick->frame - 1].offside_line[kick->side];

	return course->weight->distance * log(1 + vec_distance(pos, kick->from)) +
		course->weight->offside * clamp(offside, 0, CLEARLY_OFFSIDE) +
		course->weight->keeper * player_is_goalie(player) +
		course->weight->took * (index == kick->next_player);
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
		double odds = exp(course->scores[i] + course->weight->run * log(1 + run) +
			course->weight->late * late + course->weight->closing * closing +
			course->weight->turn * turn);

		sum += odds;
		if (odds > best) {
			best = odds;
			receiver.target = course->points[i];
			receiver.run = run;
		}
	}
	receiver.fit = log(sum) + score_player(replay, kick, course, index, pos);
	return receiver;
}

struct receiver receiver_of_kick(
	const struct replay *replay, const struct fitted *fitted, const struct kick *kick)
{
	struct receiver best = { .player = NOBODY, .fit = -INFINITY };
	struct course course = { .weight = &fitted->receiver };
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
