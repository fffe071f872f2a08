/* Passing over the commands that no analysis uses, which are nearly all of an .rcl. */
#ifndef ONETWO_LOG_REQUEST_QUICK_H
#define ONETWO_LOG_REQUEST_QUICK_H

#include "base/block.h"
#include "log/request.h"

enum { REQUEST_PATTERN_BITS = 10 };

/* Valid commands of COMMAND_OTHER that have been met, with every digit as 0. Starts zeroed. */
struct request_patterns {
	struct request_pattern {
		text_block halves[2];
	} known[1 << REQUEST_PATTERN_BITS];
};

enum { LEG_LEFT = 1, LEG_RIGHT = 2, LEG_TWICE = 4 };

/* What a quick look at a player's text shows. */
struct request_outline {
	/*
	 * The legs that its body commands use. Only a dash can use one leg alone. LEG_TWICE is
	 * added if two of the commands want the same leg.
	 */
	int legs;
	bool may_matter; /* false only if each command is COMMAND_OTHER or COMMAND_SAY */
	bool may_say;
};

struct request_outline request_outline(struct span text);

/* A player's next valid command of another kind, as by request_next. The text ends at `end`. */
bool request_next_that_matters(struct request_patterns *patterns, struct request_cursor *cursor,
	const char *end, struct request *request);

#endif
