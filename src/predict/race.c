#include "predict/race.h"

#include "game/offside.h"

enum { NOT_YET = 1000 };

static const double LINE_LEEWAY = 1.0; /* metres; noise can keep such a ball in */

static void look_at_block(struct race *race, int block)
{
	struct reach *reaches = race->reaches[block % 2];

	race->in_reach[block % 2] = reach_block(&race->chase, block, reaches);
	EACH_PLAYER (i, race->in_reach[block % 2]) {
		int lane = reach_first_lane(&reaches[i]);

		if (race->first_step[i] == NOT_YET && lane < LANES)
			race->first_step[i] = block * LANES + lane;
	}
}

void race_start(const struct scene *scene, struct race *race)
{
	race->scene = scene;
	race->block = -1;
	reach_path(scene, LINE_LEEWAY, &race->path);
	reach_start(scene, &race->path, scene->present, RACE_HOPELESS, &race->chase);
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		race->first_step[i] = NOT_YET;
		race->margins[i][LANES] = race->best_so_far[i][LANES] = RACE_HOPELESS;
	}
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		struct last_defenders last = { 0 };

		EACH_PLAYER (i, scene->present & players_of_side(side_other(side)))
			last_defenders_add(&last, pitch_view(side, scene->actors[i].pos).x);
		race->defenders_x[side] = (float)last.second;
	}
	look_at_block(race, 0);
}

LANE_INLINE void rank(const float *values, struct leaders *leaders)
{
	EACH_LANE (lane) {
		leaders->second[lane] = lane_max(
			leaders->second[lane], lane_min(leaders->best[lane], values[lane]));
		leaders->best[lane] = lane_max(leaders->best[lane], values[lane]);
	}
}

static void carry_margins(struct race *race, int player)
{
	int parity = race->block % 2;
	bool is_runner = race->in_reach[parity] >> player & 1;
	float *margins = race->margins[player];
	float *best = race->best_so_far[player];

	margins[0] = margins[LANES];
	best[0] = best[LANES];
	for (int lane = 0; lane < LANES; lane++) {
		margins[lane + 1] =
			is_runner ? race->reaches[parity][player].margin[lane] : REACH_NONE;
		best[lane + 1] = lane_max(best[lane], margins[lane + 1]);
	}
	margins[LANES + 1] = race->in_reach[!parity] >> player & 1
		? race->reaches[!parity][player].margin[0]
		: REACH_NONE;
}

/* One measure of a player's reach, `steps` after each lane. */
#define LOOK_AHEAD(race, player, measure, steps, none, out)                                        \
	look_ahead(race, player, offsetof(struct reach, measure), steps, none, out)

/* A block in which he is hopeless gives `none`. */
LANE_INLINE void look_ahead(
	const struct race *race, int player, size_t offset, int steps, float none, float *out)
{
	float blocks[2 * LANES];

	for (int n = 0; n < 2; n++) {
		int parity = (race->block + n) % 2;
		float *block = n ? blocks + LANES : blocks;

		if (race->in_reach[parity] >> player & 1)
			memcpy(block, (const char *)&race->reaches[parity][player] + offset,
				sizeof(float[LANES]));
		else
			EACH_LANE (lane)
				block[lane] = none;
	}
	memcpy(out, blocks + steps, sizeof(float[LANES]));
}

LANE_KERNEL static void find_pressure(struct race *race, enum side side)
{
	uint32_t players = (race->in_reach[0] | race->in_reach[1]) & players_of_side(side) &
		~race->scene->offside;
	float *best_standing = race->best_standing[side];
	float *best_soon = race->best_soon[side];

	EACH_LANE (lane) {
		best_standing[lane] = -3;
		best_soon[lane] = RACE_HOPELESS;
	}
	EACH_PLAYER (i, players) {
		float standing[LANES], soon[LANES];

		LOOK_AHEAD(race, i, standing, 0, REACH_NONE, standing);
		LOOK_AHEAD(race, i, margin, 2, REACH_NONE, soon);
		EACH_LANE (lane) {
			best_standing[lane] = lane_max(best_standing[lane], standing[lane]);
			best_soon[lane] = lane_max(best_soon[lane], soon[lane]);
		}
	}
}

bool race_advance(struct race *race)
{
	if (++race->block * LANES >= race->path.count)
		return false;
	look_at_block(race, race->block + 1);
	EACH_LANE (lane)
		race->now[0].best[lane] = race->now[0].second[lane] = RACE_HOPELESS;
	race->now[1] = race->so_far[0] = race->so_far[1] = race->now[0];
	EACH_PLAYER (i, race->scene->present) {
		if (!(race_runners(race) >> i & 1) && race->best_so_far[i][LANES] <= RACE_HOPELESS)
			continue;
		carry_margins(race, i);
		if (race->scene->offside >> i & 1)
			continue;
		rank(race->margins[i] + 1, &race->now[player_side(i)]);
		rank(race->best_so_far[i] + 1, &race->so_far[player_side(i)]);
	}
	find_pressure(race, SIDE_LEFT);
	find_pressure(race, SIDE_RIGHT);
	return true;
}

/* The first step at which one of the side, other than `player`, can have the ball. */
static float side_first_step(const struct race *race, enum side side, int player)
{
	int first = NOT_YET;

	for (int i = player_index(side, 1); i <= player_index(side, TEAM_PLAYERS); i++)
		if (race->first_step[i] < first && i != player && !(race->scene->offside >> i & 1))
			first = race->first_step[i];
	return (float)first;
}

/* Steps from `step` to `then`, no further than the race has looked for every lane. */
LANE_INLINE float steps_until(float then, float step)
{
	return lane_min(then - step, LANES);
}

LANE_INLINE float lead(const struct leaders *leaders, float own, int lane)
{
	float rest = own == leaders->best[lane] ? leaders->second[lane] : leaders->best[lane];

	return lane_clamp(own - rest, -3, 3);
}

LANE_KERNEL static void margin_cues(const struct race *race, int player,
	const struct fine_reach *fine, struct cues *restrict cues)
{
	const struct reach *reach = &race->reaches[race->block % 2][player];
	const float *margins = race->margins[player];
	const float *best = race->best_so_far[player];
	enum side side = player_side(player);
	const float *travelled = race->path.travelled + race->block * LANES;
	const struct leaders *now = &race->now[side];
	const struct leaders *so_far = &race->so_far[side];

	EACH_LANE (lane) {
		float margin = margins[lane + 1];

		cues->value[CUE_MARGIN][lane] = lane_clamp(margin, RACE_HOPELESS, 4);
		cues->value[CUE_MARGIN_NEAR][lane] = lane_clamp(margin, -0.7F, 0.7F);
		cues->value[CUE_MARGIN_EDGE][lane] = lane_clamp(margin, -0.15F, 0.15F);
		cues->value[CUE_MARGIN_TURNING][lane] = lane_clamp(reach->turning[lane], -2, 2);
		cues->value[CUE_MARGIN_LATE][lane] = lane_clamp(fine->late[lane], -2, 2);
		cues->value[CUE_MARGIN_STANDING][lane] = lane_clamp(reach->standing[lane], -4, 1);
		cues->value[CUE_MARGIN_STANDING_EDGE][lane] =
			lane_clamp(reach->standing[lane], -0.3F, 0.3F);
		cues->value[CUE_MARGIN_RUNNING_ON][lane] =
			lane_clamp(fine->running_on[lane], -4, 1);
		cues->value[CUE_MARGIN_BEFORE][lane] = lane_clamp(margins[lane], -1.5F, 1.5F);
		cues->value[CUE_MARGIN_AFTER][lane] = lane_clamp(margins[lane + 2], -2, 2);
		cues->value[CUE_MARGIN_IN_NOISE][lane] =
			lane_clamp(margin / (0.1F + 0.04F * travelled[lane]), -3, 3);
		cues->value[CUE_LEAD_OVER_MATES][lane] = lead(so_far, best[lane + 1], lane);
		cues->value[CUE_LEAD_OVER_MATES_NOW][lane] = lead(now, margin, lane);
		cues->value[CUE_MAY_CATCH][lane] = fine->may_catch[lane];
	}
}

LANE_KERNEL static void tackle_cues(
	const struct race *race, const struct fine_reach *fine, struct cues *restrict cues)
{
	float exponent = (float)race->scene->physics->tackle_exponent;

	EACH_LANE (lane) {
		cues->value[CUE_TACKLE_SUCCESS][lane] =
			lane_max(0.7F, reach_tackle_success(fine->tackle[lane], exponent));
		cues->value[CUE_TACKLE][lane] = lane_clamp(fine->tackle[lane], -1, 0.5F);
		cues->value[CUE_TACKLE_AHEAD][lane] =
			lane_clamp(fine->tackle_ahead[lane], -0.5F, 0.5F);
		cues->value[CUE_TACKLE_STANDING][lane] =
			lane_clamp(fine->tackle_standing[lane], -0.5F, 0.5F);
		cues->value[CUE_TACKLE_STANDING_SUCCESS][lane] =
			reach_tackle_success(fine->tackle_standing[lane], exponent);
	}
}

/* A player lets the ball run if he will have it more easily a step or two later. */
LANE_KERNEL static void option_cues(const struct race *race, int player,
	const struct fine_reach *fine, struct cues *restrict cues)
{
	const struct reach *reach = &race->reaches[race->block % 2][player];
	float straight[LANES], standing[LANES], soon[LANES];

	LOOK_AHEAD(race, player, straight, 1, REACH_NONE, straight);
	LOOK_AHEAD(race, player, standing, 1, REACH_NONE, standing);
	LOOK_AHEAD(race, player, margin, 3, REACH_NONE, soon);
	EACH_LANE (lane) {
		cues->value[CUE_MARGIN_UTMOST][lane] = lane_clamp(fine->utmost[lane], -1, 1);
		cues->value[CUE_MARGIN_STRAIGHT][lane] =
			lane_clamp(reach->straight[lane], -2, 1.1F);
		cues->value[CUE_MARGIN_STRAIGHT_AFTER][lane] = lane_clamp(straight[lane], -2, 1.1F);
		cues->value[CUE_MARGIN_STANDING_AFTER][lane] = lane_clamp(standing[lane], -3, 1);
		cues->value[CUE_MARGIN_SOON][lane] = lane_clamp(soon[lane], -3, 4);
	}
}

/* What he gains or risks by waiting. */
LANE_KERNEL static void stake_cues(const struct race *race, int player, struct cues *restrict cues)
{
	enum side side = player_side(player);
	int first = race->block * LANES;
	const float *x = race->path.x + first;
	const float *y = race->path.y + first;
	const float *speed = race->path.speed + first;
	const float *rival_standing = race->best_standing[side_other(side)];
	const float *rival_soon = race->best_soon[side_other(side)];
	float upfield = side == SIDE_LEFT ? 1 : -1;
	float forward = (float)race->path.way.x * upfield;
	float defends = race_camp(race, player) == CAMP_DEFENDER;
	float goal_x = (float)PITCH_HALF_LENGTH * (defends > 0 ? -upfield : upfield);
	float defenders_x = race->defenders_x[side];
	float age = race->scene->age > 0 ? 1 + lane_min((float)race->scene->age, 6) / 6 : 0;
	float in_play = (float)(race->path.count - first);

	EACH_LANE (lane) {
		float short_of_goal = goal_x - x[lane];

		cues->value[CUE_RIVAL_STANDING][lane] = rival_standing[lane];
		cues->value[CUE_RIVAL_SOON][lane] = lane_min(rival_soon[lane], 3);
		cues->value[CUE_PAST_DEFENDERS][lane] =
			lane_clamp(x[lane] * upfield - defenders_x, -6, 6);
		cues->value[CUE_STEPS_TO_OUT][lane] = lane_min(in_play - (float)lane, 12);
		cues->value[CUE_SPEED_UPFIELD][lane] =
			lane_clamp(speed[lane] * forward, -0.5F, 1.5F);
		cues->value[CUE_TO_GOAL][lane] =
			lane_min(sqrtf(short_of_goal * short_of_goal + y[lane] * y[lane]), 35) / 10;
		cues->value[CUE_DEFENDS][lane] = defends;
		cues->value[CUE_AGE][lane] = age;
	}
}

LANE_KERNEL static void setting_cues(
	const struct race *race, int player, struct cues *restrict cues)
{
	const struct actor *actor = &race->scene->actors[player];
	enum side side = player_side(player);
	struct habits habits = race->scene->habits[side];
	int first = race->block * LANES;
	const float *x = race->path.x + first;
	const float *y = race->path.y + first;
	const float *speed = race->path.speed + first;
	const float *travelled = race->path.travelled + first;
	const float *rival_margin = race->now[side_other(side)].best;
	float rival_step = side_first_step(race, side_other(side), NOBODY);
	float upfield = side == SIDE_LEFT ? 1 : -1;
	float forward = (float)race->path.way.x * upfield;
	float own_speed = lane_min((float)vec_length(actor->vel), 0.6F);
	float saw_ball = (float)-actor->unseen;
	float goalie = actor->goalie;
	float sighting_age = sqrtf(lane_min((float)actor->age, 16));
	float view_width = lane_clamp((float)actor->view_width, 60, 180) / 60;
	float reliable = 1 - lane_min(habits.misses, 0.5F);
	float prompt = -lane_clamp(habits.lateness, 0, 2);
	float tackles = lane_min(habits.tackles, 0.7F);

	EACH_LANE (lane) {
		float step = (float)(first + lane);
		float to_line = lane_min((float)PITCH_HALF_LENGTH - fabsf(x[lane]),
			(float)PITCH_HALF_WIDTH - fabsf(y[lane]));

		cues->value[CUE_SAW_BALL][lane] = saw_ball;
		cues->value[CUE_FORM_RELIABLE][lane] = reliable;
		cues->value[CUE_FORM_PROMPT][lane] = prompt;
		cues->value[CUE_FORM_TACKLES][lane] = tackles;
		cues->value[CUE_SLOW_BALL][lane] = -lane_min(speed[lane], 3);
		cues->value[CUE_GOALIE][lane] = goalie;
		cues->value[CUE_FIRST_STEP][lane] = step < 1 ? 1 : 0;
		cues->value[CUE_SOON][lane] = 1 / (1 + step);
		cues->value[CUE_TIME][lane] = sqrtf(lane_min(step, 36));
		cues->value[CUE_TRAVELLED][lane] = lane_min(travelled[lane], 45) / 10;
		cues->value[CUE_UPFIELD][lane] = x[lane] * upfield / (float)PITCH_HALF_LENGTH;
		cues->value[CUE_WIDE][lane] = fabsf(y[lane]) / (float)PITCH_HALF_WIDTH;
		cues->value[CUE_FORWARD][lane] = forward;
		cues->value[CUE_TO_LINE][lane] = lane_clamp(to_line, -1, 3);
		cues->value[CUE_SIGHTING_AGE][lane] = sighting_age;
		cues->value[CUE_VIEW_WIDTH][lane] = view_width;
		cues->value[CUE_OWN_SPEED][lane] = own_speed;
		cues->value[CUE_RIVAL_MARGIN][lane] = lane_min(rival_margin[lane], 3);
		cues->value[CUE_RIVAL_STEPS][lane] = lane_max(steps_until(rival_step, step), -5);
	}
}

LANE_KERNEL static void attacker_cues(
	const struct race *race, int player, struct cues *restrict cues)
{
	const struct scene *scene = race->scene;
	const struct actor *actor = &scene->actors[player];
	const struct reach *reach = &race->reaches[race->block % 2][player];
	const float *best = race->best_so_far[player];
	enum side side = player_side(player);
	struct vec way = race->path.way;
	struct vec sight = vec_sub(vec_sub(scene->ball, scene->ball_vel), actor->pos);
	int first = race->block * LANES;
	float own_step = (float)race->first_step[player];
	float rival_step = side_first_step(race, side_other(side), NOBODY);
	float mate_step = side_first_step(race, side, player);
	float kicker = player == scene->kicker;
	float offside = (float)(scene->offside >> player & 1);
	float looking = (float)vec_dot(vec_unit(sight), actor->face);
	float pass_length = sqrtf(lane_min((float)vec_length(sight), 50));
	float body_with_ball = (float)vec_dot(actor->body, way);
	float body_forward = (float)pitch_view(side, actor->body).x;
	float run_with_ball = lane_clamp((float)vec_dot(actor->vel, way), -0.6F, 0.6F);

	EACH_LANE (lane) {
		float step = (float)(first + lane);
		float own = steps_until(own_step, step);

		cues->value[CUE_KICKER][lane] = kicker;
		cues->value[CUE_OFFSIDE][lane] = offside;
		cues->value[CUE_FACING][lane] = reach->facing[lane];
		cues->value[CUE_ALONG][lane] = lane_clamp(reach->along[lane], -4, 4);
		cues->value[CUE_DISTANCE][lane] = sqrtf(lane_clamp(-reach->standing[lane], 0, 30));
		cues->value[CUE_BEST_SO_FAR][lane] = lane_clamp(best[lane], -2, 3);
		cues->value[CUE_WAITED][lane] = lane_clamp(-own, -2, 8);
		cues->value[CUE_LEAD_STEPS_RIVAL][lane] =
			lane_clamp(steps_until(rival_step, step) - own, -5, 10);
		cues->value[CUE_LEAD_STEPS_MATE][lane] =
			lane_clamp(steps_until(mate_step, step) - own, -4, 4);
		cues->value[CUE_LOOKING][lane] = looking;
		cues->value[CUE_PASS_LENGTH][lane] = pass_length;
		cues->value[CUE_BODY_WITH_BALL][lane] = body_with_ball;
		cues->value[CUE_BODY_FORWARD][lane] = body_forward;
		cues->value[CUE_RUN_WITH_BALL][lane] = run_with_ball;
	}
}

/* How the ball comes to a receiver. */
LANE_KERNEL static void approach_cues(
	const struct race *race, int player, struct cues *restrict cues)
{
	const struct reach *reach = &race->reaches[race->block % 2][player];
	const float *travelled = race->path.travelled + race->block * LANES;
	struct vec offset = vec_sub(race->scene->actors[player].pos, race->scene->ball);
	float off_lane = sqrtf(lane_min((float)fabs(vec_cross(race->path.way, offset)), 12));
	float along_lane = (float)vec_dot(race->path.way, offset);
	float facing[LANES], standing[LANES];

	LOOK_AHEAD(race, player, facing, 2, 0, facing);
	LOOK_AHEAD(race, player, standing, 3, REACH_NONE, standing);
	EACH_LANE (lane) {
		cues->value[CUE_ASIDE][lane] = lane_min(reach->aside[lane], 4);
		cues->value[CUE_FACING_SOON][lane] = facing[lane];
		cues->value[CUE_COMING_CLOSER][lane] =
			lane_clamp(standing[lane] - reach->standing[lane], -4, 4);
		cues->value[CUE_OFF_LANE][lane] = off_lane;
		cues->value[CUE_ALONG_LANE][lane] =
			lane_clamp(along_lane - travelled[lane], -12, 12);
	}
}

void race_cues(const struct race *race, int player, struct cues *cues)
{
	struct fine_reach fine;

	reach_finely(
		&race->chase, player, race->block, &race->reaches[race->block % 2][player], &fine);
	margin_cues(race, player, &fine, cues);
	tackle_cues(race, &fine, cues);
	option_cues(race, player, &fine, cues);
	stake_cues(race, player, cues);
	setting_cues(race, player, cues);
	if (race_camp(race, player) == CAMP_ATTACKER) {
		attacker_cues(race, player, cues);
		approach_cues(race, player, cues);
	}
}
