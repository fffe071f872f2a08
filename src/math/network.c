#include "math/network.h"

#include <math.h>

/* A layer's inputs from `first` up to `end` are in its biases already. */
struct layer {
	const float *biases, *rows;
	int inputs, outputs, first, end;
	float least;
};

/* `count` units at a time, so that their sums stay in registers. */
LANE_INLINE void add_inputs(const float *rows, int from, int to, int outputs, int count,
	float (*restrict in)[LANES], lane_floats *sums)
{
	rows += from * outputs;
	for (int input = from; input < to; input++, rows += outputs) {
		lane_floats values = *(lane_floats *)in[input];

#pragma GCC unroll 8
		for (int unit = 0; unit < count; unit++)
			sums[unit] += values * rows[unit];
	}
}

LANE_INLINE void run_units(const struct layer *layer, int first, int count,
	float (*restrict in)[LANES], float (*restrict out)[LANES])
{
	lane_floats sums[LANES];

#pragma GCC unroll 8
	for (int unit = 0; unit < count; unit++)
		sums[unit] = (lane_floats){ 0 } + layer->biases[first + unit];
	add_inputs(layer->rows + first, 0, layer->first, layer->outputs, count, in, sums);
	add_inputs(layer->rows + first, layer->end, layer->inputs, layer->outputs, count, in, sums);
#pragma GCC unroll 8
	for (int unit = 0; unit < count; unit++) {
		*(lane_floats *)out[first + unit] = sums[unit];
		EACH_LANE (lane)
			out[first + unit][lane] = lane_max(out[first + unit][lane], layer->least);
	}
}

LANE_INLINE void fold_in_shared(struct layer *layer, float (*in)[LANES], float *restrict biases)
{
	for (int unit = 0; unit < layer->outputs; unit += LANES) {
		lane_floats sum = *(const lane_floats *)(layer->biases + unit);

		for (int input = layer->first; input < layer->end; input++)
			sum += *(const lane_floats *)(layer->rows + input * layer->outputs + unit) *
				in[input][0];
		*(lane_floats *)(biases + unit) = sum;
	}
	layer->biases = biases;
}

LANE_KERNEL static void run_layers(const struct network_shape *shape, const float *weights,
	int first, int end, struct network_pass *pass)
{
	float biases[NETWORK_WIDEST];

	for (int index = 0; index < NETWORK_LAYERS; index++, first = end = 0) {
		int inputs = shape->widths[index], outputs = shape->widths[index + 1], unit = 0;
		struct layer layer = { weights, weights + outputs, inputs, outputs, first, end,
			index + 1 < NETWORK_LAYERS ? 0 : -INFINITY };

		if (end > first)
			fold_in_shared(&layer, pass->layers[index], biases);
		for (; unit + LANES <= outputs; unit += LANES)
			run_units(
				&layer, unit, LANES, pass->layers[index], pass->layers[index + 1]);
		for (; unit + 2 <= outputs; unit += 2)
			run_units(&layer, unit, 2, pass->layers[index], pass->layers[index + 1]);
		if (unit < outputs)
			run_units(&layer, unit, 1, pass->layers[index], pass->layers[index + 1]);
		weights += (size_t)(inputs + 1) * (size_t)outputs;
	}
}

void network_run(const struct network_shape *shape, const float *weights, struct network_pass *pass)
{
	run_layers(shape, weights, 0, 0, pass);
}

void network_run_sharing(const struct network_shape *shape, const float *weights, int first,
	int end, struct network_pass *pass)
{
	run_layers(shape, weights, first, end, pass);
}
