#include "verdicts/team/findings.h"

#include <string.h>

#include "base/memory.h"
#include "verdicts/team/conduct.h"
#include "verdicts/team/slips.h"

/* After allowing for all that was searched. */
static const double CERTAIN_P = 0.001, VERY_LIKELY_P = 0.01;

/* The slips that a run of measures speaks of as well. */
static const struct {
	enum measure_id first, last;
	enum topic topic;
	enum facet facet;
	unsigned values; /* of that facet; 0 for any */
} SAME_THINGS[] = {
	{ MEASURE_STAMINA, MEASURE_RECOVERY, TOPIC_HANDICAP, FACET_WHAT,
		(1U << HANDICAP_SENT_OFF) - 1 },
	{ MEASURE_OFFSIDE, MEASURE_OFFSIDE, .topic = TOPIC_OFFSIDE },
	{ MEASURE_CAUGHT_OFFSIDE, MEASURE_CAUGHT_OFFSIDE, .topic = TOPIC_OFFSIDE },
	{ MEASURE_FOULS, MEASURE_FOULS, .topic = TOPIC_FOUL },
	{ MEASURE_RESTARTS_LOST, MEASURE_RESTARTS_LOST, .topic = TOPIC_RESTART },
	{ MEASURE_CORNERS_LOST, MEASURE_CORNERS_LOST, TOPIC_RESTART, FACET_WHAT,
		1U << RESTART_CORNER },
	{ MEASURE_WILD_KICKS, MEASURE_HOLD_SLIPS, TOPIC_CHOICE, FACET_HOW, 1U << OPTION_STRIKE },
	{ MEASURE_SHOTS_TAKEN, MEASURE_SHOOTS_LONG, TOPIC_CHOICE, FACET_HOW, 1U << OPTION_SHOT },
	{ MEASURE_PASS_RISK, MEASURE_PASS_SURPLUS, TOPIC_KICK, FACET_WHAT,
		(1U << KICK_DRIBBLE) - 1 },
	{ MEASURE_TOUCHES_LOST, MEASURE_TOUCHES_LOST, TOPIC_KICK, FACET_WHAT, 3U << KICK_DRIBBLE },
};

static int costliest_first(const void *first, const void *second)
{
	const struct finding *a = first, *b = second;

	if (isnan(a->cost) != isnan(b->cost))
		return isnan(a->cost) ? 1 : -1;
	if (!isnan(a->cost) && a->cost != b->cost)
		return a->cost > b->cost ? -1 : 1;
	if (a->own_strength != b->own_strength)
		return a->own_strength > b->own_strength ? -1 : 1;
	if (!a->measure != !b->measure)
		return a->measure ? -1 : 1;
	return a->p != b->p ? (a->p < b->p ? -1 : 1) : strcmp(a->text, b->text);
}

/*
 * The clearest fault that the opponents lack is likely a bug, and quick to mend. It must not drown
 * under matters of style whose costs happen to be known, so it comes second.
 */
static void bring_bug_forward(struct findings *findings)
{
	struct finding *list = findings->list.items, *clearest = list;

	ARRAY_EACH (finding, &findings->list)
		clearest = finding->own_strength > clearest->own_strength ? finding : clearest;
	if (clearest <= list + 1)
		return;
	struct finding bug = *clearest;

	memmove(list + 2, list + 1, (size_t)(clearest - list - 1) * sizeof *list);
	list[1] = bug;
}

static void release(struct finding *finding)
{
	free(finding->text);
	sightings_free(&finding->moments);
}

static bool is_the_same(const struct finding *conduct, const struct finding *slips)
{
	for (int i = 0;
		!slips->measure && (conduct->players & slips->players) && i < COUNT_OF(SAME_THINGS);
		i++) {
		const struct term *term = slips->slips.terms[SAME_THINGS[i].facet];

		if (conduct->measure >= SAME_THINGS[i].first &&
			conduct->measure <= SAME_THINGS[i].last &&
			slips->slips.topic == SAME_THINGS[i].topic &&
			(!SAME_THINGS[i].values || (term->values & SAME_THINGS[i].values)))
			return true;
	}
	return false;
}

/*
 * A behaviour and the slips that it leads to are one finding. Where the measure only counts those
 * slips, they say it better, since they tell which ones.
 */
static bool join(struct findings *findings, int count, struct finding *conduct)
{
	for (struct finding *slips = findings->list.items; slips < findings->list.items + count;
		slips++) {
		if (!is_the_same(conduct, slips))
			continue;
		if (measures[conduct->measure].form == FORM_SHARE &&
			slips->slips.topic != TOPIC_HANDICAP &&
			measures[conduct->measure].better < 0 && !conduct->is_played) {
			release(conduct);
			return true;
		}
		char *text = memory_format("%s %.*s", conduct->text, slips->core, slips->text);

		free(conduct->text);
		conduct->text = text;
		conduct->slips = slips->slips;
		if (!conduct->is_played)
			conduct->cost = slips->cost;
		release(slips);
		*slips = *conduct;
		return true;
	}
	return false;
}

void findings_search(
	const struct scope *scope, const struct standards *standards, struct findings *findings)
{
	struct findings conduct = { 0 };

	*findings = (struct findings){ 0 };
	if (scope->games.count < LEAST_GAMES)
		return;
	slips_search(scope, standards, findings);
	conduct_search(scope, standards, &conduct);
	int of_slips = findings->list.count;

	ARRAY_EACH (finding, &conduct.list)
		if (!join(findings, of_slips, finding))
			ARRAY_PUSH(&findings->list, *finding);
	free(conduct.list.items);
	if (!findings->list.count)
		return;
	qsort(findings->list.items, (size_t)findings->list.count, sizeof(struct finding),
		costliest_first);
	bring_bug_forward(findings);
	while (findings->list.count > FINDINGS_MOST)
		release(&findings->list.items[--findings->list.count]);
}

void findings_free(struct findings *findings)
{
	ARRAY_EACH (finding, &findings->list)
		release(finding);
	free(findings->list.items);
}

const char *finding_sureness(const struct finding *finding)
{
	return finding->p < CERTAIN_P        ? "certain"
		: finding->p < VERY_LIKELY_P ? "very likely"
					     : "likely";
}

const char *findings_none(const struct scope *scope)
{
	_Static_assert(LEAST_GAMES == 3, "the sentence says so");
	return scope->games.count < LEAST_GAMES
		? "No findings: one needs at least three games."
		: "No findings: nothing goes wrong more often than chance explains. More games "
		  "show smaller faults.";
}

const char *finding_why_no_drill(const struct finding *finding)
{
	enum faculty faculty = finding->measure ? measures[finding->measure].faculty : FACULTIES;

	if (faculty == FACULTY_STAMINA || finding->measure == MEASURE_TIRED_POWER ||
		finding->slips.topic == TOPIC_HANDICAP)
		return "a drill starts every player fresh and without a card";
	if (finding->slips.topic == TOPIC_RESTART &&
		finding->slips.terms[FACET_WHAT]->values == 1U << RESTART_KEEPER_BALL)
		return "a drill cannot put the ball into the keeper's hands";
	if (faculty == FACULTY_LINE_UP)
		return "a drill gives every player the type that he had in the log";
	return faculty == FACULTY_TIMING ? "a drill waits for every command" : NULL;
}
