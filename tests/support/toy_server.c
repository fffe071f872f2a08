#include "support/toy_server.h"

enum { FROZEN_AT_START = 5 }; /* steps; half a tackle, as the frame does not say how old it is */

static struct vec noise(struct toy_server *server, double most)
{
	double length = random_between(server->random, 0, most);

	return vec_polar(length, random_between(server->random, -180, 180));
}

static struct vec capped(struct vec vector, double most)
{
	return vec_length(vector) > most ? vec_scale(vec_unit(vector), most) : vector;
}

void toy_server_start(
	const struct match *match, int frame, struct random *random, struct toy_server *server)
{
	const struct frame *shown = match_frame(match, frame);

	*server = (struct toy_server){ .physics = &match->physics,
		.random = random,
		.ball = shown->ball,
		.ball_vel = shown->ball_vel };
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		const struct player *player = &shown->players[i];

		if (player_is_on_pitch(player))
			server->players[i] = (struct toy_player){
				.type = match_type(match, player),
				.pos = player->pos,
				.vel = player->vel,
				.body = player->body,
				.stamina = player->stamina,
				.effort = player->effort,
				.recovery = player->recovery,
				.frozen = player->state &
						(STATE_TACKLE | STATE_TACKLE_FAULT |
							STATE_FOUL_CHARGED)
					? FROZEN_AT_START
					: 0,
				.goalie = player_is_goalie(player),
			};
	}
}

void toy_server_dash(struct toy_server *server, int player, double degrees_from_body)
{
	const struct physics *physics = server->physics;
	struct toy_player *own = &server->players[player];
	double power = fmin(physics->max_dash_power, own->stamina + own->type->extra_stamina);
	double quarters = fabs(degrees_from_body) / 90;
	double furthest = quarters <= 1 ? 1 : physics->back_dash_rate;
	double rate =
		physics->side_dash_rate + (furthest - physics->side_dash_rate) * fabs(quarters - 1);

	own->stamina = fmax(0, own->stamina - power);
	own->accel = vec_polar(power * own->effort * rate * own->type->dash_power_rate,
		own->body + degrees_from_body);
}

void toy_server_turn(struct toy_server *server, int player, double degrees)
{
	const struct physics *physics = server->physics;
	struct toy_player *own = &server->players[player];
	double most = physics->maxmoment / (1 + own->type->inertia_moment * vec_length(own->vel));

	own->body += clamp(degrees, -most, most) *
		(1 + random_between(server->random, -physics->player_rand, physics->player_rand));
}

void toy_server_kick(struct toy_server *server, int player, struct vec launch)
{
	const struct physics *physics = server->physics;
	const struct toy_player *own = &server->players[player];
	struct vec offset = vec_sub(server->ball, own->pos);
	double gap = (vec_length(offset) - own->type->player_size - physics->ball_size) /
		own->type->kickable_margin;
	double awkward =
		0.25 * (fmax(gap, 0) + vec_angle_between(offset, vec_polar(1, own->body)) / 180);
	double most = physics->maxpower * own->type->kick_power_rate * (1 - awkward);
	double haste = 0.5 +
		0.5 * vec_length(server->ball_vel) /
			(physics->ball_speed_max * physics->ball_decay);

	for (int tries = 0; tries < 40 && vec_distance(launch, server->ball_vel) > most; tries++)
		launch = vec_scale(launch, 0.97);
	struct vec accel = capped(vec_sub(launch, server->ball_vel), most);

	server->ball_accel = vec_add(accel,
		noise(server,
			own->type->kick_rand * vec_length(accel) / most * (0.5 + awkward + haste)));
}

/* The ball bounces off a player whom it ends a step inside. */
static void collide(struct toy_server *server, struct toy_player *player)
{
	double touching = player->type->player_size + server->physics->ball_size;
	struct vec offset = vec_sub(server->ball, player->pos);

	if (vec_length(offset) >= touching)
		return;
	server->ball = vec_step(player->pos, vec_unit(offset), touching);
	server->ball_vel = vec_scale(server->ball_vel, -0.1);
	player->vel = vec_scale(player->vel, -0.1);
}

void toy_server_step(struct toy_server *server)
{
	const struct physics *physics = server->physics;
	struct vec step = capped(
		vec_add(server->ball_vel, capped(server->ball_accel, physics->ball_accel_max)),
		physics->ball_speed_max);

	step = vec_add(step, noise(server, physics->ball_rand * vec_length(step)));
	server->ball = vec_add(server->ball, step);
	server->ball_vel = vec_scale(step, physics->ball_decay);
	server->ball_accel = (struct vec){ 0 };
	for (struct toy_player *each = server->players; each < server->players + MATCH_PLAYERS;
		each++) {
		if (!each->type)
			continue;
		step = capped(vec_add(each->vel, capped(each->accel, physics->player_accel_max)),
			each->type->player_speed_max);
		step = vec_add(step, noise(server, physics->player_rand * vec_length(step)));
		each->pos = vec_add(each->pos, step);
		each->vel = vec_scale(step, each->type->player_decay);
		each->accel = (struct vec){ 0 };
		each->stamina += each->recovery * each->type->stamina_inc_max;
		each->frozen -= each->frozen > 0;
		collide(server, each);
	}
}

double toy_server_reach(const struct toy_server *server, int player, struct vec point)
{
	const struct physics *physics = server->physics;
	const struct toy_player *own = &server->players[player];

	if (own->goalie && pitch_in_own_box(player_side(player), point))
		return hypot(physics->catchable_area_l, physics->catchable_area_w / 2);
	return physics_kickable(physics, own->type);
}

double toy_server_tackle_chance(const struct toy_server *server, int player)
{
	const struct physics *physics = server->physics;
	const struct toy_player *own = &server->players[player];
	struct vec offset = vec_sub(server->ball, own->pos);
	struct vec body = vec_polar(1, own->body);
	double ahead = vec_dot(body, offset);

	if (ahead <= 0 || ahead >= physics->tackle_dist)
		return 0;
	return 1 - pow(ahead / physics->tackle_dist, physics->tackle_exponent) -
		pow(fabs(vec_cross(body, offset)) / physics->tackle_width,
			physics->tackle_exponent);
}

double toy_server_offside_line(const struct toy_server *server, enum side attacking)
{
	double line = fmax(0, pitch_view(attacking, server->ball).x);
	double deepest = 0;

	for (int unum = 1; unum <= TEAM_PLAYERS; unum++) {
		const struct toy_player *each =
			&server->players[player_index(side_other(attacking), unum)];
		double x = each->type ? pitch_view(attacking, each->pos).x : 0;

		line = fmax(line, fmin(x, deepest));
		deepest = fmax(deepest, x);
	}
	return server->physics->use_offside > 0 ? line : INFINITY;
}
