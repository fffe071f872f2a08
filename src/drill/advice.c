#include "drill/advice.h"

#include "game/motion.h"

const char *advice_misfit(const struct advice *advice, const struct replay *replay, int frame)
{
	const struct match *match = replay->match;

	if (frame + 1 >= match->frames.count)
		return "the log ends before this kick";
	const struct moment *after = &replay->moments[frame + 1];

	if (!frame_is_play_on(match_frame(match, frame)) ||
		!(after->touchers >> advice->kicker & 1))
		return "the log shows no kick of this player in open play here";
	return after->touchers != 1U << advice->kicker || after->ball_placed
		? "another player or the referee acted in the same step, so the log does not show "
		  "his own kick"
		: NULL;
}

/* It grows with the power, with an awkward place of the ball, and with the ball's speed. */
static double kick_noise(
	const struct match *match, const struct frame *frame, int kicker, struct vec launch)
{
	const struct physics *physics = &match->physics;
	const struct player *player = &frame->players[kicker];
	const struct player_type *type = match_type(match, player);
	struct vec offset = vec_sub(frame->ball, player->pos), body = vec_polar(1, player->body);
	double gap = vec_length(offset) - type->player_size - physics->ball_size;
	double power = vec_distance(launch, frame->ball_vel) /
		motion_kick_accel(physics, type, offset, body);
	double place =
		0.5 + 0.25 * (vec_angle_between(offset, body) / 180 + gap / type->kickable_margin);
	double pace = 0.5 +
		0.5 * vec_length(frame->ball_vel) / (physics->ball_speed_max * physics->ball_decay);

	return type->kick_rand * fmin(power, 1) * (place + pace);
}

void advice_prepare(
	struct advice *advice, const struct replay *replay, bool turned, struct setting *setting)
{
	const struct frame *frame = match_frame(replay->match, setting->frame);
	struct vec launch =
		vec_scale(vec_unit(vec_sub(advice->target, frame->ball)), advice->speed);

	advice->kick_noise = kick_noise(replay->match, frame, advice->kicker, launch);
	advice->launch = vec_scale(launch, turned ? -1 : 1);
	setting_impose_kick(replay, advice->kicker, turned, setting);
}

void advice_strike(const struct advice *advice, double top_speed, struct random *random,
	struct setting *setting)
{
	double size = random_between(random, 0, advice->kick_noise);
	struct vec launch =
		vec_add(advice->launch, vec_polar(size, random_between(random, -180, 180)));

	setting->kick.launch = vec_scale(vec_unit(launch), fmin(vec_length(launch), top_speed));
	setting->kick.is_logged = false;
}
