/* trends.csv: threat and stamina over time. */
#include "analysis/analysis.h"
#include "analysis/table/display_tables.h"
#include "rating/threat.h"
#include "replay/frame_threat.h"
#include "store/csv/row.h"

enum { PERIOD_CYCLES = 50 };

struct team_trend {
	double threat, stamina, lowest_stamina, capacity;
};

struct trend_row {
	int frame, cycle;
	struct team_trend left, right;
};

#define REAL(column, field) COLUMN_AS(column, trend_row, field), .type = COLUMN_REAL
#define RIGHT_DOC "The same for the right team."

static const struct column COLUMNS[] = {
	{ COLUMN(trend_row, frame), .type = COLUMN_INT, .key = true,
		.doc = "The period's last frame." },
	{ COLUMN(trend_row, cycle), .type = COLUMN_INT, .doc = "That frame's cycle." },
	{ REAL("left_threat", left.threat), .decimals = 3,
		.doc = "The highest threat (the chance of a goal soon) that the left team reached "
		       "at any touch." },
	{ REAL("right_threat", right.threat), .decimals = 3, .doc = RIGHT_DOC },
	{ REAL("left_stamina", left.stamina),
		.doc = "The mean stamina of the left team's outfield players at the period's end. "
		       "Empty, like the next columns, if the log has none." },
	{ REAL("right_stamina", right.stamina), .doc = RIGHT_DOC },
	{ REAL("left_lowest_stamina", left.lowest_stamina),
		.doc = "The lowest stamina among those players." },
	{ REAL("right_lowest_stamina", right.lowest_stamina), .doc = RIGHT_DOC },
	{ REAL("left_capacity", left.capacity),
		.doc = "The mean stamina capacity of those players. Capacity is the reserve from "
		       "which stamina recovers." },
	{ REAL("right_capacity", right.capacity), .doc = RIGHT_DOC },
};

static void note_stamina(const struct frame *frame, enum side side, struct team_trend *trend)
{
	double stamina = 0, capacity = 0;
	int count = 0;

	for (int unum = 1; unum <= TEAM_PLAYERS; unum++) {
		const struct player *player = &frame->players[player_index(side, unum)];

		if (!player_is_on_pitch(player) || player_is_goalie(player))
			continue;
		stamina += player->stamina;
		capacity += player->capacity;
		trend->lowest_stamina = fmin(trend->lowest_stamina, player->stamina);
		count++;
	}
	trend->stamina = count ? stamina / count : NAN;
	trend->capacity = count && capacity >= 0 ? capacity / count : NAN;
}

static void note_threat(const struct analysis *analysis, int index, struct trend_row *row)
{
	const struct replay *replay = &analysis->replay;

	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		struct team_trend *trend = side == SIDE_LEFT ? &row->left : &row->right;

		if (replay->moments[index].touchers & players_of_side(side) &&
			replay_touch_is_live(replay, index))
			trend->threat = fmax(trend->threat,
				threat_in_frame(replay, analysis->options->predictor.fitted,
					index - 1, side));
	}
}

static int period_of(const struct match *match, int frame)
{
	return (int)((match_frame(match, frame)->cycle - 1LL) / PERIOD_CYCLES);
}

static void write_trends(const struct analysis *analysis, struct row_writer *writer)
{
	const struct match *match = analysis->match;
	const struct team_trend fresh = { 0, NAN, NAN, NAN };
	struct trend_row row = { .left = fresh, .right = fresh };

	for (int index = 0; index < match->frames.count; index++) {
		const struct frame *frame = match_frame(match, index);

		note_threat(analysis, index, &row);
		if (index + 1 < match->frames.count &&
			period_of(match, index + 1) == period_of(match, index))
			continue;
		row.frame = index;
		row.cycle = frame->cycle;
		if (match->has_velocities) {
			note_stamina(frame, SIDE_LEFT, &row.left);
			note_stamina(frame, SIDE_RIGHT, &row.right);
		}
		ROW_WRITE(writer, &row);
		row.left = row.right = fresh;
	}
}

const struct table trends_table = {
	.name = "trends",
	.doc = "One row for each period of 50 cycles. The report draws its threat and stamina "
	       "curves from them.",
	.groups = { &(const struct column_group)COLUMN_GROUP(COLUMNS) },
	.write = write_trends,
	.for_display = true,
};
