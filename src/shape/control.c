#include "shape/control.h"

#include "predict/arrival.h"
#include "replay/scenes.h"

enum { CONTROL_STRIDE = 25 }; /* frames; a map takes about that long to change */

_Static_assert((int)CONTROL_CELLS == (int)ARRIVAL_PLACES, "one place for each cell");

/* Of one defending side, in its view. */
struct ground {
	int frames;
	int halves[CONTROL_CELLS]; /* two for each frame in which it was first, one for a tie */
	struct by_ball pitch, own_third;
};

struct vec control_cell_place(int cell)
{
	int row = cell / CONTROL_COLUMNS;
	int column = cell % CONTROL_COLUMNS;

	return (struct vec){ PITCH_HALF_LENGTH * (2 * column + 1 - CONTROL_COLUMNS) /
			CONTROL_COLUMNS,
		PITCH_HALF_WIDTH * (2 * row + 1 - CONTROL_ROWS) / CONTROL_ROWS };
}

/* The same cell in the other team's view. */
static int turned(int cell)
{
	return CONTROL_CELLS - 1 - cell;
}

static void share_out(const struct replay *replay, int frame, enum side side,
	const struct places *places, struct ground *ground)
{
	const struct frame *shown = match_frame(replay->match, frame);
	uint32_t present = players_on_pitch(shown);
	uint32_t attackers = present & ~players_of_side(side);
	int on_ball = players_nearest(shown, attackers, shown->ball);
	float defence[CONTROL_CELLS];
	float attack[CONTROL_CELLS];
	struct scene scene;
	int pitch = 0;
	int own_third = 0;

	if (on_ball == NOBODY)
		return;
	scene_from_frame(replay, frame, on_ball, &scene);
	arrival_soonest(&scene, present & ~attackers, places, defence);
	arrival_soonest(&scene, attackers & ~scene.offside, places, attack);
	for (int cell = 0; cell < CONTROL_CELLS; cell++) {
		int halves = (defence[cell] < attack[cell]) + (defence[cell] <= attack[cell]);

		ground->halves[cell] += halves;
		pitch += halves;
		own_third += cell % CONTROL_COLUMNS < CONTROL_COLUMNS / THIRDS ? halves : 0;
	}
	ground->frames++;
	by_ball_add(&ground->pitch, pitch_view(side, shown->ball), pitch, 2 * CONTROL_CELLS);
	by_ball_add(&ground->own_third, pitch_view(side, shown->ball), own_third,
		2.0 * CONTROL_CELLS / THIRDS);
}

static void measure_defence(const struct survey *survey, enum side side, struct shape *shape)
{
	struct space *spaces = shape->teams[side].spaces;
	struct ground ground = { 0 };
	struct places places;

	for (int cell = 0; cell < CONTROL_CELLS; cell++) {
		struct vec place = pitch_view(side, control_cell_place(cell));

		places.x[cell] = (float)place.x;
		places.y[cell] = (float)place.y;
	}
	for (int frame = 0; frame < survey->replay->match->frames.count; frame += CONTROL_STRIDE)
		if (survey_shows_defence(survey, frame, side))
			share_out(survey->replay, frame, side, &places, &ground);
	for (enum third third = 0; third < THIRDS; third++) {
		spaces[third].control = by_ball_mean(&ground.pitch, third);
		spaces[third].control_own_third = by_ball_mean(&ground.own_third, third);
	}
	shape->teams[side_other(side)].control_with_ball = 1 - spaces[THIRD_MIDDLE].control;
	for (int cell = 0; cell < CONTROL_CELLS; cell++) {
		double share = share_of(ground.halves[cell], 2 * ground.frames);

		shape->control[side][cell][PHASE_WITHOUT_BALL] = share;
		shape->control[side_other(side)][turned(cell)][PHASE_WITH_BALL] = 1 - share;
	}
}

void control_measure(const struct survey *survey, struct shape *shape)
{
	measure_defence(survey, SIDE_LEFT, shape);
	measure_defence(survey, SIDE_RIGHT, shape);
}
