#include "rating/risk_cues.h"

#include "game/motion.h"
#include "predict/reach.h"

enum { OVERRUN_STEPS = 3, SLOW_STEPS = 2 };

static const float UNSEEN_PACE = 0.4F; /* metres per cycle */

/* A leg's own axes: along the ball's way from its start, and across it. */
struct axes {
	struct vec origin, way;
};

struct lane_points {
	float along[LANES], across[LANES];
};

/*
 * The chosen opponents in a leg's axes. Both sides of a leg are one case: each starts at +across.
 */
struct field {
	struct lane_points start, end, now, motion, body, face;
	float side[LANES]; /* that turned `across` */
	float pace[LANES], reach[LANES], keeper[LANES], frozen[LANES], view[LANES];
	float marking[LANES], mark[LANES], depth[LANES], margin[LANES];
};

/* The receiver's part in a leg. */
struct reception {
	struct vec now, start; /* in the leg's axes: where he is in the frame, and at the kick */
	int spare;             /* steps by which he is at the leg's end before the ball */
	int soonest;           /* the first step at which he could meet it */
	double run, onside;    /* metres: of his run, and behind the offside line at the kick */
};

static struct vec turned(struct vec way, struct vec offset)
{
	return (struct vec){ vec_dot(way, offset), vec_cross(way, offset) };
}

static struct vec in_axes(const struct axes *axes, struct vec point)
{
	return turned(axes->way, vec_sub(point, axes->origin));
}

/* Fine near 0, where a few centimetres decide, and coarse further out. */
LANE_INLINE float squeezed(float metres)
{
	return 4 * metres / (3 + fabsf(metres));
}

LANE_INLINE void pick(const float *values, const int *slots, float *restrict picked)
{
	for (int lane = 0; lane < LANES; lane++)
		picked[lane] = values[slots[lane]];
}

LANE_INLINE void pick_points(const struct squad *squad, const int *slots, struct vec origin,
	struct vec way, const float *side, struct lane_points *restrict points)
{
	float x[LANES], y[LANES];

	pick(squad->x, slots, x);
	pick(squad->y, slots, y);
	EACH_LANE (lane) {
		float off_x = x[lane] - (float)origin.x, off_y = y[lane] - (float)origin.y;

		points->along[lane] = (float)way.x * off_x + (float)way.y * off_y;
		points->across[lane] = side[lane] * ((float)way.x * off_y - (float)way.y * off_x);
	}
}

LANE_KERNEL static void gather_field(const struct situation *situation, const struct axes *axes,
	const float *margins, const struct defence *start, const struct defence *end, int *slots,
	struct field *restrict field)
{
	static const float UNTURNED[LANES] = { 1, 1, 1, 1, 1, 1, 1, 1 };
	const struct opponents *opponents = &situation->opponents;
	const struct vec none = { 0 };
	struct lane_points marks;

	squad_rank(margins, slots);
	pick_points(&start->pos, slots, axes->origin, axes->way, UNTURNED, &field->start);
	EACH_LANE (lane) {
		field->side[lane] = field->start.across[lane] < 0 ? -1 : 1;
		field->start.across[lane] *= field->side[lane];
	}
	pick_points(&end->pos, slots, axes->origin, axes->way, field->side, &field->end);
	pick_points(
		&situation->defence.pos, slots, axes->origin, axes->way, field->side, &field->now);
	pick_points(&start->motion, slots, none, axes->way, field->side, &field->motion);
	pick_points(&situation->defence.body, slots, none, axes->way, field->side, &field->body);
	pick_points(&opponents->face, slots, none, axes->way, field->side, &field->face);
	pick_points(&opponents->marks, slots, none, axes->way, UNTURNED, &marks);
	pick(opponents->pace, slots, field->pace);
	pick(opponents->reach, slots, field->reach);
	pick(opponents->frozen, slots, field->frozen);
	pick(opponents->view, slots, field->view);
	pick(situation->dossier->marking, slots, field->marking);
	pick(start->pos.x, slots, field->depth);
	pick(margins, slots, field->margin);
	EACH_LANE (lane) {
		field->mark[lane] = lane_length(marks.along[lane], marks.across[lane]);
		field->keeper[lane] = slots[lane] == opponents->keeper ? 2 : 0;
	}
}

/* Each opponent's best margin against the ball's steps, in metres, on various assumptions. */
struct contest {
	float best_step[LANES], best_point[LANES];
	float before_meeting[LANES]; /* until the receiver could have the ball */
	float slow[LANES];           /* the same, if he loses SLOW_STEPS more */
	float chances[LANES];        /* the steps until then at which he is about in reach */
	float at_end[LANES];
	float unmoved[LANES];   /* from where he is in the frame */
	float standing[LANES];  /* if he does not go for the ball */
	float on_course[LANES]; /* if he goes where the forecast has him */
};

LANE_INLINE void keep_best(float value, float *best)
{
	*best = lane_max(*best, value);
}

LANE_KERNEL static void hold_contest(const struct physics *physics, const struct leg *leg,
	const struct field *field, int soonest, struct contest *restrict contest)
{
	const struct lane_points *start = &field->start, *end = &field->end;
	float best[LANES];

	EACH_LANE (lane) {
		best[lane] = contest->before_meeting[lane] = contest->slow[lane] = 2 * SQUAD_AWAY;
		contest->unmoved[lane] = contest->standing[lane] = 2 * SQUAD_AWAY;
		contest->on_course[lane] = contest->at_end[lane] = 2 * SQUAD_AWAY;
		contest->best_step[lane] = contest->best_point[lane] = contest->chances[lane] = 0;
	}
	for (int step = leg->steps > 0; step <= leg->steps; step++) {
		float ball = (float)(leg->speed * motion_roll(physics, step));
		float carried = lane_min((float)step, LEG_CARRIED);
		float share = (float)step / lane_max((float)leg->steps, 1);
		float too_late = step > soonest ? SQUAD_AWAY : 0;

		EACH_LANE (lane) {
			float along = start->along[lane] - ball, across = start->across[lane];
			float reach = field->reach[lane], pace = field->pace[lane];
			float dashes = (float)step -
				lane_max(LEG_LOST_STEPS, field->frozen[lane] - (float)leg->start);
			float range = reach_range(reach, pace, dashes);
			float gap = lane_length(along + carried * field->motion.along[lane],
				across + carried * field->motion.across[lane]);
			float margin = range - gap;
			bool better = margin > best[lane];

			keep_best(margin, &best[lane]);
			contest->best_step[lane] = better ? (float)step : contest->best_step[lane];
			contest->best_point[lane] = better ? ball : contest->best_point[lane];
			contest->chances[lane] += lane_clamp(0.5F + (margin + too_late) / 3, 0, 1);
			contest->at_end[lane] = margin;
			keep_best(margin + too_late, &contest->before_meeting[lane]);
			keep_best(reach_range(reach, pace, dashes - SLOW_STEPS) - gap + too_late,
				&contest->slow[lane]);
			keep_best(reach - gap, &contest->standing[lane]);
			keep_best(range -
					lane_length(field->now.along[lane] - ball,
						field->now.across[lane]),
				&contest->unmoved[lane]);
			keep_best(reach -
					lane_length(along +
							share *
								(end->along[lane] -
									start->along[lane]),
						across + share * (end->across[lane] - across)),
				&contest->on_course[lane]);
		}
	}
}

/* Those that tell who gets to the ball. Returns the next free row. */
LANE_INLINE int fill_race_cues(const struct leg *leg, const struct field *field,
	const struct contest *contest, int lane, int cue, float (*restrict cues)[LANES])
{
	float first = leg->start == 0;
	float along = field->start.along[lane], across = field->start.across[lane];
	float ahead = contest->best_point[lane] - along;
	float to_best = lane_length(ahead, across) + 0.01F;
	float to_kick = lane_length(along, across) + 0.01F;
	float body_along = field->body.along[lane], body_across = field->body.across[lane];
	float drift_along = 1.5F * field->motion.along[lane];
	float drift_across = 1.5F * field->motion.across[lane];

	cues[cue++][lane] = squeezed(field->margin[lane]);
	cues[cue++][lane] = squeezed(field->margin[0] - field->margin[lane]);
	cues[cue++][lane] = (float)lane / 3;
	cues[cue++][lane] = squeezed(contest->before_meeting[lane]);
	cues[cue++][lane] = squeezed(contest->slow[lane]);
	cues[cue++][lane] = squeezed(contest->chances[lane]);
	cues[cue++][lane] = squeezed(contest->at_end[lane]);
	cues[cue++][lane] = squeezed(contest->unmoved[lane]);
	cues[cue++][lane] = squeezed(contest->standing[lane]);
	cues[cue++][lane] = squeezed(contest->on_course[lane]);
	cues[cue++][lane] = network_scaled(contest->best_step[lane], 12);
	cues[cue++][lane] = network_scaled((float)leg->steps - contest->best_step[lane], 8);
	cues[cue++][lane] = squeezed(to_kick);
	cues[cue++][lane] = drift_along;
	cues[cue++][lane] = drift_across;
	cues[cue++][lane] = lane_length(drift_along, drift_across);
	cues[cue++][lane] = (drift_along * ahead - drift_across * across) / to_best;
	cues[cue++][lane] = first * (body_along * ahead - body_across * across) / to_best;
	cues[cue++][lane] = first * fabsf(body_along * across + body_across * ahead) / to_best;
	cues[cue++][lane] = first *
		(field->face.along[lane] * along + field->face.across[lane] * across) / to_kick;
	cues[cue++][lane] = 2 * field->view[lane] - 1;
	cues[cue++][lane] = network_scaled(lane_max(field->frozen[lane] - (float)leg->start, 0), 8);
	cues[cue++][lane] = 6 * (field->pace[lane] - 1);
	cues[cue++][lane] = 8 * (field->reach[lane] - 1.1F);
	return cue;
}

/* Where he is, was and will be: against the leg, and against its receiver's run. */
LANE_INLINE int fill_place_cues(const struct field *field, const struct reception *reception,
	float length, int lane, int cue, float (*restrict cues)[LANES])
{
	float along = field->start.along[lane], across = field->start.across[lane];
	float now_along = field->now.along[lane], now_across = field->now.across[lane];
	float end_along = field->end.along[lane] - length, end_across = field->end.across[lane];
	float receiver_across = field->side[lane] * (float)reception->now.y;
	float run_along = length - (float)reception->now.x;
	float run = lane_length(run_along, receiver_across) + 0.1F;
	float off_along = now_along - (float)reception->now.x;
	float off_across = now_across - receiver_across;
	float to_receiver = lane_length(off_along, off_across);

	cues[cue++][lane] = squeezed(along);
	cues[cue++][lane] = squeezed(along - length);
	cues[cue++][lane] = squeezed(across);
	cues[cue++][lane] = squeezed(end_along);
	cues[cue++][lane] = squeezed(end_across);
	cues[cue++][lane] = squeezed(lane_length(end_along, end_across));
	cues[cue++][lane] = squeezed(now_along - along);
	cues[cue++][lane] = squeezed(now_across - across);
	cues[cue++][lane] = squeezed(lane_length(now_along - length, now_across));
	cues[cue++][lane] = squeezed(lane_length(now_along, now_across));
	cues[cue++][lane] = squeezed(to_receiver);
	cues[cue++][lane] = squeezed(to_receiver - field->mark[lane]);
	cues[cue++][lane] = squeezed(lane_length((float)reception->start.x - along,
		field->side[lane] * (float)reception->start.y - across));
	cues[cue++][lane] = squeezed(receiver_across);
	cues[cue++][lane] = squeezed((off_along * run_along - off_across * receiver_across) / run);
	cues[cue++][lane] =
		squeezed(fabsf(off_along * receiver_across + off_across * run_along) / run);
	cues[cue++][lane] = field->marking[lane] / 2;
	return cue;
}

LANE_KERNEL static void fill_opponent_cues(const struct physics *physics, const struct leg *leg,
	const struct axes *axes, const struct field *field, const struct contest *contest,
	const struct reception *reception, float (*restrict cues)[LANES])
{
	float length = (float)vec_distance(leg->from, leg->to);
	float overrun = (float)(leg->speed * motion_roll(physics, leg->steps + OVERRUN_STEPS));
	struct vec to = vec_step(axes->origin, axes->way, length);
	float in_box = pitch_in_own_box(SIDE_RIGHT, to);
	float outwards = (float)(to.y < 0 ? -axes->way.y : axes->way.y);

	EACH_LANE (lane) {
		int cue = fill_race_cues(leg, field, contest, lane, 0, cues);

		cue = fill_place_cues(field, reception, length, lane, cue, cues);
		cues[cue++][lane] = squeezed(OVERRUN_STEPS -
			lane_length(field->end.along[lane] - overrun, field->end.across[lane]));
		cues[cue++][lane] = squeezed(field->depth[lane] - (float)to.x);
		cues[cue++][lane] = field->side[lane] * outwards;
		cues[cue++][lane] = field->keeper[lane];
		cues[cue][lane] = field->keeper[lane] * in_box;
	}
	for (int cue = 0; cue < RISK_OPPONENT_CUES; cue++)
		cues[cue][RISK_UNFORCED] = 0;
}

static struct reception receive(const struct situation *situation, const struct leg *leg,
	const struct axes *axes, const struct defence *start)
{
	const struct physics *physics = situation->physics;
	double line = situation_offside_line(situation, start, leg->from);
	struct sprint_run run = situation_run(situation, leg->receiver, leg->to);

	run.first_dash += leg->run_wait;
	struct vec at_kick = pitch_view(situation->side, run_position(&run, leg->start));
	struct reception reception = {
		.now = in_axes(axes,
			pitch_view(situation->side, situation->scene.actors[leg->receiver].pos)),
		.start = in_axes(axes, at_kick),
		.spare = leg->start + leg->steps - run_arrival(&run),
		.soonest = 1,
		.run = run.length,
		.onside = line - at_kick.x,
	};

	for (; reception.soonest < leg->steps; reception.soonest++) {
		struct vec ball = { leg->speed * motion_roll(physics, reception.soonest), 0 };
		double range =
			run.sprint->reach + sprint_distance(run.sprint, reception.soonest - 2);

		if (vec_distance_squared(reception.start, ball) <= range * range)
			break;
	}
	return reception;
}

static void fill_leg_cues(const struct situation *situation, const struct plan *plan, int index,
	const struct axes *axes, const struct reception *reception, float (*cues)[LANES])
{
	const struct habits *habits = &situation->scene.habits[side_other(situation->side)];
	const struct leg *leg = &plan->legs[index];
	bool later = index > 0;
	/* A later leg is a hold, or the kick after one. Both are told of the kicks around it. */
	const struct leg *hold = later && leg->kind != LEG_HOLD ? leg - 1 : leg;
	const struct leg *give = hold - later, *back = hold + later;
	const struct physics *physics = situation->physics;
	struct vec to = pitch_view(situation->side, leg->to);
	double length = vec_distance(leg->from, leg->to);
	int held = later ? hold->steps : 0;
	double strain = later ? back->speed - leg_return_limit(situation, give, held, back->to) : 0;
	const double values[RISK_CUES - RISK_OPPONENT_CUES - 1] = {
		leg->kind == LEG_HOLD,
		later && leg->kind != LEG_HOLD,
		leg->kind == LEG_CARRY,
		leg->speed - 1.5,
		motion_speed_after(physics, leg->speed, length) - 1,
		network_scaled((float)leg->steps, 16),
		network_scaled((float)length, 30),
		network_scaled((float)leg->start, 20),
		network_scaled((float)held, 6),
		later && held == 0,
		later ? give->speed - 1.5 : 0,
		later ? vec_dot(axes->way,
				pitch_view(
					situation->side, vec_unit(vec_sub(give->to, give->from))))
		      : 0,
		network_scaled((float)strain, 1),
		squeezed((float)reception->spare),
		squeezed((float)(leg->steps - reception->soonest)),
		network_scaled((float)reception->run, 16),
		network_scaled((float)reception->onside, 6) - 2,
		network_scaled((float)leg->run_wait, 8),
		squeezed((float)reception->start.x - (float)length),
		to.x / 30,
		squeezed((float)fmin(
			PITCH_HALF_WIDTH - fabs(to.y), PITCH_HALF_LENGTH - fabs(to.x))) -
			3,
		axes->way.x,
		20 * (habits->misses - 0.07),
		15 * habits->pressing,
		habits->marking,
		squeezed((float)fabs(reception->start.y)),
		2 * (habits->lateness - 0.9),
		3 * (habits->tackles - 0.35),
		network_scaled(habits->slack - (float)TYPICAL_SLACK, 2),
		network_scaled(habits->losses - (float)TYPICAL_LOSSES, 0.15F),
		2 * plan->is_real,
	};

	for (int cue = 0; cue < COUNT_OF(values); cue++)
		EACH_LANE (lane)
			cues[RISK_OPPONENT_CUES + cue][lane] = (float)values[cue];
	EACH_LANE (lane)
		cues[RISK_CUES - 1][lane] = lane == RISK_UNFORCED ? 2 : 0;
}

/* How deep a ball lies in an opponent's tackle area, from -2 to 2; all is in the leg's axes. */
LANE_INLINE float tackle_depth(const struct physics *physics, const struct field *field, int lane,
	float along, float across)
{
	float ahead = along * field->body.along[lane] + across * field->body.across[lane];
	float aside = across * field->body.along[lane] - along * field->body.across[lane];

	return lane_clamp(4 *
			reach_tackle_depth(ahead, aside, 0, (float)physics->tackle_dist,
				(float)physics->tackle_width),
		-2, 2);
}

/* How stale the passer's knowledge is. An opponent who is not watched may have come nearer. */
LANE_KERNEL static void fill_belief_cues(const struct situation *situation, const struct leg *leg,
	const int *slots, const struct field *field, float (*restrict cues)[LANES])
{
	const struct scene *scene = &situation->scene;
	const struct actor *own = &scene->actors[situation->passer];
	struct vec launch = vec_scale(vec_unit(vec_sub(leg->to, leg->from)), leg->speed);
	float first = leg->start == 0;
	float effort = (float)(vec_distance(launch, scene->ball_vel) / situation->kick_accel);
	float from_feet =
		(float)(vec_distance(vec_add(leg->from, launch), vec_add(own->pos, own->vel)) -
			physics_kickable(scene->physics, own->type));
	int known =
		__builtin_popcount(scene->present & players_of_side(side_other(situation->side)));

	for (int lane = 0; lane < LANES; lane++) {
		float is_opponent = lane != RISK_UNFORCED;
		float age = situation->opponents.age[slots[lane]];
		/* From him to the ball, a cycle later. */
		float along =
			(float)leg->speed - field->start.along[lane] - field->motion.along[lane];
		float across = -field->start.across[lane] - field->motion.across[lane];

		cues[0][lane] = is_opponent * squeezed(age);
		cues[1][lane] =
			is_opponent * squeezed(situation->opponents.body_age[slots[lane]]) / 2;
		cues[2][lane] = is_opponent * squeezed(field->margin[lane] + UNSEEN_PACE * age);
		cues[3][lane] = squeezed((float)scene->actors[leg->receiver].age);
		cues[4][lane] = squeezed((float)(TEAM_PLAYERS - known));
		cues[5][lane] = first * is_opponent *
			tackle_depth(scene->physics, field, lane, -field->start.along[lane],
				-field->start.across[lane]);
		cues[6][lane] = first * is_opponent *
			tackle_depth(scene->physics, field, lane, along, across);
		cues[7][lane] = first * is_opponent *
			lane_clamp(3 * (lane_length(along, across) - field->reach[lane]), -2, 2);
		cues[8][lane] = first * (2 * lane_min(effort, 1) - 1);
		cues[9][lane] = first * lane_clamp(3 * from_feet, -2, 2);
	}
}

void risk_pose(const struct situation *situation, const struct plan *plan, int index,
	const struct defence *start, const struct defence *end, struct risk_question *question)
{
	const struct leg *leg = &plan->legs[index];
	/* A wall who holds the ball faces the way that he will play it. */
	struct vec aim = leg->kind == LEG_HOLD ? leg[1].to : leg->to;
	const struct axes axes = { pitch_view(situation->side, leg->from),
		pitch_view(situation->side, vec_unit(vec_sub(aim, leg->from))) };
	struct reception reception = receive(situation, leg, &axes, start);
	float margins[SQUAD_SLOTS];
	int slots[TEAM_PLAYERS];
	struct contest contest;
	struct field field;

	leg_margins(situation, start, leg, INFINITY, margins);
	gather_field(situation, &axes, margins, start, end, slots, &field);
	hold_contest(situation->physics, leg, &field, reception.soonest, &contest);
	fill_opponent_cues(
		situation->physics, leg, &axes, &field, &contest, &reception, question->cues);
	fill_leg_cues(situation, plan, index, &axes, &reception, question->cues);
	question->believed = situation->scene.believed;
	if (question->believed)
		fill_belief_cues(situation, leg, slots, &field, question->cues + RISK_CUES);
	for (int lane = 0; lane < RISK_UNFORCED; lane++)
		question->opponents[lane] =
			player_index(side_other(situation->side), slots[lane] + 1);
}
