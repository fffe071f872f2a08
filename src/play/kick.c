#include "play/kick.h"

bool kick_ball_is_free(const struct replay *replay, int frame)
{
	const struct frame *now = match_frame(replay->match, frame);

	if (frame == 0 || now->mode.kind != MODE_GOAL_KICK)
		return replay_is_open_play(replay, frame);
	return now[-1].mode.kind == MODE_GOAL_KICK && !now->after_gap &&
		!replay->moments[frame].ball_placed;
}

bool kick_is_live(const struct replay *replay, int frame)
{
	if (frame == 0)
		return false;
	const struct frame *now = match_frame(replay->match, frame);
	struct mode before = now[-1].mode;

	if (now->after_gap)
		return false;
	/* The ball can leave the pitch in the very step of the kick, or of a restart. */
	return kick_ball_is_free(replay, frame) || before.kind == MODE_PLAY_ON ||
		(mode_is_restart(before.kind) &&
			(frame_is_play_on(now) || now->mode.kind == MODE_GOAL));
}

static enum event_outcome outcome_of_call(const struct frame *now, enum side side)
{
	struct mode call = now->mode;

	if (call.kind == MODE_GOAL)
		return ENDED_GOAL;
	if (call.kind == MODE_OFFSIDE && call.side == side)
		return ENDED_OFFSIDE;
	return mode_follows_ball_out(call.kind) && now[-1].mode.kind != call.kind ? ENDED_OUT
										  : ENDED_STOPPAGE;
}

static void end_by_touch(uint32_t touchers, struct kick *kick)
{
	uint32_t own = touchers & players_of_side(kick->side);

	kick->outcome = own == touchers ? ENDED_KEPT : own ? ENDED_CONTESTED : ENDED_LOST;
	if (kick->outcome != ENDED_CONTESTED)
		kick->next_player = __builtin_ctz(touchers);
}

/* False while the ball still runs free in the kick's `end_frame`. */
static bool find_end(const struct replay *replay, struct kick *kick)
{
	const struct frame *now = match_frame(replay->match, kick->end_frame);
	uint32_t touchers = replay->moments[kick->end_frame].touchers;
	enum event_outcome call = outcome_of_call(now, kick->side);

	if (now->mode.kind == MODE_FOUL_CHARGE)
		touchers &= ~players_of_side(now->mode.side); /* a foul wins no ball */
	if (touchers && kick->end_frame > kick->frame && call != ENDED_OFFSIDE) {
		end_by_touch(touchers, kick);
		kick->end = now[-1].ball;
	} else if (!kick_ball_is_free(replay, kick->end_frame)) {
		kick->outcome = call;
		/* The referee has moved the ball already, unless it is in the net. */
		kick->end =
			call == ENDED_GOAL ? now->ball : vec_add(now[-1].ball, now[-1].ball_vel);
	} else if (kick->end_frame + 1 == replay->match->frames.count || now[1].after_gap) {
		kick->outcome = ENDED_UNFINISHED;
		kick->end = now->ball;
	}
	return kick->outcome != ENDED_NONE;
}

/* The ball's first step. A goal stops the ball, but leaves it where it is. */
static struct vec launch_of(const struct physics *physics, const struct frame *now)
{
	if (now->mode.kind == MODE_GOAL)
		return vec_sub(now->ball, now[-1].ball);
	return vec_scale(now->ball_vel, 1 / physics->ball_decay);
}

struct kick kick_follow(const struct replay *replay, const struct touch *touch)
{
	const struct frame *now = match_frame(replay->match, touch->frame);
	struct kick kick = {
		.frame = touch->frame,
		.player = touch->player,
		.side = player_side(touch->player),
		.from = now[-1].ball,
		.launch = launch_of(&replay->match->physics, now),
		.launch_seen =
			now->mode.kind == MODE_GOAL || kick_ball_is_free(replay, touch->frame),
		.end_frame = touch->frame,
		.next_player = NOBODY,
	};

	while (!find_end(replay, &kick))
		kick.end_frame++;
	return kick;
}

struct crossing kick_crossing(
	const struct physics *physics, enum side side, struct vec ball, struct vec step)
{
	ball = pitch_view(side, ball);
	step = pitch_view(side, step);
	if (step.x <= 0)
		return (struct crossing){ .wide = INFINITY };
	double steps = fmax(0, PITCH_HALF_LENGTH - ball.x) / step.x;

	/* A rolling ball loses the same speed with each metre. */
	return (struct crossing){
		.wide = fabs(ball.y + steps * step.y) - physics->goal_width / 2,
		.speed = vec_length(step) * fmax(0, 1 - steps * (1 - physics->ball_decay)),
	};
}
