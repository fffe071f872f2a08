#include "game/physics.h"

#include <limits.h>
#include <string.h>

#include "base/array.h"

/* The bounds keep a damaged log from making the predictors divide by zero or run away. */
struct parameter {
	const char *name;
	size_t offset;
	double standard, low, high;
};

#define SERVER(name) #name, offsetof(struct physics, name)
#define TYPE(name) #name, offsetof(struct player_type, name)

static const struct parameter SERVER_PARAMETERS[] = {
	{ SERVER(ball_size), 0.085, 0, 5 },
	{ SERVER(ball_decay), 0.94, 0.1, 0.999 },
	{ SERVER(ball_rand), 0.05, 0, 1 },
	{ SERVER(ball_speed_max), 3, 0.1, 50 },
	{ SERVER(ball_accel_max), 2.7, 0.1, 50 },
	{ SERVER(player_rand), 0.1, 0, 1 },
	{ SERVER(player_accel_max), 1, 0.01, 50 },
	{ SERVER(max_dash_power), 100, 1, 1000 },
	{ SERVER(min_dash_power), 0, -1000, 0 },
	{ SERVER(dash_angle_step), 1, 0, 360 },
	{ SERVER(side_dash_rate), 0.4, 0, 1 },
	{ SERVER(back_dash_rate), 0.7, 0, 1 },
	{ SERVER(maxpower), 100, 1, 1000 },
	{ SERVER(maxmoment), 180, 1, 360 },
	{ SERVER(stamina_max), 8000, 1, 1e9 },
	{ SERVER(stamina_capacity), 130600, -1e9, 1e9 },
	{ SERVER(recover_dec_thr), 0.3, 0, 1 },
	{ SERVER(tackle_dist), 2, 0, 20 },
	{ SERVER(tackle_back_dist), 0, 0, 20 },
	{ SERVER(tackle_width), 1.25, 0.01, 20 },
	{ SERVER(tackle_exponent), 6, 0.1, 100 },
	{ SERVER(tackle_cycles), 10, 0, 100 },
	{ SERVER(foul_cycles), 5, 0, 100 },
	{ SERVER(foul_exponent), 10, 0.1, 100 },
	{ SERVER(catch_ban_cycle), 5, 0, 100 },
	{ SERVER(catchable_area_l), 1.2, 0.01, 20 },
	{ SERVER(catchable_area_w), 1, 0.01, 20 },
	{ SERVER(max_catch_angle), 90, 0, 180 },
	{ SERVER(visible_distance), 3, 0, 200 },
	{ SERVER(goal_width), 14.02, 1, 68 },
	{ SERVER(use_offside), 1, 0, 1 },
	{ SERVER(keepaway), 0, 0, 1 },
	{ SERVER(half_time), 300, -1e7, 1e7 },
	{ SERVER(nr_normal_halfs), 2, 0, 100 },
	{ SERVER(extra_half_time), 100, -1e7, 1e7 },
	{ SERVER(nr_extra_halfs), 2, 0, 100 },
	{ SERVER(simulator_step), 100, 1, 1e5 },
};

static const struct parameter TYPE_PARAMETERS[] = {
	{ TYPE(player_speed_max), 1.05, 0.05, 50 },
	{ TYPE(player_decay), 0.4, 0.01, 0.99 },
	{ TYPE(inertia_moment), 5, 0, 100 },
	{ TYPE(dash_power_rate), 0.006, 1e-4, 1 },
	{ TYPE(player_size), 0.3, 0.01, 5 },
	{ TYPE(kickable_margin), 0.7, 0.01, 20 },
	{ TYPE(kick_power_rate), 0.027, 1e-3, 1 },
	{ TYPE(kick_rand), 0.1, 0, 5 },
	{ TYPE(catchable_area_l_stretch), 1, 1, 2 },
	{ TYPE(stamina_inc_max), 45, 0, 1e6 },
	{ TYPE(extra_stamina), 50, 0, 1e6 },
	{ TYPE(effort_max), 1, 0.05, 10 },
	{ TYPE(effort_min), 0.6, 0.05, 10 },
};

static void store(const struct parameter *parameter, double value, void *owner)
{
	memcpy((char *)owner + parameter->offset, &value, sizeof value);
}

static bool set(const struct parameter *known, int count, const char *name, size_t length,
	double value, void *owner)
{
	for (const struct parameter *each = known; each < known + count; each++)
		if (strlen(each->name) == length && memcmp(each->name, name, length) == 0) {
			if (!(value >= each->low && value <= each->high))
				return false;
			store(each, value, owner);
		}
	return true;
}

void physics_set_ball_decay(struct physics *physics, double decay)
{
	physics->ball_decay = decay;
	physics->roll[0] = 0;
	for (int step = 1; step <= PHYSICS_ROLL_STEPS; step++)
		physics->roll[step] = 1 + decay * physics->roll[step - 1];
}

void physics_defaults(struct physics *physics)
{
	*physics = (struct physics){ .two_legs = true };
	for (int i = 0; i < COUNT_OF(SERVER_PARAMETERS); i++)
		store(&SERVER_PARAMETERS[i], SERVER_PARAMETERS[i].standard, physics);
	for (int id = 0; id < PHYSICS_TYPES; id++)
		for (int i = 0; i < COUNT_OF(TYPE_PARAMETERS); i++)
			store(&TYPE_PARAMETERS[i], TYPE_PARAMETERS[i].standard,
				&physics->types[id]);
	physics_set_ball_decay(physics, physics->ball_decay);
}

bool physics_set(struct physics *physics, const char *name, size_t length, double value)
{
	bool is_in_range =
		set(SERVER_PARAMETERS, COUNT_OF(SERVER_PARAMETERS), name, length, value, physics);

	physics_set_ball_decay(physics, physics->ball_decay);
	return is_in_range;
}

bool physics_set_type(struct player_type *type, const char *name, size_t length, double value)
{
	return set(TYPE_PARAMETERS, COUNT_OF(TYPE_PARAMETERS), name, length, value, type);
}

/* As the server rounds it. */
static int cycles_in(const struct physics *physics, double seconds)
{
	double cycles = seconds * physics_cycles_per_second(physics) + 0.5;

	return cycles >= 1 && cycles < INT_MAX ? (int)cycles : INT_MAX;
}

struct game_length physics_game_length(const struct physics *physics)
{
	/* Before server 12, every half had one length. */
	double extra = physics->square_noise ? physics->half_time : physics->extra_half_time;

	return (struct game_length){ (int)physics->nr_normal_halfs,
		cycles_in(physics, physics->half_time),
		extra > 0 ? (int)physics->nr_extra_halfs : 0, cycles_in(physics, extra) };
}

static struct half half_of(int number, int start, int length)
{
	return (struct half){ number, start, length < INT_MAX - start ? start + length : INT_MAX };
}

/* A half's last cycle is a multiple of its length. */
struct half game_length_half_at(struct game_length game, int cycle)
{
	int played = cycle > 0 ? cycle - 1 : 0, before = played / game.half_cycles;

	if (before < game.halves)
		return half_of(before + 1, before * game.half_cycles, game.half_cycles);
	int full_time = game.halves * game.half_cycles;
	int extra = game.extra_halves ? (played - full_time) / game.extra_cycles : 0;

	if (extra > game.extra_halves)
		extra = game.extra_halves;
	return half_of(game.halves + extra + 1, full_time + extra * game.extra_cycles,
		extra < game.extra_halves ? game.extra_cycles : INT_MAX);
}

static bool are_in_range(const struct parameter *known, int count, const void *owner)
{
	bool in_range = true;

	for (const struct parameter *each = known; each < known + count; each++) {
		double value;

		memcpy(&value, (const char *)owner + each->offset, sizeof value);
		in_range &= value >= each->low && value <= each->high;
	}
	return in_range;
}

bool physics_is_in_range(const struct physics *physics)
{
	return are_in_range(SERVER_PARAMETERS, COUNT_OF(SERVER_PARAMETERS), physics);
}

bool physics_type_is_in_range(const struct player_type *type)
{
	return are_in_range(TYPE_PARAMETERS, COUNT_OF(TYPE_PARAMETERS), type);
}
