/* Student's t distribution, for any positive degrees of freedom. */
#ifndef ONETWO_MATH_STUDENT_H
#define ONETWO_MATH_STUDENT_H

/* The probability of a value above `t`. */
double student_tail(double t, double freedom);

/* The value that is exceeded with probability `tail`, which is at most a half. */
double student_critical(double tail, double freedom);

#endif
