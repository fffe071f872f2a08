/* What team shape adds to teams.csv and players.csv. */
#include "analysis/tables.h"
#include "shape/measures.h"

#define TEXT(name, field) COLUMN_AS(name, team_shape, field), .type = COLUMN_TEXT
#define COUNT(name, field) COLUMN_AS(name, team_shape, field), .type = COLUMN_INT
#define REAL(name, field) COLUMN_AS(name, team_shape, field), .type = COLUMN_REAL
#define METRES(name, field) REAL(name, field), .decimals = 2
#define SHARE(name, field) REAL(name, field), .decimals = 4

static const struct column TEAM_COLUMNS[] = {
	{ TEXT("shape_with_ball", shape_names[PHASE_WITH_BALL]),
		.doc = "The outfield players in each line from the back, such as 4-3-3, while the "
		       "team has the ball in midfield. It is empty with fewer than seven outfield "
		       "players. A spreadsheet may take it for a date, so import it as text." },
	{ TEXT("shape_without_ball", shape_names[PHASE_WITHOUT_BALL]),
		.doc = "The outfield players in each line while the other team has the ball in "
		       "midfield." },
	{ COUNT("role_swaps", role_swaps),
		.doc = "Times that two players held each other's positions for 20 cycles or "
		       "more." },
	{ SHARE("shape_regained", shape_regained), .better = BETTER_HIGHER,
		.doc = "How often the team got back in shape after losing the ball, from 0 to 1. "
		       "These are its rows in turnovers.csv, without those in which it first won "
		       "the ball back." },
	{ REAL("regain_cycles", regain_cycles), .decimals = 2, .better = BETTER_LOWER,
		.doc = "The mean number of cycles that it took to get back in shape." },
	{ REAL("regain_fewest", regain_fewest), .decimals = 2,
		.doc = "The mean of the fewest cycles in which it could have got back in shape, "
		       "over the same turnovers." },
	{ COUNT("regain_collisions", regain_collisions), .better = BETTER_LOWER,
		.doc = "Collisions of its outfield players on the way back, after all turnovers." },
	{ COUNT("regain_crossings", regain_crossings), .better = BETTER_LOWER,
		.doc = "Pairs of team-mates whose ways back crossed, after all turnovers." },
	{ SHARE("block_share", action_shares[ACTION_BLOCK]),
		.doc = "The share of the outfield players' time without the ball that they spent "
		       "blocking, from 0 to 1. It adds up to 1 with the next four columns. "
		       "players.csv defines each action." },
	{ SHARE("press_share", action_shares[ACTION_PRESS]),
		.doc = "The share of their time without the ball that they spent pressing." },
	{ SHARE("mark_share", action_shares[ACTION_MARK]),
		.doc = "The share of their time without the ball that they spent marking." },
	{ SHARE("hold_share", action_shares[ACTION_HOLD]),
		.doc = "The share of their time without the ball that they spent holding their "
		       "positions." },
	{ SHARE("out_of_position_share", action_shares[ACTION_OUT_OF_POSITION]),
		.better = BETTER_LOWER,
		.doc = "The share of their time without the ball in which they neither blocked, "
		       "pressed, marked nor held. It falls when a team is pinned back, so judge by "
		       "out_of_position_adjusted." },
	{ SHARE("textbook_marking", textbook_marking),
		.doc = "The share of the marking that was done from the side that the textbook "
		       "gives, from 0 to 1. See mark_textbook_cycles in players.csv." },
	{ TEXT("marking_scheme", marking_scheme),
		.doc = "The scheme is man_to_man if men_followed is at least 0.35, and otherwise "
		       "zonal. It is empty if the team defended for under 200 cycles." },
	{ SHARE("pairs_kept", pairs_kept),
		.doc = "How well markers stayed with their men, from 0 to 1. A pair is tested when "
		       "the opponent has moved 8 m relative to the centre of the defending team. "
		       "It is kept if his marker is then still within 4 m." },
	{ SHARE("marking_score", marking_score), .better = BETTER_HIGHER,
		.doc = "The score of the real marking as a share of the best marking plan's score, "
		       "from 0 to 1. shape.md gives the score." },
	{ SHARE("dangerous_free", dangerous_free), .better = BETTER_LOWER,
		.doc = "The share of the time in which dangerous opponents without the ball had no "
		       "defender within 5 m, from 0 to 1. An opponent is dangerous within about 25 "
		       "m of the goal." },
	{ COUNT("left_free", left_free), .better = BETTER_LOWER,
		.doc = "Times that a dangerous opponent was left free like that for 15 cycles or "
		       "more." },
	{ COUNT("marked_twice", marked_twice), .better = BETTER_LOWER,
		.doc = "Times that two defenders marked one opponent in their half for 15 cycles "
		       "or more." },
	{ COUNT("runners_lost", runners_lost), .better = BETTER_LOWER,
		.doc = "Completed one-twos of the opponents in which one of the team's players "
		       "lost the runner." },
	{ SHARE("chase_rate", duty_rates[DUTY_CHASE]), .better = BETTER_HIGHER,
		.doc = "The players' chases_done as a share of their chases_due, from 0 to 1." },
	{ SHARE("tackle_rate", duty_rates[DUTY_TACKLE]),
		.doc = "The players' tackles_done as a share of their tackles_due." },
	{ SHARE("clearance_rate", duty_rates[DUTY_CLEAR]),
		.doc = "The players' clearances_done as a share of their clearances_due." },
	{ COUNT("attacks", attacks), .better = BETTER_HIGHER,
		.doc = "Possessions in which the team played the ball in the final third, or "
		       "scored." },
	{ COUNT("attacks_counter", attacks_by_type[ATTACK_COUNTER]),
		.doc = "Attacks that were counter-attacks. attacks.csv defines the types." },
	{ COUNT("attacks_wing", attacks_by_type[ATTACK_WING]),
		.doc = "Attacks that came down a wing." },
	{ COUNT("attacks_central", attacks_by_type[ATTACK_CENTRAL]),
		.doc = "Attacks that came through the centre." },
	{ COUNT("attacks_with_shot", attacks_with_shot), .better = BETTER_HIGHER,
		.doc = "Attacks with at least one shot." },
	{ COUNT("attacks_with_goal", attacks_with_goal), .better = BETTER_HIGHER,
		.doc = "Attacks that ended in a goal." },
	{ REAL("distance", running.distance),
		.doc = "Metres that all its players covered. Being moved by the server does not "
		       "count." },
	{ REAL("distance_walk", running.zone_distances[ZONE_WALK]),
		.doc = "Metres that they covered at under 0.2 m a cycle." },
	{ REAL("distance_jog", running.zone_distances[ZONE_JOG]),
		.doc = "Metres that they covered at 0.2 to 0.45 m a cycle." },
	{ REAL("distance_run", running.zone_distances[ZONE_RUN]),
		.doc = "Metres that they covered at 0.45 to 0.7 m a cycle." },
	{ REAL("distance_sprint", running.zone_distances[ZONE_SPRINT]),
		.doc = "Metres that they covered at 0.7 m a cycle or more." },
	{ COUNT("sprints", running.sprints), .doc = "Its players' sprints." },
	{ REAL("stamina_end", running.stamina_end), .better = BETTER_HIGHER,
		.doc = "The mean of its players' stamina_end; empty for v1 and v2 logs." },
	{ REAL("capacity_end", running.capacity_end),
		.doc = "The mean of its players' capacity_end." },
	{ METRES("line_height", spaces[THIRD_MIDDLE].line_height),
		.doc = "Metres from its goal line to its deepest outfield player, while the "
		       "opponents have the ball in the middle third. space.csv has the other "
		       "thirds." },
	{ METRES("line_gap", spaces[THIRD_MIDDLE].line_gap), .better = BETTER_LOWER,
		.doc = "The widest gap between neighbours in its back four, in metres, while the "
		       "opponents have the ball in the middle third." },
	{ METRES("between_lines", spaces[THIRD_MIDDLE].between_lines), .better = BETTER_LOWER,
		.doc = "Metres between its back four and the next three players, while the "
		       "opponents have the ball in the middle third." },
	{ METRES("line_gap_deep", spaces[THIRD_OWN].line_gap), .better = BETTER_LOWER,
		.doc = "The widest gap in its back four, in metres, while the opponents have the "
		       "ball in the team's own third." },
	{ METRES("between_lines_deep", spaces[THIRD_OWN].between_lines), .better = BETTER_LOWER,
		.doc = "Metres between its back four and the next three players, while the "
		       "opponents have the ball in the team's own third." },
	{ SHARE("pressure", spaces[THIRD_MIDDLE].pressure), .better = BETTER_HIGHER,
		.doc = "The share of the opponents' passes in the middle third that were received "
		       "with one of its players within 5 m of the ball, from 0 to 1." },
	{ SHARE("pressure_deep", spaces[THIRD_OWN].pressure), .better = BETTER_HIGHER,
		.doc = "The share of passes that were pressed like that in its own third." },
	{ SHARE("pressure_high", spaces[THIRD_FINAL].pressure), .better = BETTER_HIGHER,
		.doc = "The share of passes that were pressed like that in the third that it "
		       "attacks." },
	{ REAL("win_back_cycles", win_back_cycles), .decimals = 1, .better = BETTER_LOWER,
		.doc = "The median number of cycles of open play that it took to win back a ball "
		       "lost in the opponents' half. A ball that ended in a goal against counts as "
		       "never won back. The cell is empty if half of them were never won back." },
	{ SHARE("control_with_ball", control_with_ball), .better = BETTER_HIGHER,
		.doc = "The share of the pitch that its onside players could reach first, from 0 "
		       "to 1, while it has the ball in the middle third." },
	{ SHARE("control_without_ball", spaces[THIRD_MIDDLE].control), .better = BETTER_HIGHER,
		.doc = "The share of the pitch that it could reach first while the opponents have "
		       "the ball in the middle third." },
	{ REAL("men_followed", men_followed), .decimals = 2,
		.doc = "How many opponents the team follows, as a mean over its time without the "
		       "ball. It counts the opponents over 5 m from the ball who have a defender "
		       "within 2 m. From that it subtracts those who would have one if every "
		       "defender stood in his usual place." },
	{ SHARE("out_of_position_adjusted", out_of_position_adjusted), .better = BETTER_LOWER,
		.doc = "What out_of_position_share would be if the ball had spent equal time "
		       "everywhere in the team's own third and the middle third." },
};

const struct column_group team_shape_columns = COLUMN_GROUP(TEAM_COLUMNS);

#define HIS_COUNT(name, field) COLUMN_AS(name, player_shape, field), .type = COLUMN_INT
#define HIS_REAL(name, field) COLUMN_AS(name, player_shape, field), .type = COLUMN_REAL

static const struct column PLAYER_COLUMNS[] = {
	{ COLUMN(player_shape, role), .type = COLUMN_TEXT,
		.doc = "His role in the shape without the ball, under helios-base's names, such as "
		       "CenterBack." },
	{ HIS_REAL("own_role", own_role), .decimals = 4,
		.doc = "The share of open play in which he held his own position and not a "
		       "team-mate's, from 0 to 1. It is empty for the goalkeeper." },
	{ HIS_COUNT("role_swaps", role_swaps), .doc = "Role swaps that he took part in." },
	{ HIS_COUNT("block_cycles", action_cycles[ACTION_BLOCK]),
		.doc = "Cycles in which he blocked: he was within 8 m of the ball, and within 30 "
		       "degrees of its way to his goal. This and the next four columns share out "
		       "the other team's open play, and the first action that fits counts. The "
		       "goalkeeper has none." },
	{ HIS_COUNT("press_cycles", action_cycles[ACTION_PRESS]),
		.doc = "Cycles in which he pressed: he was within 2 m of the ball, or within 15 m "
		       "and closing on it at 0.3 m a cycle or more." },
	{ HIS_COUNT("mark_cycles", action_cycles[ACTION_MARK]),
		.doc = "Cycles in which he marked: he was within 3 m of an opponent without the "
		       "ball, and was so 4 cycles before and after too." },
	{ HIS_COUNT("hold_cycles", action_cycles[ACTION_HOLD]),
		.doc = "Cycles in which he held his position, or one that he had taken over. He "
		       "may be 1.5 m from it, plus a tenth of his distance to the ball." },
	{ HIS_COUNT("out_of_position_cycles", action_cycles[ACTION_OUT_OF_POSITION]),
		.better = BETTER_LOWER,
		.doc = "Cycles in which he neither blocked, pressed, marked nor held his "
		       "position." },
	{ HIS_COUNT("mark_goal_cycles", style_cycles[STYLE_GOAL]),
		.doc = "Cycles in which he marked from the goal's side: he stood nearest to the "
		       "line from the opponent to the goal." },
	{ HIS_COUNT("mark_ball_cycles", style_cycles[STYLE_BALL]),
		.doc = "Cycles in which he marked from the ball's side: he stood nearest to the "
		       "line from the opponent to the ball." },
	{ HIS_COUNT("mark_bisector_cycles", style_cycles[STYLE_BISECTOR]),
		.doc = "Cycles in which he marked from halfway between the goal's side and the "
		       "ball's side." },
	{ HIS_COUNT("mark_textbook_cycles", textbook_cycles),
		.doc = "Cycles in which he marked as the textbook says. That is from the goal's "
		       "side in his own penalty area, from halfway beside that area, and from the "
		       "ball's side elsewhere." },
	{ HIS_COUNT("chases_due", duties_due[DUTY_CHASE]),
		.doc = "Kicks of the opponents that he should have chased. The ball was loose for "
		       "5 cycles or more, he was his team's fastest player to it, and he was at "
		       "most 3 cycles too late." },
	{ HIS_COUNT("chases_done", duties_done[DUTY_CHASE]),
		.doc = "How many of those chases he made. He got to the ball, or closed on it at "
		       "0.3 m a cycle or more." },
	{ HIS_COUNT("tackles_due", duties_due[DUTY_TACKLE]),
		.doc = "Times that he should have tackled. An opponent was taking the ball towards "
		       "goal, and he was the nearest defender, within 2.5 m." },
	{ HIS_COUNT("tackles_done", duties_done[DUTY_TACKLE]),
		.doc = "How many of those times he tried a tackle or took the ball." },
	{ HIS_COUNT("clearances_due", duties_due[DUTY_CLEAR]),
		.doc = "Times that he should have cleared. He got the ball in open play in his own "
		       "penalty area, or in his own third with an opponent within 5 m and within "
		       "80 degrees of upfield." },
	{ HIS_COUNT("clearances_done", duties_done[DUTY_CLEAR]),
		.doc = "How many of those times he cleared, or left the ball 10 m further from his "
		       "goal." },
	{ HIS_COUNT("runners_lost", runners_lost), .better = BETTER_LOWER,
		.doc = "Completed one-twos of the opponents in which he lost the runner." },
	{ HIS_REAL("distance", running.distance), .decimals = 1,
		.doc = "Metres that he covered, stoppages included. Being moved by the server does "
		       "not count, and neither does a shoot-out or the wait for a half to start." },
	{ HIS_REAL("distance_walk", running.zone_distances[ZONE_WALK]), .decimals = 1,
		.doc = "Metres that he covered at under 0.2 m a cycle." },
	{ HIS_REAL("distance_jog", running.zone_distances[ZONE_JOG]), .decimals = 1,
		.doc = "Metres that he covered at 0.2 to 0.45 m a cycle." },
	{ HIS_REAL("distance_run", running.zone_distances[ZONE_RUN]), .decimals = 1,
		.doc = "Metres that he covered at 0.45 to 0.7 m a cycle." },
	{ HIS_REAL("distance_sprint", running.zone_distances[ZONE_SPRINT]), .decimals = 1,
		.doc = "Metres that he covered at 0.7 m a cycle or more." },
	{ HIS_COUNT("sprints", running.sprints),
		.doc = "Runs in which he spent 5 cycles or more at 0.7 m a cycle or more. A run "
		       "ends when he drops below 0.45 m a cycle." },
	{ HIS_REAL("stamina_min", running.stamina_min), .better = BETTER_HIGHER,
		.doc = "His lowest stamina; empty for v1 and v2 logs." },
	{ HIS_REAL("stamina_end", running.stamina_end),
		.doc = "His stamina in the last cycle that he played." },
	{ HIS_REAL("capacity_end", running.capacity_end),
		.doc = "His stamina capacity in the last cycle that he played. A log without "
		       "capacities gives the server's default." },
};

const struct column_group player_shape_columns = COLUMN_GROUP(PLAYER_COLUMNS);
