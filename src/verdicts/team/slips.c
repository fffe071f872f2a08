/*
 * Every situation is tested: for the team against all opponents and against each, and for each
 * player against his mirror and his team-mates. Situations that are equally narrow are one level.
 */
#include "verdicts/team/slips.h"

#include <string.h>

#include "base/memory.h"
#include "verdicts/team/like_occasions.h"
#include "verdicts/team/sentences.h"
#include "verdicts/team/stake.h"

/* With many games the smallest difference is beyond chance, but not worth a morning. */
static const double LEAST_SHARE = 0.2;
/* Roles make for differences between players that no stratum takes out. */
static const double LEAST_PLAYERS_SHARE = 1.0 / 3;
static const double NEARLY_ALL = 0.8;

enum { LEAST_SLIPS = 6, ALL_PLAYERS = (2U << TEAM_PLAYERS) - 2, DEPTHS = FACETS };

struct search {
	const struct scope *scope;
	const struct standards *standards;
	struct survey survey;
	struct observation *seen;
	ARRAY(struct suspect) suspects; /* one for each question of the survey */
	ARRAY(struct suspect) needless;
};

/*
 * A team that is outplayed allows more of everything, so a way to concede must stand out among its
 * chances.
 */
struct observation slips_observe(const struct side_book *book, const struct pattern *pattern)
{
	struct pattern given = pattern_given(pattern);
	struct count all = tallies_count(&book->tallies, &given);
	double slips = tallies_count(&book->tallies, pattern).slips;

	if (topic_is_needless(pattern->topic))
		return (struct observation){ 1, slips, slips * slips };
	return (struct observation){ pattern->topic == TOPIC_ATTACK ? all.slips : all.tries, slips,
		slips };
}

static struct pattern standard_of(const struct scope *scope, const struct suspect *suspect)
{
	struct pattern pattern = suspect->pattern;

	if (suspect->standard == STANDARD_MIRROR) {
		pattern = pattern_mirrored(&pattern);
		pattern.players = 2U
			<< scope->positions.mirrors[__builtin_ctz(pattern.players) - 1];
	} else if (suspect->standard == STANDARD_MATES) {
		pattern.players = ALL_PLAYERS & ~pattern.players;
	}
	return pattern;
}

static void observe_game(const struct scope_game *game, const struct pattern *patterns,
	struct suspect *suspect, struct observation *seen)
{
	for (int party = 0; party < PARTIES; party++) {
		const struct side_book *book =
			game->books[suspect->standard == STANDARD_OPPONENTS ? party : US];
		struct pattern given = pattern_given(&patterns[party]);
		struct count own = tallies_count(&book->tallies, &patterns[party]);
		struct count all = tallies_count(&book->tallies, &given);

		count_add(&suspect->counts[party], own);
		count_add(&suspect->given[party], all);
		seen[party] =
			(struct observation){ given.topic == TOPIC_ATTACK ? all.slips : all.tries,
				.sum = own.slips };
	}
	if (suspect->standard == STANDARD_STRONG)
		seen[THEM].sum = suspect->strong_rate * seen[THEM].cases;
}

static int level_of(const struct suspect *suspect)
{
	int depth = 0;

	for (int facet = 0; facet < FACETS; facet++)
		depth += suspect->pattern.terms[facet] != NULL;
	_Static_assert(
		3 * DEPTHS <= SURVEY_LEVELS, "each kind of subject has a level for each depth");
	return depth +
		DEPTHS *
		(suspect->pattern.players                      ? 1
				: suspect->opponent != NO_TEAM ? 2
							       : 0);
}

static void ask(struct search *search, struct suspect suspect)
{
	const struct scope *scope = search->scope;
	const struct pattern patterns[PARTIES] = {
		[THEM] = standard_of(scope, &suspect), [US] = suspect.pattern
	};
	double harder = suspect.standard == STANDARD_STRONG
		? 1
		: like_occasions_ratio(scope, &patterns[US], &patterns[THEM],
			  suspect.standard == STANDARD_OPPONENTS ? THEM : US,
			  suspect.standard == STANDARD_MIRROR);

	for (int i = 0; i < scope->games.count; i++) {
		const struct scope_game *game = &scope->games.items[i];
		struct observation *seen = &search->seen[PARTIES * i];

		seen[THEM] = seen[US] = (struct observation){ 0 };
		if (suspect.opponent == NO_TEAM || game->books[THEM]->team == suspect.opponent)
			observe_game(game, patterns, &suspect, seen);
		/* The plain counts must show it, and so must those of like occasions. */
		seen[THEM].sum = fmin(seen[THEM].cases, seen[THEM].sum * fmax(1, harder));
	}
	survey_ask(&search->survey, (struct question){ true, .level = level_of(&suspect) },
		search->seen);
	ARRAY_PUSH(&search->suspects, suspect);
}

/* Whether so many slips, of such a cost, could make a finding. */
static bool could_matter(const struct scope *scope, const struct pattern *pattern)
{
	struct count count = scope_count(scope, pattern, US);

	if (topic_is_needless(pattern->topic))
		return count.slips >= LEAST_GAMES;
	return count.slips >= LEAST_SLIPS && count.cost >= LEAST_COST * scope->whole;
}

static void ask_strong(struct search *search, struct pattern pattern)
{
	enum measure_id measure = suspect_strong_measure(&pattern);
	const struct strong_range *range = &search->standards->ranges[measure][POSITION_TEAM];
	struct count count = scope_count(search->scope, &pattern, US);

	if (measure && range->teams &&
		count.slips > count.tries *
				(range->high +
					standards_margin(
						search->standards, measure, POSITION_TEAM)))
		ask(search,
			(struct suspect){
				pattern, STANDARD_STRONG, NO_TEAM, .strong_rate = range->high });
}

static void ask_about(struct search *search, struct pattern pattern)
{
	const struct scope *scope = search->scope;

	if (topic_is_needless(pattern.topic)) {
		ARRAY_PUSH(&search->needless,
			(struct suspect){ pattern, STANDARD_NEVER, NO_TEAM,
				.counts[US] = scope_count(scope, &pattern, US) });
		return;
	}
	ask(search, (struct suspect){ pattern, STANDARD_OPPONENTS, .opponent = NO_TEAM });
	ask_strong(search, pattern);
	for (int i = 0; scope->opponents.count > 1 && i < scope->opponents.count; i++)
		ask(search,
			(struct suspect){ pattern, STANDARD_OPPONENTS,
				.opponent = scope->opponents.items[i] });
	for (int slot = 0; !topic_is_defence(pattern.topic) && slot < TEAM_PLAYERS; slot++) {
		pattern.players = 2U << slot;
		if (!could_matter(scope, &pattern))
			continue;
		ask(search, (struct suspect){ pattern, STANDARD_MATES, .opponent = NO_TEAM });
		if (scope->positions.mirrors[slot] != NOBODY)
			ask(search,
				(struct suspect){ pattern, STANDARD_MIRROR, .opponent = NO_TEAM });
	}
}

/* Try every way to settle this facet and those after it. */
/* NOLINTNEXTLINE(misc-no-recursion): FACETS deep */
static void narrow(struct search *search, struct pattern pattern, int facet)
{
	if (!could_matter(search->scope, &pattern))
		return;
	if (facet == FACETS) {
		ask_about(search, pattern);
		return;
	}
	const struct facet_rule *rule = pattern_rule(pattern.topic, (enum facet)facet);

	if (!rule->is_required)
		narrow(search, pattern, facet + 1);
	for (const struct term *term = rule->terms; term && term->values && !term->is_listed_only;
		term++) {
		pattern.terms[facet] = term;
		narrow(search, pattern, facet + 1);
	}
}

/* Causes before effects: a chance against us may only be what came of a ball that we lost. */
static int clearest_first(const void *first, const void *second)
{
	const struct suspect *a = *(struct suspect *const *)first,
			     *b = *(struct suspect *const *)second;
	int order = topic_is_defence(a->pattern.topic) - topic_is_defence(b->pattern.topic);

	order = order ? order : (a->answer.p > b->answer.p) - (a->answer.p < b->answer.p);
	return order ? order : (a > b) - (a < b);
}

static bool is_cited(
	const struct findings *earlier, const struct scope *scope, const struct sighting *moment)
{
	const struct ledger_game *game = &scope->ledger->games.items[moment->row];

	ARRAY_EACH (slip, &game->sides[game->sides[SIDE_LEFT].team != scope->team].slips)
		if (slip->incident == moment->play.incident)
			ARRAY_EACH (finding, &earlier->list)
				if (pattern_covers(&finding->slips, slip->occasion))
					return true;
	return false;
}

static int games_against(const struct scope *scope, int opponent)
{
	int games = 0;

	ARRAY_EACH (game, &scope->games)
		games += opponent == NO_TEAM || game->books[THEM]->team == opponent;
	return games;
}

/*
 * Not if an earlier finding has its subject, or half of the slips that it holds against us. Of our
 * slips, `share` are those that the standard would not make.
 */
static void add_if_new(const struct scope *scope, const struct suspect *suspect, double share,
	struct findings *findings)
{
	struct finding finding = { .p = suspect->answer.p,
		.games = games_against(scope, suspect->opponent),
		.players = suspect->pattern.players ? suspect->pattern.players >> 1 : WHOLE_TEAM,
		.sign = 1,
		.slips = suspect->pattern };
	struct buffer text = { 0 };
	int cited = 0;

	ARRAY_EACH (earlier, &findings->list)
		if (pattern_meets(&earlier->slips, &suspect->pattern))
			return;
	finding.moments = sightings_of(scope, &suspect->pattern, US);
	if (suspect->opponent != NO_TEAM)
		sightings_keep_against(scope, suspect->opponent, &finding.moments);
	ARRAY_EACH (moment, &finding.moments.list)
		cited += is_cited(findings, scope, moment);
	finding.cost = suspect->pattern.topic == TOPIC_HANDICAP
		? NAN
		: share * stake_of(scope, &finding.moments);
	finding.games_seen = sightings_games(&finding.moments);
	/* A handicap has no cost to go by, so it must come in most games. */
	int least_games = suspect->pattern.topic == TOPIC_HANDICAP ? finding.games / 2 : 0;

	if (2 * cited >= finding.moments.list.count * share || finding.cost < LEAST_COST ||
		finding.games_seen < LEAST_GAMES || finding.games_seen < least_games) {
		sightings_free(&finding.moments);
		return;
	}
	finding.core = sentence_suspect(scope, suspect, &finding.moments, &text);
	finding.text = text.text;
	ARRAY_PUSH(&findings->list, finding);
}

/* Our slips beyond those that the standard would make. */
static double excess_of(const struct suspect *suspect)
{
	return suspect->counts[US].slips * suspect->answer.difference / suspect->answer.means[US];
}

static bool takes_in(const struct suspect *wide, const struct suspect *narrow)
{
	for (int facet = 0; facet < FACETS; facet++)
		if (wide->pattern.terms[facet] &&
			wide->pattern.terms[facet] != narrow->pattern.terms[facet])
			return false;
	return wide->pattern.topic == narrow->pattern.topic && wide->standard == narrow->standard &&
		wide->opponent == narrow->opponent &&
		wide->pattern.players == narrow->pattern.players;
}

/* The clearest part of a fault must not stand for the whole, unless it is nearly all of it. */
static const struct suspect *widened(
	const struct suspect *suspect, struct suspect *const *standing, int count)
{
	for (int i = 0; i < count; i++)
		if (takes_in(standing[i], suspect) &&
			excess_of(suspect) < NEARLY_ALL * excess_of(standing[i]))
			suspect = standing[i];
	return suspect;
}

/* If nearly all of a fault comes against one opponent, that says it better. */
static const struct suspect *narrowed(
	const struct suspect *suspect, struct suspect *const *standing, int count)
{
	for (int i = 0; suspect->opponent == NO_TEAM && i < count; i++) {
		const struct suspect *other = standing[i];

		if (other->opponent != NO_TEAM && other->standard == suspect->standard &&
			other->pattern.topic == suspect->pattern.topic &&
			memcmp(other->pattern.terms, suspect->pattern.terms,
				sizeof other->pattern.terms) == 0 &&
			excess_of(other) >= NEARLY_ALL * excess_of(suspect) &&
			other->given[US].tries <= NEARLY_ALL * suspect->given[US].tries)
			return other;
	}
	return suspect;
}

static bool stands(const struct suspect *suspect)
{
	const struct answer *answer = &suspect->answer;
	const struct count *counts = suspect->counts, *given = suspect->given;

	return answer->p <= FINDINGS_ALPHA &&
		answer->difference >=
		(suspect->pattern.players ? LEAST_PLAYERS_SHARE : LEAST_SHARE) *
			answer->means[US] &&
		(suspect->standard == STANDARD_STRONG ||
			(double)counts[US].slips * given[THEM].tries >
				(double)counts[THEM].slips * given[US].tries);
}

void slips_search(
	const struct scope *scope, const struct standards *standards, struct findings *findings)
{
	struct search search = { scope, standards,
		.seen = MEMORY_NEW(struct observation, PARTIES * scope->games.count) };
	ARRAY(struct suspect *) standing = { 0 };

	survey_open_paired(scope->games.count, &search.survey);
	for (enum topic topic = 0; topic < TOPICS; topic++)
		narrow(&search, (struct pattern){ .topic = topic }, 0);
	survey_settle(&search.survey, FINDINGS_ALPHA, false);
	ARRAY_EACH (suspect, &search.suspects) {
		suspect->answer = search.survey.answers.items[suspect - search.suspects.items];
		if (stands(suspect))
			ARRAY_PUSH(&standing, suspect);
	}
	if (standing.count)
		qsort(standing.items, (size_t)standing.count, sizeof(void *), clearest_first);
	/* What a search turns up has had luck, so it is taken down by one standard error. */
	ARRAY_EACH (found, &standing) {
		const struct suspect *suspect =
			narrowed(widened(*found, standing.items, standing.count), standing.items,
				standing.count);
		const struct answer *answer = &suspect->answer;

		add_if_new(scope, suspect, (answer->difference - answer->error) / answer->means[US],
			findings);
	}
	ARRAY_EACH (suspect, &search.needless)
		add_if_new(scope, suspect, 1, findings);
	survey_free(&search.survey);
	free(search.suspects.items);
	free(search.needless.items);
	free(search.seen);
	free(standing.items);
}
