#include "model/part.h"

#include "base/array.h"
#include "model/weights.h"

static const char *const HAZARD_NAMES[CUES] = {
	[CUE_MARGIN] = "margin",
	[CUE_MARGIN_NEAR] = "margin_near",
	[CUE_MARGIN_EDGE] = "margin_edge",
	[CUE_MARGIN_TURNING] = "margin_turning",
	[CUE_MARGIN_LATE] = "margin_late",
	[CUE_MARGIN_STANDING] = "margin_standing",
	[CUE_MARGIN_STANDING_EDGE] = "margin_standing_edge",
	[CUE_MARGIN_RUNNING_ON] = "margin_running_on",
	[CUE_MARGIN_BEFORE] = "margin_before",
	[CUE_MARGIN_AFTER] = "margin_after",
	[CUE_MARGIN_IN_NOISE] = "margin_in_noise",
	[CUE_TACKLE_SUCCESS] = "tackle_success",
	[CUE_TACKLE] = "tackle",
	[CUE_TACKLE_AHEAD] = "tackle_ahead",
	[CUE_TACKLE_STANDING] = "tackle_standing",
	[CUE_TACKLE_STANDING_SUCCESS] = "tackle_standing_success",
	[CUE_MARGIN_UTMOST] = "margin_utmost",
	[CUE_MARGIN_STRAIGHT] = "margin_straight",
	[CUE_MARGIN_STRAIGHT_AFTER] = "margin_straight_after",
	[CUE_MARGIN_STANDING_AFTER] = "margin_standing_after",
	[CUE_MARGIN_SOON] = "margin_soon",
	[CUE_LEAD_OVER_MATES] = "lead_over_mates",
	[CUE_LEAD_OVER_MATES_NOW] = "lead_over_mates_now",
	[CUE_SAW_BALL] = "saw_ball",
	[CUE_FORM_RELIABLE] = "form_reliable",
	[CUE_FORM_PROMPT] = "form_prompt",
	[CUE_FORM_TACKLES] = "form_tackles",
	[CUE_SLOW_BALL] = "slow_ball",
	[CUE_GOALIE] = "goalie",
	[CUE_MAY_CATCH] = "may_catch",
	[CUE_FIRST_STEP] = "first_step",
	[CUE_SOON] = "soon",
	[CUE_TIME] = "time",
	[CUE_TRAVELLED] = "travelled",
	[CUE_UPFIELD] = "upfield",
	[CUE_WIDE] = "wide",
	[CUE_FORWARD] = "forward",
	[CUE_TO_LINE] = "to_line",
	[CUE_VIEW_WIDTH] = "view_width",
	[CUE_OWN_SPEED] = "own_speed",
	[CUE_RIVAL_MARGIN] = "rival_margin",
	[CUE_RIVAL_STEPS] = "rival_steps",
	[CUE_RIVAL_STANDING] = "rival_standing",
	[CUE_RIVAL_SOON] = "rival_soon",
	[CUE_PAST_DEFENDERS] = "past_defenders",
	[CUE_STEPS_TO_OUT] = "steps_to_out",
	[CUE_SPEED_UPFIELD] = "speed_upfield",
	[CUE_TO_GOAL] = "to_goal",
	[CUE_DEFENDS] = "defends",
	[CUE_AGE] = "age",
	[CUE_SIGHTING_AGE] = "sighting_age",
	[CUE_KICKER] = "kicker",
	[CUE_OFFSIDE] = "offside",
	[CUE_FACING] = "facing",
	[CUE_ALONG] = "along",
	[CUE_DISTANCE] = "distance",
	[CUE_BEST_SO_FAR] = "best_so_far",
	[CUE_WAITED] = "waited",
	[CUE_LEAD_STEPS_RIVAL] = "lead_steps_rival",
	[CUE_LEAD_STEPS_MATE] = "lead_steps_mate",
	[CUE_LOOKING] = "looking",
	[CUE_PASS_LENGTH] = "pass_length",
	[CUE_BODY_WITH_BALL] = "body_with_ball",
	[CUE_BODY_FORWARD] = "body_forward",
	[CUE_RUN_WITH_BALL] = "run_with_ball",
	[CUE_ASIDE] = "aside",
	[CUE_FACING_SOON] = "facing_soon",
	[CUE_COMING_CLOSER] = "coming_closer",
	[CUE_OFF_LANE] = "off_lane",
	[CUE_ALONG_LANE] = "along_lane",
};
static const char *const THREAT_NAMES[THREAT_CUES] = {
	[THREAT_BASE] = "base",
	[THREAT_DISTANCE] = "distance",
	[THREAT_ROOT_DISTANCE] = "root_distance",
	[THREAT_SIDEWAYS] = "sideways",
	[THREAT_SCORING] = "scoring",
	[THREAT_ROUT] = "rout",
	[THREAT_MISSES] = "misses",
	[THREAT_LOSSES] = "losses",
	[THREAT_SLACK] = "slack",
	[THREAT_TIME_LEFT] = "time_left",
	[THREAT_JUST_WON] = "just_won",
	[THREAT_RESTART] = "restart",
	[THREAT_GOAL_SIDE] = "goal_side",
	[THREAT_IN_CORRIDOR] = "in_corridor",
	[THREAT_ROOM_AHEAD] = "room_ahead",
	[THREAT_KEEPER_BEATEN] = "keeper_beaten",
	[THREAT_OPENING] = "opening",
	[THREAT_LATENESS] = "lateness",
	[THREAT_PRESSED] = "pressed",
	[THREAT_BOTH_PRESS] = "both_press",
	[THREAT_MARKING] = "marking",
	[THREAT_PROSPECT] = "prospect",
};
static const char *const PROSPECT_NAMES[PROSPECT_CUES] = { "upfield", "central", "near",
	"very_near", "in_front", "few_goal_side", "few_in_corridor", "few_around", "few_in_box",
	"room", "room_ahead", "past_last_man", "run_at_goal", "run_upfield", "keeper_beaten",
	"keeper_far", "opening", "just_won", "restart" };
static const char *const XG_NAMES[XG_TERMS] = {
	[XG_BASE] = "base",
	[XG_GAP] = "gap",
	[XG_LOG_ANGLE] = "log_angle",
	[XG_IN_CORRIDOR] = "in_corridor",
};

static const char *const ADJUSTED_NAMES[ADJUSTED_CUES] = {
	[ADJUSTED_GOALS] = "goals",
	[ADJUSTED_PEAK] = "peak_threat",
	[ADJUSTED_END] = "end_threat",
};

static const struct part PARTS[] = {
	{ "attacker", HAZARD_NAMES, { { CUES, ATTACKER_UNITS, ATTACKER_UNITS / 2, 1 } },
		.copies = 1, .offset = offsetof(struct fitted, hazard.attacker) },
	{ "defender", HAZARD_NAMES, { { DEFENDER_CUES, DEFENDER_UNITS, DEFENDER_UNITS / 2, 1 } },
		.copies = 1, .offset = offsetof(struct fitted, hazard.defender) },
	{ "belief_attacker", HAZARD_NAMES, { { CUES, ATTACKER_UNITS, ATTACKER_UNITS / 2, 1 } },
		.copies = 1, .offset = offsetof(struct fitted, belief_hazard.attacker) },
	{ "belief_defender", HAZARD_NAMES,
		{ { DEFENDER_CUES, DEFENDER_UNITS, DEFENDER_UNITS / 2, 1 } }, .copies = 1,
		.offset = offsetof(struct fitted, belief_hazard.defender) },
	PART_LINEAR("adjusted", adjusted, ADJUSTED_NAMES),
	PART_LINEAR("xg", xg, XG_NAMES),
	{ "prospect", PROSPECT_NAMES, { { PROSPECT_CUES, PROSPECT_UNITS, PROSPECT_UNITS / 2, 1 } },
		.copies = 1, .offset = offsetof(struct fitted, prospect) },
	{ "next_goal", PROSPECT_NAMES, { { PROSPECT_CUES, PROSPECT_UNITS, PROSPECT_UNITS / 2, 1 } },
		.copies = 1, .offset = offsetof(struct fitted, next_goal) },
	PART_LINEAR("threat", threat, THREAT_NAMES),
	{ "regain", THREAT_NAMES, { { REGAIN_CUES } }, .offset = offsetof(struct fitted, regain) },
};

const struct part *part_at(int index)
{
	const struct part *part =
		index < COUNT_OF(PARTS) ? &PARTS[index] : &KICK_PARTS[index - COUNT_OF(PARTS)];

	return part->name ? part : NULL;
}

const struct part *part_find(struct span name)
{
	int index = 0;

	while (part_at(index) && !span_is(name, part_at(index)->name))
		index++;
	return part_at(index);
}

int part_find_cue(const struct part *part, struct span name)
{
	for (int cue = 0; cue < part_cue_count(part); cue++)
		if (span_is(name, part->cues[cue]))
			return cue;
	return -1;
}

static void *field(const struct fitted *fitted, size_t offset)
{
	return (char *)fitted + offset;
}

static size_t size_of(const struct part *part)
{
	return part->copies
		? sizeof(float) * (size_t)(part->copies * network_weight_count(&part->largest))
		: sizeof(double) * (size_t)part_cue_count(part);
}

struct network_shape part_shape(const struct part *part, const struct fitted *fitted)
{
	return part->shape_offset ? *(struct network_shape *)field(fitted, part->shape_offset)
				  : part->largest;
}

void part_clear(const struct part *part, struct network_shape shape, struct fitted *fitted)
{
	memset(field(fitted, part->offset), 0, size_of(part));
	shape.widths[0] = part_cue_count(part);
	if (part->shape_offset)
		*(struct network_shape *)field(fitted, part->shape_offset) = shape;
}

void part_copy(const struct part *part, const struct fitted *from, struct fitted *to)
{
	part_clear(part, part_shape(part, from), to);
	memcpy(field(to, part->offset), field(from, part->offset), size_of(part));
}

double *part_terms(const struct part *part, const struct fitted *fitted)
{
	return field(fitted, part->offset);
}

float *part_row(const struct part *part, const struct fitted *fitted, int copy, int layer, int row)
{
	struct network_shape shape = part_shape(part, fitted);
	int start = copy * network_weight_count(&part->largest) + row * shape.widths[layer + 1];

	for (int before = 0; before < layer; before++)
		start += (shape.widths[before] + 1) * shape.widths[before + 1];
	return (float *)field(fitted, part->offset) + start;
}
