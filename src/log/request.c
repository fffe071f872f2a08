#include "log/request.h"

#include "log/tokens.h"

static const double LARGEST_ARGUMENT = 1e9; /* the server clamps far below this */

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

/* A player's other commands. In a form, # is a whole number, * any word, and ? makes it optional.
 */
static const struct form {
	const char *name, *words;
} FORMS[] = {
	{ "done", "" },
	{ "attentionto", "* #" },
	{ "attentionto", "off" },
	{ "change_view", "narrow|normal|wide ?high|low" },
	{ "ear", "( on|off ?* ?partial|complete|p|c )" },
	{ "clang", "( ver # # )" },
	{ "compression", "#" },
	{ "synch_see", "" },
	{ "gaussian_see", "" },
	{ "sense_body", "" },
	{ "score", "" },
	{ "bye", "" },
};

/* Commands whose arguments are not looked into. */
static const char *const OTHER_NAMES[] = {
	[SENDER_PLAYER] = "init|reconnect",
	[SENDER_COACH] =
		"done|say|init|eye|look|check_ball|team_names|team_graphic|compression|bye|"
		"change_player_type|change_player_types",
	[SENDER_TRAINER] = "done|say|init|eye|ear|look|check_ball|team_names|compression|bye|start|"
			   "move|recover|change_mode|change_player_type",
};

static const char *skip_blanks(const char *at)
{
	while (*at == ' ' || *at == '\t' || *at == '\n')
		at++;
	return at;
}

static const char *take_letter(const char *at, char wanted)
{
	return tokens_letter(skip_blanks(at), wanted);
}

static const char *take_name(const char *at, struct span *name)
{
	return tokens_name(skip_blanks(at), name);
}

/* The choices are joined by |, and end at a space or NUL. */
static bool is_one_of(struct span word, const char *choices)
{
	for (size_t size;; choices += size + 1) {
		size = strcspn(choices, "| ");
		if (size == word.size && memcmp(choices, word.text, size) == 0)
			return true;
		if (choices[size] != '|')
			return false;
	}
}

static const char *take_word(const char *at, const char *wanted)
{
	if (*wanted == '(' || *wanted == ')')
		return take_letter(at, *wanted);
	at = skip_blanks(at);
	struct span word = { at, strcspn(at, " \t\n()") };
	const char *digits = at + (*at == '-' || *at == '+');
	bool fits = *wanted == '#' ? number_is_digit(*digits) &&
			digits + strspn(digits, "0123456789") == span_end(word)
				   : *wanted == '*' || is_one_of(word, wanted);

	return word.size && fits ? span_end(word) : TOKENS_LOST;
}

static const char *read_form(const char *at, const char *words)
{
	for (; *words; words += strspn(words, " ")) {
		bool is_optional = *words == '?';
		const char *end = take_word(at, words + is_optional);

		if (end != TOKENS_LOST || !is_optional)
			at = end;
		words += strcspn(words, " ");
	}
	return take_letter(at, ')');
}

/* Like all readers here it returns the end of what it read, as in tokens.h. */
static const char *read_numbers(
	const char *at, const struct signature *signature, struct request *request)
{
	for (int i = 0; i < signature->most; i++) {
		double value = NAN;

		if (i >= signature->least && *skip_blanks(at) == ')')
			break;
		at = tokens_real(skip_blanks(at), &value);
		if (at == TOKENS_LOST || !number_is_digit(at[-1]) || isnan(value))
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

	while (*skip_blanks(at) == '(') {
		at = take_name(take_letter(at, '('), &leg);
		if (span_is(leg, "l") || span_is(leg, "left"))
			at = read_numbers(at, &LEFT, request);
		else if (span_is(leg, "r") || span_is(leg, "right"))
			at = read_numbers(at, &RIGHT, request);
		else
			return TOKENS_LOST;
		at = take_letter(at, ')');
	}
	return at;
}

static const char *read_foul(const char *at, struct request *request)
{
	struct span word = span_of("off");

	if (*skip_blanks(at) != ')')
		at = take_name(at, &word);
	bool is_foul = span_is(word, "on") || span_is(word, "true");

	request->fields[REQUEST_FOUL] = request->args[1] = is_foul;
	return is_foul || span_is(word, "off") || span_is(word, "false") ? at : TOKENS_LOST;
}

static const char *read_arguments(
	const char *at, const struct signature *signature, struct request *request)
{
	at = skip_blanks(at);
	request->kind = signature->kind;
	if (*at == '(' && span_is(request->name, "dash"))
		return read_legs(at, request);
	if (request->kind == COMMAND_POINTTO && strncmp(at, "off", 3) == 0)
		return at + 3;
	at = read_numbers(at, signature, request);
	return request->kind == COMMAND_TACKLE ? read_foul(at, request) : at;
}

/* Letters, digits, the space and ( ) . + - * / ? < > _ */
static bool may_be_said(char letter)
{
	static const uint64_t ASCII[] = { 0xD3FFEF0100000000U, 0x07FFFFFE87FFFFFEU };
	unsigned code = (unsigned char)letter;

	return code < 128 && ASCII[code / 64] >> code % 64 & 1;
}

/* Without quotes, a message runs to the last bracket among legal letters, commands and all. */
static const char *read_say(const char *at, struct request *request)
{
	at = skip_blanks(at);
	bool is_quoted = *at == '"';
	const char *start = at + is_quoted, *legal = start;

	while (may_be_said(*legal))
		legal++;
	const char *end = is_quoted ? strchr(legal, '"') : memrchr(at, ')', (size_t)(legal - at));

	request->kind = COMMAND_SAY;
	if (!end)
		return TOKENS_LOST;
	request->message = span_between(start, end);
	return end > start && end <= legal ? end + is_quoted : TOKENS_LOST;
}

static const char *read_command(const char *at, enum sender_role role, struct request *request)
{
	bool is_player = role == SENDER_PLAYER;

	if (is_player && span_is(request->name, "say"))
		return take_letter(read_say(at, request), ')');
	for (int i = 0; is_player && i < COUNT_OF(SIGNATURES); i++)
		if (request->name.text[0] == SIGNATURES[i].name[0] &&
			span_is(request->name, SIGNATURES[i].name))
			return take_letter(read_arguments(at, &SIGNATURES[i], request), ')');
	for (int i = 0; is_player && i < COUNT_OF(FORMS); i++) {
		const char *end = span_is(request->name, FORMS[i].name)
			? read_form(at, FORMS[i].words)
			: TOKENS_LOST;

		if (end != TOKENS_LOST)
			return end;
	}
	return is_one_of(request->name, OTHER_NAMES[role]) ? tokens_close_list(at) : TOKENS_LOST;
}

bool request_next(struct request_cursor *cursor, struct request *request)
{
	const char *start = skip_blanks(cursor->at);

	if (!*start)
		return false;
	request->kind = COMMAND_OTHER;
	request->message = (struct span){ 0 };
	for (int i = 0; i < REQUEST_FIELDS; i++)
		request->fields[i] = NAN;
	request->args[0] = request->args[1] = request->args[2] = NAN;

	const char *named = take_name(take_letter(start, '('), &request->name);
	const char *end = read_command(named, cursor->role, request);

	if (end == TOKENS_LOST) {
		cursor->has_failed = true;
		end = tokens_close_list(named);
	}
	cursor->at = end == TOKENS_LOST ? start + strlen(start) : end;
	request->text = span_between(start, cursor->at);
	request->is_valid = !cursor->has_failed;
	return true;
}
