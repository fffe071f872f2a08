#include "verdicts/team/shortfalls.h"

#include "base/memory.h"
#include "game/players.h"

/* A smaller gap to an opponent or a mirror is no fault, and may come of his role. */
static const double PEER_GAP = 1.5;         /* least sizes */
static const double MIRROR_PLACE_GAP = 4.5; /* metres */
/*
 * Where no side is known to be better, a difference may be mere style, and must be so many times as
 * large.
 */
static const double STYLE_MARGIN = 3;
/* A team hardly does a thing if everyone else does it so many times as often. */
static const double HARDLY = 4;
/* In standard errors: a single difference, once a search has given cause to look at it. */
static const double CLEAR = 3;

enum { OF_TEAM, OF_POSITION, OF_PLAYER, SUBJECTS };

struct search {
	const struct scope *scope;
	const struct standards *standards;
	struct positions *theirs; /* for each game */
	struct survey survey;
	struct observation *seen;
	struct shortfalls asked; /* one for each question of the survey */
};

static struct observation observe_peers(
	const struct search *search, int game, const struct shortfall *of)
{
	return readings_observe(search->scope->games.items[game].books[THEM]->readings, of->measure,
		search->theirs[game].players[of->position]);
}

static const struct strong_range *range_of(const struct search *search, const struct shortfall *of)
{
	return &search->standards->ranges[of->measure][of->position];
}

/* `edge` is that of the strong teams' range. */
static const struct observation *observe(
	const struct search *search, struct shortfall shortfall, double edge)
{
	for (int i = 0; i < search->scope->games.count; i++) {
		const struct readings *readings = search->scope->games.items[i].books[US]->readings;
		struct observation *seen = &search->seen[PARTIES * i];
		struct observation ours = seen[US] =
			readings_observe(readings, shortfall.measure, shortfall.players);

		if (shortfall.standard == STANDARD_OPPONENTS)
			seen[THEM] = observe_peers(search, i, &shortfall);
		else if (shortfall.standard == STANDARD_MIRROR)
			seen[THEM] = readings_observe(readings, shortfall.measure,
				1U << search->scope->positions
						.mirrors[players_sole(shortfall.players)]);
		else /* as if strong teams had had the same cases, and they had varied as much */
			seen[THEM] = (struct observation){ ours.cases, ours.cases * edge,
				ours.squares + ours.cases * edge * edge -
					ours.sum * ours.sum / fmax(1, ours.cases) };
	}
	return search->seen;
}

static void ask(
	struct search *search, struct shortfall shortfall, int subject, double least, double edge)
{
	struct question question =
		readings_question(shortfall.measure, SUBJECTS * (int)shortfall.standard + subject);

	question.least = least;
	if (shortfall.standard == STANDARD_OPPONENTS && !measures[shortfall.measure].is_effect)
		question.pools[0] = 1 + (int)measures[shortfall.measure].faculty * POSITIONS +
			(int)shortfall.position;
	survey_ask(&search->survey, question, observe(search, shortfall, edge));
	ARRAY_PUSH(&search->asked.list, shortfall);
}

/* What it should gain, in a game as long as theirs, if these players' mean moved so far. */
static struct worth worth_of(
	const struct search *search, const struct shortfall *shortfall, double move)
{
	struct observation theirs =
		scope_observe(search->scope, US, shortfall->measure, shortfall->players);
	struct observation team = scope_observe(search->scope, US, shortfall->measure, WHOLE_TEAM);
	struct worth worth = standards_worth(search->standards, shortfall->measure,
		observation_mean(team), (team.sum + move * theirs.cases) / team.cases);
	double length = search->scope->cycles > 0
		? search->scope->cycles / search->scope->whole / PRICED_CYCLES
		: 1;

	return (struct worth){ length * worth.goals, length * worth.error, worth.covered };
}

static void ask_strong(struct search *search, struct shortfall shortfall, int subject)
{
	const struct measure *measure = &measures[shortfall.measure];
	const struct strong_range *range = range_of(search, &shortfall);
	double mean = observation_mean(
		scope_observe(search->scope, US, shortfall.measure, shortfall.players));
	double edge = clamp(mean, range->low, range->high), move = edge - mean;
	/* Where players stand, and how much room they have, depends on how many they are. */
	bool needs_full_teams =
		measure->faculty >= FACULTY_PLACE && measure->faculty <= FACULTY_MARKING;
	bool is_free = measure->faculty == FACULTY_TALK && move < 0; /* more talk costs nothing */

	if (!range->teams || !(fabs(move) > measure->least) || measure->better * move < 0 ||
		(!measure->better && subject != OF_TEAM) ||
		(needs_full_teams && search->scope->is_short_handed) || is_free)
		return;
	bool is_style = !measure->better && !worth_is_gain(worth_of(search, &shortfall, move));

	shortfall.standard = STANDARD_STRONG;
	if (fabs(move) > (is_style ? STYLE_MARGIN : 1) *
			standards_margin(search->standards, shortfall.measure, shortfall.position))
		ask(search, shortfall, subject, measure->least, edge);
}

/* Whether the team hardly does something that every strong team does. */
static bool is_neglected(const struct search *search, const struct shortfall *shortfall)
{
	const struct strong_range *range = range_of(search, shortfall);

	return measures[shortfall->measure].form == FORM_SHARE &&
		shortfall->position == POSITION_TEAM && range->teams &&
		HARDLY *
			observation_mean(
				scope_observe(search->scope, US, shortfall->measure, WHOLE_TEAM)) <
		range->low;
}

static void ask_about(struct search *search, enum measure_id id)
{
	const struct positions *positions = &search->scope->positions;
	const struct measure *measure = &measures[id];
	bool is_directed = measure->better;
	bool is_place = id == MEASURE_DEPTH || id == MEASURE_WIDTH_DEFENCE;

	for (enum position position = 0; position < POSITIONS; position++) {
		struct shortfall shortfall = { id, positions->players[position], position,
			.standard = STANDARD_OPPONENTS };
		int subject = position == POSITION_TEAM ? OF_TEAM : OF_POSITION;

		if (!shortfall.players ||
			(position == POSITION_TEAM && measure->faculty == FACULTY_KEEPING))
			continue;
		ask_strong(search, shortfall, subject);
		if (is_directed || is_neglected(search, &shortfall))
			ask(search, shortfall, subject, PEER_GAP * measure->least, 0);
	}
	for (int slot = 0; slot < TEAM_PLAYERS; slot++) {
		enum position position = positions_find(positions, slot);
		struct shortfall shortfall = { id, 1U << slot, position,
			.standard = STANDARD_MIRROR };

		if (position != POSITION_TEAM && positions->players[position] != shortfall.players)
			ask_strong(search, shortfall, OF_PLAYER);
		if (positions->mirrors[slot] != NOBODY && (is_directed || is_place))
			ask(search, shortfall, OF_PLAYER,
				is_place ? MIRROR_PLACE_GAP : PEER_GAP * measure->least, 0);
	}
}

/* To do worse than a peer is no fault while it is as good as some strong team does. */
static bool is_fault(const struct search *search, const struct shortfall *shortfall)
{
	const struct strong_range *range = range_of(search, shortfall);
	const struct answer *answer = &shortfall->answer;
	int direction = measures[shortfall->measure].better;

	if (answer->p > FINDINGS_ALPHA || answer->games[US] < LEAST_GAMES)
		return false;
	if (shortfall->standard == STANDARD_STRONG)
		return true;
	if (!direction && shortfall->standard == STANDARD_OPPONENTS)
		return HARDLY * answer->means[US] < answer->means[THEM];
	if (!direction) /* of two mirrors who stand unlike, the deeper or narrower is named */
		return answer->difference < 0;
	return direction * answer->difference < 0 &&
		(!range->teams ||
			direction *
					(answer->means[US] -
						(direction > 0 ? range->low : range->high)) <
				-measures[shortfall->measure].least);
}

static double own_strength_of(const struct search *search, const struct shortfall *shortfall)
{
	struct shortfall beside_peers = *shortfall;

	beside_peers.standard = STANDARD_OPPONENTS;
	struct answer answer = survey_try(&search->survey, readings_question(shortfall->measure, 0),
		observe(search, beside_peers, 0));

	return answer.difference / shortfall->answer.difference >= 0.5 && fabs(answer.z) >= CLEAR
		? readings_strength(shortfall->measure, &answer)
		: 0;
}

static void describe(const struct search *search, struct shortfall *shortfall)
{
	const struct scope *scope = search->scope;
	double gap = shortfall->answer.difference, standard = shortfall->answer.means[THEM];
	struct observation peers = { 0 };

	for (int i = 0; i < scope->games.count; i++) {
		struct observation own = readings_observe(scope->games.items[i].books[US]->readings,
			shortfall->measure, shortfall->players);

		observation_add(&peers, observe_peers(search, i, shortfall));
		shortfall->games_seen += (observation_mean(own) - standard) / gap > 0;
	}
	shortfall->peers = observation_mean(peers);
	shortfall->own_strength = own_strength_of(search, shortfall);
	shortfall->worth = worth_of(search, shortfall, -gap);
}

struct shortfalls shortfalls_find(const struct scope *scope, const struct standards *standards)
{
	int games = scope->games.count;
	struct search search = { scope, standards, MEMORY_NEW(struct positions, games),
		.seen = MEMORY_NEW(struct observation, PARTIES * games) };
	struct shortfalls found = { 0 };

	for (int i = 0; i < games; i++)
		search.theirs[i] =
			readings_positions(&scope->games.items[i].books[THEM]->readings, 1);
	survey_open_paired(games, &search.survey);
	/* The first measure tells of crashes, which are no way of playing. */
	for (enum measure_id id = MEASURE_MISSING + 1; id < PLAYER_MEASURES; id++)
		if (!measures[id].has_side)
			ask_about(&search, id);
	survey_settle(&search.survey, FINDINGS_ALPHA, false);
	ARRAY_EACH (shortfall, &search.asked.list) {
		shortfall->answer =
			search.survey.answers.items[shortfall - search.asked.list.items];
		if (fabs(shortfall->answer.z) >= CLEAR)
			shortfall->answer.p = fmin(shortfall->answer.p, shortfall->answer.pooled_p);
		if (!is_fault(&search, shortfall))
			continue;
		describe(&search, shortfall);
		ARRAY_PUSH(&found.list, *shortfall);
	}
	survey_free(&search.survey);
	free(search.asked.list.items);
	free(search.theirs);
	free(search.seen);
	return found;
}
