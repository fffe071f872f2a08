/*
 * Which game is played next, and by whom. Games have numbers from 1. A number fixes the opponent,
 * the end and the player types, and each build plays it before any goes on to the next, so a busy
 * hour harms all builds alike. Worker threads play the games and hand them to the caller's thread.
 */
#ifndef ONETWO_PLAY_ROTA_H
#define ONETWO_PLAY_ROTA_H

#include "play/build.h"

struct rota_plan {
	const struct build *builds;
	const char *const *opponents;
	int build_count, opponent_count;
	int games;         /* for each build, at most */
	int shard, shards; /* only every `shards`th number is played, from `shard` */
	int servers;
	uint64_t seed;       /* of the player types */
	const char *scratch; /* a folder for logs, on the disk of the builds' folders */
	struct bout_rules rules;
};

struct finished_game {
	int build, number;
	char *stem; /* of its logs */
	struct bout_report report;
};

struct rota;

int rota_opponent(int number, int opponents);

/* No build plays until rota_update wants it to. The plan must outlive the rota. */
struct rota *rota_start(const struct rota_plan *plan);

/* Call off the games in progress, and drop those that nobody has collected. */
void rota_end(struct rota *rota);

/* Say which builds are to play on. The games that they hold by now are not played again. */
void rota_update(struct rota *rota, const bool *is_wanted);

/*
 * The next game that has ended, or NULL if none does within that many milliseconds. A game that
 * was lost is played again. The caller calls rota_release.
 */
struct finished_game *rota_collect(struct rota *rota, int milliseconds);

/* Free it, with any logs that the caller has left. */
void rota_release(struct finished_game *game);

/* How many games are yet to be collected, if no build drops out. None starts after Ctrl-C. */
int rota_remaining(struct rota *rota);

#endif
