#include "verdicts/team/conduct.h"

#include "game/players.h"
#include "verdicts/team/shortfalls.h"
#include "verdicts/wording.h"

/* A cause is at least this clear beside its effect. */
static const double CLEAR_ENOUGH = 0.5;

/* NAN unless playing such a change has surely gained. */
static double cost_of(const struct shortfall *shortfall)
{
	return worth_is_gain(shortfall->worth) ? shortfall->worth.goals : NAN;
}

static bool is_own(const struct shortfall *shortfall)
{
	return shortfall->own_strength > 0;
}

static double strength_of(const struct shortfall *shortfall)
{
	return readings_strength(shortfall->measure, &shortfall->answer);
}

/*
 * Of the ways to put one thing, the team's own comes before a shared one, and a command before its
 * effect.
 */
static int most_telling_first(const void *first, const void *second)
{
	const struct shortfall *a = first, *b = second;
	int order = is_own(b) - is_own(a);

	order = order ? order : isnan(cost_of(a)) - isnan(cost_of(b));
	order = order ? order : measures[a->measure].is_effect - measures[b->measure].is_effect;
	order = order ? order
		      : (strength_of(a) < strength_of(b)) - (strength_of(a) > strength_of(b));
	order = order ? order : (int)a->measure - (int)b->measure;
	order = order ? order : (int)a->position - (int)b->position;
	return order                       ? order
		: a->players != b->players ? (a->players < b->players ? -1 : 1)
					   : (int)b->standard - (int)a->standard;
}

static bool tells_the_same(const struct shortfall *a, const struct shortfall *b)
{
	return measures[a->measure].faculty == measures[b->measure].faculty &&
		(a->players & b->players);
}

/* A fault that the opponents share is not explained by one that they lack. */
static bool is_explained(const struct shortfalls *all, const struct shortfall *effect)
{
	ARRAY_EACH (cause, &all->list)
		if (is_own(cause) == is_own(effect) && !measures[cause->measure].is_effect &&
			(is_own(cause) || !isnan(cost_of(cause))) &&
			!(cost_of(effect) > fmax(0, cost_of(cause)) && !is_own(effect)) &&
			!(effect->players & ~cause->players) &&
			faculty_leads_to(measures[cause->measure].faculty,
				measures[effect->measure].faculty) &&
			strength_of(cause) >= CLEAR_ENOUGH * strength_of(effect))
			return true;
	return false;
}

/* "ran slower (top speed: 62% against 96% to 99%)" */
static void say_deed(
	const struct standards *standards, const struct shortfall *shortfall, struct buffer *out)
{
	const struct measure *measure = &measures[shortfall->measure];
	const struct strong_range *range =
		&standards->ranges[shortfall->measure][shortfall->position];
	const struct answer *answer = &shortfall->answer;

	buffer_printf(out, "%s (", wording_deed(measure, answer->difference));
	if (measure->form == FORM_PLACE) {
		buffer_puts(out, "by ");
		wording_value(measure, fabs(answer->difference), true, out);
	} else {
		buffer_printf(out, "%s: ", measure->what);
		wording_value(measure, answer->means[US], true, out);
		buffer_puts(out, " against ");
		if (shortfall->standard == STANDARD_STRONG)
			wording_range(measure, range->low, range->high, out);
		else
			wording_value(measure, answer->means[THEM], true, out);
	}
	buffer_puts(out, ")");
}

static void say_core(const struct scope *scope, const struct standards *standards,
	const struct shortfall *shortfall, struct buffer *out)
{
	if (shortfall->standard == STANDARD_MIRROR)
		buffer_printf(out, "Compared with No. %d on the other wing, ",
			scope->positions.mirrors[players_sole(shortfall->players)] + 1);
	else
		buffer_printf(out, "Compared with %s, ",
			shortfall->standard == STANDARD_STRONG ? "strong teams" : "the opponents");
	wording_players(&scope->positions, shortfall->players, out);
	buffer_puts(out, " ");
	say_deed(standards, shortfall, out);
	buffer_puts(out, ".");
}

static void say_details(const struct shortfalls *all, const struct standards *standards,
	const struct shortfall *head, struct buffer *out)
{
	if (head->standard == STANDARD_STRONG && !isnan(head->peers) &&
		measures[head->measure].form != FORM_PLACE) {
		buffer_puts(out, " The opponents had ");
		wording_value(&measures[head->measure], head->peers, true, out);
		buffer_puts(out, ".");
	}
	ARRAY_EACH (other, &all->list)
		if (tells_the_same(head, other) && other->measure != head->measure &&
			other->players == head->players && other->standard == head->standard) {
			buffer_puts(out,
				head->players == WHOLE_TEAM                     ? " It also "
					: players_sole(head->players) == NOBODY ? " They also "
										: " He also ");
			say_deed(standards, other, out);
			buffer_puts(out, ".");
			return;
		}
}

/* From each game, the player in whom it shows most. */
static struct sightings moments_of(const struct scope *scope, const struct shortfall *shortfall)
{
	struct sightings moments = { .measure = shortfall->measure };
	bool is_high = shortfall->answer.difference > 0;

	ARRAY_EACH (game, &scope->games) {
		int worst = NOBODY;
		double most = 0;

		EACH_PLAYER (slot, game->books[US]->readings ? shortfall->players : 0) {
			const struct reading *his =
				&game->books[US]->readings->of[slot][shortfall->measure];
			double excess = (his->value - shortfall->answer.means[THEM]) /
				shortfall->answer.difference * sqrtf(his->cases);

			if (his->shown[is_high].frame && excess > most) {
				most = excess;
				worst = slot;
			}
		}
		if (worst != NOBODY)
			sightings_add_case(game, worst, is_high, most, &moments);
	}
	sightings_sort(&moments);
	return moments;
}

static struct finding finding_of(const struct scope *scope, const struct standards *standards,
	const struct shortfalls *all, const struct shortfall *head)
{
	struct finding finding = { .cost = cost_of(head),
		.is_played = !isnan(cost_of(head)),
		.p = head->answer.p,
		.games = head->answer.games[US],
		.games_seen = head->games_seen,
		.measure = head->measure,
		.players = head->players,
		.sign = head->answer.difference > 0 ? 1 : -1,
		.slips.topic = TOPICS,
		.moments = moments_of(scope, head) };
	struct buffer text = { 0 };

	say_core(scope, standards, head, &text);
	finding.core = (int)text.size;
	say_details(all, standards, head, &text);
	finding.text = text.text;
	finding.own_strength = head->own_strength;
	return finding;
}

/* Most of the way to the standard has been played, and it lost goals. */
static bool is_known_useless(const struct shortfall *shortfall)
{
	return !is_own(shortfall) && shortfall->worth.covered >= 0.5 &&
		shortfall->worth.goals + shortfall->worth.error < LEAST_COST;
}

void conduct_search(
	const struct scope *scope, const struct standards *standards, struct findings *findings)
{
	struct shortfalls all = shortfalls_find(scope, standards);
	ARRAY(const struct shortfall *) heads = { 0 };

	if (all.list.count)
		qsort(all.list.items, (size_t)all.list.count, sizeof *all.list.items,
			most_telling_first);
	ARRAY_EACH (shortfall, &all.list) {
		bool is_new = !is_known_useless(shortfall);

		ARRAY_EACH (head, &heads)
			is_new = is_new &&
				measures[(*head)->measure].faculty !=
					measures[shortfall->measure].faculty;
		if (!is_new)
			continue;
		ARRAY_PUSH(&heads, shortfall);
		if (!is_explained(&all, shortfall))
			ARRAY_PUSH(&findings->list, finding_of(scope, standards, &all, shortfall));
	}
	free(heads.items);
	free(all.list.items);
}
