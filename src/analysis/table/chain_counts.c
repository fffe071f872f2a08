#include "analysis/table/chain_counts.h"

#include <string.h>

#include "game/zone.h"

#define COUNT(field) COLUMN(chain_counts, field), .type = COLUMN_INT
#define REAL(field) COLUMN(chain_counts, field), .type = COLUMN_REAL, .decimals = 4

static const struct column COLUMNS[] = {
	{ COUNT(possessions),
		.doc = "How many possessions the team had. Each is a row of chains.csv." },
	{ REAL(threat_reached), .better = BETTER_HIGHER,
		.doc = "The sum of max_threat over the team's possessions, in goals." },
	{ REAL(giveaway_cost), .better = BETTER_LOWER,
		.doc = "The sum of cost over the team's possessions, in goals." },
	{ COUNT(giveaways_own_third), .better = BETTER_LOWER,
		.doc = "Possessions in which the team gave the ball away with a last touch in its "
		       "own third." },
	{ COUNT(through_balls_allowed), .better = BETTER_LOWER,
		.doc = "Possessions of the other team in which a through ball was completed." },
	{ REAL(corners_lost_share), .better = BETTER_LOWER,
		.doc = "The share of its corners that the team lost, from 0 to 1. It is empty if "
		       "the team took none." },
	{ REAL(kick_ins_lost_share), .better = BETTER_LOWER,
		.doc = "The share of its kick-ins that the team lost, from 0 to 1." },
	{ REAL(free_kicks_lost_share), .better = BETTER_LOWER,
		.doc = "The share of its direct free kicks that the team lost, from 0 to 1." },
};

const struct column_group chain_count_columns = COLUMN_GROUP(COLUMNS);

static double share_lost(const struct set_pieces *set_pieces, enum side side, const char *kind)
{
	double taken = 0, lost = 0;

	ARRAY_EACH (piece, &set_pieces->list)
		if (piece->restart.side == side && strcmp(piece->kind, kind) == 0) {
			taken++;
			lost += piece->restart.outcome == ENDED_LOST;
		}
	return taken > 0 ? lost / taken : NAN;
}

struct chain_counts chain_counts_of(const struct analysis *analysis, enum side side)
{
	struct chain_counts counts = {
		.corners_lost_share = share_lost(&analysis->set_pieces, side, "corner"),
		.kick_ins_lost_share = share_lost(&analysis->set_pieces, side, "kick_in"),
		.free_kicks_lost_share = share_lost(&analysis->set_pieces, side, "free_kick"),
	};

	ARRAY_EACH (chain, &analysis->chains.list) {
		if (chain->side != side) {
			counts.through_balls_allowed += chain->through.kind != NULL;
			continue;
		}
		counts.possessions++;
		counts.threat_reached += chain->stations ? chain->max_threat : 0;
		if (isnan(chain->cost))
			continue;
		counts.giveaway_cost += chain->cost;
		counts.giveaways_own_third +=
			zone_at(pitch_view(side,
				chain_last_station(&analysis->chains, chain)->ball)) < ZONE_LANES;
	}
	return counts;
}
