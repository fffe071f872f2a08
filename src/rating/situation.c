#include "rating/situation.h"

#include "game/motion.h"
#include "game/offside.h"
#include "rating/form.h"

static const double MEETING_REACH =
	0.5;                           /* of the kickable area; the rest is for the ball's noise */
static const double WIDEST_VIEW = 180; /* degrees */

static void put(struct squad *squad, int slot, struct vec value)
{
	squad->x[slot] = (float)value.x;
	squad->y[slot] = (float)value.y;
}

static void describe_opponent(int index, struct situation *situation)
{
	const struct physics *physics = situation->physics;
	const struct actor *actor = &situation->scene.actors[index];
	const struct player_type *type = actor->type;
	struct opponents *opponents = &situation->opponents;
	double accel = motion_dash_accel(physics, type, type->effort_max, physics->stamina_max);
	enum side side = situation->side;
	int slot = player_unum(index) - 1;

	put(&situation->defence.motion, slot,
		vec_scale(pitch_view(side, actor->vel), 1 / type->player_decay));
	put(&situation->defence.body, slot, pitch_view(side, actor->body));
	put(&opponents->face, slot, pitch_view(side, actor->face));
	opponents->pace[slot] =
		(float)clamp(accel / (1 - type->player_decay), 0, type->player_speed_max);
	opponents->reach[slot] = (float)physics_kickable(physics, type);
	opponents->age[slot] = (float)actor->age;
	opponents->body_age[slot] = (float)actor->body_age;
	opponents->frozen[slot] = (float)actor->frozen;
	opponents->view[slot] = (float)(actor->view_width / WIDEST_VIEW);
}

/* Nobody can set off in the first kick's own step. */
static void describe_attacker(int index, struct situation *situation)
{
	const struct actor *actor = &situation->scene.actors[index];

	sprint_measure(situation->physics, actor, actor->frozen > 1 ? actor->frozen : 1,
		&situation->sprints[player_unum(index) - 1]);
}

/* The players of `side` in the view of `viewer`. Returns their keeper's slot, or NOBODY. */
static int line_up(const struct scene *scene, enum side side, enum side viewer, struct squad *squad)
{
	int keeper = NOBODY;

	EACH_SLOT(slot)
	squad->x[slot] = squad->y[slot] = SQUAD_AWAY;
	EACH_PLAYER (i, scene->present & players_of_side(side)) {
		put(squad, player_unum(i) - 1, pitch_view(viewer, scene->actors[i].pos));
		if (scene->actors[i].goalie && keeper == NOBODY)
			keeper = player_unum(i) - 1;
	}
	return keeper;
}

LANE_KERNEL static void find_marks(struct situation *situation)
{
	struct squad attackers;

	line_up(&situation->scene, situation->side, situation->side, &attackers);
	squad_to_nearest(&situation->defence.pos, &attackers, &situation->opponents.marks);
	squad_rank(attackers.x, situation->lineup);
}

struct backdrop backdrop_of_score(const struct scene *scene, int cycle, const int goals[SIDES])
{
	enum side side = player_side(scene->kicker), other = side_other(side);

	return (struct backdrop){
		.own_form = form_of_side(scene->physics, cycle, goals[side], scene->habits, side),
		.other_form =
			form_of_side(scene->physics, cycle, goals[other], scene->habits, other),
		.far_sighted = true,
		.steps_left = physics_half_at(scene->physics, cycle).last_cycle - cycle,
	};
}

void situation_prepare(const struct fitted *fitted, uint32_t runners, struct situation *situation)
{
	const struct scene *scene = &situation->scene;
	const struct actor *own = &scene->actors[scene->kicker];
	enum side side = player_side(scene->kicker), other = side_other(side);

	situation->fitted = fitted;
	situation->physics = scene->physics;
	situation->passer = scene->kicker;
	situation->side = side;
	situation->mates = scene->present & players_of_side(side) & ~(1U << scene->kicker);
	situation->defence = (struct defence){ 0 };
	situation->opponents = (struct opponents){ 0 };
	situation->opponents.keeper = line_up(scene, other, side, &situation->defence.pos);
	situation->own_keeper = line_up(scene, side, other, &situation->own_side);
	EACH_PLAYER (i, scene->present & players_of_side(other))
		describe_opponent(i, situation);
	EACH_PLAYER (i, (situation->mates & runners) | 1U << scene->kicker)
		describe_attacker(i, situation);
	find_marks(situation);
	situation->dossier = situation->backdrop.dossier;
	if (!situation->dossier) {
		dossier_guess(&situation->defence.pos, situation->opponents.keeper,
			pitch_view(side, scene->ball), &situation->guess);
		situation->dossier = &situation->guess;
	}
	struct threat_scene now = situation_threat_scene(situation);

	situation->worth =
		situation->backdrop.far_sighted ? threat_of_next_goal(fitted, &now) : NAN;
	situation->threat = threat_of_scene(fitted, &now);
	dossier_stations(situation->dossier, now.ball, &situation->opponents.stations);
	situation->kick_accel = motion_kick_accel(
		scene->physics, own->type, vec_sub(scene->ball, own->pos), own->body);
}

struct threat_scene situation_threat_scene(const struct situation *situation)
{
	return (struct threat_scene){ pitch_view(situation->side, situation->scene.ball),
		&situation->defence.pos, situation->opponents.keeper, situation->backdrop.own_form,
		situation->backdrop.hold };
}

struct sprint_run situation_run(const struct situation *situation, int player, struct vec target)
{
	const struct sprint *sprint = situation_sprint(situation, player);

	return run_towards(sprint, target, MEETING_REACH * sprint->reach);
}

double situation_offside_line(
	const struct situation *situation, const struct defence *defence, struct vec ball)
{
	struct last_defenders last = { 0 };

	for (int slot = 0; slot < TEAM_PLAYERS; slot++)
		last_defenders_add(&last, defence->pos.x[slot]);
	return offside_line(situation->physics, last, pitch_view(situation->side, ball).x);
}
