#include "compare/measures.h"

#include <string.h>

#include "base/array.h"

static const struct measure RESULTS[] = {
	{ "goal_difference", "Goal difference" },
	{ "win_rate", "Games won (%)" },
	{ "crashes", "Games with a crash or freeze (%)" },
	{ "adjusted_goal_difference", "Adjusted goal difference" },
	{ "goals", "Goals" },
	{ "goals_against", "Goals against" },
	{ "goals_uncredited", "Goals not credited to a player" },
	{ "own_goals", "Own goals" },
	{ "shoot_out_goals", "Goals in a shoot-out" },
	{ 0 },
};

static const struct measure SHOOTING[] = {
	{ "xg", "Expected goals" },
	{ "xg_against", "Expected goals against" },
	{ "shots", "Shots" },
	{ "shots_against", "Shots against" },
	{ "shots_on_target", "Shots on target" },
	{ "shots_blocked", "Shots blocked" },
	{ "shots_wide", "Shots wide" },
	{ "key_passes", "Passes that led to a shot" },
	{ "assists", "Assists" },
	{ "saves", "Saves" },
	{ "catches", "Catches" },
	{ 0 },
};

static const struct measure ATTACKS[] = {
	{ "possessions", "Possessions" },
	{ "threat_reached", "Threat reached (goals)" },
	{ "giveaway_cost", "Cost of balls given away (goals)" },
	{ "giveaways_own_third", "Balls given away in own third" },
	{ "attacks", "Attacks" },
	{ "attacks_counter", "Counter-attacks" },
	{ "attacks_wing", "Attacks down a wing" },
	{ "attacks_central", "Attacks through the middle" },
	{ "attacks_with_shot", "Attacks with a shot" },
	{ "attacks_with_goal", "Attacks with a goal" },
	{ "box_entries", "Entries into the penalty area" },
	{ 0 },
};

static const struct measure GROUND[] = {
	{ "possession", "Possession (%)" },
	{ "possession_own_third", "Possession in own third (%)" },
	{ "possession_middle_third", "Possession in middle third (%)" },
	{ "possession_final_third", "Possession in final third (%)" },
	{ "territory", "Ball in the opponents' half (%)" },
	{ "territory_own_third", "Ball in own third (%)" },
	{ "territory_middle_third", "Ball in middle third (%)" },
	{ "territory_final_third", "Ball in final third (%)" },
	{ 0 },
};

static const struct measure SET_PIECES[] = {
	{ "set_plays", "Set pieces" },
	{ "set_plays_kept", "Set pieces kept" },
	{ "set_play_shots", "Set pieces that led to a shot" },
	{ "set_play_goals", "Set pieces that led to a goal" },
	{ "corners", "Corners" },
	{ "corners_lost_share", "Corners lost (%)" },
	{ "free_kicks", "Free kicks" },
	{ "free_kicks_lost_share", "Direct free kicks lost (%)" },
	{ "kick_ins", "Kick-ins" },
	{ "kick_ins_lost_share", "Kick-ins lost (%)" },
	{ "goal_kicks", "Goal kicks" },
	{ 0 },
};

static const struct measure CHOICES[] = {
	{ "decisions", "Decisions on the ball" },
	{ "best_choice_share", "Best choice taken (%)" },
	{ "regret", "Value of choices missed (goals)" },
	{ "regret_seen", "Value missed in plain view (goals)" },
	{ "onetwos_completed", "One-twos completed" },
	{ "onetwos_attempted", "One-twos that failed" },
	{ "onetwos_missed", "One-twos missed" },
	{ "onetwo_unused", "Value of missed one-twos (goals)" },
	{ "onetwos_as_wall", "One-twos returned" },
	{ "returns_missed", "Returns of a one-two missed" },
	{ "onetwo_return_delay", "Cycles to return a one-two" },
	{ 0 },
};

static const struct measure PASSING[] = {
	{ "passes", "Passes" },
	{ "passes_completed", "Passes completed" },
	{ "pass_success", "Pass success (%)" },
	{ "passes_expected", "Passes expected to arrive" },
	{ "passes_above_expected", "Passes completed above expected" },
	{ "passes_received", "Passes received" },
	{ "passes_forward", "Forward passes" },
	{ "passes_forward_completed", "Forward passes completed" },
	{ "passes_left", "Passes to the left" },
	{ "passes_left_completed", "Passes to the left completed" },
	{ "passes_right", "Passes to the right" },
	{ "passes_right_completed", "Passes to the right completed" },
	{ "passes_back", "Backward passes" },
	{ "passes_back_completed", "Backward passes completed" },
	{ "passes_short", "Short passes" },
	{ "passes_short_completed", "Short passes completed" },
	{ "passes_medium", "Medium passes" },
	{ "passes_medium_completed", "Medium passes completed" },
	{ "passes_long", "Long passes" },
	{ "passes_long_completed", "Long passes completed" },
	{ "through_passes", "Through balls" },
	{ "through_passes_completed", "Through balls completed" },
	{ "crosses", "Crosses" },
	{ "crosses_completed", "Crosses completed" },
	{ "dribbles", "Dribbles" },
	{ "dribbles_lost", "Dribbles lost" },
	{ "dribble_distance", "Distance dribbled (m)" },
	{ "holds", "Touches to hold the ball" },
	{ 0 },
};

static const struct measure SPACE[] = {
	{ "line_height", "Height of the back line (m)" },
	{ "line_gap", "Widest gap in the back line (m)" },
	{ "line_gap_deep", "Widest gap when pinned back (m)" },
	{ "between_lines", "Gap between the lines (m)" },
	{ "between_lines_deep", "Gap between lines pinned back (m)" },
	{ "through_balls_allowed", "Through balls allowed" },
	{ "pressure_high", "Pressure in final third (%)" },
	{ "pressure", "Pressure in middle third (%)" },
	{ "pressure_deep", "Pressure in own third (%)" },
	{ "win_back_cycles", "Cycles to win the ball back" },
	{ "control_with_ball", "Pitch control with the ball (%)" },
	{ "control_without_ball", "Pitch control without the ball (%)" },
	{ 0 },
};

static const struct measure DEFENDING[] = {
	{ "tackles", "Tackles" },
	{ "tackles_won", "Tackles won" },
	{ "tackles_failed", "Tackles failed" },
	{ "interceptions", "Interceptions" },
	{ "clearances", "Clearances" },
	{ "chase_rate", "Loose balls chased (%)" },
	{ "tackle_rate", "Chances to tackle taken (%)" },
	{ "clearance_rate", "Dangerous balls cleared (%)" },
	{ "block_share", "Time spent blocking (%)" },
	{ "press_share", "Time spent pressing (%)" },
	{ "mark_share", "Time spent marking (%)" },
	{ "hold_share", "Time spent holding position (%)" },
	{ "out_of_position_share", "Time out of position (%)" },
	{ "out_of_position_adjusted", "Out of position like for like (%)" },
	{ 0 },
};

static const struct measure MARKING[] = {
	{ "marking_score", "Marking against the best plan (%)" },
	{ "textbook_marking", "Marking by the textbook (%)" },
	{ "pairs_kept", "Markers who stay on their man (%)" },
	{ "men_followed", "Opponents followed man to man" },
	{ "dangerous_free", "Dangerous opponents unmarked (%)" },
	{ "left_free", "Opponents left free for long" },
	{ "marked_twice", "Opponents marked by two" },
	{ "runners_lost", "One-two runners lost" },
	{ "role_swaps", "Swaps of position" },
	{ "shape_regained", "Shape regained after a loss (%)" },
	{ "regain_cycles", "Cycles to regain shape" },
	{ "regain_fewest", "Fewest cycles to regain shape" },
	{ "regain_collisions", "Collisions on the way back" },
	{ "regain_crossings", "Paths crossed on the way back" },
	{ 0 },
};

static const struct measure RUNNING[] = {
	{ "distance", "Distance covered (m)" },
	{ "distance_walk", "Distance walked (m)" },
	{ "distance_jog", "Distance jogged (m)" },
	{ "distance_run", "Distance run (m)" },
	{ "distance_sprint", "Distance sprinted (m)" },
	{ "sprints", "Sprints" },
	{ "stamina_mean", "Mean stamina" },
	{ "stamina_low_share", "Time low on stamina (%)" },
	{ "stamina_end", "Stamina at the end" },
	{ "capacity_end", "Stamina capacity at the end" },
	{ 0 },
};

static const struct measure DISCIPLINE[] = {
	{ "fouls", "Fouls" },
	{ "fouls_suffered", "Fouls suffered" },
	{ "offsides", "Offsides" },
	{ "yellow_cards", "Yellow cards" },
	{ "red_cards", "Red cards" },
	{ "substitutions", "Substitutions" },
	{ "disconnects", "Players disconnected" },
	{ "holes", "Cycles without a command" },
	{ "clashes", "Cycles with two body commands" },
	{ 0 },
};

const struct topic measure_topics[] = {
	{ "Results", RESULTS, FACULTIES },
	{ "Shooting and saving", SHOOTING, FACULTY_SHOOTING },
	{ "Possessions and attacks", ATTACKS, FACULTIES },
	{ "Possession and territory", GROUND, FACULTIES },
	{ "Set pieces", SET_PIECES, FACULTY_RESTARTS },
	{ "Decisions and one-twos", CHOICES, FACULTY_ON_BALL },
	{ "Passing and dribbling", PASSING, FACULTY_ON_BALL },
	{ "Space", SPACE, FACULTY_PLACE },
	{ "Defending", DEFENDING, FACULTY_TACKLING },
	{ "Marking and shape", MARKING, FACULTY_CHASING },
	{ "Running and stamina", RUNNING, FACULTY_STAMINA },
	{ "Fouls and line-up", DISCIPLINE, FACULTY_TACKLING },
	{ 0 },
};

bool measure_is_percentage(const struct measure *measure)
{
	return strstr(measure->name, "(%)");
}

bool measure_counts_failures(const struct measure *measure)
{
	static const char *const FAILURES[] = { "shots_blocked", "shots_wide", "onetwos_attempted",
		"onetwos_missed", "onetwo_unused", "returns_missed", "dribbles_lost",
		"tackles_failed", "fouls", "yellow_cards", "red_cards", "offsides" };

	for (int i = 0; i < COUNT_OF(FAILURES); i++)
		if (strcmp(measure->column, FAILURES[i]) == 0)
			return true;
	return false;
}
