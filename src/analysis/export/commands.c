/* onetwo export commands: a row for each command in an .rcl. */
#include "analysis/export/exports.h"
#include "base/number.h"
#include "base/utf8.h"
#include "log/alignment.h"

enum { TACKLE_DIRECTION_SINCE = 12 }; /* the client's protocol version */

struct row {
	int line, frame, cycle, stopped, unum;
	const char *sender, *side, *team, *command, *message, *text;
	double fields[REQUEST_FIELDS];
	bool valid;
};

#define FIELD(name, field) COLUMN_AS(name, row, fields[field]), .type = COLUMN_REAL, .decimals = 6

static const struct column COLUMNS[] = {
	{ COLUMN(row, frame), .type = COLUMN_INT,
		.doc = "The frame that shows the command's effect. It is empty if no frame does. "
		       "That happens while the teams wait for a kick-off, after the last frame, in "
		       "a gap, and before server 13 while the clock stands." },
	{ COLUMN(row, cycle), .type = COLUMN_INT,
		.doc = "The cycle in which it arrived; its effect usually shows in the next." },
	{ COLUMN(row, stopped), .type = COLUMN_INT,
		.doc = "How many steps the clock had stood still at that cycle. It is empty before "
		       "server 13." },
	{ COLUMN(row, sender), .type = COLUMN_TEXT,
		.doc = "Who sent it: player, coach or trainer." },
	{ COLUMN(row, side), .type = COLUMN_TEXT, .doc = "The sender's side: l or r." },
	{ COLUMN(row, unum), .type = COLUMN_INT, .doc = "The player's number." },
	{ COLUMN(row, team), .type = COLUMN_TEXT, .doc = "The sender's team." },
	{ COLUMN(row, command), .type = COLUMN_TEXT, .doc = "The command's name, such as kick." },
	{ COLUMN(row, valid), .type = COLUMN_FLAG,
		.doc = "0 for an unknown command or a syntax error, and for all that follows one "
		       "in the same datagram. A valid command may still have no effect, as a "
		       "second kick in one step has none." },
	{ FIELD("power", REQUEST_POWER),
		.doc = "The power of a dash, kick or pos, or of an old client's tackle. Every "
		       "number here is as the player sent it, before the server limited it." },
	{ FIELD("direction", REQUEST_DIRECTION),
		.doc = "The direction of a dash, kick, tackle, catch, pointto or change_focus, in "
		       "degrees." },
	{ FIELD("moment", REQUEST_MOMENT),
		.doc = "The moment of a turn or turn_neck, in degrees." },
	{ FIELD("distance", REQUEST_DISTANCE),
		.doc = "The distance of a pointto or change_focus, in metres." },
	{ FIELD("x", REQUEST_X),
		.doc = "The x of a move or pos, in metres. A move is in the view of the sender's "
		       "team, or with --team in the view of that team." },
	{ FIELD("y", REQUEST_Y), .doc = "The y of a move or pos, in metres." },
	{ FIELD("left_power", REQUEST_LEFT_POWER),
		.doc = "The left leg's power in a two-legged dash." },
	{ FIELD("left_direction", REQUEST_LEFT_DIRECTION),
		.doc = "The left leg's direction in a two-legged dash, in degrees." },
	{ FIELD("right_power", REQUEST_RIGHT_POWER),
		.doc = "The right leg's power in a two-legged dash." },
	{ FIELD("right_direction", REQUEST_RIGHT_DIRECTION),
		.doc = "The right leg's direction in a two-legged dash, in degrees." },
	{ COLUMN_AS("foul", row, fields[REQUEST_FOUL]), .type = COLUMN_REAL,
		.doc = "For a tackle, 1 if it is a deliberate foul and 0 if not." },
	{ COLUMN(row, message), .type = COLUMN_TEXT,
		.doc = "The message of a player's say. One that a spreadsheet would run as a "
		       "formula gets an apostrophe in front." },
	{ COLUMN(row, text), .type = COLUMN_TEXT, .doc = "The whole command as it was sent." },
	{ COLUMN(row, line), .type = COLUMN_INT,
		.doc = "The line of the .rcl on which its datagram starts." },
};

const struct table commands_table = { .name = "commands",
	.doc = "One row for each command of a player, coach or trainer, in order of arrival.",
	.groups = { &(const struct column_group)COLUMN_GROUP(COLUMNS) } };

/* Give each text cell a copy that is valid UTF-8 and ends in NUL. */
static void fill_texts(const struct rcl_entry *entry, struct buffer *text, struct row *row)
{
	const struct span spans[] = { entry->sender.team, entry->request.name,
		entry->request.message, entry->request.text };
	const char **cells[] = { &row->team, &row->command, &row->message, &row->text };
	size_t size = 0;

	for (int i = 0; i < COUNT_OF(spans); i++)
		size += spans[i].size + 1;
	text->size = 0;
	char *room = buffer_extend(text, size);

	for (int i = 0; i < COUNT_OF(spans); i++) {
		utf8_copy(spans[i], room, spans[i].size + 1);
		*cells[i] = room;
		room += spans[i].size + 1;
	}
}

/* A tackle's number is a power or a direction, by the version that the client gave in its init. */
static void follow_protocol(const struct rcl_entry *entry, uint32_t *old_clients, struct row *row)
{
	static const char VERSION_LIST[] = "(version ";
	const struct sender *sender = &entry->sender;
	bool is_known = sender->role == SENDER_PLAYER && sender->side != SIDE_NONE;
	uint32_t player = is_known ? 1U << player_index(sender->side, sender->unum) : 0;

	if (span_is(entry->request.name, "init")) {
		const char *list = strstr(row->text, VERSION_LIST);
		int version = 0;

		if (list)
			number_scan_count(list + strlen(VERSION_LIST), &version);
		*old_clients =
			(*old_clients & ~player) | (version < TACKLE_DIRECTION_SINCE ? player : 0);
	} else if (entry->request.kind == COMMAND_TACKLE && (*old_clients & player)) {
		row->fields[REQUEST_POWER] = row->fields[REQUEST_DIRECTION];
		row->fields[REQUEST_DIRECTION] = NAN;
	}
}

void commands_write(
	const struct rcl_entry *entry, struct commands_state *state, struct row_writer *writer)
{
	static const char *const ROLES[] = {
		[SENDER_PLAYER] = "player", [SENDER_COACH] = "coach", [SENDER_TRAINER] = "trainer"
	};
	struct row row = { .line = (int)entry->line,
		.frame = entry->frame == ALIGNMENT_NO_FRAME ? CELL_EMPTY : entry->frame,
		.cycle = entry->stamp.cycle,
		.stopped =
			entry->stamp.stopped == STAMP_UNCOUNTED ? CELL_EMPTY : entry->stamp.stopped,
		.sender = ROLES[entry->sender.role],
		.side = side_name(entry->sender.side),
		.unum = entry->sender.role == SENDER_PLAYER ? entry->sender.unum : CELL_EMPTY,
		.valid = entry->request.is_valid };

	memcpy(row.fields, entry->request.fields, sizeof row.fields);
	fill_texts(entry, &state->text, &row);
	follow_protocol(entry, &state->old_clients, &row);
	if (entry->sender.side != SIDE_NONE && state->turns_moves[entry->sender.side] &&
		span_is(entry->request.name, "move")) {
		row.fields[REQUEST_X] *= -1;
		row.fields[REQUEST_Y] *= -1;
	}
	ROW_WRITE(writer, &row);
}
