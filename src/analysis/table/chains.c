/* chains.csv: each possession from its start to its end. */
#include "analysis/table/shape_tables.h"
#include "game/zone.h"

struct chain_row {
	struct chain chain;
	struct station last;
	int last_cycle, key_frame, through_frame;
	const char *route, *players, *through_ball;
};

#define FIELD(field) COLUMN(chain_row, field)
#define AS(column, field) COLUMN_AS(column, chain_row, chain.field)
#define METRES(column, field)                                                                      \
	COLUMN_AS(column, chain_row, field), .type = COLUMN_REAL, .decimals = 2
#define GOALS(column, field) AS(column, field), .type = COLUMN_REAL, .decimals = 4

static const struct column COLUMNS[] = {
	{ AS("last_frame", last_frame), .type = COLUMN_INT,
		.doc = "The frame of the possession's goal, or else the last frame before the ball "
		       "was lost or play stopped." },
	{ FIELD(last_cycle), .type = COLUMN_INT, .doc = "That frame's cycle." },
	{ AS("start", start), .type = COLUMN_TEXT,
		.doc = "How the possession began. It is win if the side took the ball from the "
		       "opponents in open play; otherwise it is loose_ball or a kind of set piece. "
		       "The word gift marks a goal that came while the side did not have the "
		       "ball." },
	{ AS("end", end), .type = COLUMN_TEXT,
		.doc = "How the possession ended: goal, shot, intercepted, dispossessed, out, "
		       "offside, foul, own_goal, stoppage or unfinished. Only a pass or a "
		       "clearance is intercepted. own_goal means that the side conceded one. Half "
		       "time is a stoppage." },
	{ AS("passes", passes), .type = COLUMN_INT,
		.doc = "How many passes were played in the possession." },
	{ GOALS("max_threat", max_threat),
		.doc = "The highest threat at any of its touches, or empty if it had none. Threat "
		       "is the probability that the side scores within 150 frames." },
	{ AS("goal", goal), .type = COLUMN_FLAG,
		.doc = "1 if it ended in a goal for this side, own goals included." },
	{ AS("shots", shots), .type = COLUMN_INT,
		.doc = "How many shots were taken in the possession." },
	{ GOALS("xg", xg), .doc = "The expected goals of those shots." },
	{ FIELD(route), .type = COLUMN_TEXT,
		.doc = "The zones in which its players received and released the ball, such as "
		       "own_centre>middle_left>final_left. A zone is a third and a lane of the "
		       "pitch, as the team sees it. The centre lane is as wide as the penalty "
		       "area." },
	{ FIELD(players), .type = COLUMN_TEXT,
		.doc = "The numbers of the players who had the ball, in order, such as 4>6>10." },
	{ AS("key_action", key.kind), .type = COLUMN_TEXT,
		.doc = "The action that raised the threat most: through_ball, cross, pass, carry, "
		       "clearance, rebound, loose_ball or restart_won. It is empty if nothing "
		       "raised the threat." },
	{ FIELD(key_frame), .type = COLUMN_INT,
		.doc = "The frame in which that key action began." },
	{ AS("key_unum", key.player), .type = COLUMN_UNUM,
		.doc = "The number of the player who played the key action." },
	{ GOALS("key_gain", key.gain), .doc = "How much the key action raised the threat." },
	{ METRES("key_x", chain.key.from.x),
		.doc = "The ball's x where the key action began, in metres." },
	{ METRES("key_y", chain.key.from.y), .doc = "The ball's y where the key action began." },
	{ METRES("key_end_x", chain.key.to.x), .doc = "The ball's x where the key action ended." },
	{ METRES("key_end_y", chain.key.to.y), .doc = "The ball's y where the key action ended." },
	{ FIELD(through_ball), .type = COLUMN_TEXT,
		.doc = "Describes the possession's last completed through ball. That is wide if it "
		       "was played from or to a wing, and otherwise central." },
	{ FIELD(through_frame), .type = COLUMN_INT,
		.doc = "The frame that shows that through ball." },
	{ AS("crosses", crosses), .type = COLUMN_INT,
		.doc = "How many crosses were completed in the possession." },
	{ COLUMN_AS("last_unum", chain_row, last.player), .type = COLUMN_UNUM,
		.doc = "The number of the side's last player to touch the ball." },
	{ METRES("last_x", last.ball.x),
		.doc = "The ball's x just before that last touch, in metres." },
	{ METRES("last_y", last.ball.y), .doc = "The ball's y just before that last touch." },
	{ GOALS("cost", cost),
		.doc = "What it cost to give the ball away, in goals. It is filled in if the "
		       "possession ended as intercepted, dispossessed, out, offside or foul. It "
		       "adds the ball's worth to the side at its last touch and its worth to the "
		       "opponents at their first. The worth is a side's threat minus the other "
		       "side's chance of scoring in the same time." },
	{ METRES("x", chain.place.x), .doc = "The ball's x when the possession began, in metres." },
	{ METRES("y", chain.place.y), .doc = "The ball's y when the possession began." },
};

static void list_stations(const struct chains *chains, const struct chain *chain,
	struct buffer *route, struct buffer *players)
{
	int zone = -1, player = NOBODY;

	route->size = players->size = 0;
	for (int i = 0; i < chain->stations; i++) {
		const struct station *station = &chains->stations.items[chain->first_station + i];
		int next_zone = zone_at(pitch_view(chain->side, station->ball));

		if (next_zone != zone) {
			buffer_puts(route, i ? ">" : "");
			buffer_puts(route, zone_name(zone = next_zone));
		}
		if (station->player != player) {
			buffer_puts(players, i ? ">" : "");
			buffer_number(players, player_unum(player = station->player), 0);
		}
	}
}

static const char *width_of(const struct action *pass)
{
	if (!pass->kind)
		return NULL;
	return lane_at(pass->from) == LANE_CENTRE && lane_at(pass->to) == LANE_CENTRE ? "central"
										      : "wide";
}

static void write_chains(const struct analysis *analysis, struct row_writer *writer)
{
	struct buffer route = { 0 }, players = { 0 };

	ARRAY_EACH (chain, &analysis->chains.list) {
		struct side_moment moment = side_moment_at(analysis, chain->frame, chain->side);
		const struct station *last = chain_last_station(&analysis->chains, chain);

		list_stations(&analysis->chains, chain, &route, &players);
		struct chain_row row = {
			.chain = *chain,
			.last = last ? *last
				     : (struct station){ .player = NOBODY, .ball = { NAN, NAN } },
			.last_cycle = match_frame(analysis->match, chain->last_frame)->cycle,
			.key_frame = chain->key.kind ? chain->key.frame : CELL_EMPTY,
			.through_frame = chain->through.kind ? chain->through.frame : CELL_EMPTY,
			.route = last ? route.text : NULL,
			.players = last ? players.text : NULL,
			.through_ball = width_of(&chain->through),
		};

		ROW_WRITE(writer, &moment, &row);
	}
	free(route.text);
	free(players.text);
}

const struct table chains_table = {
	.name = "chains",
	.doc = "One row for each possession, at its first frame. A possession goes on through the "
	       "side's own restarts, and through a single touch by an opponent.",
	.groups = { &side_moment_columns, GROUP_OF(COLUMNS) },
	.write = write_chains,
	.attack_view = true,
};
