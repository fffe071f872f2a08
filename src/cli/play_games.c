/* The games of `onetwo play`: take each in as it ends, until the answer is there. */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "base/memory.h"
#include "cli/play.h"
#include "server/interrupt.h"

enum { REDRAW_MILLISECONDS = 500 };
enum { MOST_LOST_ON_END = 3 };

struct night {
	struct play_night *play;
	struct rota *rota;
	bool *is_wanted; /* by build */
	int played, lost_on_end;
	time_t start, last_end;
};

static void show_progress(const struct night *night, int remaining)
{
	const struct play_night *play = night->play;
	char words[64] = " games";

	if (night->played) {
		/* Until every server has ended a game, those that have stand for all. */
		int played =
			night->played > play->plan.servers ? night->played : play->plan.servers;
		double seconds = difftime(night->last_end, night->start) / played * remaining -
			difftime(time(NULL), night->last_end);
		int minutes = (int)fmax(1, ceil(seconds / 60));
		const char *bound =
			play_has_baseline(play) && !play->plays_on ? "at most" : "about";

		if (minutes < 60)
			snprintf(words, sizeof words, " games, %s %d min left", bound, minutes);
		else
			snprintf(words, sizeof words, " games, %s %d h %d min left", bound,
				minutes / 60, minutes % 60);
	}
	message_progress_with(night->played, night->played + remaining, words);
}

static void say_result(const struct build *build, const struct finished_game *finished)
{
	if (finished->report.end == BOUT_SPOILED) {
		message_say("%s, game %d: %s", build->name, finished->number,
			finished->report.cause.text);
		return;
	}
	ARRAY_EACH (game, &build->games)
		if (game->number == finished->number && game->is_in_tables)
			message_say("%s, game %d: %d-%d against %s%s", build->name, game->number,
				game->goals, game->goals_against, game->opponent,
				game->has_broken_down   ? ", and players of the build dropped out"
					: game->is_fair ? ""
							: ", whose players dropped out");
}

static bool wants_any(const struct night *night)
{
	for (int i = 0; i < night->play->builds.count; i++)
		if (night->is_wanted[i])
			return true;
	return false;
}

static bool judge(struct night *night, struct error *err)
{
	ARRAY_EACH (build, &night->play->builds)
		if (!play_analyse(night->play, build, false, err))
			return false;
	if (!play_find_baseline_team(night->play, err))
		return false;
	play_judge(night->play, night->is_wanted);
	return true;
}

/* Other shards have added games meanwhile. */
static bool catch_up(struct night *night, struct error *err)
{
	ARRAY_EACH (build, &night->play->builds)
		if (!build_refresh(build, err))
			return false;
	return judge(night, err);
}

static bool take_in(struct night *night, const struct finished_game *game, struct error *err)
{
	struct build *build = &night->play->builds.items[game->build];

	if (game->report.end == BOUT_IMPOSSIBLE)
		return error_set(err, "%s", game->report.cause.text);
	if (game->report.end == BOUT_LOST) {
		message_say("%s, game %d is lost: %s", build->name, game->number,
			game->report.cause.text);
		return ++night->lost_on_end < MOST_LOST_ON_END ||
			error_set(err, "giving up, since three games on end were lost");
	}
	if (game->report.end == BOUT_CALLED_OFF)
		return true;
	night->lost_on_end = 0;
	night->played++;
	night->last_end = time(NULL);
	return build_admit(build, game->stem, game->number, &game->report, err);
}

/*
 * All that have ended by now are analysed together, so that many servers do not outrun one judge.
 */
static bool take_in_all(struct night *night, struct finished_game *first, struct error *err)
{
	ARRAY(struct finished_game *) games = { 0 };
	bool fine = true;

	for (struct finished_game *game = first; game; game = rota_collect(night->rota, 0)) {
		struct error cause;

		ARRAY_PUSH(&games, game);
		if (!take_in(night, game, &cause) && fine) {
			*err = cause;
			fine = false;
		}
	}
	struct error cause;

	if (!judge(night, &cause) && fine) {
		*err = cause;
		fine = false;
	}
	ARRAY_EACH (game, &games) {
		if (bout_has_logs((*game)->report.end))
			say_result(&night->play->builds.items[(*game)->build], *game);
		rota_release(*game);
	}
	free(games.items);
	return fine;
}

static bool play_until_done(struct night *night, struct error *err)
{
	struct play_night *play = night->play;

	for (;;) {
		rota_update(night->rota, night->is_wanted);
		int remaining = wants_any(night) ? rota_remaining(night->rota) : 0;
		struct finished_game *game = NULL;

		if (!remaining)
			return !wants_any(night) || interrupt_check(err);
		while (!game && remaining) {
			show_progress(night, remaining);
			game = rota_collect(night->rota, REDRAW_MILLISECONDS);
			remaining = rota_remaining(night->rota);
		}
		if (!game)
			continue;
		play_folder_take_turn(play, true);
		bool fine = !play->is_shard || catch_up(night, err);

		/* A game that comes after the verdict would only unsettle it. */
		if (fine && wants_any(night))
			fine = take_in_all(night, game, err);
		else
			rota_release(game);
		play_folder_take_turn(play, false);
		if (!fine)
			return false;
	}
}

bool play_games(struct play_night *play, int *played, struct error *err)
{
	struct night night = { play, .is_wanted = MEMORY_NEW(bool, play->builds.count),
		.start = time(NULL) };

	interrupt_catch();
	play_folder_take_turn(play, true);
	bool fine = play->is_shard ? catch_up(&night, err) : judge(&night, err);

	play_folder_take_turn(play, false);
	if (fine) {
		night.rota = rota_start(&play->plan);
		fine = play_until_done(&night, err);
		rota_end(night.rota);
		message_progress(0, 0);
	}
	*played = night.played;
	free(night.is_wanted);
	return fine;
}
