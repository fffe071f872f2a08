/* One step of a fit: it reads all the games, and learns some parts of the model from nothing. */
#ifndef ONETWO_FIT_STAGE_H
#define ONETWO_FIT_STAGE_H

#include "fit/plan_file.h"
#include "model/fitted.h"

/* Two teams, and how many of the games are between them. */
struct matchup {
	struct team teams[SIDES];
	int games;
};

struct stage_input {
	/* Final in the parts of earlier stages; 0 in its own and in later ones. */
	const struct fitted *fitted;
	/* What its parts become if it has too little to learn from. */
	const struct fitted *fallback;
	int games; /* to share a limit on examples out among */
	ARRAY(struct matchup) pairings;
	ARRAY(struct plan_file) trials;
};

/* Its evidence is `size` bytes, zeroed at first. */
struct fit_stage {
	const char *parts[4]; /* up to a NULL */
	size_t size;
	/* On any thread, into evidence of this game alone. */
	void (*gather)(const struct stage_input *input, const struct replay *replay, void *game);
	/* In the games' order. `game` is then released. */
	void (*pool)(void *game, void *all);
	/* False, with what it lacks, if there are too few examples. */
	bool (*learn)(const struct stage_input *input, const void *all, struct fitted *fitted,
		struct error *lack);
	void (*release)(void *evidence);
	/* Whether `learn` starts from the fallback's weights. NULL if it never does. */
	bool (*only_adjusts)(const void *all);
};

/* For `learn`: whether `count` of `what` will do. */
static inline bool stage_has_enough(int count, int fewest, const char *what, struct error *lack)
{
	return count >= fewest || error_set(lack, "%d %s, %d needed", count, what, fewest);
}

/* Count a game, before any stage runs. */
void stage_count_game(const struct match *match, struct stage_input *input);

/* One game's share of a limit on examples. */
static inline int stage_share(const struct stage_input *input, int most)
{
	return most / input->games + 1;
}

/*
 * The same if each pair of teams has an equal share, so that one pair's games cannot drown the
 * rest.
 */
int stage_even_share(const struct stage_input *input, const struct replay *replay, int most);

/* All stages, up to a NULL. Each may rest on those before it. */
extern const struct fit_stage *const STAGES[];

#endif
