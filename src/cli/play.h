/* The parts of `onetwo play`, and what they share. */
#ifndef ONETWO_CLI_PLAY_H
#define ONETWO_CLI_PLAY_H

#include "cli/verdict.h"
#include "play/ranking.h"
#include "play/rota.h"

struct play_night {
	/* What the user asked for. */
	const char *output, *baseline, *baseline_team, *model;
	ARRAY(struct build) builds;
	ARRAY(const char *) opponents;
	struct arguments settings;
	bool adds, replaces, plays_on, no_plots;
	bool is_shard;
	struct rota_plan plan;
	struct verdict verdict;

	/* The folder. */
	char *scratch;
	int run_lock, turn_lock;

	/* How it stands. */
	struct placing *placings; /* by build */
	char *found_baseline_team;
};

/* cli/play_folder.c */

/* Lock the folder, refuse or let go of its games, and open each build's. */
bool play_folder_open(struct play_night *play, struct error *err);
void play_folder_close(struct play_night *play);

/* Shards share a folder. Each holds the turn while it changes or reads the builds' tables. */
void play_folder_take_turn(const struct play_night *play, bool takes);

/* cli/play_analysis.c */

/* Give each log of a build its rows. With `draws`, the report and plots are made too. */
bool play_analyse(
	const struct play_night *play, struct build *build, bool draws, struct error *err);

/* cli/play_games.c */

/* Play until no build is wanted or has a game left. False if it is interrupted or cannot go on. */
bool play_games(struct play_night *play, int *played, struct error *err);

/* cli/play_ranking.c */

/* Write builds.csv, and with `prints` show the ranking too. */
bool play_ranking_tell(const struct play_night *play, bool prints, struct error *err);

/* cli/play_standing.c */

/* Whether some build is held against a baseline. */
bool play_has_baseline(const struct play_night *play);

/* Refuses a baseline that cannot be read, or whose team is not clear once a build's is known. */
bool play_find_baseline_team(struct play_night *play, struct error *err);

/* Bring the placings and the verdict's two runs up to date, and say which builds should play on. */
void play_judge(struct play_night *play, bool *is_wanted);

/* Write builds.csv, print the ranking and the verdict, and return the exit status. */
int play_tell(struct play_night *play);

#endif
