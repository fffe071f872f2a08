#include "drill/rules.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

enum { DECIMALS = 9 };

/* A space stands before and after each. The clock, the cards and keepaway are the drill's own. */
static const char SERVER_RULES[] =
	" audio_cut_dist back_dash_rate back_passes ball_accel_max ball_decay ball_rand ball_size "
	"ball_speed_max ball_stuck_area ball_weight catch_ban_cycle catch_probability "
	"catchable_area_l catchable_area_w ckick_margin control_radius dash_angle_step "
	"dash_power_rate dist_noise_rate drop_ball_time effort_dec effort_dec_thr effort_inc "
	"effort_inc_thr effort_init effort_min extra_stamina focus_dist_noise_rate "
	"forbid_kick_off_offside foul_cycles foul_detect_probability foul_exponent "
	"free_kick_faults fullstate_l fullstate_r goal_width goalie_max_moves hear_decay hear_inc "
	"hear_max illegal_defense_dist_x illegal_defense_duration illegal_defense_number "
	"illegal_defense_width inertia_moment kick_power_rate kick_rand kickable_margin "
	"land_dist_noise_rate land_focus_dist_noise_rate max_back_tackle_power max_catch_angle "
	"max_dash_angle max_dash_power max_goal_kicks max_tackle_power maxmoment maxneckang "
	"maxneckmoment maxpower min_catch_angle min_dash_angle min_dash_power minmoment minneckang "
	"minneckmoment minpower offside_active_area_size offside_kick_margin player_accel_max "
	"player_decay player_rand player_size player_speed_max player_speed_max_min player_weight "
	"point_to_ban point_to_duration proper_goal_kicks quantize_step quantize_step_l "
	"recover_dec recover_dec_thr recover_init recover_min say_msg_size side_dash_rate "
	"stamina_capacity stamina_inc_max stamina_max stopped_ball_vel tackle_back_dist "
	"tackle_cycles tackle_dist tackle_exponent tackle_power_rate tackle_rand_factor "
	"tackle_width use_offside slowness_on_top_for_left_team slowness_on_top_for_right_team "
	"team_actuator_noise kick_rand_factor_l kick_rand_factor_r prand_factor_l prand_factor_r "
	"visible_angle visible_distance wind_dir wind_force wind_none wind_rand wind_random ";

static const char PLAYER_RULES[] =
	" allow_mult_default_type catchable_area_l_stretch_max catchable_area_l_stretch_min"
	" dash_power_rate_delta_max dash_power_rate_delta_min effort_max_delta_factor"
	" effort_min_delta_factor extra_stamina_delta_max extra_stamina_delta_min"
	" foul_detect_probability_delta_factor inertia_moment_delta_factor "
	"kick_power_rate_delta_max"
	" kick_power_rate_delta_min kick_rand_delta_factor kickable_margin_delta_max"
	" kickable_margin_delta_min new_dash_power_rate_delta_max new_dash_power_rate_delta_min"
	" new_stamina_inc_max_delta_factor player_decay_delta_max player_decay_delta_min"
	" player_size_delta_factor player_speed_max_delta_max player_speed_max_delta_min"
	" player_types pt_max random_seed stamina_inc_max_delta_factor ";

static bool is_rule(const struct match_parameter *parameter)
{
	char word[sizeof parameter->name + 2];

	snprintf(word, sizeof word, " %s ", parameter->name);
	if (strcmp(parameter->name, "player_types") == 0 &&
		!(parameter->value >= 1 && parameter->value <= PHYSICS_TYPES))
		return false;
	return !strchr(parameter->name, ' ') && fabs(parameter->value) <= INT32_MAX &&
		strstr(parameter->of_players ? PLAYER_RULES : SERVER_RULES, word);
}

static struct match_parameter rule_turned(struct match_parameter rule)
{
	static const char *const ONE_SIDED[] = { "fullstate_", "kick_rand_factor_",
		"prand_factor_" };

	for (int i = 0; i < COUNT_OF(ONE_SIDED); i++)
		if (span_starts(span_of(rule.name), ONE_SIDED[i])) {
			char *side = rule.name + strlen(ONE_SIDED[i]);

			*side = *side == 'l' ? 'r' : 'l';
		}
	if (strcmp(rule.name, "wind_dir") == 0)
		rule.value = remainder(rule.value + 180, 360);
	return rule;
}

void rules_of_match(const struct match *match, bool turned, struct arguments *options)
{
	ARRAY_EACH (parameter, &match->parameters) {
		if (!is_rule(parameter))
			continue;
		struct match_parameter rule = turned ? rule_turned(*parameter) : *parameter;
		/* The server takes a count or a switch only without a point. */
		int decimals = rule.value == floor(rule.value) ? 0 : DECIMALS;

		ARRAY_PUSH(&options->list,
			memory_format("%s::%s=%.*f", rule.of_players ? "player" : "server",
				rule.name, decimals, rule.value));
	}
}

bool rules_can_turn(const struct match *match)
{
	return match_parameter(match, "slowness_on_top_for_left_team", 1) == 1 &&
		match_parameter(match, "slowness_on_top_for_right_team", 1) == 1;
}

bool rules_are_symmetric(const struct match *match)
{
	ARRAY_EACH (parameter, &match->parameters)
		if (is_rule(parameter) && strcmp(parameter->name, "wind_dir") != 0 &&
			match_parameter(match, rule_turned(*parameter).name, NAN) !=
				parameter->value)
			return false;
	return match_parameter(match, "wind_force", 0) == 0;
}
