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
