#include "game/match.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/utf8.h"

/* A log with more than a few frames gets room for a whole game, so that it is not moved again. */
enum { FEW_FRAMES = 128, USUAL_FRAMES = 8192 };

void match_init(struct match *match)
{
	*match = (struct match){ .toss_winner = SIDE_NONE };
	physics_defaults(&match->physics);
}

void match_free(struct match *match)
{
	free(match->name);
	match_drop_frames(match);
	free(match->commands.items);
	free(match->parameters.items);
	free(match->type_parameters.items);
	free(match->calls.items);
}

void match_report(struct match *match, enum match_status status, const char *format, ...)
{
	struct error *message = &match->message;
	char news[sizeof message->text];
	va_list args;

	va_start(args, format);
	vsnprintf(news, sizeof news, format, args);
	va_end(args);
	error_set(message, "%s%s%s", message->text, message->text[0] ? "; " : "", news);
	utf8_mend(message->text);
	if (status > match->status)
		match->status = status;
}

void match_make_room(struct match *match)
{
	if (match->frames.count == FEW_FRAMES && match->frames.capacity < USUAL_FRAMES) {
		struct frame *few = match->frames.items;

		match->frames.items = memcpy(memory_take_large(USUAL_FRAMES * sizeof *few), few,
			FEW_FRAMES * sizeof *few);
		match->frames.capacity = USUAL_FRAMES;
		free(few);
	}
	match->frames.items = array_make_room(match->frames.items, match->frames.count,
		&match->frames.capacity, sizeof(struct frame));
}

void match_drop_frames(struct match *match)
{
	if (match->frames.capacity == USUAL_FRAMES)
		memory_give_back(match->frames.items, USUAL_FRAMES * sizeof(struct frame));
	else
		free(match->frames.items);
	match->frames.items = NULL;
	match->frames.count = match->frames.capacity = match->commands.count = match->calls.count =
		0;
}

void match_give_up(struct match *match, const char *file)
{
	match_report(match, MATCH_FAILED, "%s: out of memory, with %d frames read", file,
		match->frames.count);
	match_drop_frames(match);
	match->has_commands = false;
}

static bool name_parameter(struct span name, struct match_parameter *parameter)
{
	utf8_copy(name, parameter->name, sizeof parameter->name);
	return isfinite(parameter->value) && name.size < sizeof parameter->name;
}

void match_add_parameter(struct match *match, struct span name, bool of_players, double value)
{
	struct match_parameter parameter = { .of_players = of_players, .value = value };

	if (match->parameters.count < MATCH_MOST_PARAMETERS && name_parameter(name, &parameter))
		ARRAY_PUSH(&match->parameters, parameter);
}

void match_add_type_parameter(struct match *match, int type, struct span name, double value)
{
	struct match_parameter parameter = { .of_players = true, .type = type, .value = value };

	if (match->type_parameters.count < MATCH_MOST_TYPE_PARAMETERS &&
		name_parameter(name, &parameter))
		ARRAY_PUSH(&match->type_parameters, parameter);
}

void match_add_call(struct match *match, int frame, struct span text)
{
	struct call call = { .frame = frame > 0 ? frame : 0 };

	if (match->calls.count == MATCH_MOST_CALLS)
		return;
	utf8_copy(text, call.text, sizeof call.text);
	ARRAY_PUSH(&match->calls, call);
}

double match_parameter(const struct match *match, const char *name, double otherwise)
{
	ARRAY_EACH (parameter, &match->parameters)
		if (strcmp(parameter->name, name) == 0)
			return parameter->value;
	return otherwise;
}

bool match_is_finished(const struct match *match)
{
	return match->frames.count > 0 && ARRAY_LAST(&match->frames)->mode.kind == MODE_TIME_OVER;
}

bool match_has_shoot_out(const struct match *match)
{
	const struct team *left = &match->teams[SIDE_LEFT], *right = &match->teams[SIDE_RIGHT];

	return left->penalties_scored || left->penalties_missed || right->penalties_scored ||
		right->penalties_missed;
}

enum side match_leader(const struct match *match)
{
	const struct team *left = &match->teams[SIDE_LEFT], *right = &match->teams[SIDE_RIGHT];
	int lead = left->goals - right->goals;

	if (lead == 0)
		lead = left->penalties_scored - right->penalties_scored;
	if (lead == 0)
		return match->toss_winner;
	return lead > 0 ? SIDE_LEFT : SIDE_RIGHT;
}

enum side match_goal_side(const struct match *match, int frame)
{
	const struct frame *now = match_frame(match, frame);

	if (now->mode.kind == MODE_GOAL)
		return now->mode.side;
	if (now->mode.kind != MODE_TIME_OVER || frame == 0 || now->after_gap ||
		now[-1].mode.kind == MODE_TIME_OVER)
		return SIDE_NONE;
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		if (now->goals[side] == now[-1].goals[side] + 1)
			return side;
	return SIDE_NONE;
}

uint32_t match_players(const struct match *match)
{
	uint32_t players = 0;

	for (int i = 0; i < MATCH_PLAYERS; i++)
		for (int frame = 0; frame < match->frames.count && !(players >> i & 1); frame++)
			if (player_is_on_pitch(&match_frame(match, frame)->players[i]))
				players |= 1U << i;
	return players;
}

int match_count_disconnected(const struct match *match, enum side side)
{
	uint32_t seen = 0, vanished = 0;

	ARRAY_EACH (frame, &match->frames) {
		const struct player *team = &frame->players[player_index(side, 1)];

		if (frame->mode.kind == MODE_TIME_OVER)
			break;
		for (int i = 0; i < TEAM_PLAYERS; i++)
			if (player_is_on_pitch(&team[i]))
				seen |= 1U << i;
			else if (!(team[i].state & (STATE_RED_CARD | STATE_DISCARD)))
				vanished |= seen & 1U << i;
	}
	return __builtin_popcount(vanished);
}
