#include "game/server_settings.h"

#include "base/number.h"

static const char ALL_DEFAULT[] = "default", INCOMPLETE[] = "others=unknown";

/* Generation 3 stores numbers in steps of 1/65536, rounded down. */
static const double V3_STEP = 1.0 / 65536;
enum { V3_DECIMALS = 4 };

enum availability { IN_V3, LATER };

/*
 * In order of name. Not listed, since they leave the game as it is: logging, ports, the waits
 * before and after a game, the automatic and synchronous modes, the pace for watching, and the
 * random seed.
 */
static const struct setting {
	const char *name;
	double standard;
	enum availability availability;
} SETTINGS[] = {
	{ "allow_mult_default_type", 0, LATER },
	{ "audio_cut_dist", 50, LATER },
	{ "back_dash_rate", 0.7, LATER },
	{ "back_passes", 1, LATER },
	{ "ball_accel_max", 2.7, IN_V3 },
	{ "ball_decay", 0.94, IN_V3 },
	{ "ball_rand", 0.05, IN_V3 },
	{ "ball_size", 0.085, IN_V3 },
	{ "ball_speed_max", 3, IN_V3 },
	{ "ball_stuck_area", 3, LATER },
	{ "ball_weight", 0.2, LATER },
	{ "catch_ban_cycle", 5, LATER },
	{ "catch_probability", 1, LATER },
	{ "catchable_area_l", 1.2, IN_V3 },
	{ "catchable_area_l_stretch_max", 1.3, LATER },
	{ "catchable_area_l_stretch_min", 1, LATER },
	{ "catchable_area_w", 1, IN_V3 },
	{ "ckick_margin", 1, LATER },
	{ "clang_advice_win", 1, LATER },
	{ "clang_define_win", 1, LATER },
	{ "clang_del_win", 1, LATER },
	{ "clang_info_win", 1, LATER },
	{ "clang_mess_delay", 50, LATER },
	{ "clang_mess_per_cycle", 1, LATER },
	{ "clang_meta_win", 1, LATER },
	{ "clang_rule_win", 1, LATER },
	{ "clang_win_size", 300, LATER },
	{ "coach", 0, LATER },
	{ "control_radius", 2, LATER },
	{ "dash_angle_step", 1, LATER },
	{ "dash_power_rate", 0.006, IN_V3 },
	{ "dash_power_rate_delta_max", 0, LATER },
	{ "dash_power_rate_delta_min", 0, LATER },
	{ "dist_noise_rate", 0.0125, LATER },
	{ "drop_ball_time", 100, LATER },
	{ "effort_dec", 0.005, LATER },
	{ "effort_dec_thr", 0.3, LATER },
	{ "effort_inc", 0.01, LATER },
	{ "effort_inc_thr", 0.6, LATER },
	{ "effort_init", 1, LATER },
	{ "effort_max_delta_factor", -0.004, LATER },
	{ "effort_min", 0.6, IN_V3 },
	{ "effort_min_delta_factor", -0.004, LATER },
	{ "extra_half_time", 100, LATER },
	{ "extra_stamina", 50, LATER },
	{ "extra_stamina_delta_max", 50, LATER },
	{ "extra_stamina_delta_min", 0, LATER },
	{ "focus_dist_noise_rate", 0.0125, LATER },
	{ "forbid_kick_off_offside", 1, LATER },
	{ "foul_cycles", 5, LATER },
	{ "foul_detect_probability", 0.5, LATER },
	{ "foul_detect_probability_delta_factor", 0, LATER },
	{ "foul_exponent", 10, LATER },
	{ "free_kick_faults", 1, LATER },
	{ "freeform_send_period", 20, LATER },
	{ "freeform_wait_period", 600, LATER },
	{ "fullstate_l", 0, LATER },
	{ "fullstate_r", 0, LATER },
	{ "goal_width", 14.02, IN_V3 },
	{ "goalie_max_moves", 2, LATER },
	{ "golden_goal", 0, LATER },
	{ "half_time", 300, IN_V3 },
	{ "hear_decay", 1, LATER },
	{ "hear_inc", 1, LATER },
	{ "hear_max", 1, LATER },
	{ "illegal_defense_dist_x", 16.5, LATER },
	{ "illegal_defense_duration", 20, LATER },
	{ "illegal_defense_number", 0, LATER },
	{ "illegal_defense_width", 40.32, LATER },
	{ "inertia_moment", 5, IN_V3 },
	{ "inertia_moment_delta_factor", 25, LATER },
	{ "keepaway", 0, LATER },
	{ "keepaway_length", 20, LATER },
	{ "keepaway_start", -1, LATER },
	{ "keepaway_width", 20, LATER },
	{ "kick_power_rate", 0.027, IN_V3 },
	{ "kick_power_rate_delta_max", 0, LATER },
	{ "kick_power_rate_delta_min", 0, LATER },
	{ "kick_rand", 0.1, IN_V3 },
	{ "kick_rand_delta_factor", 1, LATER },
	{ "kick_rand_factor_l", 1, LATER },
	{ "kick_rand_factor_r", 1, LATER },
	{ "kickable_margin", 0.7, IN_V3 },
	{ "kickable_margin_delta_max", 0.1, LATER },
	{ "kickable_margin_delta_min", -0.1, LATER },
	{ "land_dist_noise_rate", 0.00125, LATER },
	{ "land_focus_dist_noise_rate", 0.00125, LATER },
	{ "max_back_tackle_power", 0, LATER },
	{ "max_catch_angle", 90, LATER },
	{ "max_dash_angle", 180, LATER },
	{ "max_dash_power", 100, LATER },
	{ "max_goal_kicks", 3, LATER },
	{ "max_tackle_power", 100, IN_V3 },
	{ "maxmoment", 180, IN_V3 },
	{ "maxneckang", 90, LATER },
	{ "maxneckmoment", 180, LATER },
	{ "maxpower", 100, IN_V3 },
	{ "min_catch_angle", -90, LATER },
	{ "min_dash_angle", -180, LATER },
	{ "min_dash_power", 0, LATER },
	{ "minmoment", -180, LATER },
	{ "minneckang", -90, LATER },
	{ "minneckmoment", -180, LATER },
	{ "minpower", -100, LATER },
	{ "new_dash_power_rate_delta_max", 0.0008, LATER },
	{ "new_dash_power_rate_delta_min", -0.0012, LATER },
	{ "new_stamina_inc_max_delta_factor", -6000, LATER },
	{ "nr_extra_halfs", 2, LATER },
	{ "nr_normal_halfs", 2, LATER },
	{ "offside_active_area_size", 2.5, LATER },
	{ "offside_kick_margin", 9.15, LATER },
	{ "old_coach_hear", 0, LATER },
	{ "pen_allow_mult_kicks", 1, LATER },
	{ "pen_before_setup_wait", 10, LATER },
	{ "pen_coach_moves_players", 1, LATER },
	{ "pen_dist_x", 42.5, LATER },
	{ "pen_max_extra_kicks", 5, LATER },
	{ "pen_max_goalie_dist_x", 14, LATER },
	{ "pen_nr_kicks", 5, LATER },
	{ "pen_random_winner", 0, LATER },
	{ "pen_ready_wait", 10, LATER },
	{ "pen_setup_wait", 70, LATER },
	{ "pen_taken_wait", 150, LATER },
	{ "penalty_shoot_outs", 1, LATER },
	{ "player_accel_max", 1, IN_V3 },
	{ "player_decay", 0.4, IN_V3 },
	{ "player_decay_delta_max", 0.1, LATER },
	{ "player_decay_delta_min", -0.1, LATER },
	{ "player_rand", 0.1, IN_V3 },
	{ "player_size", 0.3, IN_V3 },
	{ "player_size_delta_factor", -100, LATER },
	{ "player_speed_max", 1.05, IN_V3 },
	{ "player_speed_max_delta_max", 0, LATER },
	{ "player_speed_max_delta_min", 0, LATER },
	{ "player_speed_max_min", 0.75, LATER },
	{ "player_types", 18, LATER },
	{ "player_weight", 60, LATER },
	{ "point_to_ban", 5, LATER },
	{ "point_to_duration", 20, LATER },
	{ "prand_factor_l", 1, LATER },
	{ "prand_factor_r", 1, LATER },
	{ "proper_goal_kicks", 0, LATER },
	{ "pt_max", 1, LATER },
	{ "quantize_step", 0.1, LATER },
	{ "quantize_step_l", 0.01, LATER },
	{ "recover_dec", 0.002, LATER },
	{ "recover_dec_thr", 0.3, IN_V3 },
	{ "recover_init", 1, LATER },
	{ "recover_min", 0.5, LATER },
	{ "red_card_probability", 0, LATER },
	{ "say_coach_cnt_max", 128, LATER },
	{ "say_coach_msg_size", 128, LATER },
	{ "say_msg_size", 10, LATER },
	{ "send_step", 150, LATER },
	{ "send_vi_step", 100, LATER },
	{ "sense_body_step", 100, LATER },
	{ "side_dash_rate", 0.4, LATER },
	{ "simulator_step", 100, IN_V3 },
	{ "slowness_on_top_for_left_team", 1, LATER },
	{ "slowness_on_top_for_right_team", 1, LATER },
	{ "stamina_capacity", 130600, LATER },
	{ "stamina_inc_max", 45, IN_V3 },
	{ "stamina_inc_max_delta_factor", 0, LATER },
	{ "stamina_max", 8000, IN_V3 },
	{ "start_goal_l", 0, LATER },
	{ "start_goal_r", 0, LATER },
	{ "stopped_ball_vel", 0.01, LATER },
	{ "subs_max", 3, LATER },
	{ "tackle_back_dist", 0, IN_V3 },
	{ "tackle_cycles", 10, LATER },
	{ "tackle_dist", 2, IN_V3 },
	{ "tackle_exponent", 6, LATER },
	{ "tackle_power_rate", 0.027, LATER },
	{ "tackle_rand_factor", 2, LATER },
	{ "tackle_width", 1.25, IN_V3 },
	{ "team_actuator_noise", 0, LATER },
	{ "use_offside", 1, IN_V3 },
	{ "visible_angle", 90, LATER },
	{ "visible_distance", 3, IN_V3 },
	{ "wind_ang", 0, LATER },
	{ "wind_dir", 0, LATER },
	{ "wind_force", 0, LATER },
	{ "wind_none", 0, LATER },
	{ "wind_rand", 0, LATER },
	{ "wind_random", 0, LATER },
};

static int compare_name(const void *name, const void *setting)
{
	return strcmp(name, ((const struct setting *)setting)->name);
}

static double restored_from_v3(const struct setting *setting, double value)
{
	double scale = pow(10, V3_DECIMALS);

	return fabs(value - setting->standard) <= V3_STEP ? setting->standard
							  : round(value * scale) / scale;
}

void server_settings_write(const struct match *match, struct buffer *out)
{
	double values[COUNT_OF(SETTINGS)];

	if (!match->has_parameters)
		return;
	bool is_v3 = match->format && strcmp(match->format, "v3") == 0;

	for (int i = 0; i < COUNT_OF(SETTINGS); i++)
		values[i] = SETTINGS[i].standard;
	ARRAY_EACH (parameter, &match->parameters) {
		const struct setting *setting = bsearch(parameter->name, SETTINGS,
			COUNT_OF(SETTINGS), sizeof *SETTINGS, compare_name);

		if (setting)
			values[setting - SETTINGS] = is_v3
				? restored_from_v3(setting, parameter->value)
				: parameter->value;
	}
	for (int i = 0; i < COUNT_OF(SETTINGS); i++)
		if (values[i] != SETTINGS[i].standard)
			buffer_printf(out, "%s%s=%.9g", out->size ? " " : "", SETTINGS[i].name,
				values[i]);
	if (is_v3)
		buffer_printf(out, "%s%s", out->size ? " " : "", INCOMPLETE);
	else if (!out->size)
		buffer_puts(out, ALL_DEFAULT);
}

/* NAN if the text does not tell. */
static double value_in(const char *text, const struct setting *setting)
{
	size_t size = strlen(setting->name);
	char *end;

	for (const char *at = text; (at = strstr(at, setting->name)); at++)
		if ((at == text || at[-1] == ' ') && at[size] == '=')
			return number_parse(at + size + 1, &end);
	return !*text || (setting->availability == LATER && strstr(text, INCOMPLETE))
		? NAN
		: setting->standard;
}

bool server_settings_differ(const char *a, const char *b, struct buffer *out)
{
	int found = 0;

	if (strcmp(a, b) == 0)
		return false;
	for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
		double first = value_in(a, &SETTINGS[i]), second = value_in(b, &SETTINGS[i]);

		if (islessgreater(first, second))
			buffer_printf(out, "%s%s is %.9g and %.9g", found++ ? ", " : "",
				SETTINGS[i].name, first, second);
	}
	return found > 0;
}
