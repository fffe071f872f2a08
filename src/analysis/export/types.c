/* onetwo export types: a row for each player type. */
#include "analysis/export/exports.h"
#include "analysis/export/pose.h"

struct head_row {
	int type;
	const char *players;
};

static const struct column HEAD_COLUMNS[] = {
	{ COLUMN(head_row, type), .type = COLUMN_INT, .key = true,
		.doc = "The type's number, as in the other exports." },
	{ COLUMN(head_row, players), .type = COLUMN_TEXT,
		.doc = "The players who had this type in open play, such as l7 r11." },
};

enum { LOGGED_COUNT = 16 };

struct logged_row {
	double values[LOGGED_COUNT];
};

#define LOGGED(index, name)                                                                        \
	{                                                                                          \
		COLUMN_AS(name, logged_row, values[index]),                                        \
			.type = COLUMN_REAL, .decimals = 8,                                        \
			.doc = "The player type's parameter of this name, if the log has it."      \
	}

/* No analysis uses these. */
static const struct column LOGGED_COLUMNS[LOGGED_COUNT] = { LOGGED(0, "foul_detect_probability"),
	LOGGED(1, "unum_far_length"), LOGGED(2, "unum_too_far_length"),
	LOGGED(3, "team_far_length"), LOGGED(4, "team_too_far_length"),
	LOGGED(5, "player_max_observation_length"), LOGGED(6, "ball_vel_far_length"),
	LOGGED(7, "ball_vel_too_far_length"), LOGGED(8, "ball_max_observation_length"),
	LOGGED(9, "flag_chg_far_length"), LOGGED(10, "flag_chg_too_far_length"),
	LOGGED(11, "flag_max_observation_length"), LOGGED(12, "dist_noise_rate"),
	LOGGED(13, "focus_dist_noise_rate"), LOGGED(14, "land_dist_noise_rate"),
	LOGGED(15, "land_focus_dist_noise_rate") };

const struct table types_table = { .name = "types",
	.doc = "One row for each player type that a log defines; v1 and v2 define none. Parameters "
	       "have the server's names.",
	.groups = { &(const struct column_group)COLUMN_GROUP(HEAD_COLUMNS), &player_type_columns,
		&(const struct column_group)COLUMN_GROUP(LOGGED_COLUMNS) } };

/* False if the log says nothing of this type. */
static bool find_logged(const struct match *match, int type, struct logged_row *row)
{
	bool is_defined = false;

	for (int i = 0; i < LOGGED_COUNT; i++)
		row->values[i] = NAN;
	ARRAY_EACH (parameter, &match->type_parameters) {
		is_defined |= parameter->type == type;
		for (int i = 0; parameter->type == type && i < LOGGED_COUNT; i++)
			if (strcmp(parameter->name, LOGGED_COLUMNS[i].name) == 0)
				row->values[i] = parameter->value;
	}
	return is_defined;
}

void types_write(const struct match *match, struct row_writer *writer)
{
	uint32_t holders[PHYSICS_TYPES] = { 0 };
	struct logged_row logged;

	ARRAY_EACH (frame, &match->frames)
		EACH_PLAYER (player, frame_is_play_on(frame) ? players_on_pitch(frame) : 0)
			holders[frame->players[player].type] |= 1U << player;
	for (int type = 0; type < PHYSICS_TYPES; type++) {
		struct buffer players = { 0 };

		if (!find_logged(match, type, &logged))
			continue;
		EACH_PLAYER (player, holders[type])
			buffer_printf(&players, "%s%s%d", players.size ? " " : "",
				side_name(player_side(player)), player_unum(player));
		struct head_row head = { type, players.text };

		ROW_WRITE(writer, &head, &match->physics.types[type], &logged);
		free(players.text);
	}
}
