#include "support/rehearsal.h"

#include "support/toy_server.h"

enum { LONGEST_PLAY = 70, LOOK_AHEAD = 30 }; /* steps */

static const double GOOD_TACKLE = 0.8;   /* the chance at which a defender tries */
static const double ADVANCE = 3;         /* metres that make a return worth having */
static const double SURE_REACH = 0.85;   /* of his reach; an attacker leaves room for noise */
static const double SET_UP_OFFSET = 0.6; /* metres from the wall at which he lays the ball */

struct ball {
	struct vec pos, vel;
};

struct play {
	struct toy_server server;
	const struct plan *plan;
	int passer;
	enum side side;
	double start_distance; /* from the ball to the goal */
	int step;
	int wall_touches;
	bool returned;
	struct ball believed; /* where the defenders think the ball is */
	bool kick_shows;      /* in this frame, so that they have not reacted yet */
};

static void roll(const struct physics *physics, struct ball *ball)
{
	ball->pos = vec_add(ball->pos, ball->vel);
	ball->vel = vec_scale(ball->vel, physics->ball_decay);
}

static double goal_gap(enum side side, struct vec point)
{
	return vec_distance(pitch_view(side, point), PITCH_GOAL);
}

static bool gains_ground(const struct play *play, struct vec point)
{
	return goal_gap(play->side, point) <= play->start_distance - ADVANCE;
}

static struct vec way_to(const struct toy_player *player, struct vec point)
{
	return vec_sub(
		point, vec_step(player->pos, player->vel, 1 / (1 - player->type->player_decay)));
}

static double turn_for(const struct toy_player *player, struct vec way)
{
	return remainder(vec_angle(way) - player->body, 360);
}

static bool must_turn(const struct toy_player *player, struct vec way, double reach)
{
	struct vec body = vec_polar(1, player->body);

	return vec_dot(body, way) < 0 ||
		fabs(vec_cross(body, way)) > fmax(reach, 0.2 * vec_length(way));
}

static bool arrives(const struct toy_player *player, struct vec point, double reach, int steps)
{
	struct vec way = way_to(player, point);
	double left = vec_length(way) - reach;
	double pace = 0;

	if (left > steps * player->type->player_speed_max)
		return false;
	steps -= player->frozen + must_turn(player, way, reach);
	while (steps-- > 0 && left > 0) {
		pace = fmin(pace * player->type->player_decay +
				100 * player->effort * player->type->dash_power_rate,
			player->type->player_speed_max);
		left -= pace;
	}
	return left <= 0;
}

/* Close by he steps sideways rather than turn. */
static void go_to(struct play *play, int player, struct vec point, double reach)
{
	const struct toy_player *own = &play->server.players[player];
	struct vec way = way_to(own, point);

	if (own->frozen || vec_length(way) <= reach)
		return;
	if (!must_turn(own, way, reach))
		toy_server_dash(&play->server, player, 0);
	else if (vec_length(way) < reach + 0.6)
		toy_server_dash(&play->server, player, turn_for(own, way));
	else
		toy_server_turn(&play->server, player, turn_for(own, way));
}

static void chase(struct play *play, int defender)
{
	struct ball ball = play->believed;
	double reach = 0;

	for (int steps = 1; steps <= LOOK_AHEAD; steps++) {
		roll(play->server.physics, &ball);
		reach = toy_server_reach(&play->server, defender, ball.pos);
		if (arrives(&play->server.players[defender], ball.pos, reach, steps))
			break;
	}
	go_to(play, defender, ball.pos, 0.8 * reach);
}

/* Of the points of the ball's path that he can make, the nearest to where the plan has him. */
static void receive(struct play *play, int player, struct vec planned)
{
	struct ball ball = { play->server.ball, play->server.ball_vel };
	double reach = SURE_REACH * toy_server_reach(&play->server, player, planned);
	struct vec best = planned;
	double least = INFINITY;

	for (int steps = 1; steps <= LOOK_AHEAD; steps++) {
		roll(play->server.physics, &ball);
		if (vec_distance(ball.pos, planned) < least &&
			arrives(&play->server.players[player], ball.pos, reach, steps)) {
			least = vec_distance(ball.pos, planned);
			best = ball.pos;
		}
	}
	/* A turn costs a step, so he runs straight on if that will do. */
	const struct toy_player *own = &play->server.players[player];
	struct vec way = way_to(own, best);

	go_to(play, player, best,
		must_turn(own, way, reach) || vec_length(way) < 2 * reach ? reach / 2 : reach);
}

static bool has_ball(const struct play *play, int player)
{
	const struct toy_server *server = &play->server;

	return !server->players[player].frozen &&
		vec_distance(server->players[player].pos, server->ball) <=
		toy_server_reach(server, player, server->ball);
}

static bool is_offside(const struct play *play, int player, double room)
{
	return pitch_view(play->side, play->server.players[player].pos).x + room >
		toy_server_offside_line(&play->server, play->side);
}

static void pass(struct play *play, int player, const struct leg *leg)
{
	toy_server_kick(&play->server, player,
		vec_scale(vec_unit(vec_sub(leg->to, play->server.ball)), leg->speed));
}

/* Returns whether he kicked. */
static bool act_as_wall(struct play *play)
{
	const struct plan *plan = play->plan;
	const struct toy_player *own = &play->server.players[plan->wall];

	if (!has_ball(play, plan->wall)) {
		receive(play, plan->wall, plan->give.to);
		return false;
	}
	if (play->wall_touches++ < plan->wall_cycles) {
		struct vec ready = vec_step(vec_add(own->pos, own->vel),
			vec_unit(vec_sub(plan->back.to, own->pos)), SET_UP_OFFSET);

		toy_server_kick(&play->server, plan->wall, vec_sub(ready, play->server.ball));
	} else {
		pass(play, plan->wall, &plan->back);
		play->returned = true;
	}
	return true;
}

/* Until the return is played he checks his run at the offside line. */
static void act_as_runner(struct play *play)
{
	const struct toy_player *own = &play->server.players[play->passer];
	struct vec target = play->plan->back.to;
	struct vec way = way_to(own, target);

	if (play->returned)
		receive(play, play->passer, target);
	else if (must_turn(own, way, 0.5) ||
		(play->step > play->plan->run_wait && !is_offside(play, play->passer, 1.2)))
		go_to(play, play->passer, target, 0.5);
}

/* Returns whether one of them wins the ball. */
static bool act_as_defenders(struct play *play)
{
	for (int unum = 1; unum <= TEAM_PLAYERS; unum++) {
		int i = player_index(side_other(play->side), unum);
		struct toy_player *own = &play->server.players[i];

		if (!own->type || own->frozen)
			continue;
		double chance = toy_server_tackle_chance(&play->server, i);

		if (play->step > 0 && has_ball(play, i))
			return true;
		if (play->step == 0 || play->kick_shows || chance < GOOD_TACKLE)
			chase(play, i);
		else if (random_between(play->server.random, 0, 1) < chance)
			return true;
		else
			own->frozen = (int)play->server.physics->tackle_cycles;
	}
	return false;
}

static bool play_out(struct play *play)
{
	for (; play->step < LONGEST_PLAY && pitch_contains(play->server.ball, 0); play->step++) {
		bool was_returned = play->returned;
		bool kicked = play->step == 0;

		if (!play->kick_shows)
			play->believed = (struct ball){ play->server.ball, play->server.ball_vel };
		if (act_as_defenders(play))
			return false;
		if (was_returned && has_ball(play, play->passer) &&
			gains_ground(play, play->server.ball))
			return true;
		if (play->step == 0) {
			pass(play, play->passer, &play->plan->give);
		} else {
			act_as_runner(play);
			kicked = !was_returned && act_as_wall(play);
		}
		if (play->returned && !was_returned && is_offside(play, play->passer, 0))
			return false;
		roll(play->server.physics, &play->believed);
		play->kick_shows =
			kicked && (play->step == 0 || play->returned || play->wall_touches == 1);
		toy_server_step(&play->server);
	}
	return false;
}

double rehearse(const struct match *match, int frame, int passer, const struct plan *plan,
	int trials, struct random *random)
{
	int successes = 0;

	for (int trial = 0; trial < trials; trial++) {
		struct play play = { .plan = plan, .passer = passer, .side = player_side(passer) };

		toy_server_start(match, frame, random, &play.server);
		play.start_distance = goal_gap(play.side, play.server.ball);
		successes += !is_offside(&play, plan->wall, 0) && play_out(&play);
	}
	return (double)successes / trials;
}

/* The launch speed that covers a distance in some steps. */
static double speed_for(const struct physics *physics, double distance, double steps)
{
	return distance * (1 - physics->ball_decay) / (1 - pow(physics->ball_decay, steps));
}

struct plan rehearsal_plain_plan(
	const struct match *match, int frame, int passer, int wall, struct vec target)
{
	static const double GIVE_PACE = 1.8; /* metres per cycle, on average, like the next two */
	static const double RETURN_PACE = 2;
	static const double RUN_PACE = 0.95;
	static const int SET_OFF = 3; /* steps to kick, turn and gather speed */
	const struct frame *shown = match_frame(match, frame);
	struct vec feet = shown->players[wall].pos;
	double give_steps = fmax(1, vec_distance(shown->ball, feet) / GIVE_PACE);
	double run_steps = SET_OFF + vec_distance(shown->players[passer].pos, target) / RUN_PACE;
	double back_steps =
		fmax(fmax(1, vec_distance(feet, target) / RETURN_PACE), run_steps - give_steps - 1);

	return (struct plan){
		.wall = wall,
		.give = { .to = feet,
			.speed = speed_for(
				&match->physics, vec_distance(shown->ball, feet), give_steps) },
		.back = { .to = target,
			.speed = speed_for(
				&match->physics, vec_distance(feet, target), back_steps) },
		.wall_cycles = 1,
	};
}
