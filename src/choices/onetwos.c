#include "choices/onetwos.h"

#include "base/memory.h"
#include "choices/circumstance.h"
#include "choices/missed.h"
#include "choices/perception.h"
#include "choices/played.h"

static void find_rows(const struct onetwo_inputs *inputs, struct onetwos *onetwos)
{
	const struct spell *returning = NULL;

	ARRAY_EACH (spell, &inputs->replay->spells) {
		struct onetwo onetwo;

		/* A wall who returns the ball is playing a one-two, not missing one. */
		if (!played_find(inputs, spell, &onetwo) &&
			(spell == returning || !missed_find(inputs, spell, &onetwo)))
			continue;
		if (onetwo.status != ONETWO_MISSED && onetwo.return_delay != ONETWO_NEVER)
			returning = spell + 1;
		circumstance_add(inputs, &onetwo);
		ARRAY_PUSH(&onetwos->list, onetwo);
	}
}

struct ranked {
	double unused;
	int row;
};

static int compare_ranked(const void *first, const void *second)
{
	const struct ranked *a = first;
	const struct ranked *b = second;

	if (a->unused != b->unused)
		return a->unused > b->unused ? -1 : 1;
	return a->row - b->row;
}

static void rank_missed(struct onetwos *onetwos)
{
	struct ranked *order = MEMORY_NEW(struct ranked, onetwos->list.count);
	int ranks[SIDES] = { 0 };

	for (int i = 0; i < onetwos->list.count; i++)
		order[i] = (struct ranked){ onetwos->list.items[i].unused, i };
	qsort(order, (size_t)onetwos->list.count, sizeof *order, compare_ranked);
	for (int i = 0; i < onetwos->list.count; i++) {
		struct onetwo *onetwo = &onetwos->list.items[order[i].row];

		if (onetwo->status == ONETWO_MISSED)
			onetwo->rank = ++ranks[player_side(onetwo->passer)];
	}
	free(order);
}

/* Over the rows in which one of `players` is the passer or the wall. */
static struct onetwo_counts count(const struct onetwos *onetwos, uint32_t players)
{
	struct onetwo_counts counts = { 0 };
	double delays = 0;

	ARRAY_EACH (onetwo, &onetwos->list) {
		if (players >> onetwo->passer & 1) {
			counts.onetwos_completed += onetwo->status == ONETWO_COMPLETED;
			counts.onetwos_attempted += onetwo->status == ONETWO_ATTEMPTED;
			counts.onetwos_missed += onetwo->status == ONETWO_MISSED;
			counts.onetwo_unused += onetwo->unused;
		}
		if ((players >> onetwo->wall & 1) && onetwo->status == ONETWO_COMPLETED) {
			counts.onetwos_as_wall++;
			delays += onetwo->return_delay;
		}
	}
	counts.onetwo_return_delay = counts.onetwos_as_wall ? delays / counts.onetwos_as_wall : NAN;
	return counts;
}

void onetwos_find(const struct replay *replay, const struct events *events,
	const struct predictor *predictor, const struct onetwo_options *options,
	struct onetwos *onetwos)
{
	*onetwos = (struct onetwos){ 0 };
	perception_count(replay, predictor, onetwos->funnels);
	find_rows(&(struct onetwo_inputs){ replay, events, predictor, options }, onetwos);
	rank_missed(onetwos);
	for (int i = 0; i < MATCH_PLAYERS; i++)
		onetwos->players[i] = count(onetwos, 1U << i);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		onetwos->teams[side] = count(onetwos, players_of_side(side));
}

void onetwos_free(struct onetwos *onetwos)
{
	free(onetwos->list.items);
}
