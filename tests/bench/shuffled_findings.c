/*
 * Findings that are left when a coin decides, game by game, which team gets which name.
 * Usage: shuffled_findings RUN
 */
#include <stdio.h>

#include "findings/ledger_read.h"
#include "support/shuffle.h"

enum { ROUNDS = 1000 };

int main(int argc, char **argv)
{
	struct ledger ledger;
	struct error err;

	if (argc != 2 || !ledger_read(argv[1], NULL, &ledger, &err)) {
		fprintf(stderr, "%s\n", argc == 2 ? err.text : "usage: shuffled_findings RUN");
		return 2;
	}
	printf("%-20s %8s %9s\n", "team", "findings", "shuffled");
	for (int team = 0; team < ledger.teams.count; team++)
		printf("%-20s %8d %9.3f\n", ledger.teams.items[team],
			shuffle_count_findings(&ledger, team),
			shuffle_mean_findings(&ledger, team, ROUNDS));
	ledger_free(&ledger);
	return 0;
}
