/*
 * The server's rules for one step, with its noise, written apart from the product's motion,
 * predictor and search code so that it can judge them.
 */
#ifndef ONETWO_SUPPORT_TOY_SERVER_H
#define ONETWO_SUPPORT_TOY_SERVER_H

#include "math/random.h"
#include "model/match.h"

struct toy_player {
	const struct player_type *type; /* NULL if he is not on the pitch */
	struct vec pos, vel, accel;
	double body; /* degrees */
	double stamina, effort, recovery;
	int frozen; /* steps */
	bool goalie;
};

struct toy_server {
	const struct physics *physics;
	struct random *random;
	struct vec ball, ball_vel, ball_accel;
	struct toy_player players[MATCH_PLAYERS];
};

void toy_server_start(
	const struct match *match, int frame, struct random *random, struct toy_server *server);

/* A player's command for this step. */
void toy_server_dash(struct toy_server *server, int player, double degrees_from_body);
void toy_server_turn(struct toy_server *server, int player, double degrees);
/* As near to a launch velocity as he can, keeping its direction if that is possible. */
void toy_server_kick(struct toy_server *server, int player, struct vec launch);

void toy_server_step(struct toy_server *server);

/* How far he can kick, or catch, a ball at this point. */
double toy_server_reach(const struct toy_server *server, int player, struct vec point);
double toy_server_tackle_chance(const struct toy_server *server, int player);

/* x in the view of the attacking side. */
double toy_server_offside_line(const struct toy_server *server, enum side attacking);

#endif
