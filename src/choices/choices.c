#include "choices/choices.h"

#include "base/memory.h"
#include "choices/aftermath.h"
#include "choices/missed.h"
#include "choices/perception.h"
#include "choices/played.h"
#include "rating/situation.h"

/* Going through the kicks in order, as the scouting is cheap only so. */
struct walk {
	const struct onetwo_inputs *inputs;
	int next_event;
	struct decisions *decisions;
	struct onetwos *onetwos;
	int given; /* the row of the one-two whose wall has the coming spell, or -1 */
};

/* Those before frame `until`. `give`, which may be NULL, gets its plan on the way. */
static void judge_kicks(struct walk *walk, int until, struct spell_part part, struct onetwo *give)
{
	const struct onetwo_inputs *inputs = walk->inputs;

	for (; walk->next_event < inputs->events->list.count; walk->next_event++) {
		const struct event *kick = &inputs->events->list.items[walk->next_event];
		struct situation situation;
		struct decision decision;

		if (kick->frame >= until)
			return;
		if (!decision_is_due(inputs->replay, kick))
			continue;
		events_prefetch_next(inputs->replay->match, inputs->events, kick);
		situation_open(inputs->scouting, inputs->predictor->fitted, kick->frame - 1,
			kick->player, &situation);
		decision_judge(inputs, &situation, kick, part, &decision);
		decision.spell = decision.frame;
		ARRAY_PUSH(&walk->decisions->list, decision);
		if (give && give->frame == kick->frame)
			give->plan = played_best_plan(inputs, &situation, give);
	}
}

/*
 * A touch that he shares, or that meets a whistle, is in no spell of the replay; but it ends his.
 */
static void judge_loose_kicks(struct walk *walk, const struct spell *before, int until)
{
	int first = walk->decisions->list.count;

	judge_kicks(walk, until, (struct spell_part){ 0, NOBODY }, NULL);
	for (int i = first; i < walk->decisions->list.count; i++) {
		struct decision *decision = &walk->decisions->list.items[i];

		if (before && before->player == decision->player &&
			before->end_frame == decision->frame + 1)
			decision->spell = before->first_frame - 1;
	}
}

/* Returns the decision that counts, or NULL. */
static const struct decision *count_once(
	const struct spell *spell, struct decision *decisions, int count)
{
	struct decision *worst = NULL;

	for (struct decision *each = decisions; each < decisions + count; each++) {
		each->spell = spell->first_frame - 1;
		if (each->fault != FAULT_NONE &&
			(!worst || decision_regret(each) > decision_regret(worst)))
			worst = each;
	}
	if (worst)
		worst->counted = true;
	return worst;
}

static bool find_missed(const struct onetwo_inputs *inputs, const struct spell *spell,
	struct decision *decisions, int count, struct onetwo *row)
{
	const struct decision *worst = count_once(spell, decisions, count);

	if (inputs->options->rule == ONETWO_RULE_CLASSIC)
		return missed_by_classic_rule(inputs, spell, decisions, count, row);
	if (!worst || worst->best.kind != PLAN_ONETWO)
		return false;
	*row = missed_row(spell, worst->frame, &worst->best, worst);
	return true;
}

/* All but one who gave him the ball back, however little ground that gained. */
static uint32_t unused_walls(const struct replay *replay, const struct spell *spell)
{
	bool came_back = ARRAY_LAST(&replay->spells) - spell >= 2 && spell[1].follows &&
		spell[2].follows && spell[2].player == spell->player;

	return came_back ? ~(1U << spell[1].player) : UINT32_MAX;
}

/* `asking` has a scouting of its own, for the classic rule, which goes over the spell again. */
static void judge_spell(
	struct walk *walk, const struct onetwo_inputs *asking, const struct spell *spell)
{
	struct onetwo *given = walk->given < 0 ? NULL : &walk->onetwos->list.items[walk->given];
	bool awaited = given && given->reason == REASON_RETURN_NOT_PLAYED;
	int first = walk->decisions->list.count;
	struct onetwo row;
	bool played = played_find(walk->inputs, spell, &row);
	bool missed = false;

	judge_kicks(walk, spell->last_frame + 1,
		(struct spell_part){ played || (given && !awaited)
				? 0
				: unused_walls(walk->inputs->replay, spell),
			awaited ? given->passer : NOBODY },
		played ? &row : NULL);
	int count = walk->decisions->list.count - first;

	if (count > 0) {
		struct decision *decisions = &walk->decisions->list.items[first];

		missed = find_missed(asking, spell, decisions, count, &row);
		if (awaited)
			missed_return(walk->inputs->options, decisions, count, given);
	}
	walk->given = played && row.give_steps != NEVER_HAPPENED ? walk->onetwos->list.count : -1;
	if (played || missed) {
		aftermath_add(walk->inputs, &row);
		ARRAY_PUSH(&walk->onetwos->list, row);
	}
}

static void find_rows(
	const struct onetwo_inputs *inputs, struct decisions *decisions, struct onetwos *onetwos)
{
	struct walk walk = { inputs, 0, decisions, onetwos, -1 };
	struct scouting again = { .replay = inputs->replay };
	struct onetwo_inputs asking = *inputs;
	const struct spell *before = NULL;

	asking.scouting = &again;
	ARRAY_EACH (spell, &inputs->replay->spells) {
		judge_loose_kicks(&walk, before, spell->first_frame);
		judge_spell(&walk, &asking, spell);
		before = spell;
	}
	judge_loose_kicks(&walk, before, inputs->replay->match->frames.count);
}

struct ranked {
	bool seen;
	double unused;
	int row;
};

static int compare_ranked(const void *first, const void *second)
{
	const struct ranked *a = first;
	const struct ranked *b = second;

	if (a->seen != b->seen)
		return b->seen - a->seen;
	if (a->unused != b->unused)
		return a->unused > b->unused ? -1 : 1;
	return a->row - b->row;
}

static void rank_missed(struct onetwos *onetwos)
{
	struct ranked *order = MEMORY_NEW(struct ranked, onetwos->list.count);
	int ranks[SIDES] = { 0 };

	for (int i = 0; i < onetwos->list.count; i++)
		order[i] = (struct ranked){ onetwos->list.items[i].wall_in_view,
			onetwos->list.items[i].unused, i };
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
			counts.onetwo_unused +=
				onetwo->status == ONETWO_MISSED ? onetwo->unused : 0;
		}
		if (players >> onetwo->wall & 1)
			counts.returns_missed += onetwo->return_on_frame != NEVER_HAPPENED;
		if ((players >> onetwo->wall & 1) && onetwo->status == ONETWO_COMPLETED) {
			counts.onetwos_as_wall++;
			delays += onetwo->return_delay;
		}
	}
	counts.onetwo_return_delay = counts.onetwos_as_wall ? delays / counts.onetwos_as_wall : NAN;
	return counts;
}

void choices_find(
	const struct onetwo_inputs *inputs, struct decisions *decisions, struct onetwos *onetwos)
{
	*decisions = (struct decisions){ 0 };
	*onetwos = (struct onetwos){ 0 };
	perception_count(inputs, onetwos->funnels);
	find_rows(inputs, decisions, onetwos);
	rank_missed(onetwos);
	for (int i = 0; i < MATCH_PLAYERS; i++)
		onetwos->players[i] = count(onetwos, 1U << i);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		onetwos->teams[side] = count(onetwos, players_of_side(side));
}
