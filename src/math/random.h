/* Seeded random numbers that are the same everywhere (SplitMix64; Steele et al., 2014). */
#ifndef ONETWO_MATH_RANDOM_H
#define ONETWO_MATH_RANDOM_H

#include <stdint.h>

struct random {
	uint64_t state; /* the seed; any value will do */
};

static inline uint64_t random_bits(struct random *random)
{
	uint64_t bits = random->state += 0x9e3779b97f4a7c15U;

	bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
	bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
	return bits ^ (bits >> 31);
}

/* In [low, high). */
static inline double random_between(struct random *random, double low, double high)
{
	return low + (high - low) * (double)(random_bits(random) >> 11) * 0x1p-53;
}

/* In 0 .. count - 1. */
static inline int random_below(struct random *random, int count)
{
	return (int)(random_bits(random) % (uint64_t)count);
}

#endif
