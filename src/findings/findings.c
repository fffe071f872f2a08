/*
 * Every situation is tested, against all opponents and against each. The error that a whole search
 * may make is shared out among them in advance (weighted Bonferroni), more to the simple ones.
 */
#include "findings/findings.h"

#include <string.h>

#include "math/contrast.h"
#include "math/exact.h"
#include "math/student.h"

/* A bound on the false findings to expect of one search. Exact tests stay far below it. */
static const double ERROR_BUDGET = 0.2;
/* The part of a share that goes to leaving a facet open; its terms divide the rest. */
static const double OPEN_SHARE = 2.0 / 3;
static const double LIKE_FOR_LIKE_P = 0.01, STEADY_P = 0.025;
static const double SHARPER_SHARE = 0.75, SHARPER_P = 0.001;
static const double LEAST_STAKE = 0.01; /* goals per game */
enum { LEAST_SLIPS = 6 };

struct search {
	const struct scope *whole;
	const struct scope *part; /* the whole, or its games against one opponent */
	ARRAY(struct finding) candidates;
};

/* Our occasions for each of theirs. */
static double occasion_ratio(const struct finding *finding)
{
	return (double)finding->given[US].tries / finding->given[THEM].tries;
}

static int slips_in(const struct side_book *book, const struct pattern *pattern)
{
	int count = 0;

	ARRAY_EACH (slip, &book->slips)
		count += pattern_covers(pattern, slip->occasion);
	return count;
}

/*
 * How many times more than by chance our share of the slips varies from game to game (Pearson's
 * dispersion). Infinite if ours come from too few games.
 */
static double dispersion(const struct scope *scope, const struct finding *finding)
{
	double ours = finding->counts[US].slips, all = ours + finding->counts[THEM].slips;
	double share = ours / all, squares = 0;
	int games = 0, our_games = 0;

	ARRAY_EACH (game, &scope->games) {
		int own = slips_in(game->books[US], &finding->pattern);
		int both = own + slips_in(game->books[THEM], &finding->pattern);

		if (!both)
			continue;
		games++;
		our_games += own > 0;
		squares += (own - both * share) * (own - both * share) / both;
	}
	if (our_games < FINDINGS_LEAST_GAMES)
		return INFINITY;
	return ours == all ? 1 : fmax(1, squares / (share * (1 - share)) / (games - 1));
}

/* Whether we slip more game after game, by a paired t-test, and not just in one or two routs. */
static bool is_steady(const struct scope *scope, const struct finding *finding)
{
	double weight = fmin(1, occasion_ratio(finding));
	struct sample excess = { 0 };

	ARRAY_EACH (game, &scope->games)
		sample_add(&excess,
			slips_in(game->books[US], &finding->pattern) -
				weight * slips_in(game->books[THEM], &finding->pattern));
	double error = sqrt(excess.squares / (excess.count - 1) / excess.count);

	return excess.mean > error * student_critical(STEADY_P, excess.count - 1);
}

/*
 * Either test may carry it: more slips than the opponents in the same games, or more per occasion.
 * The second must at least agree, or a team would be blamed for having more of the ball.
 */
static bool is_beyond_chance(const struct scope *scope, double share, struct finding *finding)
{
	int ours = finding->counts[US].slips, theirs = finding->counts[THEM].slips;
	double by_rate =
		exact_rate_test(ours, finding->given[US].tries, theirs, finding->given[THEM].tries);
	double evidence = fmax(by_rate, exact_sign_test(ours, theirs));
	double bar = -log(ERROR_BUDGET * share / 2);

	if (evidence < bar || by_rate < -log(LIKE_FOR_LIKE_P))
		return false;
	finding->margin = evidence / dispersion(scope, finding) - bar;
	return finding->margin >= 0 && is_steady(scope, finding);
}

static void try_pattern(struct search *search, const struct pattern *pattern, double share)
{
	const struct scope *part = search->part;
	struct pattern given = pattern_given(pattern);
	struct finding finding = { .pattern = *pattern,
		.opponent = part == search->whole ? NO_TEAM : part->opponent,
		.games = part->games.count };

	for (enum party party = US; party < PARTIES; party++) {
		finding.counts[party] = scope_count(part, pattern, party);
		if (finding.counts[US].slips < LEAST_SLIPS)
			return;
		finding.given[party] = scope_count(part, &given, party);
	}
	if (!finding.given[THEM].tries)
		return;
	double at_their_rate = finding.counts[THEM].cost * occasion_ratio(&finding);

	finding.stake = (finding.counts[US].cost - at_their_rate) / search->whole->games.count;
	if (finding.stake >= LEAST_STAKE && is_beyond_chance(part, share, &finding))
		ARRAY_PUSH(&search->candidates, finding);
}

/* Try every way to settle this facet and those after it. */
/* NOLINTNEXTLINE(misc-no-recursion): FACETS deep */
static void narrow(struct search *search, struct pattern pattern, int facet, double share)
{
	if (facet == FACETS) {
		try_pattern(search, &pattern, share);
		return;
	}
	const struct facet_rule *rule = pattern_rule(pattern.topic, (enum facet)facet);
	double open = !rule->terms ? 1 : rule->is_required ? 0 : OPEN_SHARE;
	int terms = 0;

	if (open > 0)
		narrow(search, pattern, facet + 1, share * open);
	while (rule->terms && rule->terms[terms].values && !rule->terms[terms].is_listed_only)
		terms++;
	for (int i = 0; i < terms; i++) {
		pattern.terms[facet] = &rule->terms[i];
		narrow(search, pattern, facet + 1, share * (1 - open) / terms);
	}
}

static void search_part(struct search *search, const struct scope *part, double share)
{
	search->part = part;
	for (enum topic topic = 0; part->games.count >= FINDINGS_LEAST_GAMES && topic < TOPICS;
		topic++)
		narrow(search, (struct pattern){ .topic = topic }, 0, share / TOPICS);
}

static void gather(struct search *search)
{
	const struct scope *whole = search->whole;
	int opponents = whole->opponents.count;

	search_part(search, whole, opponents > 1 ? OPEN_SHARE : 1);
	for (int i = 0; opponents > 1 && i < opponents; i++) {
		struct scope part;

		scope_open(whole->ledger, whole->team, whole->opponents.items[i], &part);
		search_part(search, &part, (1 - OPEN_SHARE) / opponents);
		scope_free(&part);
	}
	search->part = NULL;
}

static bool terms_meet(const struct term *a, const struct term *b)
{
	return !a || !b || (a->values & b->values);
}

/* One thing, though perhaps in another place or against another opponent. */
static bool is_same_subject(const struct pattern *a, const struct pattern *b)
{
	return a->topic == b->topic && terms_meet(a->terms[FACET_WHAT], b->terms[FACET_WHAT]) &&
		terms_meet(a->terms[FACET_HOW], b->terms[FACET_HOW]);
}

static bool cites(const struct finding *finding, const struct sighting *moment)
{
	const struct scope_game *game = moment->game;

	if (finding->opponent != NO_TEAM && game->books[THEM]->team != finding->opponent)
		return false;
	ARRAY_EACH (slip, &game->books[US]->slips)
		if (slip->incident == moment->slip->incident &&
			pattern_covers(&finding->pattern, slip->occasion))
			return true;
	return false;
}

/*
 * Not if the `earlier` findings have its subject, or half of its slips beyond the opponents' rate.
 * A new one gets its moments.
 */
static bool is_new(const struct scope *scope, const struct finding *earlier, int count,
	struct finding *finding)
{
	int cited = 0;

	for (int i = 0; i < count; i++)
		if (is_same_subject(&earlier[i].pattern, &finding->pattern))
			return false;
	struct sightings moments = scope_slips(scope, &finding->pattern, US, finding->opponent);

	ARRAY_EACH (moment, &moments.list) {
		int i = 0;

		while (i < count && !cites(&earlier[i], moment))
			i++;
		cited += i < count;
	}
	if (2 * cited >=
		moments.list.count - finding->counts[THEM].slips * occasion_ratio(finding)) {
		free(moments.list.items);
		return false;
	}
	finding->moments = moments;
	return true;
}

static bool lies_within(const struct pattern *inner, const struct pattern *outer)
{
	for (int facet = 0; facet < FACETS; facet++)
		if (outer->terms[facet] &&
			(!inner->terms[facet] ||
				(inner->terms[facet]->values & ~outer->terms[facet]->values)))
			return false;
	return inner->topic == outer->topic;
}

/*
 * A narrower candidate says it better if it has most of the slips but not of the occasions, and our
 * rate there is clearly above that in the rest. The clearest such takes the finding's place.
 */
static void sharpen(struct finding *finding, const struct finding *end)
{
	const struct count *wide = &finding->counts[US];
	const struct finding *sharpest = finding;
	double best = -log(SHARPER_P);

	for (const struct finding *other = finding + 1; other < end; other++) {
		const struct count *part = &other->counts[US];

		if (other->opponent != finding->opponent ||
			!lies_within(&other->pattern, &finding->pattern) ||
			part->slips < SHARPER_SHARE * wide->slips ||
			part->tries > SHARPER_SHARE * wide->tries)
			continue;
		double evidence = exact_rate_test(part->slips, part->tries,
			wide->slips - part->slips, wide->tries - part->tries);

		if (evidence > best) {
			best = evidence;
			sharpest = other;
		}
	}
	*finding = *sharpest;
}

/* Move the best of those from `first` on to that place. Of equals, the one searched first wins. */
static void bring_forward(struct finding *first, const struct finding *end, bool by_stake)
{
	struct finding *best = first;

	for (struct finding *other = first; other < end; other++)
		if (by_stake ? other->stake > best->stake : other->margin > best->margin)
			best = other;
	struct finding moved = *best;

	memmove(first + 1, first, (size_t)(best - first) * sizeof *first);
	*first = moved;
}

/* Of the ways to put one thing, the best attested stands for it; then the stakes rank them. */
void findings_search(const struct scope *scope, struct findings *findings)
{
	struct search search = { .whole = scope };
	int taken = 0;

	gather(&search);
	struct finding *all = search.candidates.items;

	for (int i = 0; i < search.candidates.count; i++) {
		bring_forward(&all[i], all + search.candidates.count, false);
		sharpen(&all[i], all + search.candidates.count);
		if (is_new(scope, all, taken, &all[i]))
			all[taken++] = all[i];
	}
	findings->count = 0;
	for (int i = 0; i < taken; i++) {
		bring_forward(&all[i], all + taken, true);
		if (i < FINDINGS_MOST)
			findings->list[findings->count++] = all[i];
		else
			free(all[i].moments.list.items);
	}
	free(all);
}

void findings_free(struct findings *findings)
{
	for (int i = 0; i < findings->count; i++)
		free(findings->list[i].moments.list.items);
}
