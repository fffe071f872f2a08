#include "choices/situation.h"

#include "model/motion.h"
#include "model/offside.h"

/* How opponents usually move during a pass, from a regression over recorded ones. */
static const double KEPT_PACE = 0.6;     /* of his speed when the ball is kicked */
static const int KEPT_PACE_STEPS = 5;    /* for which he keeps it */
static const double NEAREST_SHARE = 0.6; /* of a sprint to the pass's end, for the nearest to it */
static const double OTHERS_SHARE = 0.3;

static const int REACTION_STEPS = 2;      /* the kick's own step, and one to see it or turn */
static const double CLOSEST_APPROACH = 1; /* metres from the ball */

/*
 * The predictor judges the return in an imagined scene as if it were certain, and the search picks
 * the best of many. Where it was all but sure, this share of the training games' real returns
 * arrived.
 */
static const double FORESIGHT = 0.83;

static const double BEATEN_RANGE = 6;  /* metres from the run; further off he was not in the way */
static const double BEATEN_BY = 1.5;   /* metres further from the goal than the return point */
static const double MARKING_RANGE = 2; /* the same at the start of the run */

static void keep_pace(struct actor *actor)
{
	actor->pos = vec_step(actor->pos, actor->vel, 1 / actor->type->player_decay);
	if (actor->frozen > 0)
		actor->frozen--;
}

void situation_open(const struct replay *replay, const struct predictor *predictor, int frame,
	int passer, struct situation *situation)
{
	const struct match *match = replay->match;
	struct scene *now = &situation->now;

	situation->replay = replay;
	situation->predictor = predictor;
	situation->frame = frame;
	situation->passer = passer;
	situation->side = player_side(passer);
	situation->opponents = situation->mates = 0;
	scene_from_frame(replay, frame, passer, now);
	now->offside = scene_offside_players(replay, frame, passer);
	situation->kicked = *now;
	EACH_PLAYER (i, now->present) {
		if (player_side(i) != situation->side)
			situation->opponents |= 1U << i;
		else if (i != passer && !now->actors[i].goalie)
			situation->mates |= 1U << i;
		keep_pace(&situation->kicked.actors[i]);
		sprint_measure(
			match, &match_frame(match, frame)->players[i], &situation->sprints[i]);
	}
	const struct actor *actor = &now->actors[passer];
	situation->kick_accel = motion_kick_accel(
		now->physics, actor->type, vec_sub(now->ball, actor->pos), actor->body);
	situation->threat = threat_of(predictor, situation->side, now->ball);
}

/* A goalkeeper stays in his box. */
static bool may_close_in(const struct situation *situation, int opponent, struct vec ball)
{
	return !situation->now.actors[opponent].goalie ||
		pitch_in_own_box(player_side(opponent), ball);
}

static int find_nearest(const struct situation *situation, struct vec ball)
{
	double least = INFINITY;
	int nearest = NOBODY;

	EACH_PLAYER (i, situation->opponents) {
		double distance = vec_distance_squared(situation->kicked.actors[i].pos, ball);

		if (distance < least && may_close_in(situation, i, ball)) {
			least = distance;
			nearest = i;
		}
	}
	return nearest;
}

/* Returns his distance from the ball at the release. */
static double move_opponent(
	const struct situation *situation, int opponent, double share, struct release *release)
{
	struct actor *actor = &release->kicked.actors[opponent];
	const struct sprint *sprint = &situation->sprints[opponent];
	struct vec ball = release->kicked.ball;
	int steps = release->step;
	int dashes = steps - (actor->frozen > REACTION_STEPS ? actor->frozen : REACTION_STEPS);
	double drift = share >= 1 ? 1 : KEPT_PACE * clamp(steps, 0, KEPT_PACE_STEPS);

	actor->pos = vec_step(actor->pos, actor->vel, drift / actor->type->player_decay);
	double distance = vec_distance(actor->pos, ball);
	double most = clamp(distance - CLOSEST_APPROACH, 0, INFINITY);
	double closed = clamp(share * sprint_distance(sprint, dashes), 0, most);
	double pace = clamp(share * sprint_distance(sprint, dashes + 1), 0, most) - closed;

	actor->face = vec_unit(vec_sub(ball, actor->pos));
	actor->pos = vec_step(actor->pos, actor->face, closed);
	actor->vel = vec_scale(actor->face, pace * actor->type->player_decay);
	if (dashes > 0)
		actor->body = actor->face;
	actor->frozen = actor->frozen > steps ? actor->frozen - steps : 0;
	actor->unseen = 0;
	return distance - closed;
}

static double line_in_scene(const struct situation *situation, const struct scene *scene)
{
	struct last_defenders last = { 0 };

	EACH_PLAYER (i, situation->opponents)
		last_defenders_add(&last, pitch_view(situation->side, scene->actors[i].pos).x);
	return offside_line(scene->physics, last, pitch_view(situation->side, scene->ball).x);
}

void situation_move_on(const struct situation *situation, int wall, const struct leg *give,
	int wall_cycles, enum defence defence, struct release *release)
{
	const double *travel = &situation->now.physics->roll[give->steps];
	double left = motion_speed_after(situation->now.physics, 1, *travel);
	int nearest = defence == DEFENCE_USUAL ? find_nearest(situation, give->to) : NOBODY;
	struct scene *scene = &release->kicked;

	release->step = give->steps + wall_cycles;
	release->wall_cycles = wall_cycles;
	release->incoming = vec_scale(vec_sub(give->to, give->from), left / *travel);
	release->presser = NOBODY;
	release->presser_room = INFINITY;
	*scene = situation->now;
	scene->kicker = wall;
	scene->ball = scene->actors[wall].pos = give->to;
	scene->offside = 0;
	EACH_PLAYER (i, situation->opponents) {
		double share = defence == DEFENCE_PRESSING ? 1
			: i == nearest                     ? NEAREST_SHARE
							   : OTHERS_SHARE;
		double room = move_opponent(
			situation, i, may_close_in(situation, i, give->to) ? share : 0, release);

		if (room < release->presser_room) {
			release->presser = i;
			release->presser_room = room;
		}
	}
	release->offside_line = line_in_scene(situation, scene);
	EACH_PLAYER (i, situation->opponents)
		keep_pace(&scene->actors[i]);
}

void situation_place_runner(
	const struct situation *situation, const struct run *run, struct release *release)
{
	struct actor *runner = &release->kicked.actors[situation->passer];

	run_place(run, release->step + 1, runner);
	runner->unseen = 0;
	runner->face =
		vec_unit(vec_sub(release->kicked.actors[release->kicked.kicker].pos, runner->pos));
}

uint32_t situation_taken_out(
	const struct frame *frame, enum side side, struct vec from, struct vec to)
{
	struct vec goal = pitch_view(side, PITCH_GOAL);
	struct vec way = vec_unit(vec_sub(to, from));
	double before = vec_distance_squared(from, goal);
	double after = vec_distance(to, goal) + BEATEN_BY;
	double length = vec_distance(from, to);
	uint32_t beaten = 0;

	for (int unum = 1; unum <= TEAM_PLAYERS; unum++) {
		int i = player_index(side_other(side), unum);
		struct vec pos = frame->players[i].pos;
		double depth = vec_distance_squared(pos, goal);

		if (!player_is_on_pitch(&frame->players[i]) || depth >= before ||
			depth <= after * after)
			continue;
		double along = vec_dot(vec_sub(pos, from), way);
		double aside = vec_distance(pos, vec_step(from, way, clamp(along, 0, length)));

		/* One who is level with the ball is in the way only if he is close. */
		if (aside <= BEATEN_RANGE && aside <= MARKING_RANGE + 2 * along)
			beaten |= 1U << i;
	}
	return beaten;
}

uint32_t situation_left_behind(const struct scene *scene, uint32_t players, struct vec point)
{
	struct vec goal = pitch_view(player_side(scene->kicker), PITCH_GOAL);
	uint32_t behind = 0;

	EACH_PLAYER (i, players)
		if (vec_distance_squared(scene->actors[i].pos, goal) >
			vec_distance_squared(point, goal))
			behind |= 1U << i;
	return behind;
}

/* What it costs to lose the ball half-way along a leg. */
static double risk(const struct situation *situation, const struct leg *leg)
{
	struct vec middle = vec_scale(vec_add(leg->from, leg->to), 0.5);

	return (1 - leg->p) * threat_of(situation->predictor, side_other(situation->side), middle);
}

double situation_foresight(const struct predictor *predictor)
{
	return predictor->kind == PREDICTOR_CALIBRATED ? FORESIGHT : 1;
}

void situation_value(const struct situation *situation, struct plan *plan)
{
	double threat = threat_of(situation->predictor, situation->side, plan->back.to);

	plan->back.p *= situation_foresight(situation->predictor);
	plan->p_success = plan->give.p * plan->back.p;
	plan->gain = threat - situation->threat;
	plan->value = plan->p_success * threat - risk(situation, &plan->give) -
		plan->give.p * risk(situation, &plan->back);
}
