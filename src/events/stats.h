/* What each team and player did, in numbers. The column tables define each field. */
#ifndef ONETWO_EVENTS_STATS_H
#define ONETWO_EVENTS_STATS_H

#include "events/event.h"

enum pass_range { PASS_SHORT, PASS_MEDIUM, PASS_LONG, PASS_RANGES };

struct tally {
	int tried, completed;
};

/* A team's counts are the sums of its players'; the share at the end is worked out from them. */
struct counts {
	int scored, own_goals, assists;
	int shots, shots_on_target, shots_blocked, shots_wide, key_passes;
	struct tally passes, by_direction[PASS_DIRECTIONS], by_range[PASS_RANGES];
	struct tally through_passes, crosses;
	int passes_received, dribbles, dribbles_lost, holds, clearances, box_entries;
	int tackles, tackles_won, tackles_failed, interceptions, catches, saves;
	int fouls, fouls_suffered, offsides, yellow_cards, red_cards, substitutions, disconnects;
	double xg, passes_expected, passes_above_expected, dribble_distance;
	double pass_success; /* NAN without passes */
};

/* All NAN if the log has no stamina, or no open play. */
struct stamina {
	double stamina_mean, stamina_low_share;
};

struct player_stats {
	struct counts counts;
	struct stamina stamina;
	bool took_part, goalie;
	int frames_played;
	double mean_x, mean_y; /* in the log's coordinates */
};

struct team_stats {
	struct counts counts;
	struct stamina stamina;
	double possession, possession_in[THIRDS], territory, territory_in[THIRDS]; /* or NAN */
	int restarts[SET_PLAYS];
	int set_plays, set_plays_kept, set_play_shots, set_play_goals;
};

struct stats {
	struct team_stats teams[SIDES];
	struct player_stats players[MATCH_PLAYERS];
};

/* Allocates nothing. */
void stats_count(const struct replay *replay, const struct events *events, struct stats *stats);

#endif
