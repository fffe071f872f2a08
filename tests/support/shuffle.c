#include "support/shuffle.h"

#include "base/memory.h"
#include "findings/findings.h"
#include "math/random.h"

int shuffle_count_findings(const struct ledger *ledger, int team)
{
	struct scope scope;
	struct findings findings;

	scope_open(ledger, team, NO_TEAM, &scope);
	findings_search(&scope, &findings);
	findings_free(&findings);
	scope_free(&scope);
	return findings.count;
}

double shuffle_mean_findings(const struct ledger *ledger, int team, int rounds)
{
	struct ledger copy = *ledger;
	struct random random = { 1 };
	int found = 0;

	copy.games.items = MEMORY_NEW(struct ledger_game, ledger->games.count);
	for (int round = 0; round < rounds; round++) {
		for (int row = 0; row < ledger->games.count; row++) {
			const struct ledger_game *game = &ledger->games.items[row];
			int coin = random_below(&random, SIDES);

			copy.games.items[row] = *game;
			for (int side = 0; side < SIDES; side++)
				copy.games.items[row].sides[side].team =
					game->sides[side ^ coin].team;
		}
		found += shuffle_count_findings(&copy, team);
	}
	free(copy.games.items);
	return (double)found / rounds;
}
