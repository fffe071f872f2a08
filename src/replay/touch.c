#include "replay/touch.h"

#include "game/motion.h"
#include "game/players.h"

static const uint32_t TACKLING = STATE_TACKLE | STATE_TACKLE_FAULT;
static const double ROUNDING = 0.002;       /* metres; what a log's precision can hide */
static const double COARSE_ROUNDING = 0.25; /* metres; the same with estimated velocities */
static const double COLLISION_SHIFT = 1.0;  /* metres that a collision or a catch can add */
static const double MOST_STRETCH = 1.3;     /* of a catch's length, among player types */
static const double PLAYER_JUMP = 3.0;      /* metres in one step; no one runs that fast */

static const struct player *player_at(const struct match *match, int frame, int player)
{
	return &match_frame(match, frame)->players[player];
}

/* How many frames before this one showed the same tackle. */
static int tackle_age(const struct match *match, int frame, int player)
{
	int cycles = (int)match->physics.tackle_cycles;
	uint16_t tackles = player_at(match, frame, player)->tackles;
	int age = 0;

	while (age < frame && age < cycles &&
		player_at(match, frame - age - 1, player)->tackles == tackles)
		age++;
	return age;
}

bool touch_starts_tackle(const struct match *match, int frame, int player)
{
	return (player_at(match, frame, player)->state & TACKLING) &&
		tackle_age(match, frame, player) == 0;
}

/* A deliberate foul that hits the ball freezes its victim in place of the tackler. */
static bool is_clean_foul(const struct match *match, int frame, int player)
{
	const struct frame *now = match_frame(match, frame);
	enum side victims = side_other(player_side(player));

	return frame > 0 && (now->players[player].state & TACKLING) == STATE_TACKLE &&
		tackle_age(match, frame, player) == 0 &&
		(players_of_side_with(now, victims, STATE_FOUL_CHARGED) &
			~players_with(now - 1, STATE_FOUL_CHARGED));
}

int touch_frozen_steps(const struct match *match, int frame, int player)
{
	uint32_t state = player_at(match, frame, player)->state;
	int left = 0;

	if (state & STATE_FOUL_CHARGED) {
		left = (int)match->physics.foul_cycles;
		while (left > 0 && frame >= 0 &&
			(player_at(match, frame--, player)->state & STATE_FOUL_CHARGED))
			left--;
	} else if ((state & TACKLING) && !is_clean_foul(match, frame, player)) {
		left = (int)match->physics.tackle_cycles - 1 - tackle_age(match, frame, player);
	}
	return left > 0 ? left : 0;
}

/* The touches that state bits show. */
static bool is_marked(const struct match *match, int frame, int player, enum touch_kind *kind)
{
	uint32_t state = player_at(match, frame, player)->state;

	if ((state & (STATE_KICK | STATE_KICK_FAULT)) == STATE_KICK)
		*kind = TOUCH_KICK;
	else if ((state & TACKLING) == STATE_TACKLE && touch_starts_tackle(match, frame, player))
		*kind = TOUCH_TACKLE;
	else if ((state & (STATE_CATCH | STATE_CATCH_FAULT)) == STATE_CATCH)
		*kind = TOUCH_CATCH;
	else if (state & (STATE_BALL_COLLISION | STATE_BALL_TO_PLAYER))
		*kind = TOUCH_COLLISION;
	else
		return false;
	return true;
}

/* Whether the ball is further from where it was rolling than `noises` times the server's noise. */
static bool left_its_course(const struct match *match, int frame, double noises)
{
	const struct frame *before = match_frame(match, frame - 1);

	return vec_distance(vec_add(before->ball, before->ball_vel), before[1].ball) >
		noises * motion_ball_noise(&match->physics, vec_length(before->ball_vel)) +
		(match->has_velocities ? ROUNDING : COARSE_ROUNDING);
}

static bool could_catch(const struct match *match, int frame, int player)
{
	const struct physics *physics = &match->physics;
	const struct player *keeper = player_at(match, frame, player);
	double stretch = match->has_parameters ? match_type(match, keeper)->catchable_area_l_stretch
					       : MOST_STRETCH;

	return vec_distance(keeper->pos, match_frame(match, frame)->ball) <=
		hypot(physics->catchable_area_l * stretch, physics->catchable_area_w / 2);
}

/*
 * A catch that fails at full stretch turns the ball. It has the same bits as one that misses it
 * altogether, so only the ball tells them apart, and only if no one else has played it.
 */
static bool is_parry(const struct match *match, int frame, int player)
{
	const struct frame *now = match_frame(match, frame);
	enum mode_kind mode = now->mode.kind;
	enum touch_kind kind;

	if (frame == 0 || now->after_gap || !frame_is_play_on(now - 1) ||
		!could_catch(match, frame - 1, player))
		return false;
	for (int i = 0; i < MATCH_PLAYERS; i++)
		if (is_marked(match, frame, i, &kind))
			return false;
	if (mode == MODE_PLAY_ON || match_goal_side(match, frame) != SIDE_NONE)
		return left_its_course(match, frame, 1);
	return mode == MODE_CORNER_KICK; /* the referee has moved the ball, and blames his side */
}

bool touch_find(const struct match *match, int frame, int player, enum touch_kind *kind)
{
	if (is_marked(match, frame, player, kind))
		return true;
	*kind = TOUCH_PARRY;
	return (player_at(match, frame, player)->state & STATE_CATCH_FAULT) &&
		is_parry(match, frame, player);
}

static bool is_near_post(const struct physics *physics, struct vec ball, double distance)
{
	struct vec post = { PITCH_HALF_LENGTH, physics->goal_width / 2 };

	return vec_distance((struct vec){ fabs(ball.x), fabs(ball.y) }, post) < distance + 0.3;
}

/* A ball dropped where it lay shows only in the players cleared away from it. */
static bool has_player_jump(const struct frame *before, const struct frame *now)
{
	for (int i = 0; i < MATCH_PLAYERS; i++)
		if (vec_distance_squared(before->players[i].pos, now->players[i].pos) >
				PLAYER_JUMP * PLAYER_JUMP &&
			player_is_on_pitch(&before->players[i]) &&
			player_is_on_pitch(&now->players[i]))
			return true;
	return false;
}

bool touch_ball_was_placed(const struct match *match, int frame, bool touched)
{
	if (frame == 0)
		return false;
	const struct physics *physics = &match->physics;
	const struct frame *before = match_frame(match, frame - 1);
	const struct frame *now = match_frame(match, frame);
	double speed = vec_length(before->ball_vel);

	if (now->ball_vel.x == 0 && now->ball_vel.y == 0 && has_player_jump(before, now))
		return true;
	if (touched || is_near_post(physics, before->ball, speed))
		return vec_distance(before->ball, now->ball) >
			physics->ball_speed_max + COLLISION_SHIFT;
	return left_its_course(match, frame, 2);
}
