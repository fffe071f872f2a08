#include "math/student.h"

#include <math.h>

enum { MOST_TERMS = 1000, MOST_NEWTON_STEPS = 200 };

static const double PRECISION = 1e-13;

/* The continued fraction of the incomplete beta function (DLMF 8.17.22), by Lentz's method. */
static double beta_fraction(double x, double a, double b)
{
	double upper = 1, lower = 0, value = 1;

	for (int term = 1; term <= MOST_TERMS; term++) {
		int m = term / 2;
		double factor = term % 2 ? -(a + m) * (a + b + m) : m * (b - m);
		double d = factor * x / ((a + term - 1) * (a + term));

		lower = 1 / (1 + d * lower);
		upper = 1 + d / upper;
		value *= upper * lower;
		if (fabs(upper * lower - 1) < PRECISION)
			break;
	}
	return 1 / value;
}

static double log_beta(double a, double b)
{
	return lgamma(a) + lgamma(b) - lgamma(a + b);
}

/* The regularised incomplete beta function; `y` is 1 - x without the rounding. */
static double beta_share(double x, double y, double a, double b)
{
	double front = exp(a * log(x) + b * log(y) - log_beta(a, b));

	if (x < (a + 1) / (a + b + 2))
		return front * beta_fraction(x, a, b) / a;
	return 1 - front * beta_fraction(y, b, a) / b;
}

double student_tail(double t, double freedom)
{
	double sum = freedom + t * t;
	double beyond = beta_share(freedom / sum, t * t / sum, freedom / 2, 0.5) / 2;

	return t > 0 ? beyond : 1 - beyond;
}

static double density(double t, double freedom)
{
	return exp(-(freedom + 1) / 2 * log1p(t * t / freedom) - log_beta(freedom / 2, 0.5)) /
		sqrt(freedom);
}

/* The upper tail is convex, so Newton's steps from 0 never overshoot. */
double student_critical(double tail, double freedom)
{
	double t = 0;

	for (int i = 0; i < MOST_NEWTON_STEPS; i++) {
		double step = (student_tail(t, freedom) - tail) / density(t, freedom);

		t += step;
		if (step <= PRECISION * t)
			break;
	}
	return t;
}
