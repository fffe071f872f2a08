/*
 * Taking the tokens of a bracketed text line. Each function skips spaces, reads one token and
 * returns its end. One that fails returns TOKENS_LOST, on which all others fail in turn, so a
 * run of them needs one check. The line ends with NUL and NUMBER_PADDING.
 */
#ifndef ONETWO_LOG_TOKENS_H
#define ONETWO_LOG_TOKENS_H

#include "base/number.h"
#include "base/span.h"

extern const char TOKENS_LOST[1 + NUMBER_PADDING];

static inline const char *tokens_skip_spaces(const char *at)
{
	while (*at == ' ')
		at++;
	return at;
}

static inline const char *tokens_or_lost(const char *end)
{
	return end ? end : TOKENS_LOST;
}

static inline const char *tokens_letter(const char *at, char wanted)
{
	at = tokens_skip_spaces(at);
	return *at == wanted ? at + 1 : TOKENS_LOST;
}

static inline __attribute__((always_inline)) const char *tokens_real(const char *at, double *value)
{
	return tokens_or_lost(number_scan(tokens_skip_spaces(at), value));
}

static inline const char *tokens_count(const char *at, int *count)
{
	return tokens_or_lost(number_scan_count(tokens_skip_spaces(at), count));
}

/* Letters, digits and underscores. */
const char *tokens_name(const char *at, struct span *name);

/* Anything up to a space or a bracket. */
const char *tokens_word(const char *at, struct span *word);

/* The rest of a list, with the lists and quoted strings in it, and its closing bracket. */
const char *tokens_close_list(const char *at);

#endif
