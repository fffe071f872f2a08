/* Processor time of reading alone. Usage: reading PATH... */
#include <time.h>

#include "base/inflater.h"
#include "cli/inputs.h"
#include "cli/message.h"
#include "log/log.h"

enum { ROUNDS = 5 };

static double milliseconds(void)
{
	return 1e3 * (double)clock() / CLOCKS_PER_SEC;
}

static double best_time(const char *rcg, const char *rcl)
{
	double best = INFINITY;

	for (int round = 0; round < ROUNDS; round++) {
		double start = milliseconds();
		struct match match;

		log_read(rcg, rcl, &match);
		match_free(&match);
		best = fmin(best, milliseconds() - start);
	}
	return best;
}

int main(int argc, char **argv)
{
	struct inputs inputs;
	struct error err;
	double rcg = 0, both = 0;

	if (!inputs_find((struct operands){ argv + 1, argc - 1 }, &inputs, &err))
		return message_fail(&err);
	ARRAY_EACH (input, &inputs.list) {
		rcg += best_time(input->rcg, NULL);
		both += best_time(input->rcg, input->rcl);
	}
	printf("%s, per game: .rcg %.1f ms, with .rcl %.1f ms\n", inflaters[0].name,
		rcg / inputs.list.count, both / inputs.list.count);
	inputs_free(&inputs);
	return 0;
}
