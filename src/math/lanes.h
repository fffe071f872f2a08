/* Arithmetic for loops that the compiler turns into vector instructions. */
#ifndef ONETWO_MATH_LANES_H
#define ONETWO_MATH_LANES_H

#include <math.h>
#include <stdint.h>
#include <string.h>

#include "config.h"

enum { LANES = 8 };

/* LANES floats as one value, where a sum must stay in a register. It may alias a float array. */
typedef float lane_floats
	__attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));

/* Lanes never mix inside such a loop, so its results do not depend on the vector width. */
#define EACH_LANE(lane) _Pragma("omp simd") for (int(lane) = 0; (lane) < LANES; (lane)++)

/* On a static function: build it for AVX2 as well, and choose when the program starts. */
#ifdef HAVE_TARGET_CLONES
#define LANE_KERNEL __attribute__((target_clones("avx2", "default")))
#else
#define LANE_KERNEL
#endif

/* For whatever a lane loop calls: a real call would stop it from being vectorised. */
#define LANE_INLINE static inline __attribute__((always_inline))

LANE_INLINE float lane_min(float a, float b)
{
	return a < b ? a : b;
}

LANE_INLINE float lane_max(float a, float b)
{
	return a > b ? a : b;
}

LANE_INLINE float lane_clamp(float value, float low, float high)
{
	return lane_min(lane_max(value, low), high);
}

LANE_INLINE float lane_length(float x, float y)
{
	return sqrtf(x * x + y * y);
}

/* The natural logarithm of a positive x, to 4 decimals. Of 0 it is -88. */
LANE_INLINE float lane_log(float x)
{
	int32_t bits;
	float rest;

	memcpy(&bits, &x, sizeof bits);
	int32_t exponent = (bits >> 23) - 127;
	bits = (bits & 0x7fffff) | 0x3f800000;
	memcpy(&rest, &bits, sizeof rest);
	float z = (rest - 1) / (rest + 1);
	float square = z * z;

	return (float)exponent * 0.69314718F + z * (2 + square * (0.6655F + square * 0.4405F));
}

/* e to the power of x, to 5 digits. Saturates beyond +-30. */
LANE_INLINE float lane_exp(float x)
{
	float twos = lane_clamp(x, -30, 30) * 1.44269504F;
	int32_t exponent = (int32_t)(twos + 127.5F);
	float rest = (twos - (float)(exponent - 127)) * 0.69314718F;
	int32_t bits = exponent << 23;
	float whole;

	memcpy(&whole, &bits, sizeof whole);
	return whole *
		(1 +
			rest *
				(1 +
					rest *
						(1.0F / 2 +
							rest *
								(1.0F / 6 +
									rest *
										(1.0F / 24 +
											rest * (1.0F / 120))))));
}

#endif
