/* onetwo export spadl. Its schema allows no column but its own. */
#include "analysis/export/actions.h"
#include "analysis/export/exports.h"
#include "analysis/export/periods.h"
#include "base/memory.h"

enum { BODYPART_FOOT = 0, BODYPART_OTHER = 2 };

struct row {
	int original_event_id, action_id, period_id, bodypart_id, type_id, result_id;
	const char *team_id, *player_id, *bodypart_name, *type_name, *result_name;
	double time_seconds;
	struct vec start, end;
};

#define WHOLE(field) COLUMN(row, field), .type = COLUMN_INT
#define TEXT(field) COLUMN(row, field), .type = COLUMN_TEXT
#define METRES(name, field) COLUMN_AS(name, row, field), .type = COLUMN_REAL, .decimals = 2

static const struct column COLUMNS[] = {
	{ WHOLE(original_event_id),
		.doc = "The frame that shows the action, as in events.csv. For a dribble it is a "
		       "frame at or near its start." },
	{ WHOLE(action_id), .key = true, .doc = "The action's place in the game, counted from 0." },
	{ WHOLE(period_id),
		.doc = "The half, counted from 1 to 4 over the halves that the log shows." },
	{ COLUMN(row, time_seconds), .type = COLUMN_REAL, .decimals = 3,
		.doc = "Seconds since the period's first frame, stoppages included." },
	{ TEXT(team_id), .doc = "The team's name." },
	{ TEXT(player_id),
		.doc = "The team's name and the player's number, such as HELIOS_base_7." },
	{ METRES("start_x", start.x),
		.doc = "Where the action began, in metres from the left goal line: 0 to 105." },
	{ METRES("start_y", start.y),
		.doc = "Where the action began, in metres from a monitor's lower touchline: 0 to "
		       "68." },
	{ METRES("end_x", end.x),
		.doc = "The x at which the ball was next played, left play or went in." },
	{ METRES("end_y", end.y),
		.doc = "The y at which the ball was next played, left play or went in." },
	{ WHOLE(bodypart_id), .doc = "SPADL's number for bodypart_name." },
	{ TEXT(bodypart_name),
		.doc = "The word other for a keeper's save, claim or pick-up, and foot for every "
		       "other action." },
	{ WHOLE(type_id), .doc = "SPADL's number for type_name." },
	{ TEXT(type_name),
		.doc = "SPADL's name for the action. A kick-in is a throw_in, and every goal is a "
		       "shot. A player's touches are one dribble if they cover 3 m. A touch that "
		       "runs to an opponent or out of play is a take_on or a bad_touch." },
	{ WHOLE(result_id), .doc = "SPADL's number for result_name." },
	{ TEXT(result_name),
		.doc = "One of fail, success, offside, owngoal, yellow_card and red_card. A tackle "
		       "or an interception succeeds if its side plays the ball next." },
};

const struct table spadl_table = { .name = "spadl",
	.doc = "One row for each action on the ball, in socceraction's SPADL format. A shoot-out "
	       "is left out. The file calls its first column game_id.",
	.groups = { &(const struct column_group)COLUMN_GROUP(COLUMNS) } };

static const char *const TYPES[] = { "pass", "cross", "throw_in", "freekick_crossed",
	"freekick_short", "corner_crossed", "corner_short", "take_on", "foul", "tackle",
	"interception", "shot", [SPADL_SHOT_FREEKICK] = "shot_freekick", "keeper_save",
	"keeper_claim", [SPADL_KEEPER_PICK_UP] = "keeper_pick_up", "clearance",
	"bad_touch", [SPADL_DRIBBLE] = "dribble", "goalkick" };
static const char *const RESULTS[] = { "fail", "success", "offside", "owngoal", "yellow_card",
	"red_card" };

static struct vec on_field(enum side view, struct vec point)
{
	struct vec seen = pitch_view(view, point);

	return (struct vec){ clamp(PITCH_HALF_LENGTH + seen.x, 0, 2 * PITCH_HALF_LENGTH),
		clamp(PITCH_HALF_WIDTH - seen.y, 0, 2 * PITCH_HALF_WIDTH) };
}

void spadl_write(const struct analysis *analysis, enum side view, struct row_writer *writer)
{
	struct periods periods = periods_of(analysis->match);
	struct spadl_actions actions = actions_of(&analysis->replay, &analysis->events);

	ARRAY_EACH (action, &actions.list) {
		int period = periods_find(&periods, action->frame);

		if (period == periods.count)
			break;
		const char *team = match_team_label(analysis->match, player_side(action->player));
		char *player = memory_format("%s_%d", team, player_unum(action->player));
		bool by_hand =
			action->type >= SPADL_KEEPER_SAVE && action->type <= SPADL_KEEPER_PICK_UP;
		struct row row = { .original_event_id = action->frame,
			.action_id = (int)(action - actions.list.items),
			.period_id = period + 1,
			.time_seconds = periods_seconds(&periods, action->frame),
			.team_id = team,
			.player_id = player,
			.start = on_field(view, action->start),
			.end = on_field(view, action->end),
			.bodypart_id = by_hand ? BODYPART_OTHER : BODYPART_FOOT,
			.bodypart_name = by_hand ? "other" : "foot",
			.type_id = (int)action->type,
			.type_name = TYPES[action->type],
			.result_id = (int)action->result,
			.result_name = RESULTS[action->result] };

		ROW_WRITE(writer, &row);
		free(player);
	}
	free(actions.list.items);
}
