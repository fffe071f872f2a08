/* A match's physical parameters, under the server's names. Metres, cycles and degrees. */
#ifndef ONETWO_GAME_PHYSICS_H
#define ONETWO_GAME_PHYSICS_H

#include <stdbool.h>
#include <stddef.h>

enum { PHYSICS_TYPES = 64, PHYSICS_ROLL_STEPS = 64 };

struct player_type {
	double player_speed_max, player_decay, inertia_moment, dash_power_rate, player_size;
	double kickable_margin, kick_power_rate, kick_rand, catchable_area_l_stretch;
	double stamina_inc_max, extra_stamina, effort_max, effort_min;
};

struct physics {
	double ball_size, ball_decay, ball_rand, ball_speed_max, ball_accel_max;
	double player_rand, player_accel_max, max_dash_power, min_dash_power;
	double dash_angle_step, side_dash_rate, back_dash_rate, maxpower, maxmoment;
	double stamina_max, stamina_capacity, recover_dec_thr;
	double tackle_dist, tackle_back_dist, tackle_width, tackle_exponent, tackle_cycles;
	double foul_exponent, catch_ban_cycle;
	double foul_cycles, catchable_area_l, catchable_area_w, max_catch_angle, visible_distance;
	double goal_width, use_offside, keepaway;
	double half_time, nr_normal_halfs; /* half_time is in seconds */
	double extra_half_time, nr_extra_halfs;
	double simulator_step;               /* milliseconds of the game's clock in a cycle */
	double roll[PHYSICS_ROLL_STEPS + 1]; /* metres that a ball of unit speed rolls, by steps */
	bool square_noise; /* servers before 12 draw noise from a square, not a disc */
	bool two_legs;     /* from server 19, a dash with unequal legs turns the body */
	struct player_type types[PHYSICS_TYPES]; /* all usable: undefined ones equal type 0 */
};

/* Server 19's values. */
void physics_defaults(struct physics *physics);

/* Set a parameter by name. Unknown names are ignored; so, with false, is a value out of range. */
bool physics_set(struct physics *physics, const char *name, size_t length, double value);
bool physics_set_type(struct player_type *type, const char *name, size_t length, double value);

/*
 * Whether physics_set, or physics_set_type, would have taken every value. Types are checked apart.
 */
bool physics_is_in_range(const struct physics *physics);
bool physics_type_is_in_range(const struct player_type *type);

/* The one parameter that must not be assigned directly: `roll` follows from it. */
void physics_set_ball_decay(struct physics *physics, double decay);

static inline double physics_cycles_per_second(const struct physics *physics)
{
	return 1000 / physics->simulator_step;
}

/* How many halves a game has, and their cycles. INT_MAX cycles never end. */
struct game_length {
	int halves, half_cycles, extra_halves, extra_cycles;
};

/* The shoot-out counts as the half after the last, and has no end. */
struct half {
	int number;                  /* from 1 */
	int start_cycle, last_cycle; /* the clock at its kick-off, and at its end or INT_MAX */
};

struct game_length physics_game_length(const struct physics *physics);
struct half game_length_half_at(struct game_length game, int cycle);

static inline struct half physics_half_at(const struct physics *physics, int cycle)
{
	return game_length_half_at(physics_game_length(physics), cycle);
}

/* Centre to centre. */
static inline double physics_kickable(const struct physics *physics, const struct player_type *type)
{
	return type->player_size + physics->ball_size + type->kickable_margin;
}

#endif
