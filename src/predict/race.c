#include "predict/race.h"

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

LANE_KERNEL static void margin_cues(const struct race *race, int player, struct cues *restrict cues)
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
		cues->value[CUE_MARGIN_LATE][lane] = lane_clamp(reach->late[lane], -2, 2);
		cues->value[CUE_MARGIN_STANDING][lane] = lane_clamp(reach->standing[lane], -4, 1);
		cues->value[CUE_MARGIN_STANDING_EDGE][lane] =
			lane_clamp(reach->standing[lane], -0.3F, 0.3F);
		cues->value[CUE_MARGIN_RUNNING_ON][lane] =
			lane_clamp(reach->running_on[lane], -4, 1);
		cues->value[CUE_MARGIN_BEFORE][lane] = lane_clamp(margins[lane], -1.5F, 1.5F);
		cues->value[CUE_MARGIN_AFTER][lane] = lane_clamp(margins[lane + 2], -2, 2);
		cues->value[CUE_MARGIN_IN_NOISE][lane] =
			lane_clamp(margin / (0.1F + 0.04F * travelled[lane]), -3, 3);
		cues->value[CUE_TACKLE_SUCCESS][lane] = lane_max(0.7F, reach->tackle_success[lane]);
		cues->value[CUE_TACKLE][lane] = lane_clamp(reach->tackle[lane], -1, 0.5F);
		cues->value[CUE_TACKLE_AHEAD][lane] =
			lane_clamp(reach->tackle_ahead[lane], -0.5F, 0.5F);
		cues->value[CUE_LEAD_OVER_MATES][lane] = lead(so_far, best[lane + 1], lane);
		cues->value[CUE_LEAD_OVER_MATES_NOW][lane] = lead(now, margin, lane);
		cues->value[CUE_MAY_CATCH][lane] = reach->may_catch[lane];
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
	float forward = (float)vec_unit(race->scene->ball_vel).x * upfield;
	float own_speed = lane_min((float)vec_length(actor->vel), 0.6F);
	float saw_ball = (float)-actor->unseen;
	float goalie = actor->goalie;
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
	struct vec way = vec_unit(scene->ball_vel);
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

void race_cues(const struct race *race, int player, struct cues *cues)
{
	margin_cues(race, player, cues);
	setting_cues(race, player, cues);
	if (race_camp(race, player) == CAMP_ATTACKER)
		attacker_cues(race, player, cues);
}
