#include "shape/space.h"

enum {
	LINE_STRIDE = 5, /* frames between two looks at the lines */
	/* By depth at that moment, whatever the formation is called, so that any two teams compare.
	 */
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
	for (; count > 0 && places[count - 1].x > place.x; count--)
		places[count] = places[count - 1];
	places[count] = place;
}

static double mean_x(const struct vec *places, int count)
{
	double sum = 0;

	for (int i = 0; i < count; i++)
		sum += places[i].x;
	return sum / count;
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
		mean_x(places + BACKS, MIDFIELDERS) - mean_x(places, BACKS), 1);
}

static void measure_lines(const struct survey *survey, enum side side, struct space *spaces)
{
	const struct match *match = survey->replay->match;
	struct lines lines = { 0 };

	for (int frame = 0; frame < match->frames.count; frame += LINE_STRIDE)
		if (survey_shows_defence(survey, frame, side)) {
			const struct frame *shown = match_frame(match, frame);

			spaces[by_ball_third(pitch_view(side, shown->ball))].cycles += LINE_STRIDE;
			look_at_lines(shown, side, &lines);
		}
	for (enum third third = 0; third < THIRDS; third++) {
		spaces[third].line_height = by_ball_mean(&lines.height, third);
		spaces[third].line_gap = by_ball_mean(&lines.gap, third);
		spaces[third].between_lines = by_ball_mean(&lines.between, third);
	}
}

/* Once for each pass received, or a team that dwells on the ball would seem the more pressed. */
static void measure_pressure(const struct survey *survey, enum side side, struct space *spaces)
{
	const struct replay *replay = survey->replay;

	for (int i = 1; i < replay->spells.count; i++) {
		const struct spell *spell = &replay->spells.items[i];

		if (!spell->follows || player_side(spell->player) == side ||
			player_side(spell[-1].player) == side)
			continue;
		/* A touch shows a frame late, when the ball has left. */
		const struct frame *shown = match_frame(replay->match, spell->first_frame - 1);
		struct space *space = &spaces[by_ball_third(pitch_view(side, shown->ball))];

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
		struct space *space = &team->spaces[by_ball_third(ball)];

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

void space_measure(const struct survey *survey, enum side side, struct shape *shape)
{
	measure_lines(survey, side, shape->teams[side].spaces);
	measure_pressure(survey, side, shape->teams[side].spaces);
	measure_winning_back(side, shape);
}
