#include "events/kick_course.h"

static enum event_outcome outcome_of_call(const struct match *match, int frame, enum side side)
{
	const struct frame *now = match_frame(match, frame);
	struct mode call = now->mode;

	if (match_goal_side(match, frame) != SIDE_NONE)
		return ENDED_GOAL;
	if (call.kind == MODE_OFFSIDE && call.side == side)
		return ENDED_OFFSIDE;
	return mode_follows_ball_out(call.kind) && now[-1].mode.kind != call.kind ? ENDED_OUT
										  : ENDED_STOPPAGE;
}

static void end_by_touch(const struct replay *replay, uint32_t touchers, struct kick *kick)
{
	uint32_t own = touchers & players_of_side(kick->side);

	kick->outcome = own == touchers ? ENDED_KEPT : own ? ENDED_CONTESTED : ENDED_LOST;
	if (kick->outcome != ENDED_CONTESTED)
		kick->next_player = replay_main_toucher(replay, kick->end_frame, touchers);
}

/* The flight's end, in the referee's terms: he may take a touch away. */
static void judge_end(const struct replay *replay, struct kick *kick)
{
	const struct frame *now = match_frame(replay->match, kick->end_frame);
	uint32_t touchers = replay->moments[kick->end_frame].touchers;
	enum event_outcome call = outcome_of_call(replay->match, kick->end_frame, kick->side);

	if (now->mode.kind == MODE_FOUL_CHARGE)
		touchers &= ~players_of_side(now->mode.side); /* a foul wins no ball */
	if (touchers && kick->end_frame > kick->frame && call != ENDED_OFFSIDE) {
		end_by_touch(replay, touchers, kick);
		kick->end = now[-1].ball;
	} else if (!replay_ball_is_free(replay, kick->end_frame)) {
		kick->outcome = call;
		/* The referee has moved the ball already, unless it is in the net. */
		kick->end =
			call == ENDED_GOAL ? now->ball : vec_add(now[-1].ball, now[-1].ball_vel);
	} else {
		kick->outcome = ENDED_UNFINISHED;
		kick->end = now->ball;
	}
}

struct vec kick_launch(const struct replay *replay, int frame)
{
	const struct frame *now = match_frame(replay->match, frame);

	/* A goal stops the ball, but leaves it where it is. */
	if (match_goal_side(replay->match, frame) != SIDE_NONE)
		return vec_sub(now->ball, now[-1].ball);
	return vec_scale(now->ball_vel, 1 / replay->match->physics.ball_decay);
}

struct kick kick_follow(const struct replay *replay, const struct touch *touch)
{
	const struct frame *now = match_frame(replay->match, touch->frame);
	bool goal = match_goal_side(replay->match, touch->frame) != SIDE_NONE;
	struct kick kick = {
		.frame = touch->frame,
		.player = touch->player,
		.side = player_side(touch->player),
		.from = now[-1].ball,
		.launch = kick_launch(replay, touch->frame),
		.launch_seen = goal || replay_ball_is_free(replay, touch->frame),
		.end_frame = touch->frame,
		.next_player = NOBODY,
	};

	if (replay_ball_is_free(replay, touch->frame))
		kick.end_frame = replay_follow_ball(replay, touch->frame, touch->player).end_frame;
	judge_end(replay, &kick);
	return kick;
}
