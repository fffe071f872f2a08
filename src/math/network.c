#include "math/network.h"

#include <math.h>
#include <stdbool.h>

/* `count` units at a time, so that their sums stay in registers. */
LANE_INLINE void run_units(const float *weights, int inputs, int outputs, int count, float least,
	float (*restrict in)[LANES], float (*restrict out)[LANES])
{
	lane_floats sums[LANES];

#pragma GCC unroll 8
	for (int unit = 0; unit < count; unit++)
		sums[unit] = (lane_floats){ 0 } + weights[unit];
	for (int input = 0; input < inputs; input++) {
		lane_floats values = *(lane_floats *)in[input];

		weights += outputs;
#pragma GCC unroll 8
		for (int unit = 0; unit < count; unit++)
			sums[unit] += values * weights[unit];
	}
#pragma GCC unroll 8
	for (int unit = 0; unit < count; unit++) {
		*(lane_floats *)out[unit] = sums[unit];
		EACH_LANE (lane)
			out[unit][lane] = lane_max(out[unit][lane], least);
	}
}

enum { FEW_BLOCKS = 4 /* of LANES units */ };

/* The same sums for the first few cases, with the units in the lanes. */
LANE_INLINE void run_few(const float *weights, int inputs, int outputs, float (*restrict in)[LANES],
	float (*restrict out)[LANES])
{
	lane_floats sums[NETWORK_FEW][FEW_BLOCKS];

#pragma GCC unroll 12
	for (int i = 0; i < NETWORK_FEW * FEW_BLOCKS; i++)
		sums[i % NETWORK_FEW][i / NETWORK_FEW] =
			((const lane_floats *)weights)[i / NETWORK_FEW];
	for (int input = 0; input < inputs; input++) {
		weights += outputs;
#pragma GCC unroll 12
		for (int i = 0; i < NETWORK_FEW * FEW_BLOCKS; i++)
			sums[i % NETWORK_FEW][i / NETWORK_FEW] += in[input][i % NETWORK_FEW] *
				((const lane_floats *)weights)[i / NETWORK_FEW];
	}
	float units[NETWORK_FEW][FEW_BLOCKS * LANES];

#pragma GCC unroll 12
	for (int i = 0; i < NETWORK_FEW * FEW_BLOCKS; i++)
		((lane_floats *)units[i % NETWORK_FEW])[i / NETWORK_FEW] =
			sums[i % NETWORK_FEW][i / NETWORK_FEW];
	for (int unit = 0; unit < FEW_BLOCKS * LANES; unit++) {
		*(lane_floats *)out[unit] = (lane_floats){ 0 };
		for (int lane = 0; lane < NETWORK_FEW; lane++)
			out[unit][lane] = lane_max(units[lane][unit], 0);
	}
}

LANE_KERNEL static void run_layers(const struct network_shape *shape, const float *weights,
	bool few, struct network_pass *pass)
{
	for (int layer = 0; layer < NETWORK_LAYERS; layer++) {
		int inputs = shape->widths[layer];
		int outputs = shape->widths[layer + 1];
		float least = layer + 1 < NETWORK_LAYERS ? 0 : -INFINITY;
		int unit = 0;

		for (; few && least == 0 && unit + FEW_BLOCKS * LANES <= outputs;
			unit += FEW_BLOCKS * LANES)
			run_few(weights + unit, inputs, outputs, pass->layers[layer],
				pass->layers[layer + 1] + unit);
		for (; unit + LANES <= outputs; unit += LANES)
			run_units(weights + unit, inputs, outputs, LANES, least,
				pass->layers[layer], pass->layers[layer + 1] + unit);
		for (; unit < outputs; unit++)
			run_units(weights + unit, inputs, outputs, 1, least, pass->layers[layer],
				pass->layers[layer + 1] + unit);
		weights += (size_t)(inputs + 1) * (size_t)outputs;
	}
}

void network_run(const struct network_shape *shape, const float *weights, struct network_pass *pass)
{
	run_layers(shape, weights, false, pass);
}

void network_run_few(
	const struct network_shape *shape, const float *weights, struct network_pass *pass)
{
	run_layers(shape, weights, true, pass);
}
