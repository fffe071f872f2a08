/* How a side has defended so far in a match. It is never told a team's name or a shirt number. */
#ifndef ONETWO_RATING_DOSSIER_H
#define ONETWO_RATING_DOSSIER_H

#include "game/squad.h"

enum { DOSSIER_COLUMNS = 9, DOSSIER_ROWS = 6 };

/* A match is sampled every so many frames. Every side starts as a typical one, seen this often. */
enum { DOSSIER_SAMPLE_FRAMES = 4, DOSSIER_PRIOR_SAMPLES = 30 };

/* Read from where the outfield players usually stand: four at the back, then one, two and three. */
enum usual_role {
	USUAL_NO_ROLE, /* the keeper, and anyone who has not been seen */
	USUAL_CENTRE_BACK,
	USUAL_FULL_BACK,
	USUAL_ANCHOR,
	USUAL_MIDFIELDER,
	USUAL_WINGER,
	USUAL_STRIKER,
	USUAL_ROLES
};

/* Weighted sums of where the players stood, less the shift that any team makes with the ball. */
struct stations {
	float x[SQUAD_SLOTS], y[SQUAD_SLOTS], weight[SQUAD_SLOTS];
};

/* Of one side, in the view of its opponents. It starts from zero. */
struct dossier {
	struct stations anywhere, by_ball[DOSSIER_COLUMNS][DOSSIER_ROWS];
	int samples;
	float marking[SQUAD_SLOTS]; /* each player's mean of dossier_marking */
	int roles[SQUAD_SLOTS];     /* enum usual_role */
};

/* Metres from each defender to the nearest attacker, less what is usual. */
LANE_INLINE void dossier_marking(
	const struct squad *defenders, const struct squad *attackers, float *restrict marking)
{
	const float loosest = 10, usual = 6.3F;
	struct squad marks;

	squad_to_nearest(defenders, attackers, &marks);
	EACH_SLOT(slot)
	marking[slot] = lane_min(lane_length(marks.x[slot], marks.y[slot]), loosest) - usual;
}

/* Take in one frame of open play. */
void dossier_observe(const struct frame *frame, enum side defending, struct dossier *dossier);

/* From one scene: each player is taken to stand where he usually does. `keeper` is a slot. */
void dossier_guess(
	const struct squad *defenders, int keeper, struct vec ball, struct dossier *dossier);

/* Where the players usually stand with the ball at a point; and how well that is known, 0 to 1. */
float dossier_stations(const struct dossier *dossier, struct vec ball, struct squad *stations);

#endif
