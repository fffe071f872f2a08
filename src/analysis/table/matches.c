/* matches.csv: one row for each log. */
#include "analysis/analysis.h"
#include "analysis/tables.h"
#include "game/server_settings.h"
#include "replay/irregular.h"
#include "store/csv/row.h"
#include "store/identity.h"

struct row {
	const char *status, *message, *format, *date, *left_team, *right_team, *winner, *irregular;
	const char *game_id, *settings, *fingerprint;
	int left_goals, right_goals, left_penalties, right_penalties, frames, last_cycle;
	int left_players, right_players, left_disconnected, right_disconnected, gaps;
	int left_frozen, right_frozen;
	bool finished, has_result, has_commands, estimated_velocities, default_parameters;
};

static const struct column COLUMNS[] = {
	{ COLUMN(row, status), .type = COLUMN_TEXT,
		.doc = "The status is ok if the logs are whole. It is partial if the .rcg or .rcl "
		       "is damaged and its whole records were used, and failed if no frame could "
		       "be used." },
	{ COLUMN(row, message), .type = COLUMN_TEXT,
		.doc = "The file, place and cause of any damage. It also tells of a repaired "
		       "number, and of an .rcl that was left out." },
	{ COLUMN(row, format), .type = COLUMN_TEXT,
		.doc = "The format of the .rcg: v1 to v6, or json." },
	{ COLUMN(row, left_team), .type = COLUMN_TEXT,
		.doc = "The left team's name; empty if it never connected." },
	{ COLUMN(row, right_team), .type = COLUMN_TEXT,
		.doc = "The right team's name; empty if it never connected." },
	{ COLUMN(row, left_goals), .type = COLUMN_INT,
		.doc = "The left team's goals. Extra time counts, and a shoot-out does not." },
	{ COLUMN(row, right_goals), .type = COLUMN_INT,
		.doc = "The right team's goals. Extra time counts, and a shoot-out does not." },
	{ COLUMN(row, left_penalties), .type = COLUMN_INT,
		.doc = "The left team's goals in a shoot-out; empty if there was none." },
	{ COLUMN(row, right_penalties), .type = COLUMN_INT,
		.doc = "The right team's goals in a shoot-out; empty if there was none." },
	{ COLUMN(row, frames), .type = COLUMN_INT,
		.doc = "How many whole frames were read. A frame is one step of the simulation." },
	{ COLUMN(row, last_cycle), .type = COLUMN_INT,
		.doc = "The cycle of the last frame. A cycle is the time that a monitor shows, "
		       "which stands still during some stoppages." },
	{ COLUMN(row, date), .type = COLUMN_TEXT,
		.doc = "When the server started, in its local time, such as 2024-03-25T10:00. It "
		       "is empty if the log does not say." },
	{ COLUMN(row, finished), .type = COLUMN_FLAG,
		.doc = "1 if the game ran until the referee ended it." },
	{ COLUMN(row, winner), .type = COLUMN_TEXT,
		.doc = "The side that won, l or r, by goals, shoot-out or coin toss; or draw. It "
		       "is empty if the game did not finish." },
	{ COLUMN(row, has_result), .type = COLUMN_FLAG,
		.doc = "1 if the log has the result message that a server writes as it exits." },
	{ COLUMN(row, has_commands), .type = COLUMN_FLAG, .doc = "1 if an .rcl was used." },
	{ COLUMN(row, estimated_velocities), .type = COLUMN_FLAG,
		.doc = "1 for a v1 or v2 log. Its velocities are estimated from positions, and its "
		       "stamina, neck angles and views are defaults." },
	{ COLUMN(row, default_parameters), .type = COLUMN_FLAG,
		.doc = "1 if the log has no parameters, so that server 19's are assumed." },
	{ COLUMN(row, gaps), .type = COLUMN_INT,
		.doc = "How many frames come after damage, after missing cycles or after an "
		       "unknown ball position. No flight or one-two reaches across such a gap." },
	{ COLUMN(row, left_players), .type = COLUMN_INT,
		.doc = "How many left players were ever on the pitch." },
	{ COLUMN(row, right_players), .type = COLUMN_INT,
		.doc = "How many right players were ever on the pitch." },
	{ COLUMN(row, left_disconnected), .type = COLUMN_INT,
		.doc = "How many left players vanished during the game without a red card, as "
		       "after a crash." },
	{ COLUMN(row, right_disconnected), .type = COLUMN_INT,
		.doc = "How many right players vanished during the game without a red card, as "
		       "after a crash." },
	{ COLUMN(row, irregular), .type = COLUMN_TEXT,
		.doc = "Why the game is no fair test of its teams. A team had fewer than 11 "
		       "players, or some of them crashed or froze, or the match is only a "
		       "tie-break. The cell is empty for a regular game, even an unfinished one." },
	{ COLUMN(row, game_id), .type = COLUMN_TEXT, .is_digest = true,
		.doc = "A digest of the teams and the play. It is the same for every whole copy of "
		       "a game, whatever the copy's name, packing or format." },
	{ COLUMN(row, fingerprint), .type = COLUMN_TEXT, .is_digest = true,
		.doc = "More digests of the play, by which onetwo recognises a cut copy of the "
		       "game. Leave the cell as it is." },
	{ COLUMN(row, settings), .type = COLUMN_TEXT,
		.doc = "The server's settings that affect play and differ from those of rcssserver "
		       "19, as in half_time=10. The cell says default if none does, and is empty "
		       "if they are not known. A v3 log holds only some settings, so its cell ends "
		       "in others=unknown." },
	/* The last cell is short, so that a cut file nearly always lacks a cell. */
	{ COLUMN(row, left_frozen), .type = COLUMN_INT,
		.doc = "How many left players stayed on the pitch but stopped acting, as after a "
		       "hang." },
	{ COLUMN(row, right_frozen), .type = COLUMN_INT,
		.doc = "How many right players stayed on the pitch but stopped acting, as after a "
		       "hang." },
};

static void describe_game(const struct match *match, struct row *row)
{
	const struct team *left = &match->teams[SIDE_LEFT], *right = &match->teams[SIDE_RIGHT];
	enum side leader = match_leader(match);

	row->left_goals = left->goals;
	row->right_goals = right->goals;
	if (match_has_shoot_out(match)) {
		row->left_penalties = left->penalties_scored;
		row->right_penalties = right->penalties_scored;
	}
	row->last_cycle = ARRAY_LAST(&match->frames)->cycle;
	row->finished = match_is_finished(match);
	if (row->finished)
		row->winner = leader == SIDE_NONE ? "draw" : side_name(leader);
	row->estimated_velocities = !match->has_velocities;
	row->default_parameters = !match->has_parameters;
	row->gaps = 0;
	ARRAY_EACH (frame, &match->frames)
		row->gaps += frame->after_gap;
}

static void describe_turnout(const struct match *match, struct row *row, struct buffer *irregular)
{
	const struct turnout turnouts[SIDES] = { irregular_turnout(match, SIDE_LEFT),
		irregular_turnout(match, SIDE_RIGHT) };

	row->left_players = turnouts[SIDE_LEFT].players;
	row->right_players = turnouts[SIDE_RIGHT].players;
	row->left_disconnected = turnouts[SIDE_LEFT].disconnected;
	row->right_disconnected = turnouts[SIDE_RIGHT].disconnected;
	row->left_frozen = turnouts[SIDE_LEFT].frozen;
	row->right_frozen = turnouts[SIDE_RIGHT].frozen;
	irregular_describe(match, turnouts, irregular);
}

static void write_rows(const struct analysis *analysis, struct row_writer *writer)
{
	static const char *const STATUSES[] = { "ok", "partial", "failed" };
	const struct match *match = analysis->match;
	struct buffer irregular = { 0 }, settings = { 0 }, id = { 0 }, fingerprint = { 0 };
	struct row row = { .status = STATUSES[match->status],
		.message = match->message.text,
		.format = match->format,
		.date = match->date,
		.left_team = match->teams[SIDE_LEFT].name,
		.right_team = match->teams[SIDE_RIGHT].name,
		.frames = match->frames.count,
		.has_result = match->has_result,
		.has_commands = match->has_commands };

	row.left_goals = row.right_goals = row.left_penalties = row.right_penalties = CELL_EMPTY;
	row.left_players = row.right_players = row.last_cycle = row.gaps = CELL_EMPTY;
	row.left_disconnected = row.right_disconnected = CELL_EMPTY;
	row.left_frozen = row.right_frozen = CELL_EMPTY;
	if (match->frames.count > 0) {
		struct identity identity = identity_of(match);

		identity_write(&identity, &id, &fingerprint);
		describe_game(match, &row);
		describe_turnout(match, &row, &irregular);
		server_settings_write(match, &settings);
	}
	row.irregular = irregular.text;
	row.game_id = id.text;
	row.fingerprint = fingerprint.text;
	row.settings = settings.text;
	ROW_WRITE(writer, &row);
	free(irregular.text);
	free(settings.text);
	free(id.text);
	free(fingerprint.text);
}

const struct table matches_table = { .name = "matches",
	.doc = "One row for each log, also for one that could not be read.",
	.groups = { &(const struct column_group)COLUMN_GROUP(COLUMNS) },
	.write = write_rows };
