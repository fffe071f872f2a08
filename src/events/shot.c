#include "events/shot.h"

#include "events/kick.h"
#include "events/xg.h"

static const double BOUNCE_ANGLE = 15;  /* degrees; noise turns a free ball by far less */
static const double BOUNCE_SPEED = 0.5; /* metres per cycle; v1 and v2 blur slower balls */

static int parrying_keeper(const struct frame *frame, enum side side)
{
	return players_after(
		players_with(frame, STATE_CATCH_FAULT) & players_of_side(side), NOBODY);
}

/* The frame in which a post or a parry turns the ball, neither being a touch; else NULL. */
static const struct frame *find_bounce(const struct match *match, const struct event *shot)
{
	for (int frame = shot->frame + 1; frame < shot->end_frame; frame++) {
		const struct frame *now = match_frame(match, frame);

		if (vec_length(now->ball_vel) > BOUNCE_SPEED &&
			vec_angle_between(now[-1].ball_vel, now->ball_vel) > BOUNCE_ANGLE)
			return now;
	}
	return NULL;
}

static void judge_failure(const struct match *match, struct event *shot)
{
	const struct frame *bounce = find_bounce(match, shot);
	const struct frame *last = match_frame(match, shot->end_frame - 1);
	bool touched = shot->other != NOBODY || shot->outcome == ENDED_CONTESTED;

	if (bounce) {
		shot->other = parrying_keeper(bounce, side_other(shot->side));
		shot->outcome = shot->other == NOBODY ? ENDED_WIDE : ENDED_SAVED;
		shot->end = bounce[-1].ball;
	} else if (shot->outcome == ENDED_LOST && player_is_goalie(&last->players[shot->other])) {
		struct crossing crossing =
			kick_crossing(&match->physics, shot->side, last->ball, last->ball_vel);

		shot->outcome = crossing.wide <= 0 ? ENDED_SAVED : ENDED_WIDE;
	} else if (touched || shot->outcome == ENDED_OUT) {
		shot->outcome = touched ? ENDED_BLOCKED : ENDED_WIDE;
	} else if (pitch_view(shot->side, shot->end).x > PITCH_HALF_LENGTH &&
		frame_is_play_on(last + 1)) {
		/* In training, the ball is put back without a call or a change of score. */
		struct crossing crossing = kick_crossing(
			&match->physics, shot->side, shot->start, vec_sub(shot->end, shot->start));

		shot->outcome = crossing.wide <= 0 ? ENDED_GOAL : ENDED_WIDE;
	}
}

void shot_describe(
	const struct replay *replay, const struct fitted *fitted, bool scores, struct event *shot)
{
	shot->xg = xg_of_shot(replay, fitted, shot->frame, shot->player);
	if (scores)
		shot->outcome = ENDED_GOAL;
	else
		judge_failure(replay->match, shot);
}
