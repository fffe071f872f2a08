/* How often `ab` finds a difference between two random draws from one team's games. */
#include <stdio.h>

#include "support/resample.h"

enum { ROUNDS = 2000 };

static void print_alarms(const char *team, struct real_games *games)
{
	int count = games->list.count;
	const struct draw draws[] = {
		{ { count / 2, count - count / 2 }, false },
		{ { count - count / 4, count / 4 }, false },
		{ { 10, 10 }, true },
		{ { 30, 6 }, true },
		{ { 100, 100 }, true },
	};

	for (int i = 0; i < COUNT_OF(draws); i++) {
		struct alarms alarms = resample_alarms(games, draws[i], ROUNDS);

		printf("%-16s %3d %3d  %-8s %9.1f%% %9.1f%%\n", team, draws[i].games[GROUP_A],
			draws[i].games[GROUP_B], draws[i].repeats ? "drawn" : "dealt",
			100 * alarms.regression, 100 * alarms.any_other);
	}
}

int main(int argc, char **argv)
{
	if (argc < 3) {
		fputs("usage: ab_alarms RESULTS/teams.csv TEAM...\n", stderr);
		return 2;
	}
	printf("%-16s %3s %3s  %-8s %10s %10s\n", "team", "A", "B", "", "regression", "any other");
	for (int i = 2; i < argc; i++) {
		struct real_games games;
		struct error err;
		bool read = resample_read(argv[1], argv[i], &games, &err);

		if (read)
			print_alarms(argv[i], &games);
		resample_free(&games);
		if (!read) {
			fprintf(stderr, "%s\n", err.text);
			return 2;
		}
	}
	return 0;
}
