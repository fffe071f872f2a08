#include "log/order.h"

#include "log/tokens.h"

static const double LARGEST_ARGUMENT = 1e9; /* the server clamps far below this */

static const char SAY_LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
				  "0123456789 ().+-*/?<>_";

/* A player's commands that take numbers. */
static const struct signature {
	const char *name;
	enum command_kind kind;
	int least, most;
	enum order_field fields[3];
} SIGNATURES[] = {
	{ "turn_neck", COMMAND_OTHER, 1, 1, { ORDER_MOMENT } },
	{ "dash", COMMAND_OTHER, 1, 2, { ORDER_POWER, ORDER_DIRECTION } },
	{ "turn", COMMAND_OTHER, 1, 1, { ORDER_MOMENT } },
	{ "kick", COMMAND_KICK, 2, 2, { ORDER_POWER, ORDER_DIRECTION } },
	{ "pointto", COMMAND_POINTTO, 2, 2, { ORDER_DISTANCE, ORDER_DIRECTION } },
	{ "move", COMMAND_OTHER, 2, 2, { ORDER_X, ORDER_Y } },
	{ "tackle", COMMAND_TACKLE, 1, 1, { ORDER_DIRECTION } },
	{ "catch", COMMAND_CATCH, 1, 1, { ORDER_DIRECTION } },
	{ "change_focus", COMMAND_OTHER, 2, 2, { ORDER_DISTANCE, ORDER_DIRECTION } },
	{ "long_kick", COMMAND_OTHER, 2, 2, { ORDER_POWER, ORDER_DIRECTION } },
	{ "pos", COMMAND_POS, 3, 3, { ORDER_X, ORDER_Y, ORDER_POWER } },
};

/* Like all readers here it returns the end of what it read, as in tokens.h. */
static const char *read_numbers(
	const char *at, const struct signature *signature, struct order *order)
{
	for (int i = 0; i < signature->most; i++) {
		double value = NAN;

		if (i >= signature->least && *tokens_skip_spaces(at) == ')')
			break;
		at = tokens_real(at, &value);
		if (at == TOKENS_LOST || !isfinite(value) || at[-1] == '.')
			return TOKENS_LOST;
		order->fields[signature->fields[i]] = value;
		order->args[i] = (float)clamp(value, -LARGEST_ARGUMENT, LARGEST_ARGUMENT);
	}
	return at;
}

/* "(l 100 0) (r 50 10)" */
static const char *read_legs(const char *at, struct order *order)
{
	static const struct signature LEFT = {
		.least = 1, .most = 2, .fields = { ORDER_LEFT_POWER, ORDER_LEFT_DIRECTION }
	};
	static const struct signature RIGHT = {
		.least = 1, .most = 2, .fields = { ORDER_RIGHT_POWER, ORDER_RIGHT_DIRECTION }
	};
	struct span leg;

	while (*tokens_skip_spaces(at) == '(') {
		at = tokens_name(tokens_letter(at, '('), &leg);
		if (span_is(leg, "l") || span_is(leg, "left"))
			at = read_numbers(at, &LEFT, order);
		else if (span_is(leg, "r") || span_is(leg, "right"))
			at = read_numbers(at, &RIGHT, order);
		else
			return TOKENS_LOST;
		at = tokens_letter(at, ')');
	}
	return at;
}

static const char *read_foul(const char *at, struct order *order)
{
	struct span word = span_of("off");

	if (*tokens_skip_spaces(at) != ')')
		at = tokens_name(at, &word);
	bool is_foul = span_is(word, "on") || span_is(word, "true");

	order->fields[ORDER_FOUL] = order->args[1] = is_foul;
	return is_foul || span_is(word, "off") || span_is(word, "false") ? at : TOKENS_LOST;
}

static const char *read_arguments(
	const char *at, const struct signature *signature, struct order *order)
{
	at = tokens_skip_spaces(at);
	order->kind = signature->kind;
	if (*at == '(' && span_is(order->name, "dash"))
		return read_legs(at, order);
	if (order->kind == COMMAND_POINTTO && strncmp(at, "off", 3) == 0)
		return at + 3;
	at = read_numbers(at, signature, order);
	return order->kind == COMMAND_TACKLE ? read_foul(at, order) : at;
}

/* Without quotes, a message runs to the last bracket among legal letters, commands and all. */
static const char *read_say(const char *at, struct order *order)
{
	at = tokens_skip_spaces(at);
	bool is_quoted = *at == '"';
	const char *end =
		is_quoted ? strchr(at + 1, '"') : memrchr(at, ')', strspn(at, SAY_LETTERS));

	order->kind = COMMAND_SAY;
	if (!end)
		return TOKENS_LOST;
	order->message = span_between(at + is_quoted, end);
	return end + is_quoted;
}

static const char *read_player_command(const char *at, struct order *order)
{
	if (span_is(order->name, "say"))
		return tokens_letter(read_say(at, order), ')');
	for (int i = 0; i < COUNT_OF(SIGNATURES); i++)
		if (order->name.text[0] == SIGNATURES[i].name[0] &&
			span_is(order->name, SIGNATURES[i].name))
			return tokens_letter(read_arguments(at, &SIGNATURES[i], order), ')');
	return tokens_close_list(at);
}

bool order_next(struct order_cursor *cursor, struct order *order)
{
	const char *start = tokens_skip_spaces(cursor->at);

	if (!*start)
		return false;
	order->kind = COMMAND_OTHER;
	order->message = (struct span){ 0 };
	for (int i = 0; i < ORDER_FIELDS; i++)
		order->fields[i] = NAN;
	order->args[0] = order->args[1] = order->args[2] = NAN;

	const char *named = tokens_name(tokens_letter(start, '('), &order->name);
	const char *end = cursor->role == SENDER_PLAYER ? read_player_command(named, order)
							: tokens_close_list(named);
	if (end == TOKENS_LOST) {
		cursor->has_failed = true;
		end = tokens_close_list(named);
	}
	cursor->at = end == TOKENS_LOST ? start + strlen(start) : end;
	order->text = span_between(start, cursor->at);
	order->is_valid = !cursor->has_failed;
	return true;
}

typedef int8_t block __attribute__((vector_size(16)));

static block block_at(const char *text)
{
	block bytes;

	memcpy(&bytes, text, sizeof bytes);
	return bytes;
}

/* Looks for "(k", "(s", "(p", "(ta", "(ca" and "( ". The line's padding covers the last block. */
bool order_may_matter(struct span text)
{
	block found = { 0 };
	uint64_t halves[2];

	for (const char *at = text.text; at < span_end(text); at += sizeof(block)) {
		block first = block_at(at + 1), second = block_at(at + 2);

		found |= (block_at(at) == '(') &
			((first == 'k') | (first == 's') | (first == 'p') | (first == ' ') |
				((second == 'a') & (first != 'd')));
	}
	memcpy(halves, &found, sizeof halves);
	return halves[0] | halves[1];
}
