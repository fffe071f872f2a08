#include "verdicts/team/likeness.h"

#include "base/memory.h"
#include "verdicts/team/finding.h"
#include "verdicts/wording.h"

enum { MOST_OF_TEAM = 7, MOST_OF_POSITION = 3 };
/* What the whole team does is told of a position only if it is this many times as large there. */
static const double STANDS_OUT = 2;
static const double LEAST_PART = 0.03; /* of the team's cases of a measure */

struct table_of_answers {
	struct answer of[POSITIONS][PLAYER_MEASURES];
	bool is_told[POSITIONS][FACULTIES];
};

/* A winger who now and then finds himself in the back line says nothing of how it is kept. */
static bool is_seldom_his_task(const struct scope *scope, int position, enum measure_id measure)
{
	return scope_observe(scope, US, measure, scope->positions.players[position]).cases <
		LEAST_PART * scope_observe(scope, US, measure, WHOLE_TEAM).cases;
}

static void ask_all(const struct scope *const *scopes, struct table_of_answers *table)
{
	int count = scopes[GROUP_A]->games.count + scopes[GROUP_B]->games.count;
	struct unit *units = MEMORY_NEW(struct unit, count + 1);
	struct observation *seen = MEMORY_NEW(struct observation, count + 1);
	struct survey survey;

	for (int i = scopes[GROUP_A]->games.count; i < count; i++)
		units[i].group = GROUP_B;
	survey_open(units, count, &survey);
	for (int question = 0; question < POSITIONS * PLAYER_MEASURES; question++) {
		int position = question / PLAYER_MEASURES, unit = 0;
		enum measure_id measure = (enum measure_id)(question % PLAYER_MEASURES);

		for (int group = 0; group < GROUPS; group++) {
			uint32_t players = is_seldom_his_task(scopes[group], position, measure)
				? 0
				: scopes[group]->positions.players[position];

			ARRAY_EACH (game, &scopes[group]->games)
				seen[unit++] = readings_observe(
					game->books[US]->readings, measure, players);
		}
		survey_ask(&survey, readings_question(measure, position != POSITION_TEAM), seen);
	}
	survey_settle(&survey, FINDINGS_ALPHA, false);
	for (int question = 0; question < POSITIONS * PLAYER_MEASURES; question++)
		table->of[question / PLAYER_MEASURES][question % PLAYER_MEASURES] =
			survey.answers.items[question];
	survey_free(&survey);
	free(units);
	free(seen);
}

/* 0 unless it is worth telling, and is not yet told. */
static double strength_of(
	const struct table_of_answers *table, int position, enum measure_id measure)
{
	const struct answer *answer = &table->of[position][measure];
	const struct answer *team = &table->of[POSITION_TEAM][measure];
	enum faculty faculty = measures[measure].faculty;
	bool is_keepers = faculty == FACULTY_KEEPING;

	if (answer->p > FINDINGS_ALPHA || table->is_told[position][faculty] ||
		measures[measure].is_effect || (position == POSITION_TEAM && is_keepers))
		return 0;
	if (position != POSITION_TEAM && !is_keepers && team->p <= FINDINGS_ALPHA &&
		answer->difference / team->difference > 0 &&
		answer->difference / team->difference < STANDS_OUT &&
		table->is_told[POSITION_TEAM][faculty])
		return 0;
	return readings_strength(measure, answer);
}

/* 0 if there is none. */
static enum measure_id largest(const struct table_of_answers *table, int position)
{
	enum measure_id best = 0;

	for (enum measure_id id = MEASURE_MISSING + 1; id < PLAYER_MEASURES; id++)
		if (strength_of(table, position, id) >
			(best ? strength_of(table, position, best) : 0))
			best = id;
	return best;
}

static void tell_position(struct table_of_answers *table, int position, struct unlikenesses *found)
{
	enum measure_id id;

	for (int told = 0; told < (position == POSITION_TEAM ? MOST_OF_TEAM : MOST_OF_POSITION) &&
		(id = largest(table, position));
		told++) {
		const struct measure *measure = &measures[id];
		const struct answer *answer = &table->of[position][id];
		struct buffer text = { 0 };

		buffer_printf(&text, "%s (", wording_deed(measure, answer->difference));
		if (measure->form == FORM_PLACE) {
			buffer_puts(&text, "by ");
			wording_value(measure, fabs(answer->difference), true, &text);
		} else {
			buffer_printf(&text, "%s: ", measure->what);
			wording_value(measure, answer->means[GROUP_B], true, &text);
			buffer_puts(&text, " against our ");
			wording_value(measure, answer->means[GROUP_A], true, &text);
		}
		buffer_puts(&text, ")");
		table->is_told[position][measure->faculty] = true;
		ARRAY_PUSH(&found->list, (struct unlikeness){ (enum position)position, text.text });
	}
}

struct unlikenesses likeness_compare(const struct scope *ours, const struct scope *theirs)
{
	struct table_of_answers *table = MEMORY_NEW(struct table_of_answers, 1);
	struct unlikenesses found = { 0 };
	double strengths[POSITIONS] = { 0 };

	ask_all((const struct scope *[GROUPS]){ ours, theirs }, table);
	tell_position(table, POSITION_TEAM, &found);
	for (int position = POSITION_KEEPER; position < POSITIONS; position++)
		if (largest(table, position))
			strengths[position] =
				strength_of(table, position, largest(table, position));
	for (;;) {
		int next = POSITION_TEAM;

		for (int position = POSITION_KEEPER; position < POSITIONS; position++)
			next = strengths[position] > strengths[next] ? position : next;
		if (next == POSITION_TEAM)
			break;
		tell_position(table, next, &found);
		strengths[next] = 0;
	}
	free(table);
	return found;
}

void likeness_free(struct unlikenesses *found)
{
	ARRAY_EACH (item, &found->list)
		free(item->sentence);
	free(found->list.items);
}
