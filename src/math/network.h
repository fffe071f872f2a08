/* A small dense network with rectified hidden units. It runs LANES cases at once. */
#ifndef ONETWO_MATH_NETWORK_H
#define ONETWO_MATH_NETWORK_H

#include "math/lanes.h"

enum { NETWORK_LAYERS = 3, NETWORK_WIDEST = 96 };

/* Inputs, two hidden layers and outputs. The hidden widths are multiples of LANES. */
struct network_shape {
	int widths[NETWORK_LAYERS + 1];
};

/* The caller holds the weights: for each layer its biases, then a row for each of its inputs. */
#define NETWORK_WEIGHTS(inputs, first, second, outputs)                                            \
	(((inputs) + 1) * (first) + ((first) + 1) * (second) + ((second) + 1) * (outputs))

/* Fill in `layers[0]`, with values near 1 in size; `layers[NETWORK_LAYERS]` gets the outputs. */
struct network_pass {
	_Alignas(32) float layers[NETWORK_LAYERS + 1][NETWORK_WIDEST][LANES];
};

/* As an input: -2 to 2, for a value that tells nothing new beyond `most`. */
LANE_INLINE float network_scaled(float value, float most)
{
	return lane_clamp(value, -most, most) * (2 / most);
}

static inline int network_weight_count(const struct network_shape *shape)
{
	const int *widths = shape->widths;

	return NETWORK_WEIGHTS(widths[0], widths[1], widths[2], widths[3]);
}

void network_run(
	const struct network_shape *shape, const float *weights, struct network_pass *pass);

/*
 * The same, and faster, if the inputs from `first` up to `end` are alike in all lanes. Only lane 0
 * of those is read.
 */
void network_run_sharing(const struct network_shape *shape, const float *weights, int first,
	int end, struct network_pass *pass);

enum { NETWORK_ONE_WIDEST = 4 * LANES };

/*
 * A hidden layer for one case, whose inputs lie `stride` apart. Returns the next layer's weights.
 */
LANE_INLINE const float *network_layer_one(const float *weights, const float *in, int inputs,
	int stride, int units, float *restrict out)
{
	const lane_floats *row = (const lane_floats *)weights;
	lane_floats sums[NETWORK_ONE_WIDEST / LANES];

#pragma GCC unroll 4
	for (int group = 0; group < units / LANES; group++)
		sums[group] = *row++;
#pragma GCC unroll 2
	for (int input = 0; input < inputs; input++, in += stride) {
#pragma GCC unroll 4
		for (int group = 0; group < units / LANES; group++)
			sums[group] += *row++ * *in;
	}
#pragma GCC unroll 4
	for (int group = 0; group < units / LANES; group++, out += LANES) {
		*(lane_floats *)out = sums[group];
		EACH_LANE (lane)
			out[lane] = lane_max(out[lane], 0);
	}
	return (const float *)row;
}

/* network_run for a single case, with hidden layers of `units` and half as many, and one output. */
LANE_INLINE float network_run_one(
	const float *weights, const float *in, int inputs, int stride, int units)
{
	float first[NETWORK_ONE_WIDEST], second[NETWORK_ONE_WIDEST / 2];

	weights = network_layer_one(weights, in, inputs, stride, units, first);
	weights = network_layer_one(weights, first, units, 1, units / 2, second);
	float sum = weights[0];

	for (int unit = 0; unit < units / 2; unit++)
		sum += second[unit] * weights[unit + 1];
	return sum;
}

#endif
