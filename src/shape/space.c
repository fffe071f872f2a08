#include "shape/space.h"

#include "predict/arrival.h"
#include "replay/scenes.h"
#include "shape/ball_strips.h"

enum {
	LINE_STRIDE = 5, /* frames between two looks at the lines */
	/* By depth at that moment, not by role, so that any two teams compare. */
	BACKS = 4,
	MIDFIELDERS = 3,
	QUICK_WIN = 50, /* cycles: the coaches' five seconds */
};

static const double PRESSED = 5; /* metres from the ball: three cycles from a tackle */

struct lines {
	struct by_ball height, gap, between;
};

static void insert_by_x(struct vec *places, int count, struct vec place)
{
	for (; count > 0 &&
		(places[count - 1].x > place.x ||
			(places[count - 1].x == place.x && places[count - 1].y > place.y));
		count--)
		places[count] = places[count - 1];
	places[count] = place;
}

static double widest_gap(const struct vec *backs)
{
	struct vec across[BACKS];
	double widest = 0;

	for (int i = 0; i < BACKS; i++)
		insert_by_x(across, i, (struct vec){ backs[i].y, 0 });
	for (int i = 1; i < BACKS; i++)
		widest = clamp(across[i].x - across[i - 1].x, widest, INFINITY);
	return widest;
}

static void look_at_lines(const struct frame *frame, enum side side, struct lines *lines)
{
	struct vec ball = pitch_view(side, frame->ball);
	struct vec places[TEAM_PLAYERS];
	int count = 0;

	for (int i = player_index(side, 1); i <= player_index(side, TEAM_PLAYERS); i++)
		if (player_is_outfield(&frame->players[i]))
			insert_by_x(places, count++, pitch_view(side, frame->players[i].pos));
	if (count < BACKS + MIDFIELDERS)
		return;
	by_ball_add(&lines->height, ball, places[0].x + PITCH_HALF_LENGTH, 1);
	by_ball_add(&lines->gap, ball, widest_gap(places), 1);
	by_ball_add(&lines->between, ball,
		vec_mean(places + BACKS, MIDFIELDERS).x - vec_mean(places, BACKS).x, 1);
}

static void measure_lines(
	const struct positioning *positioning, enum side side, struct space *spaces)
{
	const struct match *match = positioning->replay->match;
	struct lines lines = { 0 };

	for (int frame = 0; frame < match->frames.count; frame += LINE_STRIDE)
		if (positioning_shows_defence(positioning, frame, side)) {
			const struct frame *shown = match_frame(match, frame);

			match_prefetch(match, frame + LINE_STRIDE, side);
			spaces[pitch_third(pitch_view(side, shown->ball).x)].cycles += LINE_STRIDE;
			look_at_lines(shown, side, &lines);
		}
	for (enum third third = 0; third < THIRDS; third++) {
		spaces[third].line_height = by_ball_mean(&lines.height, third);
		spaces[third].line_gap = by_ball_mean(&lines.gap, third);
		spaces[third].between_lines = by_ball_mean(&lines.between, third);
	}
}

/* Once for each pass received, or a team that dwells on the ball would seem the more pressed. */
static void measure_pressure(
	const struct positioning *positioning, enum side side, struct space *spaces)
{
	const struct replay *replay = positioning->replay;

	for (int i = 1; i < replay->spells.count; i++) {
		const struct spell *spell = &replay->spells.items[i];

		if (!spell->follows || player_side(spell->player) == side ||
			player_side(spell[-1].player) == side)
			continue;
		/* A touch shows a frame late, when the ball has left. */
		const struct frame *shown = match_frame(replay->match, spell->first_frame - 1);
		struct space *space = &spaces[pitch_third(pitch_view(side, shown->ball).x)];

		space->receptions++;
		space->pressed += players_room(shown, side_other(side), shown->ball) <= PRESSED;
	}
	for (struct space *space = spaces; space < spaces + THIRDS; space++)
		space->pressure = share_of(space->pressed, space->receptions);
}

static int compare_waits(const void *first, const void *second)
{
	const double *a = first;
	const double *b = second;

	return (*a > *b) - (*a < *b);
}

static void measure_winning_back(enum side side, struct shape *shape)
{
	struct team_shape *team = &shape->teams[side];
	ARRAY(double) waits = { 0 };

	ARRAY_EACH (turnover, &shape->turnovers) {
		if (turnover->side != side || isnan(turnover->win_back_cycles))
			continue;
		struct vec ball = pitch_view(side, turnover->ball);
		struct space *space = &team->spaces[pitch_third(ball.x)];

		space->losses++;
		space->won_back += turnover->win_back_cycles <= QUICK_WIN;
		if (ball.x > 0)
			ARRAY_PUSH(&waits, turnover->win_back_cycles);
	}
	team->win_back_cycles = NAN;
	if (waits.count > 0) {
		qsort(waits.items, (size_t)waits.count, sizeof(double), compare_waits);
		team->win_back_cycles =
			(waits.items[(waits.count - 1) / 2] + waits.items[waits.count / 2]) / 2;
	}
	free(waits.items);
}

enum { CONTROL_STRIDE = 25 }; /* frames; a map takes about that long to change */

_Static_assert((int)CONTROL_CELLS == (int)ARRIVAL_PLACES, "one place for each cell");

/* Of one defending side, in its view. */
struct ground {
	int frames;
	int halves[CONTROL_CELLS]; /* two for each frame in which it was first, one for a tie */
	struct by_ball pitch, own_third;
};

struct vec space_cell_place(int cell)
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

static void measure_control(
	const struct positioning *positioning, enum side side, struct shape *shape)
{
	struct space *spaces = shape->teams[side].spaces;
	struct ground ground = { 0 };
	struct places places;

	for (int cell = 0; cell < CONTROL_CELLS; cell++) {
		struct vec place = pitch_view(side, space_cell_place(cell));

		places.x[cell] = (float)place.x;
		places.y[cell] = (float)place.y;
	}
	for (int frame = 0; frame < positioning->replay->match->frames.count;
		frame += CONTROL_STRIDE)
		if (positioning_shows_defence(positioning, frame, side))
			share_out(positioning->replay, frame, side, &places, &ground);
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

void space_measure(const struct positioning *positioning, enum side side, struct shape *shape)
{
	measure_lines(positioning, side, shape->teams[side].spaces);
	measure_pressure(positioning, side, shape->teams[side].spaces);
	measure_winning_back(side, shape);
	measure_control(positioning, side, shape);
}
