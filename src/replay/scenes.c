#include "replay/scenes.h"

#include "game/motion.h"
#include "math/lanes.h"
#include "replay/touch.h"

static const double PASS_SPEED = 1; /* metres per cycle, in the flight's first frame */

int flight_taker(const struct replay *replay, const struct flight *flight)
{
	return flight->next_player == NOBODY
		? NOBODY
		: players_sole(replay->moments[flight->end_frame].touchers);
}

bool flight_is_pass_like(const struct replay *replay, const struct flight *flight)
{
	const struct moment *start = &replay->moments[flight->frame];

	return flight->kind == TOUCH_KICK && players_sole(start->touchers) != NOBODY &&
		!(start->kickable >> flight->player & 1) &&
		vec_length(match_frame(replay->match, flight->frame)->ball_vel) >= PASS_SPEED;
}

bool flight_is_scored(const struct replay *replay, const struct flight *flight)
{
	return flight_is_pass_like(replay, flight) && flight_taker(replay, flight) != NOBODY;
}

uint32_t scene_offside_players(const struct replay *replay, int frame, int kicker)
{
	const struct frame *shown = match_frame(replay->match, frame);
	enum mode_kind mode = shown->mode.kind;
	enum side side = player_side(kicker);
	uint32_t offside = 0;

	if (mode_follows_ball_out(mode))
		return 0;
	for (int i = player_index(side, 1); i <= player_index(side, TEAM_PLAYERS); i++)
		if (i != kicker && player_is_on_pitch(&shown->players[i]) &&
			pitch_view(side, shown->players[i].pos).x >
				replay->moments[frame].offside_line[side])
			offside |= 1U << i;
	return offside;
}

/* Nearly every view has one of the server's three widths, which are multiples of 60 degrees. */
static double cos_of_half(float width)
{
	static const double USUAL[] = { 1, 0.86602540378443865, 0.5, 0 };
	int multiple = (int)clamp(width / 60, 0, COUNT_OF(USUAL) - 1);

	return (float)(60 * multiple) == width ? USUAL[multiple] : vec_polar(1, width / 2).x;
}

enum { SLOTS = 3 * LANES };

/* A unit vector for each player. */
struct directions {
	double x[SLOTS], y[SLOTS];
};

/* Together they take a third of the time. */
LANE_KERNEL static void find_directions(
	const struct frame *frame, bool of_faces, struct directions *restrict out)
{
	double degrees[SLOTS] = { 0 };

	for (int i = 0; i < MATCH_PLAYERS; i++)
		degrees[i] = frame->players[i].body + (of_faces ? frame->players[i].neck : 0);
#pragma omp simd
	for (int i = 0; i < SLOTS; i++) {
		struct vec way = vec_polar(1, degrees[i]);

		out->x[i] = way.x;
		out->y[i] = way.y;
	}
}

static struct vec direction_of(const struct directions *directions, int player)
{
	return (struct vec){ directions->x[player], directions->y[player] };
}

static bool sees_ball(
	const struct match *match, const struct frame *frame, int player, struct vec face)
{
	const struct player *looker = &frame->players[player];
	struct vec sight = vec_sub(frame->ball, looker->pos);
	double distance = vec_length(sight);

	return (distance < match->physics.visible_distance) |
		(vec_dot(sight, face) > distance * cos_of_half(looker->view_width));
}

/*
 * Going back frame by frame, as whether one player sees the ball is hard for a processor to guess.
 */
static void count_unseen(const struct match *match, int frame, struct scene *scene)
{
	uint32_t blind = 0;

	for (int i = 0; i < MATCH_PLAYERS; i++)
		blind |= (uint32_t)!sees_ball(
				 match, match_frame(match, frame), i, scene->actors[i].face)
			<< i;
	for (int unseen = 1; blind; unseen++) {
		bool goes_on = unseen < SCENE_UNSEEN_MOST && unseen <= frame;
		const struct frame *before = match_frame(match, goes_on ? frame - unseen : frame);
		uint32_t seeing = goes_on ? 0 : blind;

		EACH_PLAYER (i, blind) {
			scene->actors[i].unseen = unseen;
			if (goes_on)
				seeing |= (uint32_t)sees_ball(match, before, i,
						  player_face(&before->players[i]))
					<< i;
		}
		blind &= ~seeing;
	}
}

static void take_frame(const struct replay *replay, int frame, int kicker, struct scene *scene)
{
	const struct match *match = replay->match;
	const struct frame *shown = match_frame(match, frame);
	struct directions bodies, faces;

	find_directions(shown, false, &bodies);
	find_directions(shown, true, &faces);
	scene->physics = &match->physics;
	scene->ball = shown->ball;
	scene->ball_vel = shown->ball_vel;
	scene->kicker = kicker;
	scene->age = 0;
	scene->believed = false;
	scene->present = replay->moments[frame].present;
	for (int side = 0; side < SIDES; side++)
		scene->habits[side] = replay->moments[frame].habits[side];
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		const struct player *player = &shown->players[i];
		const struct player_type *type = match_type(match, player);

		scene->actors[i] = (struct actor){
			.type = type,
			.pos = player->pos,
			.vel = player->vel,
			.body = direction_of(&bodies, i),
			.face = direction_of(&faces, i),
			.view_width = player->view_width,
			.accel = motion_dash_accel(
				&match->physics, type, player->effort, player->stamina),
			.stamina = player->stamina,
			.effort = player->effort,
			.recovery = player->recovery,
			.capacity = player->capacity,
			.frozen = touch_frozen_steps(match, frame, i),
			.goalie = player_is_goalie(player),
			/* With a field left out, gcc would first clear the whole, which is slow. */
			.unseen = 0,
			.age = 0,
			.body_age = 0,
		};
	}
}

void scene_from_frame(const struct replay *replay, int frame, int kicker, struct scene *scene)
{
	take_frame(replay, frame, kicker, scene);
	scene->offside = scene_offside_players(replay, frame > 0 ? frame - 1 : 0, kicker);
	count_unseen(replay->match, frame, scene);
}

void scene_before_kick(const struct replay *replay, int frame, int kicker, struct scene *scene)
{
	take_frame(replay, frame, kicker, scene);
	scene->offside = scene_offside_players(replay, frame, kicker);
}

void scene_in_flight(
	const struct replay *replay, const struct flight *flight, int age, struct scene *scene)
{
	scene_from_frame(replay, flight->frame + age, flight->player, scene);
	scene->age = age;
	scene->offside = scene_offside_players(
		replay, flight->frame > 0 ? flight->frame - 1 : 0, flight->player);
}

void predict_flight(const struct predictor *predictor, const struct replay *replay,
	const struct flight *flight, struct prediction *out)
{
	struct scene scene;

	scene_from_frame(replay, flight->frame, flight->player, &scene);
	predict(predictor, &scene, out);
}
