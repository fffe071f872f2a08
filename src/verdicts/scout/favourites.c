#include "verdicts/scout/favourites.h"

#include "verdicts/scout/habit.h"

static const double SURE_Z = 2, LEAN_P = 0.02;
/* A second key is no habit unless it has this share of the first one's moments. */
static const double SECOND_SHARE = 0.5;

/* Of the hundreds of possible runs, some recur a few times by luck. */
enum { LEAST_HITS = 6, LEAST_RUNS = 10 };
enum { LEAST_TIMES = 2, FOLDS = 31, NO_FOLD = -1 };

bool favourites_share_reaches(int hits, int of, double floor)
{
	return of > 0 && hits - of * floor >= SURE_Z * sqrt(of * floor * (1 - floor));
}

int favourites_lean(const struct scope *scope, const struct observation *seen)
{
	struct survey survey;

	survey_open_paired(scope->games.count, &survey);
	struct answer answer = survey_try(&survey, (struct question){ .is_share = true }, seen);

	survey_free(&survey);
	return answer.p > LEAN_P ? 0 : answer.difference > 0 ? 1 : -1;
}

/* Or 0 if there is none, or a player is in it twice. */
static int run_at(const struct play *play, int first, int length)
{
	unsigned seen = 1;
	int key = 0;

	for (int i = first + length - 1; i >= first; i--) {
		if (seen >> play->move[i] & 1)
			return 0;
		seen |= 1U << play->move[i];
		key = key * KEY_BASE + play->move[i];
	}
	return key;
}

/* Each once; returns how many. */
static int keys_of(
	const struct favourites *favourites, const struct play *play, int keys[MOVE_PLAYERS])
{
	int count = 0;

	for (int first = 0; favourites->run ? first + favourites->run <= MOVE_PLAYERS : first == 0;
		first++) {
		int key = favourites->run ? run_at(play, first, favourites->run)
					  : favourites->key_of(play);

		for (int i = 0; i < count; i++)
			key = keys[i] == key ? 0 : key;
		if (key)
			keys[count++] = key;
	}
	return count;
}

static bool has_favourite(const struct favourites *favourites, const struct play *play)
{
	int keys[MOVE_PLAYERS];

	for (int i = keys_of(favourites, play, keys); i-- > 0;)
		for (int j = 0; j < favourites->count; j++)
			if (favourites->keys[j] == keys[i])
				return true;
	return false;
}

static int fold_of(const struct sighting *moment)
{
	return moment->row % FOLDS;
}

/* Leaves out the games of one fold, unless that is NO_FOLD. */
static void take_commonest(struct favourites *favourites, const struct sightings *moments, int fold)
{
	int times[KEYS] = { 0 }, keys[MOVE_PLAYERS];

	ARRAY_EACH (moment, &moments->list)
		if (fold_of(moment) != fold)
			for (int i = keys_of(favourites, &moment->play, keys); i-- > 0;)
				times[keys[i]]++;
	for (favourites->count = 0; favourites->count < favourites->most; favourites->count++) {
		int best = 0;

		for (int key = 1; key < KEYS; key++)
			best = times[key] > times[best] ? key : best;
		if (times[best] < LEAST_TIMES ||
			(favourites->count && times[best] < SECOND_SHARE * favourites->times[0]))
			return;
		favourites->keys[favourites->count] = best;
		favourites->times[favourites->count] = times[best];
		times[best] = 0;
	}
}

/*
 * The commonest of many ways has had luck. So a moment counts here only if its way is the favourite
 * of the other games.
 */
static int foreseen(struct favourites favourites, const struct sightings *moments)
{
	bool is_done[FOLDS] = { 0 };
	int hits = 0;

	ARRAY_EACH (first, &moments->list) {
		int fold = fold_of(first);

		if (is_done[fold])
			continue;
		is_done[fold] = true;
		take_commonest(&favourites, moments, fold);
		ARRAY_EACH (moment, &moments->list)
			hits += fold_of(moment) == fold &&
				has_favourite(&favourites, &moment->play);
	}
	return hits;
}

/* So that it is shown from there. */
static void cut_move_at_run(const struct favourites *favourites, struct play *play)
{
	int first = 0;

	while (run_at(play, first, favourites->run) != favourites->keys[0])
		first++;
	for (int i = first + favourites->run; i < MOVE_PLAYERS; i++)
		play->move[i] = 0;
}

bool favourites_find(struct favourites *favourites, struct sightings *moments)
{
	struct sightings kept = { .caption = moments->caption, .shows_move = moments->shows_move };

	take_commonest(favourites, moments, NO_FOLD);
	ARRAY_EACH (moment, &moments->list)
		if (has_favourite(favourites, &moment->play))
			ARRAY_PUSH(&kept.list, *moment);
	favourites->hits = kept.list.count;
	favourites->of = moments->list.count;
	bool holds = favourites->hits >= (favourites->run ? LEAST_RUNS : LEAST_HITS) &&
		favourites_share_reaches(favourites->hits, favourites->of, favourites->floor) &&
		sightings_games(&kept) >= HABITS_LEAST_GAMES &&
		favourites_share_reaches(
			foreseen(*favourites, moments), favourites->of, favourites->floor);

	if (favourites->run)
		ARRAY_EACH (moment, &kept.list)
			cut_move_at_run(favourites, &moment->play);
	sightings_free(holds ? moments : &kept);
	if (holds)
		*moments = kept;
	return holds;
}

void favourites_write(const struct favourites *favourites, const char *joint, struct buffer *out)
{
	for (int i = 0; i < favourites->count; i++) {
		int key = favourites->keys[i];

		buffer_printf(out, "%s%s",
			i == 0                              ? ""
				: i < favourites->count - 1 ? ", "
							    : joint,
			key < KEY_BASE ? "No. " : "from ");
		if (key >= KEY_BASE * KEY_BASE)
			buffer_printf(out, "%d to ", key / KEY_BASE / KEY_BASE);
		if (key >= KEY_BASE)
			buffer_printf(out, "%d to ", key / KEY_BASE % KEY_BASE);
		buffer_printf(out, "%d", key % KEY_BASE);
		if (favourites->count > 1)
			buffer_printf(out, " (%d)", favourites->times[i]);
	}
}
