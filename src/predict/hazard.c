#include "predict/hazard.h"

#include <float.h>

static const char *const CUE_NAMES[CUES] = {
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
};

/* Units go eight at a time, so that their sums stay in registers. */
enum { UNITS_AT_ONCE = 8 };

LANE_KERNEL static void run_network(const struct network *network, int cue_count,
	const struct cues *cues, struct activity *restrict out)
{
	float total[LANES] = { 0 };

	for (int first = 0; first < HAZARD_UNITS; first += UNITS_AT_ONCE) {
		float sums[UNITS_AT_ONCE][LANES] = { 0 };

		for (int cue = 0; cue < cue_count; cue++) {
#pragma GCC unroll 8
			for (int n = 0; n < UNITS_AT_ONCE; n++)
				for (int lane = 0; lane < LANES; lane++)
					sums[n][lane] += network->weights[cue][first + n] *
						cues->value[cue][lane];
		}
		for (int n = 0; n < UNITS_AT_ONCE; n++) {
			int unit = first + n;
			float least = unit == 0 ? -FLT_MAX : 0;

			EACH_LANE (lane) {
				out->units[unit][lane] =
					lane_max(sums[n][lane] + network->bias[unit], least);
				total[lane] += hazard_unit_sign(unit) * out->units[unit][lane];
			}
		}
	}
	EACH_LANE (lane)
		out->odds[lane] = lane_exp(total[lane]);
}

void hazard_odds(
	const struct hazard *hazard, enum camp camp, const struct cues *cues, struct activity *out)
{
	run_network(&hazard->camps[camp], hazard_cue_count(camp), cues, out);
}

const char *hazard_cue_name(enum cue cue)
{
	return CUE_NAMES[cue];
}
