#include "findings/scope.h"

#include <string.h>

static struct count *total_of(struct scope *scope, struct occasion occasion, enum party party)
{
	ARRAY_EACH (total, &scope->totals[occasion.topic])
		if (occasion_equals(total->occasion, occasion))
			return &total->counts[party];
	ARRAY_PUSH(&scope->totals[occasion.topic], (struct scope_total){ .occasion = occasion });
	return &ARRAY_LAST(&scope->totals[occasion.topic])->counts[party];
}

static void add_book(struct scope *scope, const struct side_book *book, enum party party)
{
	scope->goals[party] += book->goals;
	ARRAY_EACH (tally, &book->tallies)
		total_of(scope, tally->occasion, party)->tries += tally->tries;
	ARRAY_EACH (slip, &book->slips) {
		struct count *count = total_of(scope, slip->occasion, party);

		count->slips++;
		count->cost += slip->cost;
	}
}

static void add_opponent(struct scope *scope, int team)
{
	ARRAY_EACH (known, &scope->opponents)
		if (*known == team)
			return;
	ARRAY_PUSH(&scope->opponents, team);
	for (int *at = ARRAY_LAST(&scope->opponents); at > scope->opponents.items &&
		strcmp(scope_team_name(scope, at[-1]), scope_team_name(scope, team)) > 0;
		at--) {
		at[0] = at[-1];
		at[-1] = team;
	}
}

static void add_game(struct scope *scope, int row, enum side side)
{
	const struct ledger_game *game = &scope->ledger->games.items[row];
	const struct side_book *ours = &game->sides[side], *theirs = &game->sides[side_other(side)];

	ARRAY_PUSH(&scope->games, (struct scope_game){ row, side, { ours, theirs } });
	scope->wins += game->winner == side;
	scope->draws += game->winner == SIDE_NONE;
	scope->losses += game->winner == side_other(side);
	add_opponent(scope, theirs->team);
	add_book(scope, ours, US);
	add_book(scope, theirs, THEM);
}

static void leave_out(struct scope *scope, const char *reason)
{
	scope->left_out++;
	ARRAY_EACH (absence, &scope->absences)
		if (strcmp(absence->reason, reason) == 0) {
			absence->games++;
			return;
		}
	ARRAY_PUSH(&scope->absences, (struct scope_absence){ reason, 1 });
}

void scope_open(const struct ledger *ledger, int team, int opponent, struct scope *scope)
{
	*scope = (struct scope){ .ledger = ledger, .team = team, .opponent = opponent };
	for (int row = 0; row < ledger->games.count; row++) {
		const struct ledger_game *game = &ledger->games.items[row];
		enum side side = game->sides[SIDE_LEFT].team == team ? SIDE_LEFT : SIDE_RIGHT;

		if (game->sides[side].team != team ||
			(opponent != NO_TEAM && game->sides[side_other(side)].team != opponent))
			continue;
		if (game->objection)
			leave_out(scope, game->objection);
		else
			add_game(scope, row, side);
	}
}

void scope_free(struct scope *scope)
{
	free(scope->games.items);
	free(scope->opponents.items);
	free(scope->absences.items);
	for (int topic = 0; topic < TOPICS; topic++)
		free(scope->totals[topic].items);
}

struct count scope_count(const struct scope *scope, const struct pattern *pattern, enum party party)
{
	struct count sum = { 0 };

	ARRAY_EACH (total, &scope->totals[pattern->topic])
		if (pattern_covers(pattern, total->occasion)) {
			sum.tries += total->counts[party].tries;
			sum.slips += total->counts[party].slips;
			sum.cost += total->counts[party].cost;
		}
	return sum;
}

static int costliest_first(const void *first, const void *second)
{
	const struct sighting *a = first, *b = second;

	if (a->slip->cost != b->slip->cost)
		return a->slip->cost > b->slip->cost ? -1 : 1;
	return a->game != b->game ? a->game->row - b->game->row : (int)(a->slip - b->slip);
}

struct sightings scope_slips(
	const struct scope *scope, const struct pattern *pattern, enum party party, int opponent)
{
	struct sightings found = { 0 };

	ARRAY_EACH (game, &scope->games) {
		if (opponent != NO_TEAM && game->books[THEM]->team != opponent)
			continue;
		ARRAY_EACH (slip, &game->books[party]->slips)
			if (pattern_covers(pattern, slip->occasion))
				ARRAY_PUSH(&found.list, (struct sighting){ game, slip });
	}
	if (found.list.count)
		qsort(found.list.items, (size_t)found.list.count, sizeof *found.list.items,
			costliest_first);
	return found;
}
