#include "verdicts/scout/habits.h"

#include "verdicts/scout/tendencies.h"

/* In the order of reading. If there are too many, those of the highest `rank` go. */
static const struct {
	const char *title;
	tendency *find;
	int rank;
	bool needs_no_moment; /* that it never happens is worth knowing */
} KINDS[] = {
	{ "Favoured side", tendency_side, .rank = 0 },
	{ "Three-player move", tendency_triple, .rank = 0 },
	{ "Key pass", tendency_pair, .rank = 1 },
	{ "Finishers", tendency_finishers, .rank = 0 },
	{ "Providers", tendency_providers, .rank = 3 },
	{ "Corners", tendency_corners, .rank = 0 },
	{ "Goal kicks", tendency_goal_kicks, .rank = 2 },
	{ "Free kicks", tendency_free_kicks, .rank = 2 },
	{ "Kick-ins", tendency_kick_ins, .rank = 4 },
	{ "Line", tendency_line, .rank = 0 },
	{ "Pressing", tendency_pressing, 0, true },
	{ "Tiring", tendency_tiring, .rank = 0 },
	{ "Fouls", tendency_fouls, .rank = 1 },
	{ "Open side", tendency_open_side, .rank = 0 },
	{ "Opened up by", tendency_open_to, .rank = 0 },
	{ "Whom to press", tendency_losers, .rank = 3 },
};

static void release(struct habit *habit)
{
	free(habit->text.text);
	sightings_free(&habit->moments);
}

void habits_search(const struct scope *scope, struct scouted_habits *habits)
{
	struct habit all[COUNT_OF(KINDS)] = { 0 };
	int found = 0;

	*habits = (struct scouted_habits){ 0 };
	if (scope->games.count < HABITS_LEAST_GAMES)
		return;
	for (int rank = 0; rank < COUNT_OF(KINDS); rank++)
		for (int i = 0; i < COUNT_OF(KINDS) && found < HABITS_MOST; i++)
			if (KINDS[i].rank == rank && KINDS[i].find(scope, &all[i]) &&
				(all[i].moments.list.count || KINDS[i].needs_no_moment)) {
				all[i].title = KINDS[i].title;
				found++;
			}
	for (int i = 0; i < COUNT_OF(KINDS); i++) {
		if (all[i].title)
			ARRAY_PUSH(&habits->list, all[i]);
		else
			release(&all[i]);
	}
}

void habits_free(struct scouted_habits *habits)
{
	ARRAY_EACH (habit, &habits->list)
		release(habit);
	free(habits->list.items);
}

const char *habits_none(const struct scope *scope)
{
	_Static_assert(HABITS_LEAST_GAMES == 2, "the sentence says so");
	return scope->games.count < HABITS_LEAST_GAMES
		? "No habits: one needs at least two games."
		: "No habits: nothing recurs often enough in these games.";
}
