#include "log/json_show.h"

enum { HAS_X = 1, HAS_Y = 2, HAS_POSITION = HAS_X | HAS_Y };

/* A player's members, gathered before it is known who he is. */
struct listing {
	struct player player;
	enum side side;
	int unum;
	int coordinates;
};

enum side json_show_side(struct json *json)
{
	struct span name = json_string(json);

	if (span_is(name, "l"))
		return SIDE_LEFT;
	return span_is(name, "r") ? SIDE_RIGHT : SIDE_NONE;
}

/* Each of these returns false, with nothing read, if the member is not one of its own. */
static bool read_motion(struct json *json, struct span key, struct listing *listing)
{
	if (span_is(key, "x") || span_is(key, "y"))
		listing->coordinates |= key.text[0] == 'x' ? HAS_X : HAS_Y;
	if (span_is(key, "x"))
		listing->player.pos.x = json_number(json);
	else if (span_is(key, "y"))
		listing->player.pos.y = json_number(json);
	else if (span_is(key, "vx"))
		listing->player.vel.x = json_number(json);
	else if (span_is(key, "vy"))
		listing->player.vel.y = json_number(json);
	else
		return false;
	return true;
}

static bool read_counter(struct json *json, struct span key, struct player *player)
{
	if (span_is(key, "kick"))
		player->kicks = (uint16_t)json_count(json);
	else if (span_is(key, "dash") || span_is(key, "turn") || span_is(key, "turn_neck"))
		player->steps = (uint16_t)(player->steps + (unsigned)json_count(json));
	else if (span_is(key, "tackle"))
		player->tackles = (uint16_t)json_count(json);
	else if (span_is(key, "say"))
		player->says = (uint16_t)json_count(json);
	else if (span_is(key, "pointto"))
		player->points = (uint16_t)json_count(json);
	else
		return false;
	return true;
}

static bool read_condition(struct json *json, struct span key, struct player *player)
{
	if (span_is(key, "body"))
		player->body = (float)json_number(json);
	else if (span_is(key, "neck"))
		player->neck = (float)json_number(json);
	else if (span_is(key, "vw"))
		player->view_width = (float)json_number(json);
	else if (span_is(key, "stamina"))
		player->stamina = (float)json_number(json);
	else if (span_is(key, "effort"))
		player->effort = (float)json_number(json);
	else if (span_is(key, "recovery"))
		player->recovery = (float)json_number(json);
	else if (span_is(key, "capacity"))
		player->capacity = (float)json_number(json);
	else
		return false;
	return true;
}

static void read_counter_object(struct json *json, struct player *player)
{
	struct span key;

	for (json_object(json); json_key(json, &key);)
		if (!read_counter(json, key, player))
			json_skip(json);
}

static void read_listing(struct json *json, struct listing *listing)
{
	struct player *player = &listing->player;
	struct span key;

	for (json_object(json); json_key(json, &key);)
		if (span_is(key, "side"))
			listing->side = json_show_side(json);
		else if (span_is(key, "unum"))
			listing->unum = json_count(json);
		else if (span_is(key, "type"))
			player->type = recorder_type_id(json_number(json));
		else if (span_is(key, "state"))
			player->state = (uint32_t)json_count(json);
		else if (span_is(key, "count"))
			read_counter_object(json, player);
		else if (!read_motion(json, key, listing) && !read_condition(json, key, player) &&
			!read_counter(json, key, player))
			json_skip(json);
	if (listing->coordinates != HAS_POSITION)
		json_fail(json, "expected x and y");
}

void json_show_ball(struct json *json, struct frame *frame)
{
	struct listing ball = { 0 };

	read_listing(json, &ball);
	frame->ball = ball.player.pos;
	frame->ball_vel = ball.player.vel;
}

uint32_t json_show_players(struct json *json, const struct recorder *recorder)
{
	const struct player blank = *recorder_open_player(recorder, 0);
	uint32_t listed = 0;

	for (json_array(json); json_item(json);) {
		struct listing listing = { .player = blank, .side = SIDE_NONE };

		read_listing(json, &listing);
		if (listing.side == SIDE_NONE || listing.unum < 1 || listing.unum > TEAM_PLAYERS) {
			json_fail(json, "expected a side and a number");
			break;
		}
		int index = player_index(listing.side, listing.unum);
		*recorder_open_player(recorder, index) = listing.player;
		listed |= 1U << index;
	}
	return listed;
}
