#include "shape/running.h"

/* Metres a cycle. The slowest player type tops out at 0.75. */
static const double JOG_FROM = 0.2;
static const double RUN_FROM = 0.45;
static const double SPRINT_FROM = 0.7;

enum {
	SHORTEST_SPRINT = 5, /* cycles in the sprint zone, before he drops below a run */
	CURVE_STEP = 200,    /* cycles for each point of the stamina curve */
};

static const struct running NO_RUNNING = {
	.stamina_min = NAN, .stamina_end = NAN, .capacity_end = NAN
};

struct meter {
	int sprint_cycles;
	/* Since the last point of the stamina curve. */
	int cycles;
	double stamina_sum, distance;
	float least_stamina;
	const struct player *last_seen;
	int fatigue; /* his open one, counted from 1 in the shape's list; or 0 */
	float fresh_recovery;
};

static void add_step(double step, struct meter *meter, struct running *running)
{
	if (isnan(step)) {
		meter->sprint_cycles = 0;
		return;
	}
	int zone = (step >= JOG_FROM) + (step >= RUN_FROM) + (step >= SPRINT_FROM);

	meter->sprint_cycles = (zone >= ZONE_RUN) * meter->sprint_cycles + (zone == ZONE_SPRINT);
	running->sprints += (zone == ZONE_SPRINT) & (meter->sprint_cycles == SHORTEST_SPRINT);
	running->distance += step;
	running->zone_distances[zone] += step;
	meter->distance += step;
}

static void add_stamina(const struct player *player, struct meter *meter)
{
	if (meter->cycles++ == 0)
		meter->least_stamina = player->stamina;
	meter->least_stamina =
		meter->least_stamina < player->stamina ? meter->least_stamina : player->stamina;
	meter->stamina_sum += player->stamina;
	meter->last_seen = player;
}

/*
 * The share of his running that he lacks: of his top speed now, or of what he can keep up, which
 * goes with his recovery.
 */
static double handicap(const struct match *match, const struct player *player, double fresh)
{
	const struct player_type *type = match_type(match, player);
	double power = (player->stamina + type->extra_stamina) / match->physics.max_dash_power;
	double pace = player->effort / type->effort_max * (power < 1 ? power : 1);

	return 1 - fmax(0, fmin(1, fmin(pace, player->recovery / fresh)));
}

static void follow_fatigue(
	const struct match *match, int frame, int index, struct meter *meter, struct shape *shape)
{
	const struct player *player = &match_frame(match, frame)->players[index];
	bool is_spent = player->capacity <= 0 && match->physics.stamina_capacity > 0;
	bool is_worn = player->recovery < meter->fresh_recovery;

	if (!is_worn && !is_spent) {
		meter->fresh_recovery = player->recovery;
		meter->fatigue = 0;
		return;
	}
	struct fatigue *open = meter->fatigue ? &shape->fatigues.items[meter->fatigue - 1] : NULL;

	if (!is_worn)
		meter->fresh_recovery = player->recovery;
	if (open && open->cause == FATIGUE_CAPACITY ? !is_spent : !is_worn)
		open = NULL;
	if (is_spent ? !open || open->cause != FATIGUE_CAPACITY : is_worn && !open) {
		ARRAY_PUSH(&shape->fatigues,
			(struct fatigue){ .frame = frame,
				.player = index,
				.cause = is_spent ? FATIGUE_CAPACITY : FATIGUE_STAMINA });
		open = ARRAY_LAST(&shape->fatigues);
	}
	meter->fatigue = open ? (int)(open - shape->fatigues.items) + 1 : 0;
	if (!open)
		return;
	open->cycles++;
	open->cycles_lost += handicap(match, player, meter->fresh_recovery);
}

static void close_window(int last_cycle, struct meter *meters, struct shape *shape)
{
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		struct meter *meter = &meters[i];
		struct running *running = &shape->players[i].running;

		if (meter->cycles == 0)
			continue;
		running->stamina_min = fmin(running->stamina_min, meter->least_stamina);
		running->stamina_end = meter->last_seen->stamina;
		running->capacity_end = meter->last_seen->capacity;
		ARRAY_PUSH(&shape->stamina,
			(struct stamina_point){ last_cycle, i, meter->stamina_sum / meter->cycles,
				running->capacity_end, meter->distance });
		*meter = (struct meter){ .sprint_cycles = meter->sprint_cycles,
			.fatigue = meter->fatigue,
			.fresh_recovery = meter->fresh_recovery };
	}
}

static void sum_up(const struct player_shape *players, struct running *team)
{
	int with_stamina = 0;

	for (const struct player_shape *each = players; each < players + TEAM_PLAYERS; each++) {
		team->distance += each->running.distance;
		team->sprints += each->running.sprints;
		for (int zone = 0; zone < SPEED_ZONES; zone++)
			team->zone_distances[zone] += each->running.zone_distances[zone];
		if (isnan(each->running.stamina_end))
			continue;
		with_stamina++;
		team->stamina_end += each->running.stamina_end;
		team->capacity_end += each->running.capacity_end;
	}
	team->stamina_end = share_of(team->stamina_end, with_stamina);
	team->capacity_end = share_of(team->capacity_end, with_stamina);
}

static bool is_in_match(const struct frame *frame)
{
	enum mode_kind mode = frame->mode.kind;

	return mode != MODE_BEFORE_KICK_OFF && !mode_is_shoot_out(mode);
}

void running_measure(const struct match *match, struct shape *shape)
{
	struct meter meters[MATCH_PLAYERS] = { 0 };
	int last_cycle = 0; /* that is in the stamina sums */

	for (int i = 0; i < MATCH_PLAYERS; i++)
		shape->players[i].running = NO_RUNNING;
	for (int frame = 1; frame < match->frames.count; frame++) {
		const struct frame *shown = match_frame(match, frame);
		bool has_stamina = match->has_velocities && shown->cycle > last_cycle;

		match_prefetch_all(match, frame + 2);
		if (!is_in_match(shown))
			continue;
		if (has_stamina && (shown->cycle - 1) / CURVE_STEP != (last_cycle - 1) / CURVE_STEP)
			close_window(last_cycle, meters, shape);
		if (has_stamina)
			last_cycle = shown->cycle;
		for (int i = 0; i < MATCH_PLAYERS; i++) {
			add_step(running_step(match, frame, i), &meters[i],
				&shape->players[i].running);
			if (!has_stamina || !player_is_on_pitch(&shown->players[i]))
				continue;
			add_stamina(&shown->players[i], &meters[i]);
			follow_fatigue(match, frame, i, &meters[i], shape);
		}
	}
	close_window(last_cycle, meters, shape);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		sum_up(&shape->players[player_index(side, 1)], &shape->teams[side].running);
}
