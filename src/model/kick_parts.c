/* The names by which model files know the cues of a kick, in the order of their weights. */
#include "model/fitted.h"
#include "model/part.h"

static const char *const RECEIVER_NAMES[RECEIVER_TERMS] = {
	[RECEIVER_PACE] = "pace",
	[RECEIVER_TOO_HARD] = "too_hard",
	[RECEIVER_COVERED] = "covered",
	[RECEIVER_GAIN] = "gain",
	[RECEIVER_DISTANCE] = "distance",
	[RECEIVER_OFFSIDE] = "offside",
	[RECEIVER_KEEPER] = "keeper",
	[RECEIVER_TOOK] = "took",
	[RECEIVER_RUN] = "run",
	[RECEIVER_LATE] = "late",
	[RECEIVER_CLOSING] = "closing",
	[RECEIVER_TURN] = "turn",
};
/* The fields of struct intent_weights. */
static const char *const INTENT_NAMES[] = { "base", "suitability", "log_steps", "chase", "plain",
	"hopeless" };
static const char *const COMPLETION_NAMES[COMPLETION_TERMS] = { "base", "log_odds", "risk",
	"keeping", "keeping_log_odds", "keeping_risk", "hold", "stopped", "speed", "room",
	"to_line" };
static const char *const ARRIVAL_NAMES[ARRIVAL_TERMS] = { "base", "imagined", "present", "doubt",
	"doubtful_stake", "steps", "pass", "pass_gain", "pass_speed" };
static const char *const PROPOSAL_NAMES[PROPOSAL_TERMS] = { "base", "rated", "stretch", "defence" };
static const char *const CLASH_NAMES[CLASH_TERMS] = { "base", "reach", "reach_edge", "tackle",
	"tackle_edge", "reach_unseen" };
static const char *const FORECAST_NAMES[] = { "x", "y", "motion_x", "motion_y", "body_x", "body_y",
	"keeper", "frozen", "pace", "fatigue", "end_way_x", "end_way_y", "end_x", "end_y", "lane_x",
	"lane_y", "to_end", "behind_nearest", "late", "to_kick", "body_to_end", "home_x", "home_y",
	"station_x", "station_y", "shift_x", "shift_y", "to_home", "home_to_end", "body_to_home",
	"usual_x", "usual_y", "past_offside_line", "centre_back", "full_back", "anchor",
	"midfielder", "winger", "striker", "mark_x", "mark_y", "run_x", "run_y", "runner_x",
	"runner_y", "receiver_beyond_mark", "marking", "age", "steps", "carry", "to_x", "to_y",
	"way_x", "way_y", "stations_known", "misses", "team_marking", "pressing", "believed" };
static const char *const RISK_NAMES[] = { "margin", "margin_behind_best", "rank",
	"margin_before_meeting", "margin_slow", "chances", "margin_at_end", "margin_unmoved",
	"margin_standing", "margin_on_course", "best_step", "steps_after_best", "to_kick",
	"drift_along", "drift_across", "drift", "drift_to_best", "body_to_best", "body_aside",
	"face_from_kick", "view", "frozen", "pace", "reach", "along", "past_end", "across",
	"end_along", "end_across", "end_distance", "moved_along", "moved_across", "now_to_end",
	"now_to_kick", "to_receiver", "receiver_beyond_mark", "to_receiver_at_kick",
	"receiver_across", "along_run", "off_run", "marking", "overrun", "depth", "outwards",
	"keeper", "keeper_in_box", "wall_leg", "return_leg", "carry", "speed", "end_speed", "steps",
	"length", "start", "held", "first_time", "give_speed", "with_give", "strain", "spare",
	"steps_after_soonest", "run", "onside", "run_wait", "receiver_past_end", "upfield",
	"to_line", "forward", "misses", "pressing", "team_marking", "receiver_aside", "lateness",
	"tackles", "slack", "losses", "real", "unforced", "age", "body_age", "margin_unseen",
	"receiver_age", "missing", "tackle_now", "tackle_next", "near_next", "effort",
	"from_feet" };

_Static_assert(
	COUNT_OF(INTENT_NAMES) * sizeof(double) == sizeof(struct intent_weights), "name each cue");
_Static_assert(COUNT_OF(FORECAST_NAMES) == FORECAST_CUES, "name each cue");
_Static_assert(COUNT_OF(RISK_NAMES) == BELIEF_RISK_CUES, "name each cue");

const struct part KICK_PARTS[] = {
	PART_LINEAR("receiver", receiver, RECEIVER_NAMES),
	PART_LINEAR("intent", intent, INTENT_NAMES),
	PART_LINEAR("completion", completion, COMPLETION_NAMES),
	PART_LINEAR("proposal_chance", proposal_chance, PROPOSAL_NAMES),
	PART_LINEAR("proposal_threat", proposal_threat, PROPOSAL_NAMES),
	PART_LINEAR("belief_completion", belief_completion, COMPLETION_NAMES),
	PART_LINEAR("belief_arrival", belief_arrival, ARRIVAL_NAMES),
	PART_LINEAR("belief_clash", belief_clash, CLASH_NAMES),
	PART_LINEAR("belief_clash_lost", belief_clash_lost, CLASH_NAMES),
	{ "forecast", FORECAST_NAMES,
		{ { FORECAST_CUES, FORECAST_FIRST, FORECAST_SECOND, FORECAST_OUTPUTS } },
		.copies = 1, .offset = offsetof(struct fitted, choices.forecast),
		.shape_offset = offsetof(struct fitted, choices.forecast_shape) },
	{ "risk", RISK_NAMES, { { RISK_CUES, RISK_FIRST, RISK_SECOND, 1 } },
		.copies = RISK_NETWORKS, .offset = offsetof(struct fitted, choices.risk),
		.shape_offset = offsetof(struct fitted, choices.risk_shape) },
	{ "belief_risk", RISK_NAMES, { { BELIEF_RISK_CUES, BELIEF_RISK_FIRST, RISK_SECOND, 1 } },
		.copies = RISK_NETWORKS, .offset = offsetof(struct fitted, choices.belief_risk),
		.shape_offset = offsetof(struct fitted, choices.belief_risk_shape) },
	{ 0 },
};
