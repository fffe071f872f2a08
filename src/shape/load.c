#include "shape/load.h"

#include "shape/survey.h"

/* Metres a cycle. The slowest player type tops out at 0.75. */
static const double ZONE_FLOORS[] = {
	[ZONE_WALK] = 0, [ZONE_JOG] = 0.2, [ZONE_RUN] = 0.45, [ZONE_SPRINT] = 0.7
};

enum {
	SHORTEST_SPRINT = 5, /* cycles in the sprint zone, before he drops below a run */
	CURVE_STEP = 200,    /* cycles for each point of the stamina curve */
};

static const struct load NO_LOAD = { .stamina_min = NAN, .stamina_end = NAN, .capacity_end = NAN };

struct meter {
	int sprint_cycles;
	/* Since the last point of the stamina curve. */
	int cycles;
	double stamina_sum, distance;
};

static void add_step(double step, struct meter *meter, struct load *load)
{
	int zone = ZONE_WALK;

	for (int faster = ZONE_JOG; faster < SPEED_ZONES; faster++)
		zone += step >= ZONE_FLOORS[faster];
	meter->sprint_cycles = (zone >= ZONE_RUN) * meter->sprint_cycles + (zone == ZONE_SPRINT);
	load->sprints += (zone == ZONE_SPRINT) & (meter->sprint_cycles == SHORTEST_SPRINT);
	if (isnan(step))
		return;
	load->distance += step;
	load->zone_distances[zone] += step;
	meter->distance += step;
}

static void add_stamina(const struct player *player, struct meter *meter, struct load *load)
{
	meter->cycles++;
	meter->stamina_sum += player->stamina;
	load->stamina_end = player->stamina;
	load->capacity_end = player->capacity;
	load->stamina_min =
		load->stamina_min < player->stamina ? load->stamina_min : player->stamina;
}

static void close_window(int last_cycle, struct meter *meters, struct shape *shape)
{
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		struct meter *meter = &meters[i];

		if (meter->cycles == 0)
			continue;
		ARRAY_PUSH(&shape->stamina,
			(struct stamina_point){ last_cycle, i, meter->stamina_sum / meter->cycles,
				shape->players[i].load.capacity_end, meter->distance });
		*meter = (struct meter){ .sprint_cycles = meter->sprint_cycles };
	}
}

static void sum_up(const struct player_shape *players, struct load *team)
{
	int with_stamina = 0;

	for (const struct player_shape *each = players; each < players + TEAM_PLAYERS; each++) {
		team->distance += each->load.distance;
		team->sprints += each->load.sprints;
		for (int zone = 0; zone < SPEED_ZONES; zone++)
			team->zone_distances[zone] += each->load.zone_distances[zone];
		if (isnan(each->load.stamina_end))
			continue;
		with_stamina++;
		team->stamina_end += each->load.stamina_end;
		team->capacity_end += each->load.capacity_end;
	}
	team->stamina_end = share_of(team->stamina_end, with_stamina);
	team->capacity_end = share_of(team->capacity_end, with_stamina);
}

static bool is_in_match(const struct frame *frame)
{
	enum mode_kind mode = frame->mode.kind;

	return mode != MODE_BEFORE_KICK_OFF && !mode_is_shoot_out(mode);
}

void load_measure(const struct match *match, struct shape *shape)
{
	struct meter meters[MATCH_PLAYERS] = { 0 };
	int last_cycle = 0; /* that is in the stamina sums */

	for (int i = 0; i < MATCH_PLAYERS; i++)
		shape->players[i].load = NO_LOAD;
	for (int frame = 1; frame < match->frames.count; frame++) {
		const struct frame *shown = match_frame(match, frame);
		bool has_stamina = match->has_velocities && shown->cycle > last_cycle;

		if (!is_in_match(shown))
			continue;
		if (has_stamina && (shown->cycle - 1) / CURVE_STEP != (last_cycle - 1) / CURVE_STEP)
			close_window(last_cycle, meters, shape);
		if (has_stamina)
			last_cycle = shown->cycle;
		for (int i = 0; i < MATCH_PLAYERS; i++) {
			struct load *load = &shape->players[i].load;

			add_step(load_step(match, frame, i), &meters[i], load);
			if (has_stamina && player_is_on_pitch(&shown->players[i]))
				add_stamina(&shown->players[i], &meters[i], load);
		}
	}
	close_window(last_cycle, meters, shape);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		sum_up(&shape->players[player_index(side, 1)], &shape->teams[side].load);
}
