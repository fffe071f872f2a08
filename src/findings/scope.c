#include "findings/scope.h"

#include <string.h>

#include "behaviour/traits.h"
#include "math/contrast.h"

/* A player's worth, as a share of the goals that the two teams score in a game. */
static const double PLAYER_SHARE = 0.5;
/* Metres. A gap along the pitch counts half, since that is what a fault is likelier to move. */
static const double OFF_CENTRE = 3, MIRROR_GAP = 8;
static const double LINE_DEPTH = 7; /* metres */

static void add_book(struct scope *scope, const struct side_book *book, enum party party)
{
	scope->goals[party] += book->goals;
	for (int topic = 0; topic < TOPICS; topic++)
		ARRAY_EACH (tally, &book->tallies.topics[topic])
			tallies_add(&scope->tallies[party], tally->occasion, tally->count);
}

static void add_opponent(struct scope *scope, int team)
{
	ARRAY_EACH (known, &scope->opponents)
		if (*known == team)
			return;
	ARRAY_PUSH(&scope->opponents, team);
	for (int *at = ARRAY_LAST(&scope->opponents); at > scope->opponents.items &&
		strcmp(scope_team_name(scope, at[-1]), scope_team_name(scope, team)) > 0;
		at--) {
		at[0] = at[-1];
		at[-1] = team;
	}
}

static void add_game(struct scope *scope, int row, enum side side)
{
	const struct ledger_game *game = &scope->ledger->games.items[row];
	const struct side_book *ours = &game->sides[side], *theirs = &game->sides[side_other(side)];

	ARRAY_PUSH(&scope->games, (struct scope_game){ row, side, { ours, theirs } });
	scope->wins += game->winner == side;
	scope->draws += game->winner == SIDE_NONE;
	scope->losses += game->winner == side_other(side);
	scope->older += game->is_older;
	add_opponent(scope, theirs->team);
	add_book(scope, ours, US);
	add_book(scope, theirs, THEM);
}

static void leave_out(struct scope *scope, const char *reason)
{
	scope->left_out++;
	ARRAY_EACH (absence, &scope->absences)
		if (strcmp(absence->reason, reason) == 0) {
			absence->games++;
			return;
		}
	ARRAY_PUSH(&scope->absences, (struct scope_absence){ reason, 1 });
}

/* Or 0. */
static int nearest_reflection(const struct vec *places, int unum)
{
	int nearest = 0;
	double least = MIRROR_GAP;

	for (int other = 1; other <= TEAM_PLAYERS; other++) {
		struct vec a = places[unum], b = places[other];
		double gap = fabs(a.y + b.y) + fabs(a.x - b.x) / 2;

		if (a.y * b.y < 0 && fabs(b.y) >= OFF_CENTRE && gap < least) {
			least = gap;
			nearest = other;
		}
	}
	return nearest;
}

static void pair_mirrors(struct scope *scope)
{
	struct sample depths[TEAM_PLAYERS + 1] = { 0 }, widths[TEAM_PLAYERS + 1] = { 0 };
	struct vec *places = scope->places;

	ARRAY_EACH (game, &scope->games)
		ARRAY_EACH (reading, &game->books[US]->readings) {
			if (reading->trait == TRAIT_DEPTH_DEFENCE_MIDDLE)
				sample_add(&depths[reading->unum], reading->value);
			if (reading->trait == TRAIT_ACROSS_CENTRE)
				sample_add(&widths[reading->unum], reading->value);
		}
	for (int unum = 0; unum <= TEAM_PLAYERS; unum++)
		places[unum] = (struct vec){ depths[unum].mean, widths[unum].mean };
	for (int unum = 1; unum <= TEAM_PLAYERS; unum++) {
		int other = nearest_reflection(places, unum);

		if (nearest_reflection(places, other) == unum)
			scope->mirrors[unum] = (uint8_t)other;
	}
}

void scope_open(const struct ledger *ledger, int team, int opponent, struct scope *scope)
{
	*scope = (struct scope){ .ledger = ledger, .team = team, .opponent = opponent };
	for (int row = 0; row < ledger->games.count; row++) {
		const struct ledger_game *game = &ledger->games.items[row];
		enum side side = game->sides[SIDE_LEFT].team == team ? SIDE_LEFT : SIDE_RIGHT;

		if (game->sides[side].team != team ||
			(opponent != NO_TEAM && game->sides[side_other(side)].team != opponent))
			continue;
		if (game->objection)
			leave_out(scope, game->objection);
		else
			add_game(scope, row, side);
	}
	pair_mirrors(scope);
}

void scope_free(struct scope *scope)
{
	free(scope->games.items);
	free(scope->opponents.items);
	free(scope->absences.items);
	for (int party = 0; party < PARTIES; party++)
		tallies_free(&scope->tallies[party]);
}

int scope_back_at(const struct scope *scope, double y)
{
	const struct vec *places = scope->places;
	double deepest = 0;
	int back = 0;

	for (int unum = KEEPER + 1; unum <= TEAM_PLAYERS; unum++)
		deepest = fmin(deepest, places[unum].x);
	for (int unum = KEEPER + 1; unum <= TEAM_PLAYERS; unum++)
		if (places[unum].x < fmin(0, deepest + LINE_DEPTH) &&
			(!back || fabs(places[unum].y - y) < fabs(places[back].y - y)))
			back = unum;
	return back;
}

double scope_player_price(const struct scope *scope)
{
	return PLAYER_SHARE * fmax(1, scope->goals[US] + scope->goals[THEM]) / scope->games.count;
}

double scope_ball_price(const struct scope *scope)
{
	struct pattern kicks = { .topic = TOPIC_KICK };
	struct count lost = scope_count(scope, &kicks, US);

	count_add(&lost, scope_count(scope, &kicks, THEM));
	return lost.slips ? lost.cost / lost.slips : 0;
}
