/* Counting a game once, however many of a batch's logs hold it. */
#ifndef ONETWO_CLI_COPIES_H
#define ONETWO_CLI_COPIES_H

#include "log/batch/inputs.h"

struct copies {
	const struct inputs *inputs;
	int *games;   /* for each input, a number that only the copies of its game share */
	int *holders; /* for each such number, the input that counts, or -1 */
};

/* Find the copies, and let that one count which `analyze` would keep. Call copies_free later. */
void copies_find(const struct inputs *inputs, int threads, struct copies *copies);
void copies_free(struct copies *copies);

/* Let the first copy of each game that is asked about count instead. */
void copies_accept_any(struct copies *copies);

/* False, and says so, if another of the inputs counts in this one's place. */
bool copies_count(struct copies *copies, const struct input *input);

#endif
