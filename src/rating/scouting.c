#include "rating/scouting.h"

enum { SAMPLE_FRAMES = 4, LOOK_AHEAD = 5 /* steps; a team shifts to where the ball is going */ };

static const struct vec USUAL_SHIFT = { 0.6, 0.35 }; /* of the ball's x and y */
static const double RESTLESS = 60; /* times his squared speed: a running player is not yet there */
static const float PRIOR_WEIGHT = 0.3F; /* with which each place starts from `anywhere` */

/* Every side starts as a typical one, seen this often. */
static const float PRIOR_SAMPLES = 30;
static const float USUAL_MARKING = 6.3F, USUAL_PRESSING = 0.1F;
static const float LOOSEST_MARKING = 10; /* metres */

/* The four grid points around a ball, and the share of each. */
struct corners {
	int column, row;
	float shares[2][2];
};

static struct corners corners_around(struct vec ball)
{
	double across = clamp(ball.x / PITCH_HALF_LENGTH + 1, 0, 2) / 2 * (SCOUTING_COLUMNS - 1);
	double down = clamp(ball.y / PITCH_HALF_WIDTH + 1, 0, 2) / 2 * (SCOUTING_ROWS - 1);
	int column = (int)clamp(across, 0, SCOUTING_COLUMNS - 2);
	int row = (int)clamp(down, 0, SCOUTING_ROWS - 2);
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

LANE_KERNEL static void observe(
	const struct frame *frame, enum side defending, struct dossier *dossier)
{
	enum side attacking = side_other(defending);
	float share = 1 / ((float)dossier->samples++ + PRIOR_SAMPLES);
	struct squad attackers, defenders, marks;

	squad_in_frame(frame, attacking, attacking, &attackers);
	squad_in_frame(frame, defending, attacking, &defenders);
	note_stations(frame, defending, &defenders, dossier);
	squad_to_nearest(&defenders, &attackers, &marks);
	EACH_SLOT(slot)
	dossier->marking[slot] += share *
		(lane_min(lane_length(marks.x[slot], marks.y[slot]), LOOSEST_MARKING) -
			USUAL_MARKING - dossier->marking[slot]);
	dossier->team_marking = 0;
	for (int slot = 1; slot < TEAM_PLAYERS; slot++)
		dossier->team_marking += dossier->marking[slot] / (TEAM_PLAYERS - 1);
	const struct player *nearest = &frame->players[player_index(
		defending, squad_nearest(&defenders, pitch_view(attacking, frame->ball)) + 1)];
	double closing = vec_dot(nearest->vel, vec_unit(vec_sub(frame->ball, nearest->pos)));

	dossier->pressing += share * ((float)closing - USUAL_PRESSING - dossier->pressing);
}

void scouting_advance(struct scouting *scouting, int frame)
{
	const struct replay *replay = scouting->replay;

	if (frame < scouting->next_frame - SAMPLE_FRAMES)
		*scouting = (struct scouting){ .replay = replay };
	for (; scouting->next_frame <= frame; scouting->next_frame += SAMPLE_FRAMES) {
		const struct frame *shown = match_frame(replay->match, scouting->next_frame);
		enum side attacking = replay->moments[scouting->next_frame].possession;

		if (frame_is_play_on(shown) && attacking != SIDE_NONE)
			observe(shown, side_other(attacking),
				&scouting->dossiers[side_other(attacking)]);
	}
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
	return sums.weight[1] / (sums.weight[1] + PRIOR_WEIGHT);
}

float scouting_stations(const struct dossier *dossier, struct vec ball, struct squad *stations)
{
	return blend_stations(dossier, ball, stations);
}
