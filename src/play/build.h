/*
 * One build and its result folder. The logs in the folder are the record of what has been played:
 * a game exists once its log has its name there, and the name ends in the game's number.
 */
#ifndef ONETWO_PLAY_BUILD_H
#define ONETWO_PLAY_BUILD_H

#include "base/span.h"
#include "play/bout.h"

struct build_game {
	char *match;
	int number;
	bool is_in_tables;
	bool was_analysed;    /* in this run; a copy of another game still gets no row */
	bool has_broken_down; /* the build hung, crashed or did not come */
	bool is_fair;         /* it was played to the end between two whole teams */
	char opponent[TEAM_NAME_BYTES];
	int goals, goals_against;
	double adjusted; /* goal difference, with the luck taken out */
};

struct build {
	char *name;
	const char *command;
	char *title; /* for messages */
	char *folder, *logs;
	char *own; /* where the setup and the identity are kept */
	/* Its identity, learned from its first game. */
	char team[TEAM_NAME_BYTES];
	struct program program;
	ARRAY(struct build_game) games; /* in order of match */
};

void build_init(const char *parent, struct span name, const char *command, struct build *build);
void build_free(struct build *build);

/* Whether a folder has logs of `play`, or tables. */
bool build_folder_holds_games(const char *folder);

/*
 * Empty the folder of games. The tables go at once, so that nothing takes them for tonight's. The
 * logs are put aside until build_admit has a new one.
 */
bool build_let_go(const struct build *build, struct error *err);

/* Where logs that were put aside still lie, or NULL. The caller frees it. */
char *build_replaced_logs(const struct build *build);

/*
 * Read the folder's games. `setup` says how games are played, in a line for each fact. A folder
 * that was made for another setup or program is refused, unless it has no games and `may_prepare`.
 */
bool build_open(const char *setup, bool may_prepare, struct build *build, struct error *err);

/* Read the identity, the list of logs and the tables again. */
bool build_refresh(struct build *build, struct error *err);

/* Take in the logs of a game, unless another team or program has played it. */
bool build_admit(struct build *build, const char *stem, int number,
	const struct bout_report *report, struct error *err);

/* The path of a game's log. The caller frees it. */
char *build_log(const struct build *build, const struct build_game *game);

#endif
