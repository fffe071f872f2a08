/* Growing neural gas (Fritzke, 1995): a few points that stand for many. */
#ifndef ONETWO_MATH_NEURAL_GAS_H
#define ONETWO_MATH_NEURAL_GAS_H

#include "math/vec.h"

enum { NEURAL_GAS_UNITS = 128 };

/*
 * Place up to `wanted` units (2 to NEURAL_GAS_UNITS) where the inputs, at least one, are dense.
 * Returns how many. The same inputs always give the same units.
 */
int neural_gas_grow(const struct vec *inputs, int count, int wanted, struct vec *units);

#endif
