#include "shape/duties.h"

#include "predict/kinematic.h"
#include "replay/touch.h"

enum {
	SHORTEST_CHASE = 5, /* frames of flight; in fewer, nobody can be seen to react */
	CHASE_SLACK = 3,    /* frames after the flight's end by which a chaser must make it */
};

/* Metres. */
static const double TACKLE_RANGE = 2.5;
static const double CARRYING_RANGE = 2;
static const double PRESSURE_RANGE = 5;
static const double CLEARANCE_GAIN = 10; /* further from his own goal */

static const double ADVANCE_SPEED = 0.3; /* metres a cycle, towards the ball or the goal */
static const double AHEAD = 80;          /* degrees either side of upfield */

static void count_duty(struct shape *shape, int player, enum duty duty, bool is_done)
{
	shape->players[player].duties_due[duty]++;
	shape->players[player].duties_done[duty] += is_done;
}

/*
 * The opponent who can be at the ball first, on no more of its path than given; or NOBODY. Of
 * several, it is the one who stands nearest to that point, which is left just past the path's end.
 */
static int fastest_opponent(
	const struct frame *shown, const struct scene *scene, struct ball_path *path)
{
	uint32_t fastest = kinematic_earliest(scene, path,
		scene->present & players_of_side(side_other(player_side(scene->kicker))),
		&path->count);

	return fastest ? players_nearest(shown, fastest, reach_point(path, path->count)) : NOBODY;
}

static void judge_chase(
	const struct replay *replay, const struct flight *flight, struct shape *shape)
{
	int steps = flight->end_frame - flight->frame;
	struct scene scene;
	struct ball_path path;

	if (steps < SHORTEST_CHASE || flight->next_player == flight->player)
		return;
	scene_from_frame(replay, flight->frame, flight->player, &scene);
	kinematic_path(&scene, &path);
	if (path.count > steps + CHASE_SLACK)
		path.count = steps + CHASE_SLACK;
	int chaser = fastest_opponent(match_frame(replay->match, flight->frame), &scene, &path);

	if (chaser == NOBODY)
		return;
	/* He may aim at the earliest point or, having seen the kick late, at the flight's end. */
	const struct frame *end = match_frame(replay->match, flight->end_frame - 1);
	const struct vec aims[] = { reach_point(&path, path.count), end->ball };
	bool has_chased = replay->moments[flight->end_frame].touchers >> chaser & 1;

	for (int i = 0; i < COUNT_OF(aims); i++)
		has_chased |= vec_distance(end->players[chaser].pos, aims[i]) <=
			fmax(vec_distance(scene.actors[chaser].pos, aims[i]) -
					ADVANCE_SPEED * (steps - 1),
				CARRYING_RANGE);
	count_duty(shape, chaser, DUTY_CHASE, has_chased);
}

/* The nearest opponent in tackle range, if the carrier has the ball and is heading for goal. */
static int tackler_due(const struct match *match, int frame, int carrier)
{
	const struct frame *shown = match_frame(match, frame);
	enum side side = player_side(carrier);
	struct vec place = shown->players[carrier].pos;
	struct vec step = vec_sub(place, match_frame(match, frame - 1)->players[carrier].pos);

	if (vec_distance(place, shown->ball) > CARRYING_RANGE ||
		vec_dot(step, vec_unit(vec_sub(pitch_view(side, PITCH_GOAL), place))) <
			ADVANCE_SPEED)
		return NOBODY;
	int nearest = players_nearest(shown, players_outfield(shown, side_other(side)), place);

	return nearest != NOBODY && vec_is_within(shown->players[nearest].pos, place, TACKLE_RANGE)
		? nearest
		: NOBODY;
}

/* Each defender is expected to tackle once in a spell at most. Taking the ball does as well. */
static void judge_tackles(
	const struct replay *replay, const struct spell *spell, struct shape *shape)
{
	uint32_t due = 0;
	uint32_t done = 0;

	for (int frame = spell->first_frame + 1; frame <= spell->end_frame; frame++) {
		EACH_PLAYER (i, due & ~done)
			if (touch_starts_tackle(replay->match, frame, i))
				done |= 1U << i;
		done |= due & replay->moments[frame].touchers;
		int tackler = frame < spell->end_frame
			? tackler_due(replay->match, frame, spell->player)
			: NOBODY;

		if (tackler != NOBODY)
			due |= 1U << tackler;
	}
	EACH_PLAYER (i, due)
		count_duty(shape, i, DUTY_TACKLE, done >> i & 1);
}

static bool is_pressed_from_ahead(const struct frame *frame, int player)
{
	enum side side = player_side(player);

	EACH_PLAYER (i, players_of_side(side_other(side))) {
		struct vec offset = pitch_view(
			side, vec_sub(frame->players[i].pos, frame->players[player].pos));

		if (player_is_on_pitch(&frame->players[i]) &&
			vec_length(offset) <= PRESSURE_RANGE && fabs(vec_angle(offset)) <= AHEAD)
			return true;
	}
	return false;
}

static void judge_clearance(
	const struct positioning *positioning, const struct spell *spell, struct shape *shape)
{
	const struct match *match = positioning->replay->match;
	const struct frame *start = match_frame(match, spell->first_frame);
	const struct player *player = &start->players[spell->player];
	enum side side = player_side(spell->player);
	bool is_due = pitch_in_own_box(side, player->pos) ||
		(pitch_view(side, player->pos).x < -PITCH_FINAL_THIRD_X &&
			is_pressed_from_ahead(start, spell->player));

	if (!is_due || !spell->follows || !player_is_outfield(player))
		return;
	const struct event *kick =
		events_kick_at(positioning->events, spell->last_frame, spell->player);
	struct vec own_goal = pitch_view(side, PITCH_OWN_GOAL);
	double gain = vec_distance(match_frame(match, spell->end_frame - 1)->ball, own_goal) -
		vec_distance(player->pos, own_goal);

	count_duty(shape, spell->player, DUTY_CLEAR,
		(kick && kick->kind == EVENT_CLEAR) || gain >= CLEARANCE_GAIN);
}

void duties_find(const struct positioning *positioning, struct shape *shape)
{
	const struct replay *replay = positioning->replay;

	ARRAY_EACH (flight, &replay->flights)
		judge_chase(replay, flight, shape);
	ARRAY_EACH (spell, &replay->spells) {
		judge_tackles(replay, spell, shape);
		judge_clearance(positioning, spell, shape);
	}
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		for (enum duty duty = 0; duty < DUTIES; duty++) {
			int due = 0;
			int done = 0;

			EACH_PLAYER (i, players_of_side(side)) {
				due += shape->players[i].duties_due[duty];
				done += shape->players[i].duties_done[duty];
			}
			shape->teams[side].duty_rates[duty] = share_of(done, due);
		}
}
