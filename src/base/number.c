#include "base/number.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

const char *number_scan_any(const char *text, double *value)
{
	char *end;

	if (isspace((unsigned char)*text))
		return NULL;
	*value = strtod(text, &end);
	if (end == text || memchr(text, 'x', (size_t)(end - text)))
		return NULL;
	if (end[-1] == '.' && end[0] == '#' && isupper((unsigned char)end[1])) {
		*value = NAN;
		for (end++; isalnum((unsigned char)*end);)
			end++;
	}
	return end;
}

double number_parse(const char *text, char **end)
{
	enum { EXACT_DIGITS = 15 };
	const char *start = text + (*text == '-'), *at = start;
	uint64_t digits = 0, divisor = 1;

	for (; number_is_digit(*at); at++)
		digits = digits * 10 + (uint64_t)(*at - '0');
	if (*at == '.' && at > start)
		for (at++; number_is_digit(*at); at++, divisor *= 10)
			digits = digits * 10 + (uint64_t)(*at - '0');
	if (*at || at == start || at - start > EXACT_DIGITS)
		return strtod(text, end);
	*end = (char *)at;
	return (start > text ? -(double)digits : (double)digits) / (double)divisor;
}
