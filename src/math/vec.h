/* Points and directions in the plane. Angles are in degrees, as in the logs. */
#ifndef ONETWO_MATH_VEC_H
#define ONETWO_MATH_VEC_H

#include <math.h>
#include <stdbool.h>

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

struct vec {
	double x, y;
};

static inline struct vec vec_add(struct vec a, struct vec b)
{
	return (struct vec){ a.x + b.x, a.y + b.y };
}

static inline struct vec vec_sub(struct vec a, struct vec b)
{
	return (struct vec){ a.x - b.x, a.y - b.y };
}

static inline struct vec vec_scale(struct vec a, double factor)
{
	return (struct vec){ a.x * factor, a.y * factor };
}

/* From `start`, `times` steps of `step`. */
static inline struct vec vec_step(struct vec start, struct vec step, double times)
{
	return vec_add(start, vec_scale(step, times));
}

static inline double vec_dot(struct vec a, struct vec b)
{
	return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(struct vec a, struct vec b)
{
	return a.x * b.y - a.y * b.x;
}

static inline double vec_length(struct vec a)
{
	return sqrt(vec_dot(a, a));
}

static inline double vec_distance_squared(struct vec a, struct vec b)
{
	return vec_dot(vec_sub(a, b), vec_sub(a, b));
}

static inline double vec_distance(struct vec a, struct vec b)
{
	return sqrt(vec_distance_squared(a, b));
}

static inline bool vec_is_within(struct vec a, struct vec b, double distance)
{
	return vec_distance_squared(a, b) <= distance * distance;
}

/* The zero vector for no points. */
static inline struct vec vec_mean(const struct vec *points, int count)
{
	struct vec sum = { 0 };

	for (int i = 0; i < count; i++)
		sum = vec_add(sum, points[i]);
	return vec_scale(sum, count > 0 ? 1.0 / count : 0);
}

/* The zero vector gives (1, 0). */
static inline struct vec vec_unit(struct vec a)
{
	double length = vec_length(a);

	return length > 0 ? vec_scale(a, 1 / length) : (struct vec){ 1, 0 };
}

/* Good to 14 digits, exact at right angles, and twice as fast as sin and cos. */
static inline __attribute__((always_inline)) struct vec vec_polar(double length, double degrees)
{
	const double rounder = 0x1.8p52; /* a sum with it keeps only whole numbers */
	double quarters = (degrees / 90 + rounder) - rounder;
	double turn = quarters - 4 * ((quarters / 4 + rounder) - rounder); /* from -2 to 2 */
	double angle = (degrees - 90 * quarters) * RADIANS_PER_DEGREE;
	double square = angle * angle;
	double along = 1, across = 1;

#pragma GCC unroll 7
	for (int power = 14; power > 0; power -= 2) {
		along = 1 - along * (square * (1.0 / (power * (power - 1))));
		across = 1 - across * (square * (1.0 / (power * (power + 1))));
	}
	double turn_cos = 1 - fabs(turn), turn_sin = turn * (2 - fabs(turn));

	across *= angle;
	return (struct vec){ length * (along * turn_cos - across * turn_sin),
		length * (across * turn_cos + along * turn_sin) };
}

static inline double vec_angle(struct vec a)
{
	return atan2(a.y, a.x) / RADIANS_PER_DEGREE;
}

/* Between two directions, 0 to 180. */
static inline double vec_angle_between(struct vec a, struct vec b)
{
	return atan2(fabs(vec_cross(a, b)), vec_dot(a, b)) / RADIANS_PER_DEGREE;
}

static inline bool vec_is_finite(struct vec a)
{
	return isfinite(a.x) && isfinite(a.y);
}

static inline double clamp(double value, double low, double high)
{
	return value < low ? low : value > high ? high : value;
}

#endif
