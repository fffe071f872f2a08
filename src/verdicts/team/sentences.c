#include "verdicts/team/sentences.h"

#include "base/memory.h"
#include "game/zone.h"
#include "verdicts/wording.h"
#include "words/choice_words.h"
#include "words/print.h"

/* A suspect while it is put into words. */
struct telling {
	const struct scope *scope;
	const struct suspect *suspect;
	const struct sightings *moments;
	const char *we, *they;
	struct buffer *out;
};

static const char *words_of(const struct telling *telling, enum facet facet)
{
	const struct term *term = telling->suspect->pattern.terms[facet];

	return term && term->words ? term->words : "";
}

static void add_words(const char *words, struct buffer *out)
{
	if (*words)
		buffer_printf(out, "%s%s", out->size ? " " : "", words);
}

/* "9 of 10 long corners on our left (90%)". */
static void add_ours(
	const struct telling *telling, int part, int whole, const char *how, const char *what)
{
	struct buffer things = { 0 };

	add_words(how, &things);
	add_words(what, &things);
	add_words(words_of(telling, FACET_LANE), &things);
	add_words(words_of(telling, FACET_THIRD), &things);
	wording_count(part, whole, things.text, telling->out);
	free(things.text);
}

static void add_theirs(const struct telling *telling, const char *preposition)
{
	const struct suspect *suspect = telling->suspect;

	if (suspect->standard == STANDARD_STRONG) {
		buffer_puts(telling->out, ", against at most ");
		wording_percent(suspect->strong_rate, telling->out);
		buffer_printf(telling->out, " of %s for strong teams.",
			suspect_strong_measure(&suspect->pattern) == MEASURE_RESTARTS_LOST
				? "all set pieces"
				: "them");
		return;
	}
	buffer_printf(telling->out, "; %s %s ", telling->they, preposition);
	wording_count(suspect->counts[THEM].slips, suspect->given[THEM].tries, "", telling->out);
	buffer_puts(telling->out, ".");
}

static void say_loss(const struct telling *telling)
{
	const struct count *ours = &telling->suspect->counts[US];
	const struct count *theirs = &telling->suspect->counts[THEM];
	const char *how = words_of(telling, FACET_HOW);

	buffer_printf(telling->out, "%s lost the ball from ", telling->we);
	add_ours(telling, ours->slips, ours->tries, how, words_of(telling, FACET_WHAT));
	if (*how) {
		/* The others may hardly ever play it that way, which is then the point. */
		buffer_printf(telling->out, "; %s from %d of %d, and from ", telling->they,
			theirs->slips, theirs->tries);
		wording_count(telling->suspect->given[THEM].slips,
			telling->suspect->given[THEM].tries, "long or short", telling->out);
		buffer_puts(telling->out, ".");
	} else {
		add_theirs(telling, "from");
	}
}

static void say_shots(const struct telling *telling)
{
	const struct count *ours = &telling->suspect->counts[US];
	const struct count *theirs = &telling->suspect->counts[THEM];

	buffer_printf(telling->out, "%s scored with ", telling->we);
	add_ours(telling, ours->tries - ours->slips, ours->tries, "shots",
		words_of(telling, FACET_WHAT));
	buffer_printf(telling->out, "; %s with ", telling->they);
	wording_count(theirs->tries - theirs->slips, theirs->tries, "", telling->out);
	buffer_puts(telling->out, ".");
}

static void say_choice(const struct telling *telling)
{
	const struct suspect *suspect = telling->suspect;
	const char *better = suspect->pattern.terms[FACET_HOW]->cell;

	if (better)
		buffer_printf(telling->out, "%s passed up a clearly better %s ", telling->we,
			choice_words(better, 0).text);
	else
		buffer_printf(
			telling->out, "%s had the right idea but struck it badly ", telling->we);
	buffer_puts(telling->out, "in ");
	add_ours(telling, suspect->counts[US].slips, suspect->given[US].tries, "", "kicks");
	add_theirs(telling, "in");
}

static void say_offside(const struct telling *telling)
{
	const struct count *ours = &telling->suspect->counts[US];

	buffer_printf(telling->out, "%s got caught offside at ", telling->we);
	add_ours(telling, ours->slips, ours->tries, "", "passes in their half");
	add_theirs(telling, "at");
}

static void say_fouls(const struct telling *telling)
{
	const struct count *ours = &telling->suspect->counts[US];
	int cards = 0;

	buffer_printf(telling->out, "%s fouled in ", telling->we);
	add_ours(telling, ours->slips, ours->tries, "", "tackles");
	add_theirs(telling, "in");
	ARRAY_EACH (moment, &telling->moments->list)
		cards += moment->play.is_booked;
	if (cards)
		buffer_printf(telling->out, " The %d fouls drew %d card%s.", ours->slips, cards,
			plural(cards));
}

static void say_defence(const struct telling *telling)
{
	const struct count *ours = &telling->suspect->counts[US];

	buffer_puts(telling->out, "we allowed a shot from ");
	add_ours(telling, ours->slips, ours->tries, "", words_of(telling, FACET_WHAT));
	buffer_printf(telling->out, " and conceded %.0f", ours->cost);
	add_theirs(telling, "allowed one from");
}

static void say_attack(const struct telling *telling)
{
	const struct suspect *suspect = telling->suspect;

	buffer_puts(telling->out, words_of(telling, FACET_HOW));
	add_words(words_of(telling, FACET_LANE), telling->out);
	buffer_printf(telling->out,
		" made %.0f of the %.0f goals that we conceded, and a chance in ",
		suspect->counts[US].cost, suspect->given[US].cost);
	wording_count(suspect->counts[US].slips, suspect->given[US].tries, "of their possessions",
		telling->out);
	add_theirs(telling, "allowed us that in");
}

static void say_needless(const struct telling *telling)
{
	const struct suspect *suspect = telling->suspect;
	int theirs = scope_count(telling->scope, &suspect->pattern, THEM).slips;

	if (suspect->pattern.topic == TOPIC_OFFENCE)
		buffer_printf(
			telling->out, "we were whistled for %s", words_of(telling, FACET_WHAT));
	else
		buffer_printf(telling->out, "our players %s", words_of(telling, FACET_WHAT));
	buffer_printf(telling->out, " %d times", suspect->counts[US].slips);
	if (suspect->pattern.topic == TOPIC_HANDICAP)
		buffer_printf(telling->out, " with %d cycles or more to play", EARLY_CYCLES);
	buffer_printf(telling->out, " (the opponents %d).", theirs);
}

/* The value, below FACET_VALUES, that most of the moments have. */
static int commonest(
	const struct telling *telling, int (*value_of)(const struct play *play), int *times)
{
	int counts[FACET_VALUES] = { 0 }, best = 0;

	ARRAY_EACH (moment, &telling->moments->list)
		counts[value_of(&moment->play)]++;
	for (int value = 1; value < FACET_VALUES; value++)
		best = counts[value] > counts[best] ? value : best;
	*times = counts[best];
	return best;
}

static int did_of(const struct play *play)
{
	return play->did;
}

static int mate_of(const struct play *play)
{
	return play->mate == play->unum ? 0 : play->mate;
}

static int zone_of(const struct play *play)
{
	return play->occasion.facets[FACET_THIRD] * ZONE_LANES + play->occasion.facets[FACET_LANE];
}

static int way_of(const struct play *play)
{
	return play->occasion.facets[FACET_HOW];
}

static int is_gamble(const struct play *play)
{
	return play->is_gamble;
}

static char *so_many_were(
	const struct telling *telling, int times, const char *verb, const char *words)
{
	return times == telling->moments->list.count
		? memory_format("all were %s%s", verb, words)
		: memory_format("%d were %s%s", times, verb, words);
}

/* What half of the moments or more have in common, beyond the pattern. */
static void add_details(const struct telling *telling)
{
	const struct pattern *pattern = &telling->suspect->pattern;
	int half = (telling->moments->list.count + 1) / 2, count = 0, times, value;
	char *details[4];

	value = commonest(telling, way_of, &times);
	if (pattern->topic == TOPIC_RESTART && !pattern->terms[FACET_HOW])
		details[count++] = so_many_were(telling, times, "played ",
			pattern_term(TOPIC_RESTART, FACET_HOW, value)->words);
	value = commonest(telling, zone_of, &times);
	if (pattern_rule(pattern->topic, FACET_THIRD)->terms && !pattern->terms[FACET_THIRD] &&
		times >= half)
		details[count++] = so_many_were(telling, times, "", wording_zone(value));
	if (commonest(telling, is_gamble, &times))
		details[count++] = memory_format("%d were likelier to fail than to arrive", times);
	value = commonest(telling, mate_of, &times);
	if (pattern->topic == TOPIC_CHOICE && value && times >= half)
		details[count++] = memory_format("in %d the man to find was No. %d", times, value);
	value = commonest(telling, did_of, &times);
	if (pattern->topic == TOPIC_CHOICE && times >= half) {
		const struct term *own = pattern_term(TOPIC_CHOICE, FACET_HOW, value);

		details[count++] = memory_format("in %d the choice was a%s %s", times,
			own == pattern->terms[FACET_HOW] ? "nother" : "",
			choice_words(own->cell, 0).text);
	}
	/* By their number: the sentence before may have ended on the others' count. */
	if (count)
		buffer_printf(telling->out, " Of the %d, ", telling->moments->list.count);
	for (int i = 0; i < count; i++) {
		buffer_printf(telling->out, "%s%s%s", wording_joint(i, count), details[i],
			i == count - 1 ? "." : "");
		free(details[i]);
	}
}

/* The commonest things that our defenders did wrong, and who did them. */
static void name_lapses(const struct telling *telling)
{
	enum { MOST_LAPSES = 2, LEAST_PART = 5 /* one in so many of the chances */ };
	double counts[LAPSES][TEAM_PLAYERS + 1] = { 0 };
	int times[LAPSES] = { 0 }, all = telling->moments->list.count;

	ARRAY_EACH (moment, &telling->moments->list) {
		counts[moment->play.lapse][moment->play.culprit]++;
		times[moment->play.lapse]++;
	}
	for (int told = 0; told < MOST_LAPSES; told++) {
		int best = LAPSE_NONE + 1;

		for (int lapse = best; lapse < LAPSES; lapse++)
			best = times[lapse] > times[best] ? lapse : best;
		if (LEAST_PART * times[best] < all)
			return;
		buffer_printf(telling->out, " In %d of the %d, one of our players %s.", times[best],
			all, wording_lapse(best));
		wording_most_often(counts[best], telling->out);
		times[best] = 0;
	}
}

/* Where to start looking. */
static void name_players(const struct telling *telling)
{
	double counts[TEAM_PLAYERS + 1] = { 0 };

	ARRAY_EACH (moment, &telling->moments->list)
		counts[moment->play.occasion.unum]++;
	wording_most_often(counts, telling->out);
}

int sentence_suspect(const struct scope *scope, const struct suspect *suspect,
	const struct sightings *moments, struct buffer *out)
{
	static void (*const SAY[TOPICS])(const struct telling *) = {
		[TOPIC_RESTART] = say_loss,
		[TOPIC_KICK] = say_loss,
		[TOPIC_SHOT] = say_shots,
		[TOPIC_CHOICE] = say_choice,
		[TOPIC_OFFSIDE] = say_offside,
		[TOPIC_FOUL] = say_fouls,
		[TOPIC_DEFEND] = say_defence,
		[TOPIC_ATTACK] = say_attack,
		[TOPIC_OFFENCE] = say_needless,
		[TOPIC_HANDICAP] = say_needless,
	};
	int unum = suspect->pattern.players ? __builtin_ctz(suspect->pattern.players) : 0;
	char player[16], mirror[32];
	size_t start = out->size;

	snprintf(player, sizeof player, "No. %d", unum);
	snprintf(mirror, sizeof mirror, "his mirror, No. %d,",
		unum ? scope->positions.mirrors[unum - 1] + 1 : 0);
	struct telling telling = { scope, suspect, moments, unum ? player : "we",
		suspect->standard == STANDARD_MIRROR          ? mirror
			: suspect->standard == STANDARD_MATES ? "his team-mates"
			: suspect->opponent != NO_TEAM        ? "they"
							      : "the opponents",
		out };

	if (suspect->opponent != NO_TEAM)
		buffer_printf(out, "Against %s, ", scope_team_name(scope, suspect->opponent));
	SAY[suspect->pattern.topic](&telling);
	wording_capitalise(out->text + start);
	int core = (int)(out->size - start);

	add_details(&telling);
	if (suspect->pattern.topic == TOPIC_ATTACK)
		name_lapses(&telling);
	else if (!unum)
		name_players(&telling);
	return core;
}
