/* Moments from a scope's games that bear a statement out, and how each is captioned. */
#ifndef ONETWO_VERDICTS_SIGHTINGS_H
#define ONETWO_VERDICTS_SIGHTINGS_H

#include "base/buffer.h"
#include "evidence/scope.h"

struct sighting {
	int row; /* of its game, in the ledger */
	struct play play;
};

/* A zeroed one is empty. */
struct sightings {
	ARRAY(struct sighting) list;
	const char *caption;     /* for all of them; NULL words each by its topic */
	enum measure_id measure; /* that they are cases of; 0 if they are slips */
	bool shows_move;         /* a chance is shown from the first pass of its move */
};

/* A party's slips, sorted. */
struct sightings sightings_of(
	const struct scope *scope, const struct pattern *pattern, enum party party);

/* The costliest first. */
void sightings_sort(struct sightings *sightings);
void sightings_keep(struct sightings *sightings, bool (*is_wanted)(const struct play *play));
void sightings_free(struct sightings *sightings);

/* Keep those of games against one opponent. */
void sightings_keep_against(const struct scope *scope, int opponent, struct sightings *sightings);

/*
 * A player's case of a measure, a no or a yes. `weight` sorts it. Without a case, nothing is added.
 */
void sightings_add_case(const struct scope_game *game, int slot, bool is_high, double weight,
	struct sightings *sightings);

/* How many come in a whole game; NAN if the scope has none. */
double sightings_per_game(const struct scope *scope, const struct sightings *sightings);

int sightings_games(const struct sightings *sightings);

/* Append why the moment is shown. */
void sightings_caption(
	const struct sightings *sightings, const struct play *play, struct buffer *out);

#endif
