#include "rating/dossier.h"

#include "game/players.h"

enum { LOOK_AHEAD = 5 /* steps; a team shifts to where the ball is going */ };

enum { ROLE_SAMPLES = 8 }; /* between two readings of the roles, which change slowly */

static const struct vec USUAL_SHIFT = { 0.6, 0.35 }; /* of the ball's x and y */
static const double RESTLESS = 60; /* times his squared speed: a running player is not yet there */
static const float PRIOR_WEIGHT = 0.3F; /* with which each place starts from `anywhere` */

/* The four grid points around a ball, and the share of each. */
struct corners {
	int column, row;
	float shares[2][2];
};

static struct corners corners_around(struct vec ball)
{
	double across = clamp(ball.x / PITCH_HALF_LENGTH + 1, 0, 2) / 2 * (DOSSIER_COLUMNS - 1);
	double down = clamp(ball.y / PITCH_HALF_WIDTH + 1, 0, 2) / 2 * (DOSSIER_ROWS - 1);
	int column = (int)clamp(across, 0, DOSSIER_COLUMNS - 2);
	int row = (int)clamp(down, 0, DOSSIER_ROWS - 2);
	float right = (float)(across - column);
	float below = (float)(down - row);

	return (struct corners){ column, row,
		{ { (1 - right) * (1 - below), (1 - right) * below },
			{ right * (1 - below), right * below } } };
}

LANE_INLINE void add_stations(
	const struct stations *more, float share, struct stations *restrict sums)
{
	EACH_SLOT(slot)
	{
		sums->x[slot] += share * more->x[slot];
		sums->y[slot] += share * more->y[slot];
		sums->weight[slot] += share * more->weight[slot];
	}
}

LANE_INLINE void note_stations(const struct frame *frame, enum side defending,
	const struct squad *defenders, struct dossier *dossier)
{
	struct vec ball = pitch_view(
		side_other(defending), vec_step(frame->ball, frame->ball_vel, LOOK_AHEAD));
	struct corners corners = corners_around(ball);
	struct stations sample = { 0 };

	for (int slot = 0; slot < TEAM_PLAYERS; slot++) {
		const struct player *player = &frame->players[player_index(defending, slot + 1)];

		if (player_is_on_pitch(player))
			sample.weight[slot] =
				(float)(1 / (1 + RESTLESS * vec_dot(player->vel, player->vel)));
	}
	EACH_SLOT(slot)
	{
		sample.x[slot] = sample.weight[slot] *
			(defenders->x[slot] - (float)(USUAL_SHIFT.x * ball.x));
		sample.y[slot] = sample.weight[slot] *
			(defenders->y[slot] - (float)(USUAL_SHIFT.y * ball.y));
	}
	add_stations(&sample, 1, &dossier->anywhere);
	for (int i = 0; i < 2; i++)
		for (int j = 0; j < 2; j++)
			add_stations(&sample, corners.shares[i][j],
				&dossier->by_ball[corners.column + i][corners.row + j]);
}

/* For each of `players`, how many others of them have a larger value. */
LANE_INLINE void count_above(const float *values, uint32_t players, int *restrict above)
{
	EACH_SLOT(slot)
	above[slot] = 0;
	EACH_PLAYER (other, players)
		EACH_SLOT(slot)
	above[slot] += values[other] > values[slot];
}

/* `outfield` has a bit for each slot. */
LANE_INLINE void find_roles(uint32_t outfield, struct dossier *dossier)
{
	enum { BACKS = 4, CENTRE_BACKS = 2, MIDFIELD = 3 };
	const struct stations *sums = &dossier->anywhere;
	float depth[SQUAD_SLOTS], centrality[SQUAD_SLOTS];
	int deeper[SQUAD_SLOTS], inner_backs[SQUAD_SLOTS], inner_forwards[SQUAD_SLOTS];
	uint32_t backs = 0, forwards = 0;

	EACH_SLOT(slot)
	{
		depth[slot] = sums->x[slot] / lane_max(sums->weight[slot], 0.01F);
		centrality[slot] = -fabsf(sums->y[slot]) / lane_max(sums->weight[slot], 0.01F);
		dossier->roles[slot] = USUAL_NO_ROLE;
	}
	count_above(depth, outfield, deeper);
	EACH_PLAYER (slot, outfield) {
		backs |= (uint32_t)(deeper[slot] < BACKS) << slot;
		forwards |= (uint32_t)(deeper[slot] >= BACKS + MIDFIELD) << slot;
	}
	count_above(centrality, backs, inner_backs);
	count_above(centrality, forwards, inner_forwards);
	EACH_PLAYER (slot, outfield)
		dossier->roles[slot] = deeper[slot] == BACKS ? USUAL_ANCHOR : USUAL_MIDFIELDER;
	EACH_PLAYER (slot, backs)
		dossier->roles[slot] =
			inner_backs[slot] < CENTRE_BACKS ? USUAL_CENTRE_BACK : USUAL_FULL_BACK;
	EACH_PLAYER (slot, forwards)
		dossier->roles[slot] = inner_forwards[slot] == 0 ? USUAL_STRIKER : USUAL_WINGER;
}

LANE_KERNEL static void observe(
	const struct frame *frame, enum side defending, struct dossier *dossier)
{
	enum side attacking = side_other(defending);
	float share = 1 / ((float)dossier->samples++ + DOSSIER_PRIOR_SAMPLES);
	uint32_t outfield = players_outfield(frame, defending) >> player_index(defending, 1);
	struct squad attackers, defenders;
	float marking[SQUAD_SLOTS];

	squad_in_frame(frame, attacking, attacking, &attackers);
	squad_in_frame(frame, defending, attacking, &defenders);
	note_stations(frame, defending, &defenders, dossier);
	dossier_marking(&defenders, &attackers, marking);
	EACH_SLOT(slot)
	dossier->marking[slot] += share * (marking[slot] - dossier->marking[slot]);
	if (dossier->samples % ROLE_SAMPLES == 1)
		find_roles(outfield, dossier);
}

void dossier_observe(const struct frame *frame, enum side defending, struct dossier *dossier)
{
	observe(frame, defending, dossier);
}

void dossier_guess(
	const struct squad *defenders, int keeper, struct vec ball, struct dossier *dossier)
{
	uint32_t outfield = 0;

	*dossier = (struct dossier){ 0 };
	for (int slot = 0; slot < TEAM_PLAYERS; slot++) {
		if (defenders->x[slot] == SQUAD_AWAY)
			continue;
		dossier->anywhere.x[slot] = defenders->x[slot] - (float)(USUAL_SHIFT.x * ball.x);
		dossier->anywhere.y[slot] = defenders->y[slot] - (float)(USUAL_SHIFT.y * ball.y);
		dossier->anywhere.weight[slot] = 1;
		outfield |= (uint32_t)(slot != keeper) << slot;
	}
	find_roles(outfield, dossier);
}

LANE_KERNEL static float blend_stations(
	const struct dossier *dossier, struct vec ball, struct squad *restrict stations)
{
	const struct stations *anywhere = &dossier->anywhere;
	struct corners corners = corners_around(ball);
	struct stations sums = { 0 };

	for (int i = 0; i < 2; i++)
		for (int j = 0; j < 2; j++)
			add_stations(&dossier->by_ball[corners.column + i][corners.row + j],
				corners.shares[i][j], &sums);
	EACH_SLOT(slot)
	{
		float prior = PRIOR_WEIGHT / lane_max(anywhere->weight[slot], 0.01F);
		float scale = 1 / (sums.weight[slot] + PRIOR_WEIGHT);

		stations->x[slot] = (sums.x[slot] + prior * anywhere->x[slot]) * scale +
			(float)(USUAL_SHIFT.x * ball.x);
		stations->y[slot] = (sums.y[slot] + prior * anywhere->y[slot]) * scale +
			(float)(USUAL_SHIFT.y * ball.y);
	}
	float weight = squad_sum(sums.weight, SQUAD_EVERYONE) / TEAM_PLAYERS;

	return weight / (weight + PRIOR_WEIGHT);
}

float dossier_stations(const struct dossier *dossier, struct vec ball, struct squad *stations)
{
	return blend_stations(dossier, ball, stations);
}
