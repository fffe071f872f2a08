#include "log/request.h"

#include "log/tokens.h"

static const double LARGEST_ARGUMENT = 1e9; /* the server clamps far below this */

static const char SAY_LETTERS[] =
	"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ().+-*/?<>_";

/* A player's commands that take numbers. */
static const struct signature {
	const char *name;
	enum command_kind kind;
	int least, most;
	enum request_field fields[3];
} SIGNATURES[] = {
	{ "turn_neck", COMMAND_OTHER, 1, 1, { REQUEST_MOMENT } },
	{ "dash", COMMAND_OTHER, 1, 2, { REQUEST_POWER, REQUEST_DIRECTION } },
	{ "turn", COMMAND_OTHER, 1, 1, { REQUEST_MOMENT } },
	{ "kick", COMMAND_KICK, 2, 2, { REQUEST_POWER, REQUEST_DIRECTION } },
	{ "pointto", COMMAND_POINTTO, 2, 2, { REQUEST_DISTANCE, REQUEST_DIRECTION } },
	{ "move", COMMAND_OTHER, 2, 2, { REQUEST_X, REQUEST_Y } },
	{ "tackle", COMMAND_TACKLE, 1, 1, { REQUEST_DIRECTION } },
	{ "catch", COMMAND_CATCH, 1, 1, { REQUEST_DIRECTION } },
	{ "change_focus", COMMAND_OTHER, 2, 2, { REQUEST_DISTANCE, REQUEST_DIRECTION } },
	{ "long_kick", COMMAND_OTHER, 2, 2, { REQUEST_POWER, REQUEST_DIRECTION } },
	{ "pos", COMMAND_POS, 3, 3, { REQUEST_X, REQUEST_Y, REQUEST_POWER } },
};

/* Like all readers here it returns the end of what it read, as in tokens.h. */
static const char *read_numbers(
	const char *at, const struct signature *signature, struct request *request)
{
	for (int i = 0; i < signature->most; i++) {
		double value = NAN;

		if (i >= signature->least && *tokens_skip_spaces(at) == ')')
			break;
		at = tokens_real(at, &value);
		if (at == TOKENS_LOST || !isfinite(value) || at[-1] == '.')
			return TOKENS_LOST;
		request->fields[signature->fields[i]] = value;
		request->args[i] = (float)clamp(value, -LARGEST_ARGUMENT, LARGEST_ARGUMENT);
	}
	return at;
}

/* "(l 100 0) (r 50 10)" */
static const char *read_legs(const char *at, struct request *request)
{
	static const struct signature LEFT = {
		.least = 1, .most = 2, .fields = { REQUEST_LEFT_POWER, REQUEST_LEFT_DIRECTION }
	};
	static const struct signature RIGHT = {
		.least = 1, .most = 2, .fields = { REQUEST_RIGHT_POWER, REQUEST_RIGHT_DIRECTION }
	};
	struct span leg;

	while (*tokens_skip_spaces(at) == '(') {
		at = tokens_name(tokens_letter(at, '('), &leg);
		if (span_is(leg, "l") || span_is(leg, "left"))
			at = read_numbers(at, &LEFT, request);
		else if (span_is(leg, "r") || span_is(leg, "right"))
			at = read_numbers(at, &RIGHT, request);
		else
			return TOKENS_LOST;
		at = tokens_letter(at, ')');
	}
	return at;
}

static const char *read_foul(const char *at, struct request *request)
{
	struct span word = span_of("off");

	if (*tokens_skip_spaces(at) != ')')
		at = tokens_name(at, &word);
	bool is_foul = span_is(word, "on") || span_is(word, "true");

	request->fields[REQUEST_FOUL] = request->args[1] = is_foul;
	return is_foul || span_is(word, "off") || span_is(word, "false") ? at : TOKENS_LOST;
}

static const char *read_arguments(
	const char *at, const struct signature *signature, struct request *request)
{
	at = tokens_skip_spaces(at);
	request->kind = signature->kind;
	if (*at == '(' && span_is(request->name, "dash"))
		return read_legs(at, request);
	if (request->kind == COMMAND_POINTTO && strncmp(at, "off", 3) == 0)
		return at + 3;
	at = read_numbers(at, signature, request);
	return request->kind == COMMAND_TACKLE ? read_foul(at, request) : at;
}

/* Without quotes, a message runs to the last bracket among legal letters, commands and all. */
static const char *read_say(const char *at, struct request *request)
{
	at = tokens_skip_spaces(at);
	bool is_quoted = *at == '"';
	const char *end =
		is_quoted ? strchr(at + 1, '"') : memrchr(at, ')', strspn(at, SAY_LETTERS));

	request->kind = COMMAND_SAY;
	if (!end)
		return TOKENS_LOST;
	request->message = span_between(at + is_quoted, end);
	return end + is_quoted;
}

static const char *read_player_command(const char *at, struct request *request)
{
	if (span_is(request->name, "say"))
		return tokens_letter(read_say(at, request), ')');
	for (int i = 0; i < COUNT_OF(SIGNATURES); i++)
		if (request->name.text[0] == SIGNATURES[i].name[0] &&
			span_is(request->name, SIGNATURES[i].name))
			return tokens_letter(read_arguments(at, &SIGNATURES[i], request), ')');
	return tokens_close_list(at);
}

bool request_next(struct request_cursor *cursor, struct request *request)
{
	const char *start = tokens_skip_spaces(cursor->at);

	if (!*start)
		return false;
	request->kind = COMMAND_OTHER;
	request->message = (struct span){ 0 };
	for (int i = 0; i < REQUEST_FIELDS; i++)
		request->fields[i] = NAN;
	request->args[0] = request->args[1] = request->args[2] = NAN;

	const char *named = tokens_name(tokens_letter(start, '('), &request->name);
	const char *end = cursor->role == SENDER_PLAYER ? read_player_command(named, request)
							: tokens_close_list(named);
	if (end == TOKENS_LOST) {
		cursor->has_failed = true;
		end = tokens_close_list(named);
	}
	cursor->at = end == TOKENS_LOST ? start + strlen(start) : end;
	request->text = span_between(start, cursor->at);
	request->is_valid = !cursor->has_failed;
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
bool request_may_matter(struct span text)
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
