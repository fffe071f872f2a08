#include "math/neural_gas.h"

#include <stdlib.h>

#include "base/memory.h"
#include "math/random.h"

enum {
	SIGNALS_PER_UNIT = 600, /* between two insertions */
	SETTLING_SHARE = 2,     /* the run is this many times as long as growing takes */
	OLDEST_LINK = 80,       /* wins of either end since the link was last confirmed */
};

/* The shares of the way to a signal that units move. */
static const double WINNER_STEP = 0.05;
static const double NEIGHBOUR_STEP = 0.001;
static const double ERROR_KEPT_ON_SPLIT = 0.5;
static const double ERROR_KEPT_PER_INSERTION = 0.75;

struct gas {
	int slots;
	struct vec places[NEURAL_GAS_UNITS];
	double errors[NEURAL_GAS_UNITS];
	int degrees[NEURAL_GAS_UNITS];                /* a slot without links holds no unit */
	int ages[NEURAL_GAS_UNITS][NEURAL_GAS_UNITS]; /* from 1; 0 where there is no link */
};

static void set_link(struct gas *gas, int a, int b, int age)
{
	int change = (age > 0) - (gas->ages[a][b] > 0);

	gas->degrees[a] += change;
	gas->degrees[b] += change;
	gas->ages[a][b] = gas->ages[b][a] = age;
}

static int nearest_unit(const struct gas *gas, struct vec signal, int except)
{
	double least = INFINITY;
	int nearest = 0;

	for (int i = 0; i < gas->slots; i++) {
		double squared = vec_distance_squared(gas->places[i], signal);

		if (squared < least && gas->degrees[i] > 0 && i != except) {
			least = squared;
			nearest = i;
		}
	}
	return nearest;
}

static void move_towards(struct vec *place, struct vec signal, double share)
{
	*place = vec_step(*place, vec_sub(signal, *place), share);
}

static void adapt(struct gas *gas, struct vec signal, double pace)
{
	int winner = nearest_unit(gas, signal, -1);
	int second = nearest_unit(gas, signal, winner);

	gas->errors[winner] += vec_distance_squared(gas->places[winner], signal);
	move_towards(&gas->places[winner], signal, pace * WINNER_STEP);
	for (int i = 0; i < gas->slots; i++) {
		int age = gas->ages[winner][i];

		if (age == 0)
			continue;
		move_towards(&gas->places[i], signal, pace * NEIGHBOUR_STEP);
		set_link(gas, winner, i, age < OLDEST_LINK ? age + 1 : 0);
	}
	set_link(gas, winner, second, 1);
}

/* The unit with the greatest error among the slots where `among` is positive. */
static int worst_unit(const struct gas *gas, const int *among)
{
	double greatest = -1;
	int worst = 0;

	for (int i = 0; i < gas->slots; i++)
		if (among[i] > 0 && gas->errors[i] > greatest) {
			greatest = gas->errors[i];
			worst = i;
		}
	return worst;
}

/* If a slot is free, split the link between the worst unit and its worst neighbour. */
static void insert_unit(struct gas *gas)
{
	int slot = 0;

	while (slot < gas->slots && gas->degrees[slot] > 0)
		slot++;
	if (slot == gas->slots)
		return;
	int worst = worst_unit(gas, gas->degrees);
	int neighbour = worst_unit(gas, gas->ages[worst]);

	gas->places[slot] = vec_scale(vec_add(gas->places[worst], gas->places[neighbour]), 0.5);
	set_link(gas, worst, neighbour, 0);
	set_link(gas, worst, slot, 1);
	set_link(gas, neighbour, slot, 1);
	gas->errors[worst] *= ERROR_KEPT_ON_SPLIT;
	gas->errors[neighbour] *= ERROR_KEPT_ON_SPLIT;
	gas->errors[slot] = gas->errors[worst];
}

int neural_gas_grow(const struct vec *inputs, int count, int wanted, struct vec *units)
{
	struct gas *gas = MEMORY_NEW(struct gas, 1);
	struct random random = { 1 };
	int rounds = SETTLING_SHARE * wanted;
	int found = 0;

	gas->slots = wanted;
	gas->places[0] = inputs[0];
	gas->places[1] = inputs[count / 2];
	set_link(gas, 0, 1, 1);
	for (int round = 0; round < rounds; round++) {
		/* Once grown, the units slow down, so that the last signals do not jolt them. */
		double pace = fmin(1, (double)(rounds - round) / wanted);

		insert_unit(gas);
		for (int i = 0; i < gas->slots; i++)
			gas->errors[i] *= ERROR_KEPT_PER_INSERTION;
		for (int signal = 0; signal < SIGNALS_PER_UNIT; signal++)
			adapt(gas, inputs[random_below(&random, count)], pace);
	}
	for (int i = 0; i < gas->slots; i++)
		if (gas->degrees[i] > 0)
			units[found++] = gas->places[i];
	free(gas);
	return found;
}
