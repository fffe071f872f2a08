/* The difference between two groups' means, compared within strata. */
#ifndef ONETWO_MATH_CONTRAST_H
#define ONETWO_MATH_CONTRAST_H

enum { GROUP_A, GROUP_B, GROUPS };

/* A zeroed one is empty. */
struct sample {
	int count;
	double mean, squares; /* the sum of squared deviations */
};

void sample_add(struct sample *sample, double value);

struct stratum {
	struct sample groups[GROUPS];
};

/* What the data are too few for is NAN. */
struct contrast {
	int counts[GROUPS];    /* in the strata that have both groups; no others count */
	double means[GROUPS];  /* with the strata weighted alike in both */
	double difference;     /* B less A */
	double error, freedom; /* its standard error and degrees of freedom */
	double information;    /* the sum over the strata of ab / (a + b), for a and b values */
};

/* Each stratum has its own variance, which is the same in both groups. */
struct contrast contrast_of(const struct stratum *strata, int count);

/* Half the width of Student's interval, which misses the truth with probability `alpha`. */
double contrast_margin(double error, double freedom, double alpha);

#endif
