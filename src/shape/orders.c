#include "shape/orders.h"

#include "shape/running.h"

static const double ARRIVED =
	1.0; /* metres from the target; a step at top speed is about as long */

enum { NO_ORDER = -1 };

static bool is_order(const struct command *command)
{
	return command->kind == COMMAND_POS && command->frame > 0 && isfinite(command->args[0]) &&
		isfinite(command->args[1]);
}

static struct vec target_as_sent(const struct command *command)
{
	return (struct vec){ command->args[0], command->args[1] };
}

/*
 * Whether the right team gives targets in its own view is not on record, so each log decides:
 * it does if its players' first steps went more towards the turned targets than the plain ones.
 */
static bool is_right_team_mirrored(const struct match *match)
{
	double lead = 0;

	ARRAY_EACH (command, &match->commands) {
		if (!is_order(command) || player_side(command->player) != SIDE_RIGHT ||
			isnan(running_step(match, command->frame, command->player)))
			continue;
		struct vec from =
			match_frame(match, command->frame - 1)->players[command->player].pos;
		struct vec step = vec_sub(
			match_frame(match, command->frame)->players[command->player].pos, from);
		struct vec plain = target_as_sent(command);

		lead += vec_dot(step, vec_unit(vec_sub(pitch_view(SIDE_RIGHT, plain), from))) -
			vec_dot(step, vec_unit(vec_sub(plain, from)));
	}
	return lead > 0;
}

/* Follow the player from the frame in which he gave the order until `end_frame` or a teleport. */
static void follow(const struct match *match, int end_frame, struct order *order)
{
	for (int frame = order->frame - 1; frame < end_frame; frame++) {
		if (frame >= order->frame && isnan(running_step(match, frame, order->player)))
			return;
		order->cycles = frame - order->frame + 1;
		order->final_error = vec_distance(
			match_frame(match, frame)->players[order->player].pos, order->target);
		if (order->cycles == 0)
			order->distance = order->final_error;
		if (isnan(order->arrival) && order->final_error <= ARRIVED)
			order->arrival = order->cycles;
	}
}

static bool ends_order(const struct command *command)
{
	return is_order(command) || command->kind == COMMAND_KICK ||
		command->kind == COMMAND_TACKLE || command->kind == COMMAND_CATCH;
}

void orders_follow(const struct match *match, struct shape *shape)
{
	bool right_is_mirrored = is_right_team_mirrored(match);
	int open[MATCH_PLAYERS]; /* each player's order in force */

	for (int i = 0; i < MATCH_PLAYERS; i++)
		open[i] = NO_ORDER;
	ARRAY_EACH (command, &match->commands) {
		if (!ends_order(command))
			continue;
		int player = command->player;
		bool mirrored = right_is_mirrored && player_side(player) == SIDE_RIGHT;
		struct vec target =
			pitch_view(mirrored ? SIDE_RIGHT : SIDE_LEFT, target_as_sent(command));
		struct order *last =
			open[player] == NO_ORDER ? NULL : &shape->orders.items[open[player]];

		if (last && is_order(command) && vec_distance(last->target, target) == 0) {
			last->sent++;
			continue;
		}
		/* Like the server, heed only the first body command of a cycle. */
		if (last && last->frame == command->frame)
			continue;
		if (last)
			follow(match, command->frame, last);
		open[player] = is_order(command) ? shape->orders.count : NO_ORDER;
		if (is_order(command))
			ARRAY_PUSH(&shape->orders,
				(struct order){ .frame = command->frame,
					.player = player,
					.target = target,
					.mirrored = mirrored,
					.sent = 1,
					.power = command->args[2],
					.arrival = NAN });
	}
	for (int i = 0; i < MATCH_PLAYERS; i++)
		if (open[i] != NO_ORDER)
			follow(match, match->frames.count, &shape->orders.items[open[i]]);
}
