#include "analysis/export/pose.h"

#define REAL(name, field, places)                                                                  \
	COLUMN_AS(name, pose, field), .type = COLUMN_REAL, .decimals = (places)

static const struct column POSE_COLUMNS[] = {
	{ COLUMN_AS("side", pose, player), .type = COLUMN_SIDE, .key = true,
		.doc = "The side of this row's player." },
	{ COLUMN_AS("unum", pose, player), .type = COLUMN_UNUM, .key = true, .doc = "His number." },
	{ COLUMN(pose, team), .type = COLUMN_TEXT, .doc = "His team's name." },
	{ REAL("x", pos.x, 4), .doc = "Metres from the centre towards the right goal." },
	{ REAL("y", pos.y, 4), .doc = "Metres from the centre, downwards on a monitor." },
	{ REAL("vx", vel.x, 4), .doc = "His velocity along x after decay, in metres per cycle." },
	{ REAL("vy", vel.y, 4), .doc = "His velocity along y after decay." },
	{ REAL("body", body, 3),
		.doc = "The direction of his body, in degrees from +x towards +y." },
	{ REAL("neck", neck, 3), .doc = "The angle of his neck, in degrees from the body." },
	{ REAL("view_width", view_width, 3),
		.doc = "The width of his whole view cone, in degrees." },
	{ REAL("stamina", stamina, 2), .doc = "The stamina that he has left." },
	{ REAL("effort", effort, 6), .doc = "His effort, which is the factor on his dashes." },
	{ REAL("recovery", recovery, 6),
		.doc = "His recovery, which is the factor on his gain of stamina." },
	{ COLUMN(pose, goalie), .type = COLUMN_FLAG, .doc = "1 for a goalkeeper." },
};

#define TYPE(field)                                                                                \
	{                                                                                          \
		COLUMN(player_type, field), .type = COLUMN_REAL, .decimals = 8,                    \
					    .doc = "His player type's parameter of this name."     \
	}

static const struct column TYPE_COLUMNS[] = { TYPE(player_speed_max), TYPE(player_decay),
	TYPE(inertia_moment), TYPE(dash_power_rate), TYPE(player_size), TYPE(kickable_margin),
	TYPE(kick_power_rate), TYPE(kick_rand), TYPE(catchable_area_l_stretch),
	TYPE(stamina_inc_max), TYPE(extra_stamina), TYPE(effort_max), TYPE(effort_min) };

const struct column_group pose_columns = COLUMN_GROUP(POSE_COLUMNS);
const struct column_group player_type_columns = COLUMN_GROUP(TYPE_COLUMNS);

struct pose pose_of(const struct match *match, int frame, int player, enum side view)
{
	struct player seen = player_in_view(view, &match_frame(match, frame)->players[player]);

	return (struct pose){ .player = player,
		.team = match->teams[player_side(player)].name,
		.pos = seen.pos,
		.vel = seen.vel,
		.body = seen.body,
		.neck = seen.neck,
		.view_width = seen.view_width,
		.stamina = seen.stamina,
		.effort = seen.effort,
		.recovery = seen.recovery,
		.goalie = player_is_goalie(&seen) };
}
