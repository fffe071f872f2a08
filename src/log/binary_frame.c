#include "log/binary.h"
#include "log/repair.h"

/* Byte offsets, and the sizes of what repeats. */
enum { TEAM_NAME_SIZE = 16, TEAM_SIZE = 18 };
enum { SHORT_TEAMS = 2, SHORT_BALL = 38, SHORT_PLAYERS = 50, SHORT_CLOCK = 314 };
enum { ENTRY_SIDE = 2, ENTRY_UNUM = 4, ENTRY_BODY = 6, ENTRY_POS = 8, ENTRY_SIZE = 12 };
enum { LONG_BALL_VEL = 8, LONG_PLAYERS = 16, LONG_CLOCK = 1424 };
enum {
	PLAYER_TYPE = 2,
	PLAYER_POS = 4,
	PLAYER_VEL = 12,
	PLAYER_BODY = 20,
	PLAYER_NECK = 24,
	PLAYER_VIEW = 28,
	PLAYER_STAMINA = 36,
	PLAYER_EFFORT = 40,
	PLAYER_RECOVERY = 44,
	PLAYER_KICKS = 48,
	PLAYER_DASHES = 50,
	PLAYER_TURNS = 52,
	PLAYER_SAYS = 54,
	PLAYER_NECK_TURNS = 56,
	PLAYER_SIZE = 64,
};

static const double ENTRY_STEPS_PER_METRE = 16;
static const double NARROWEST_VIEW = 0.1, WIDEST_VIEW = 7; /* radians */
static const double LEAST_EFFORT = 0.1;

static struct vec entry_pos(const uint8_t *entry)
{
	return (struct vec){ binary_short(entry + ENTRY_POS) / ENTRY_STEPS_PER_METRE,
		binary_short(entry + ENTRY_POS + 2) / ENTRY_STEPS_PER_METRE };
}

static struct vec fixed_vec(const uint8_t *at)
{
	return (struct vec){ binary_fixed(at), binary_fixed(at + 4) };
}

static float fixed_degrees(const uint8_t *at)
{
	return (float)(binary_fixed(at) / RADIANS_PER_DEGREE);
}

/* NAN is not: a server can write it, and it is repaired later. */
static bool is_beyond(struct vec vec, double bound)
{
	return fabs(vec.x) > bound || fabs(vec.y) > bound;
}

/* Nothing but the state of an empty slot has a meaning. */
static bool entry_is_sound(const uint8_t *entry, int index)
{
	if (!(binary_short(entry) & STATE_STAND))
		return true;
	return binary_short(entry + ENTRY_SIDE) == (player_side(index) == SIDE_LEFT ? 1 : -1) &&
		binary_short(entry + ENTRY_UNUM) == player_unum(index) &&
		!is_beyond(entry_pos(entry), REPAIR_FARTHEST);
}

static bool player_is_sound(const uint8_t *player)
{
	return binary_short(player) == 0 ||
		!(is_beyond(fixed_vec(player + PLAYER_POS), REPAIR_FARTHEST) ||
			is_beyond(fixed_vec(player + PLAYER_VEL), REPAIR_FASTEST) ||
			fabs(binary_fixed(player + PLAYER_VIEW)) > WIDEST_VIEW);
}

bool binary_teams_are_sound(const uint8_t *body)
{
	for (const uint8_t *team = body; team < body + BINARY_TEAMS; team += TEAM_SIZE) {
		for (int i = 0; i < TEAM_NAME_SIZE && team[i]; i++)
			if (team[i] < ' ')
				return false;
		if (team[0] && binary_short(team + TEAM_NAME_SIZE) < 0)
			return false;
	}
	return true;
}

static const uint8_t *slot_of(const uint8_t *body, int generation, int index)
{
	return body +
		(generation == 3 ? LONG_PLAYERS + index * PLAYER_SIZE
				 : SHORT_PLAYERS + index * ENTRY_SIZE);
}

bool binary_frame_is_peopled(const uint8_t *body, int generation)
{
	int standing = 0;

	for (int i = 0; i < MATCH_PLAYERS; i++) {
		const uint8_t *slot = slot_of(body, generation, i);

		if (!(binary_short(slot) & STATE_STAND))
			continue;
		if (generation == 3 &&
			!(binary_fixed(slot + PLAYER_VIEW) > NARROWEST_VIEW &&
				binary_fixed(slot + PLAYER_EFFORT) > LEAST_EFFORT))
			return false;
		standing++;
	}
	return standing > 0;
}

bool binary_frame_is_sound(const uint8_t *body, int generation)
{
	for (int i = 0; i < MATCH_PLAYERS; i++)
		if (generation == 3 ? !player_is_sound(slot_of(body, generation, i))
				    : !entry_is_sound(slot_of(body, generation, i), i))
			return false;
	if (generation == 3)
		return !is_beyond(fixed_vec(body), REPAIR_FARTHEST) &&
			!is_beyond(fixed_vec(body + LONG_BALL_VEL), REPAIR_FASTEST);
	return binary_teams_are_sound(body + SHORT_TEAMS) &&
		!is_beyond(entry_pos(body + SHORT_BALL), REPAIR_FARTHEST);
}

int binary_frame_clock(const uint8_t *body, int generation)
{
	return (uint16_t)binary_short(body + (generation == 3 ? LONG_CLOCK : SHORT_CLOCK));
}

void binary_read_teams(const uint8_t *body, struct recorder *recorder)
{
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++, body += TEAM_SIZE) {
		const char *name = (const char *)body;

		recorder_team(recorder, side, (struct span){ name, strnlen(name, TEAM_NAME_SIZE) },
			binary_short(body + TEAM_NAME_SIZE));
	}
}

static void read_entry(const uint8_t *entry, struct player *player)
{
	player->body = (float)(binary_short(entry + ENTRY_BODY) % 360);
	player->pos = entry_pos(entry);
}

static void read_player(const uint8_t *at, struct player *player)
{
	player->type = recorder_type_id(binary_short(at + PLAYER_TYPE));
	player->pos = fixed_vec(at + PLAYER_POS);
	player->vel = fixed_vec(at + PLAYER_VEL);
	player->body = fixed_degrees(at + PLAYER_BODY);
	player->neck = fixed_degrees(at + PLAYER_NECK);
	player->view_width = fixed_degrees(at + PLAYER_VIEW);
	player->stamina = (float)binary_fixed(at + PLAYER_STAMINA);
	player->effort = (float)binary_fixed(at + PLAYER_EFFORT);
	player->recovery = (float)binary_fixed(at + PLAYER_RECOVERY);
	player->kicks = (uint16_t)binary_short(at + PLAYER_KICKS);
	player->steps = (uint16_t)(binary_short(at + PLAYER_DASHES) +
		binary_short(at + PLAYER_TURNS) + binary_short(at + PLAYER_NECK_TURNS));
	player->says = (uint16_t)binary_short(at + PLAYER_SAYS);
}

void binary_read_frame(const uint8_t *body, int cycle, struct recorder *recorder)
{
	struct frame *frame = recorder_open_frame(recorder);
	bool is_long = recorder->generation == 3;

	frame->cycle = cycle;
	if (is_long) {
		frame->ball = fixed_vec(body);
		frame->ball_vel = fixed_vec(body + LONG_BALL_VEL);
	} else {
		recorder->mode = mode_from_number(body[0]);
		binary_read_teams(body + SHORT_TEAMS, recorder);
		frame->ball = entry_pos(body + SHORT_BALL);
	}
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		struct player *player = recorder_open_player(recorder, i);
		const uint8_t *at = slot_of(body, recorder->generation, i);

		player->state = (uint16_t)binary_short(at);
		if (player->state)
			(is_long ? read_player : read_entry)(at, player);
	}
	recorder_keep_frame(recorder, (1U << MATCH_PLAYERS) - 1);
}
