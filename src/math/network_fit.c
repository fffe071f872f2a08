#include "math/network_fit.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

static const float SLOPE_MEMORY = 0.9F, SQUARE_MEMORY = 0.995F, LEAST_SQUARE = 1e-12F;

/* Decay takes a dead unit's weights towards denormal numbers, which are very slow. */
static const float NEGLIGIBLE = 1e-9F;

static void draw_weights(const struct network_shape *shape, struct random *random, float *weights)
{
	for (int layer = 0; layer < NETWORK_LAYERS; layer++) {
		int outputs = shape->widths[layer + 1];
		double range = sqrt(3.0 / shape->widths[layer]);

		for (int i = 0; i < (shape->widths[layer] + 1) * outputs; i++)
			*weights++ = i < outputs ? 0 : (float)random_between(random, -range, range);
	}
}

/* `blame` is the loss's slope against each of a layer's sums, and `in` what the layer was given. */
LANE_INLINE void add_slopes(int inputs, int outputs, float (*restrict in)[LANES],
	float (*restrict blame)[LANES], float *restrict slopes)
{
	static const float ONES[LANES] = { 1, 1, 1, 1, 1, 1, 1, 1 };

	for (int first = 0; first < outputs; first += LANES) {
		int count = outputs - first < LANES ? outputs - first : LANES;
		lane_floats by_case[LANES] = { 0 };

		for (int unit = 0; unit < count; unit++)
			for (int lane = 0; lane < LANES; lane++)
				by_case[lane][unit] = blame[first + unit][lane];
		for (int row = 0; row <= inputs; row++) {
			const float *values = row ? in[row - 1] : ONES;
			float *slope = slopes + (size_t)row * (size_t)outputs + first;
			lane_floats sum = { 0 };

#pragma GCC unroll 8
			for (int lane = 0; lane < LANES; lane++)
				sum += by_case[lane] * values[lane];
			if (count == LANES)
				*(lane_floats *)slope += sum;
			else
				for (int unit = 0; unit < count; unit++)
					slope[unit] += sum[unit];
		}
	}
}

/* Each hidden unit's value gives way to its blame. */
LANE_INLINE void pass_blame(int inputs, int outputs, const float *weights,
	float (*restrict blame)[LANES], float (*restrict in)[LANES])
{
	for (int first = 0; first < inputs; first += LANES) {
		lane_floats sums[LANES] = { 0 };

		for (int unit = 0; unit < outputs; unit++)
#pragma GCC unroll 8
			for (int i = 0; i < LANES; i++)
				sums[i] += *(lane_floats *)blame[unit] *
					weights[(first + i + 1) * outputs + unit];
		for (int i = 0; i < LANES; i++)
			EACH_LANE (lane)
				in[first + i][lane] = in[first + i][lane] > 0 ? sums[i][lane] : 0;
	}
}

LANE_KERNEL static void run_back(const struct network_shape *shape, const float *weights,
	struct network_pass *pass, float *slopes)
{
	int start = network_weight_count(shape);

	for (int layer = NETWORK_LAYERS - 1; layer >= 0; layer--) {
		int inputs = shape->widths[layer];
		int outputs = shape->widths[layer + 1];

		start -= (inputs + 1) * outputs;
		add_slopes(inputs, outputs, pass->layers[layer], pass->layers[layer + 1],
			slopes + start);
		if (layer > 0)
			pass_blame(inputs, outputs, weights + start, pass->layers[layer + 1],
				pass->layers[layer]);
	}
}

struct descent {
	int count;
	float *slopes, *means, *squares;
	float mean_fade, square_fade; /* what is left of the averages' start at 0 */
};

LANE_INLINE float flushed(float value)
{
	return fabsf(value) < NEGLIGIBLE ? 0 : value;
}

LANE_KERNEL static void descend(struct descent *descent, float rate, float decay, float *weights)
{
	float mean_scale = 1 / (1 - (descent->mean_fade *= SLOPE_MEMORY));
	float square_scale = 1 / (1 - (descent->square_fade *= SQUARE_MEMORY));
	float *slopes = descent->slopes;
	float *means = descent->means;
	float *squares = descent->squares;
	int count = descent->count;

#pragma omp simd
	for (int i = 0; i < count; i++) {
		float slope = flushed(slopes[i]);

		means[i] = flushed(means[i] + (1 - SLOPE_MEMORY) * (slope - means[i]));
		squares[i] += (1 - SQUARE_MEMORY) * (slope * slope + LEAST_SQUARE - squares[i]);
		weights[i] = flushed(weights[i] -
			rate *
				(means[i] * mean_scale / sqrtf(squares[i] * square_scale) +
					decay * weights[i]));
		slopes[i] = 0;
	}
}

/* Even units may only rise with the rising inputs, and odd ones only fall. The output is unit 0. */
LANE_KERNEL static void keep_rising(const int *widths, int rising, float *weights)
{
	for (int layer = 0; layer < NETWORK_LAYERS; layer++) {
		int outputs = widths[layer + 1];

		for (int input = 0; input < (layer == 0 ? rising : widths[layer]); input++) {
			float *row = weights + (size_t)(input + 1) * (size_t)outputs;
			int flips = layer == 0 ? 0 : input;

#pragma omp simd
			for (int unit = 0; unit < outputs; unit++)
				row[unit] = (unit + flips) & 1 ? lane_min(row[unit], 0)
							       : lane_max(row[unit], 0);
		}
		weights += (size_t)(widths[layer] + 1) * (size_t)outputs;
	}
}

void network_fit(const struct network_course *course, float *weights)
{
	const struct network_shape *shape = course->shape;
	int count = network_weight_count(shape);
	struct descent descent = { count, MEMORY_NEW(float, count), MEMORY_NEW(float, count),
		MEMORY_NEW(float, count), 1, 1 };
	struct random random = { course->seed };
	struct network_pass pass;

	if (!course->resume)
		draw_weights(shape, &random, weights);
	for (int step = 0; step < course->steps && course->lessons > 0; step++) {
		for (int i = 0; i < course->lessons_per_step; i++) {
			int lesson = random_below(&random, course->lessons);

			course->pose(course->context, lesson, &random, pass.layers[0]);
			network_run(shape, weights, &pass);
			course->mark(course->context, lesson, pass.layers[NETWORK_LAYERS]);
			run_back(shape, weights, &pass, descent.slopes);
		}
		descend(&descent, course->rate * (1 - (float)step / (float)course->steps),
			course->decay, weights);
		if (course->rising > 0)
			keep_rising(shape->widths, course->rising, weights);
	}
	free(descent.slopes);
	free(descent.means);
	free(descent.squares);
}
