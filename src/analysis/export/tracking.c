/* onetwo export tracking: a row for each frame and object. */
#include "analysis/export/exports.h"

struct frame_row {
	int frame, cycle, stopped, left_goals, right_goals;
	const char *mode;
	bool after_gap;
};

struct object_row {
	const char *object, *team;
	int player, type, goalie, state, kicks, tackles;
	double x, y, vx, vy, body, neck, view_width, stamina, effort, recovery, capacity;
	bool on_pitch, repaired;
};

static const struct column FRAME_COLUMNS[] = {
	{ COLUMN(frame_row, frame), .type = COLUMN_INT, .key = true,
		.doc = "The frame, counted from 0." },
	{ COLUMN(frame_row, cycle), .type = COLUMN_INT,
		.doc = "The cycle that a monitor shows for the frame." },
	{ COLUMN(frame_row, stopped), .type = COLUMN_INT,
		.doc = "How many frames the clock has stood still at this cycle." },
	{ COLUMN(frame_row, mode), .type = COLUMN_TEXT,
		.doc = "The play mode, under the server's name." },
	{ COLUMN(frame_row, left_goals), .type = COLUMN_INT,
		.doc = "The left team's goals so far." },
	{ COLUMN(frame_row, right_goals), .type = COLUMN_INT,
		.doc = "The right team's goals so far." },
	{ COLUMN(frame_row, after_gap), .type = COLUMN_FLAG,
		.doc = "1 if damage or missing cycles lie before this frame." },
};

#define REAL(field, places) COLUMN(object_row, field), .type = COLUMN_REAL, .decimals = (places)

static const struct column OBJECT_COLUMNS[] = {
	{ COLUMN(object_row, object), .type = COLUMN_TEXT,
		.doc = "What the row describes: ball or player." },
	{ COLUMN_AS("side", object_row, player), .type = COLUMN_SIDE, .key = true,
		.doc = "The player's side: l or r." },
	{ COLUMN_AS("unum", object_row, player), .type = COLUMN_UNUM, .key = true,
		.doc = "His number." },
	{ COLUMN(object_row, team), .type = COLUMN_TEXT, .doc = "His team's name." },
	{ COLUMN(object_row, on_pitch), .type = COLUMN_FLAG,
		.doc = "0 while he is not connected or is sent off, and then his other cells are "
		       "empty. A player who never takes part has no rows." },
	{ REAL(x, 4), .doc = "Metres from the centre towards the right goal." },
	{ REAL(y, 4), .doc = "Metres from the centre, downwards on a monitor." },
	{ REAL(vx, 4),
		.doc = "The velocity along x after decay, in metres per cycle. It is estimated in "
		       "v1 and v2 logs." },
	{ REAL(vy, 4), .doc = "The velocity along y after decay." },
	{ REAL(body, 3), .doc = "The direction of his body, in degrees from +x towards +y." },
	{ REAL(neck, 3),
		.doc = "The angle of his neck, in degrees from the body. This column and the next "
		       "five are empty in v1 and v2 logs." },
	{ REAL(view_width, 3), .doc = "The width of his whole view cone, in degrees." },
	{ REAL(stamina, 3), .doc = "The stamina that he has left." },
	{ REAL(effort, 6), .doc = "His effort, which is the factor on his dashes." },
	{ REAL(recovery, 6), .doc = "His recovery, which is the factor on his gain of stamina." },
	{ COLUMN(object_row, type), .type = COLUMN_INT, .doc = "His player type." },
	{ REAL(capacity, 2),
		.doc = "His stamina capacity, which is the stamina that he can still regain. It is "
		       "empty before v5." },
	{ COLUMN(object_row, goalie), .type = COLUMN_INT, .doc = "1 for a goalkeeper, else 0." },
	{ COLUMN(object_row, state), .type = COLUMN_INT,
		.doc = "The server's state bits, in decimal." },
	{ COLUMN(object_row, kicks), .type = COLUMN_INT,
		.doc = "His kicks so far that reached the ball. Empty before v3." },
	{ COLUMN(object_row, tackles), .type = COLUMN_INT,
		.doc = "His tackles so far, hit or miss. Empty before v4." },
	{ COLUMN(object_row, repaired), .type = COLUMN_FLAG,
		.doc = "1 if the log has nan or an impossible number here, and the row shows the "
		       "value of the frame before in its place." },
};

const struct table tracking_table = { .name = "tracking",
	.doc = "One row for each frame and object.",
	.groups = { &(const struct column_group)COLUMN_GROUP(FRAME_COLUMNS),
		&(const struct column_group)COLUMN_GROUP(OBJECT_COLUMNS) } };

const struct table *const export_tables[] = { &tracking_table, &commands_table, &types_table,
	&kick_scenes_table, &flight_scenes_table, &spadl_table, NULL };

static struct object_row blank_row(const char *object, int player, bool repaired)
{
	struct object_row row = { .object = object, .player = player, .repaired = repaired };

	row.type = row.goalie = row.state = row.kicks = row.tackles = CELL_EMPTY;
	row.x = row.y = row.vx = row.vy = row.body = row.neck = row.view_width = NAN;
	row.stamina = row.effort = row.recovery = row.capacity = NAN;
	return row;
}

static void place(struct vec pos, struct vec vel, struct object_row *row)
{
	row->on_pitch = true;
	row->x = pos.x;
	row->y = pos.y;
	row->vx = vel.x;
	row->vy = vel.y;
}

/* What the reader only assumed stays empty. */
static void describe(const struct match *match, const struct player *player, struct object_row *row)
{
	place(player->pos, player->vel, row);
	row->body = player->body;
	row->goalie = player_is_goalie(player);
	if (!match->has_velocities)
		return;
	row->neck = player->neck;
	row->view_width = player->view_width;
	row->stamina = player->stamina;
	row->effort = player->effort;
	row->recovery = player->recovery;
	row->type = player->type;
	row->kicks = player->kicks;
	if (match->has_counters)
		row->tackles = player->tackles;
	if (match->has_capacity)
		row->capacity = player->capacity;
}

void tracking_write(const struct match *match, int frame, uint32_t players, enum side view,
	struct row_writer *writer)
{
	const struct frame *shown = match_frame(match, frame);
	struct object_row row = blank_row("ball", NOBODY, shown->repaired & FRAME_BALL);
	char mode[32];
	const struct frame_row common = { frame, shown->cycle, shown->stopped,
		shown->goals[SIDE_LEFT], shown->goals[SIDE_RIGHT], mode, shown->after_gap };

	snprintf(mode, sizeof mode, "%s%s%s", mode_kind_name(shown->mode.kind),
		shown->mode.side == SIDE_NONE ? "" : "_", side_name(shown->mode.side));
	place(pitch_view(view, shown->ball), pitch_view(view, shown->ball_vel), &row);
	ROW_WRITE(writer, &common, &row);
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		if (!(players >> i & 1))
			continue;
		struct player player = player_in_view(view, &shown->players[i]);

		row = blank_row("player", i, shown->repaired >> i & 1);
		row.team = match->teams[player_side(i)].name;
		row.state = (int)(player.state & INT_MAX);
		if (player_is_on_pitch(&player))
			describe(match, &player, &row);
		ROW_WRITE(writer, &common, &row);
	}
}
