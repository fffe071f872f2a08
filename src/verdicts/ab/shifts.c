#include "verdicts/ab/shifts.h"

#include "base/memory.h"
#include "game/players.h"

/* Once a measure has changed, a player had a part in it if he moved by so many standard errors. */
static const double MOVED = 3, REST_MOVED = 2;
/* The others moved too if their change is this share of the clear players' change. */
static const double REST_TOO = 0.3, REST_ALIKE = 0.6;

/* A game of the opponents' whole team, which is one sample, counts for this part of ours. */
static const double THEIR_TEAM = 0.5;

enum subject_size { OF_TEAM, OF_LINE, OF_PLAYER, SUBJECT_SIZES };
enum { FIRST_PLAYER = 1 + TEAM_LINES, SUBJECTS = FIRST_PLAYER + TEAM_PLAYERS, MOST_NAMED = 6 };

static int count_subjects(enum measure_id measure)
{
	return measure < PLAYER_MEASURES ? SUBJECTS : 1;
}

static uint32_t players_of(const struct shifts *shifts, int subject)
{
	if (subject >= FIRST_PLAYER)
		return 1U << (subject - FIRST_PLAYER);
	return subject
		? positions_line(&shifts->scopes[GROUP_B].positions, (enum team_line)(subject - 1))
		: WHOLE_TEAM;
}

static const struct observation *observe(
	const struct shifts *shifts, enum party party, enum measure_id measure, uint32_t players)
{
	for (int unit = 0; unit < shifts->survey.count; unit++)
		shifts->seen[unit] = measure >= PLAYER_MEASURES
			? shifts->totals[unit][measure - PLAYER_MEASURES]
			: readings_observe(shifts_unit(shifts, unit)->books[party]->readings,
				  measure, players);
	return shifts->seen;
}

struct answer shifts_try(
	const struct shifts *shifts, enum party party, enum measure_id measure, uint32_t players)
{
	return survey_try(&shifts->survey, readings_question(measure, 0),
		observe(shifts, party, measure, players));
}

static void open_survey(struct ab *ab, struct shifts *shifts)
{
	ARRAY(struct unit) units = { 0 };

	for (int group = 0; group < GROUPS; group++) {
		struct ledger *ledger = &ab->runs.ledgers[group];
		int *rows = MEMORY_NEW(int, ledger->games.count + 1), count = 0;
		const struct run_game *games = ab->runs.games.items +
			(group == GROUP_B ? ab->runs.ledgers[GROUP_A].games.count : 0);

		for (int row = 0; row < ledger->games.count; row++)
			if (!games[row].reason)
				rows[count++] = row;
		scope_open_rows(
			ledger, ab->runs.team_ids[group], rows, count, &shifts->scopes[group]);
		ARRAY_EACH (game, &shifts->scopes[group].games)
			ARRAY_PUSH(&units, (struct unit){ group, games[game->row].stratum });
		free(rows);
	}
	survey_open(units.items, units.count, &shifts->survey);
	shifts->seen = MEMORY_NEW(struct observation, units.count + 1);
	shifts->totals = memory_zeroed((size_t)units.count + 1, sizeof *shifts->totals);
	free(units.items);
}

static bool read_totals(struct ab *ab, struct shifts *shifts, struct error *err)
{
	struct rows rows = { 0 };
	bool fine = true;

	for (int unit = 0; fine && ab->runs.kind == RUNS_OF_GAMES && unit < shifts->survey.count;
		unit++) {
		const struct scope_game *game = shifts_unit(shifts, unit);

		fine = import_rows(&ab->runs.imports[shifts->survey.units[unit].group], "teams",
			game->row, &rows, err);
		int row = fine ? rows_find(&rows, "side", side_name(game->side)) : -1;

		for (enum measure_id id = PLAYER_MEASURES; row >= 0 && id < MEASURES; id++) {
			double value = measures[id].faculty == FACULTY_TOTALS
				? rows_number(&rows, row, measures[id].name)
				: NAN;

			if (isfinite(value * value))
				shifts->totals[unit][id - PLAYER_MEASURES] =
					(struct observation){ 1, value, value * value };
		}
	}
	rows_free(&rows);
	return fine;
}

static struct scatter scatter_of(
	const struct shifts *shifts, enum measure_id measure, uint32_t players)
{
	return survey_scatter(&shifts->survey, readings_question(measure, 0),
		observe(shifts, THEM, measure, players));
}

/*
 * The opponents vary from game to game much as we do. Their numbers tell no role, so each of our
 * players is taken to vary like their average one, and a line halfway between him and their team.
 */
static void read_their_scatter(
	const struct shifts *shifts, enum measure_id measure, struct scatter theirs[SUBJECT_SIZES])
{
	struct scatter team = scatter_of(shifts, measure, WHOLE_TEAM), players = { 0 };

	for (int slot = 0; slot < TEAM_PLAYERS; slot++) {
		struct scatter his = scatter_of(shifts, measure, 1U << slot);

		players.deviance += his.deviance;
		players.freedom += his.freedom;
	}
	double freedom = fmin(team.freedom, players.freedom);
	double player = players.deviance / fmax(1, players.freedom);
	double line = (player + team.deviance / fmax(1, team.freedom)) / 2;

	theirs[OF_TEAM] = (struct scatter){ THEIR_TEAM * team.deviance, THEIR_TEAM * team.freedom };
	theirs[OF_LINE] = (struct scatter){ line * freedom, freedom };
	theirs[OF_PLAYER] = (struct scatter){ player * freedom, freedom };
}

/*
 * A change may be spread over the measures of a faculty, or over players who move different ways.
 * So those are pooled too.
 */
static void ask(struct shifts *shifts, enum measure_id measure)
{
	struct scatter theirs[SUBJECT_SIZES] = { 0 };

	if (measure < PLAYER_MEASURES)
		read_their_scatter(shifts, measure, theirs);
	for (int subject = 0; subject < count_subjects(measure); subject++) {
		enum subject_size size = subject >= FIRST_PLAYER ? OF_PLAYER
			: subject                                ? OF_LINE
								 : OF_TEAM;
		struct question question = readings_question(measure, (int)size);

		if (!measures[measure].is_effect) {
			question.pools[0] = 1 + (int)measures[measure].faculty * SUBJECTS + subject;
			question.pools[1] =
				size == OF_PLAYER ? 1 + FACULTIES * SUBJECTS + (int)measure : 0;
		}
		survey_ask(&shifts->survey, question,
			observe(shifts, US, measure, players_of(shifts, subject)));
		survey_steady(&shifts->survey, theirs[size]);
	}
}

/* In the direction of `sign`; 0 if it is too slight to tell. */
static double errors_of(enum measure_id measure, const struct answer *answer, int sign)
{
	return sign * answer->difference >= measures[measure].least ? sign * answer->z : 0;
}

/* A share that falls from 4% to 0 has changed about as much as one from 16% to 4%. */
static double size_of(enum measure_id measure, const struct answer *answer)
{
	if (measures[measure].form != FORM_SHARE)
		return answer->difference;
	return asin(sqrt(clamp(answer->means[GROUP_B], 0, 1))) -
		asin(sqrt(clamp(answer->means[GROUP_A], 0, 1)));
}

static bool rest_moved_too(const struct shifts *shifts, enum measure_id measure, uint32_t moved,
	uint32_t all, int sign)
{
	struct answer theirs = shifts_try(shifts, US, measure, moved);
	struct answer rest = shifts_try(shifts, US, measure, all & ~moved);

	return size_of(measure, &rest) / size_of(measure, &theirs) >=
		(sign * rest.z >= REST_MOVED ? REST_TOO : REST_ALIKE);
}

/* The players who moved, widened to their line or to the team if the others there did too. */
static uint32_t who_moved(const struct shifts *shifts, enum measure_id measure,
	const struct answer *answers, int clearest, int sign)
{
	uint32_t moved = clearest ? players_of(shifts, clearest) : 0, shown = 0;

	for (int slot = 0; slot < TEAM_PLAYERS; slot++) {
		shown |= (uint32_t)!isnan(answers[FIRST_PLAYER + slot].difference) << slot;
		moved |=
			(uint32_t)(errors_of(measure, &answers[FIRST_PLAYER + slot], sign) >= MOVED)
			<< slot;
	}
	if (players_sole(shown) != NOBODY)
		return shown;
	if (!moved || __builtin_popcount(moved) > MOST_NAMED ||
		rest_moved_too(shifts, measure, moved, WHOLE_TEAM, sign))
		return WHOLE_TEAM;
	for (int subject = 1; subject < FIRST_PLAYER; subject++) {
		uint32_t line = players_of(shifts, subject);

		if (!(moved & ~line) && rest_moved_too(shifts, measure, moved, line, sign))
			return line;
	}
	return moved;
}

static void find_shift(struct shifts *shifts, enum measure_id measure, const struct answer *answers,
	int sign, double alpha)
{
	struct shift shift = { measure, WHOLE_TEAM, .p = 1 };
	int clearest = NOBODY;

	for (int subject = 0; subject < count_subjects(measure); subject++) {
		const struct answer *answer = &answers[subject];
		double errors = errors_of(measure, answer, sign);
		double p = errors >= MOVED ? fmin(answer->p, answer->pooled_p)
			: errors > 0       ? answer->p
					   : 1;

		shift.p = fmin(shift.p, p);
		if (p <= alpha &&
			(clearest == NOBODY ||
				errors > errors_of(measure, &answers[clearest], sign)))
			clearest = subject;
	}
	if (clearest == NOBODY)
		return;
	if (measure < PLAYER_MEASURES)
		shift.players = who_moved(shifts, measure, answers, clearest, sign);
	shift.answer = shifts_try(shifts, US, measure, shift.players);
	/* Spread over more players, a change may become too slight to be told of them. */
	if (!(sign * shift.answer.difference >= measures[measure].least / 2)) {
		shift.players = players_of(shifts, clearest);
		shift.answer = answers[clearest];
	}
	shift.strength = readings_strength(measure, &shift.answer);
	ARRAY_PUSH(&shifts->list, shift);
}

static int strongest_first(const void *first, const void *second)
{
	const struct shift *a = first, *b = second;

	if (a->strength != b->strength)
		return a->strength > b->strength ? -1 : 1;
	return a->measure != b->measure    ? (int)a->measure - (int)b->measure
		: a->answer.difference > 0 ? 1
					   : -1;
}

/* Crashes and results have gates of their own. */
static bool is_searched(enum measure_id measure)
{
	return measure != MEASURE_MISSING && measures[measure].faculty != FACULTY_RESULTS;
}

bool shifts_find(struct ab *ab, struct shifts *shifts, struct error *err)
{
	int firsts[MEASURES];

	*shifts = (struct shifts){ 0 };
	open_survey(ab, shifts);
	for (enum measure_id id = 0; id < MEASURES; id++)
		shifts->of_team[id].difference = NAN;
	if (!ledger_check(&ab->runs.ledgers[GROUP_A], err) ||
		!ledger_check(&ab->runs.ledgers[GROUP_B], err) || !read_totals(ab, shifts, err))
		return false;
	if (ab->runs.mixes_releases)
		return true;
	for (enum measure_id id = 0; id < MEASURES; id++) {
		firsts[id] = shifts->survey.answers.count;
		if (is_searched(id))
			ask(shifts, id);
	}
	survey_settle(&shifts->survey, ab->alpha, true);
	for (enum measure_id id = 0; id < MEASURES; id++)
		for (int sign = -1; is_searched(id) && sign <= 1; sign += 2) {
			shifts->of_team[id] = shifts->survey.answers.items[firsts[id]];
			find_shift(shifts, id, &shifts->survey.answers.items[firsts[id]], sign,
				ab->alpha);
		}
	if (shifts->list.count)
		qsort(shifts->list.items, (size_t)shifts->list.count, sizeof *shifts->list.items,
			strongest_first);
	return true;
}

void shifts_free(struct shifts *shifts)
{
	for (int group = 0; group < GROUPS; group++)
		scope_free(&shifts->scopes[group]);
	survey_free(&shifts->survey);
	free(shifts->seen);
	free(shifts->totals);
	free(shifts->list.items);
}
