/* teams.csv: one row for each side of a match. */
#include "analysis/analysis.h"
#include "analysis/table/chain_counts.h"
#include "analysis/table/counts.h"
#include "analysis/table/lateness.h"
#include "analysis/tables.h"
#include "behaviour/adjusted.h"
#include "game/players.h"
#include "store/csv/row.h"

struct team_row {
	const char *side, *team, *opponent, *result;
	int goals, goals_against, goals_uncredited, shoot_out_goals, shots_against;
	double xg_against, adjusted_goal_difference;
};

#define FIELD(field) COLUMN(team_row, field)

static const struct column RESULT_COLUMNS[] = {
	{ FIELD(side), .type = COLUMN_TEXT, .key = true,
		.doc = "The side taken in the log: l or r." },
	{ FIELD(team), .type = COLUMN_TEXT,
		.doc = "The team's name; empty if it never connected." },
	{ FIELD(opponent), .type = COLUMN_TEXT, .doc = "The other team's name." },
	{ FIELD(result), .type = COLUMN_TEXT,
		.doc = "win, draw or loss, by the score at the log's end then by the shoot-out, "
		       "and then by the coin toss." },
	{ FIELD(goals), .type = COLUMN_INT, .better = BETTER_HIGHER,
		.doc = "The team's score, with extra time and without the shoot-out." },
	{ FIELD(goals_against), .type = COLUMN_INT, .better = BETTER_LOWER,
		.doc = "The other team's score." },
	{ FIELD(goals_uncredited), .type = COLUMN_INT,
		.doc = "Goals that none of its players scored: the opponents' own goals, and goals "
		       "that the log does not show. With the players' goals, they make up the "
		       "score." },
	{ FIELD(shoot_out_goals), .type = COLUMN_INT,
		.doc = "Goals in the shoot-out; empty if there was none." },
	{ FIELD(shots_against), .type = COLUMN_INT, .better = BETTER_LOWER,
		.doc = "The other team's shots." },
	{ FIELD(xg_against), .type = COLUMN_REAL, .decimals = 3, .better = BETTER_LOWER,
		.doc = "The other team's expected goals." },
};

#define COUNT(column, field) COLUMN_AS(column, team_stats, field), .type = COLUMN_INT
#define SHARE(column, field)                                                                       \
	COLUMN_AS(column, team_stats, field), .type = COLUMN_REAL, .decimals = 4

static const struct column PLAY_COLUMNS[] = {
	{ SHARE("possession", possession), .better = BETTER_HIGHER,
		.doc = "Share of play_on in which the team had touched the ball last, 0 to 1. The "
		       "two teams' shares add up to 1; empty if no one touched it." },
	{ SHARE("possession_own_third", possession_in[THIRD_OWN]),
		.doc = "The part of possession with the ball in the team's own third." },
	{ SHARE("possession_middle_third", possession_in[THIRD_MIDDLE]),
		.doc = "The part of possession with the ball in the middle third." },
	{ SHARE("possession_final_third", possession_in[THIRD_FINAL]), .better = BETTER_HIGHER,
		.doc = "The part of possession with the ball in the third that the team attacks." },
	{ SHARE("territory", territory), .better = BETTER_HIGHER,
		.doc = "Share of play_on with the ball in the opponents' half, whoever had it, 0 "
		       "to 1." },
	{ SHARE("territory_own_third", territory_in[THIRD_OWN]), .better = BETTER_LOWER,
		.doc = "Share of play_on with the ball in the team's own third." },
	{ SHARE("territory_middle_third", territory_in[THIRD_MIDDLE]),
		.doc = "Share of play_on with the ball in the middle third." },
	{ SHARE("territory_final_third", territory_in[THIRD_FINAL]), .better = BETTER_HIGHER,
		.doc = "Share of play_on with the ball in the third that the team attacks." },
	{ COUNT("corners", restarts[SET_PLAY_CORNER]), .doc = "Corner kicks awarded." },
	{ COUNT("free_kicks", restarts[SET_PLAY_FREE_KICK]),
		.doc = "Free kicks awarded, direct or indirect, but not the goalkeeper's after a "
		       "catch." },
	{ COUNT("kick_ins", restarts[SET_PLAY_KICK_IN]), .doc = "Kick-ins awarded." },
	{ COUNT("goal_kicks", restarts[SET_PLAY_GOAL_KICK]), .doc = "Goal kicks awarded." },
	{ COUNT("set_plays", set_plays),
		.doc = "Corners, free kicks, kick-ins and goal kicks together." },
	{ COUNT("set_plays_kept", set_plays_kept),
		.doc = "Set plays that reached a team-mate or led to a shot." },
	{ COUNT("set_play_shots", set_play_shots), .better = BETTER_HIGHER,
		.doc = "Set plays that led to a shot or goal within 50 cycles and three passes, "
		       "before an opponent's touch or a stoppage." },
	{ COUNT("set_play_goals", set_play_goals), .better = BETTER_HIGHER,
		.doc = "Set plays that led to a goal in that way, or forced an own goal." },
	{ COLUMN_AS("stamina_mean", team_stats, stamina.stamina_mean), .type = COLUMN_REAL,
		.doc = "The outfield players' mean stamina in play_on; empty for v1 and v2 logs." },
	{ SHARE("stamina_low_share", stamina.stamina_low_share), .better = BETTER_LOWER,
		.doc = "Share of their time in play_on with stamina so low that recovery wears "
		       "down, 0 to 1." },
};

static const struct column ADJUSTED_COLUMNS[] = {
	{ FIELD(adjusted_goal_difference), .type = COLUMN_REAL, .decimals = 3,
		.better = BETTER_HIGHER,
		.doc = "Goal difference with much of the luck taken out. It weighs goals, chances "
		       "and ground so that, from one build to another, a goal of it goes with a "
		       "real goal. It is the default gate of `ab`." },
};

struct decision_totals {
	int decisions;
	double best_choice_share, regret, regret_seen;
};

#define TOTAL(field) COLUMN(decision_totals, field), .type = COLUMN_REAL, .decimals = 4

/* None has a better direction: in real games, winners do not do better on them. */
static const struct column DECISION_COLUMNS[] = {
	{ COLUMN(decision_totals, decisions), .type = COLUMN_INT,
		.doc = "Its rows in decisions.csv." },
	{ TOTAL(best_choice_share),
		.doc = "Share of its spells on the ball with no counted regret, 0 to 1." },
	{ TOTAL(regret),
		.doc = "The sum of their counted regret, in goals. A team that attacks more has "
		       "more at stake." },
	{ TOTAL(regret_seen),
		.doc = "The part of it where the player had seen the better choice; empty if the "
		       "log has no view." },
};

static struct decision_totals total_decisions(const struct analysis *analysis, enum side side)
{
	struct decision_totals totals = { .regret_seen =
						  analysis->match->has_velocities ? 0 : NAN };
	double spells = 0, faulted = 0;
	int spell = -1;

	ARRAY_EACH (decision, &analysis->decisions.list) {
		double regret = decision->counted ? decision_regret(decision) : 0;

		if (player_side(decision->player) != side)
			continue;
		totals.decisions++;
		spells += decision->spell != spell;
		spell = decision->spell;
		faulted += decision->counted;
		totals.regret += regret;
		totals.regret_seen += decision->seen ? regret : 0;
	}
	totals.best_choice_share = spells > 0 ? 1 - faulted / spells : NAN;
	return totals;
}

static const char *result_of(const struct match *match, enum side side)
{
	enum side leader = match_leader(match);

	return leader == SIDE_NONE ? "draw" : leader == side ? "win" : "loss";
}

/* For the left side. */
static double adjusted_of(const struct analysis *analysis)
{
	const struct fitted *fitted = analysis->options->predictor.fitted;
	double cues[ADJUSTED_CUES];

	adjusted_cues(&analysis->replay, &analysis->chains, fitted, cues);
	return adjusted_sum(fitted->adjusted, cues);
}

static void write_teams(const struct analysis *analysis, struct row_writer *writer)
{
	if (analysis->match->frames.count == 0)
		return;
	double adjusted = adjusted_of(analysis);

	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		const struct team *team = &analysis->match->teams[side];
		const struct team *opponent = &analysis->match->teams[side_other(side)];
		const struct team_stats *stats = &analysis->stats.teams[side];
		const struct counts *against = &analysis->stats.teams[side_other(side)].counts;
		struct team_row row = {
			.side = side_name(side),
			.team = team->name,
			.opponent = opponent->name,
			.result = result_of(analysis->match, side),
			.goals = team->goals,
			.goals_against = opponent->goals,
			.goals_uncredited = team->goals - stats->counts.scored,
			.shoot_out_goals = match_has_shoot_out(analysis->match)
				? team->penalties_scored
				: CELL_EMPTY,
			.shots_against = against->shots,
			.xg_against = against->xg,
			.adjusted_goal_difference = side == SIDE_LEFT ? adjusted : -adjusted,
		};
		struct chain_counts chains = chain_counts_of(analysis, side);
		struct decision_totals decisions = total_decisions(analysis, side);
		struct lateness lateness = lateness_of(analysis->match, players_of_side(side));

		ROW_WRITE(writer, &row, stats, &stats->counts, &analysis->onetwos.teams[side],
			&analysis->shape.teams[side], &chains, &decisions, &row,
			&analysis->onetwos.teams[side], &lateness);
	}
}

const struct table teams_table = {
	.name = "teams",
	.doc = "One row for each side of a match. A count that players.csv has too is the sum of "
	       "the team's players.",
	.groups = { &(const struct column_group)COLUMN_GROUP(RESULT_COLUMNS),
		&(const struct column_group)COLUMN_GROUP(PLAY_COLUMNS), &count_columns,
		&onetwo_count_columns, &team_shape_columns, &chain_count_columns,
		&(const struct column_group)COLUMN_GROUP(DECISION_COLUMNS),
		&(const struct column_group)COLUMN_GROUP(ADJUSTED_COLUMNS), &onetwo_return_columns,
		&lateness_columns },
	.write = write_teams,
};
