/* How a side has defended so far in a match. It is never told a team's name or a shirt number. */
#ifndef ONETWO_RATING_DOSSIER_H
#define ONETWO_RATING_DOSSIER_H

#include "game/squad.h"

enum { DOSSIER_COLUMNS = 9, DOSSIER_ROWS = 6 };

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

/*
 * Of one side, in the view of its opponents. It starts from zero. Pressing and marking are less a
 * typical team's.
 */
struct dossier {
	struct stations anywhere, by_ball[DOSSIER_COLUMNS][DOSSIER_ROWS];
	int samples;
	float pressing;     /* the mean velocity towards the ball of whoever is nearest to it */
	float team_marking; /* the mean of the next over the outfield players */
	float marking[SQUAD_SLOTS]; /* each player's mean metres from the nearest attacker */
	int roles[SQUAD_SLOTS];     /* enum usual_role */
};

/* Take in one frame of open play. */
void dossier_observe(const struct frame *frame, enum side defending, struct dossier *dossier);

/* Where the players usually stand with the ball at a point; and how well that is known, 0 to 1. */
float dossier_stations(const struct dossier *dossier, struct vec ball, struct squad *stations);

#endif
