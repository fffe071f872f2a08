#include "log/tokens.h"

const char TOKENS_LOST[1 + NUMBER_PADDING] = "";

static bool is_name_letter(char letter)
{
	return (letter >= 'a' && letter <= 'z') || letter == '_' || number_is_digit(letter) ||
		(letter >= 'A' && letter <= 'Z');
}

const char *tokens_name(const char *at, struct span *name)
{
	const char *start = at = tokens_skip_spaces(at);

	while (is_name_letter(*at))
		at++;
	*name = span_between(start, at);
	return name->size ? at : TOKENS_LOST;
}

const char *tokens_word(const char *at, struct span *word)
{
	at = tokens_skip_spaces(at);
	*word = (struct span){ at, strcspn(at, " ()") };
	return word->size ? span_end(*word) : TOKENS_LOST;
}

const char *tokens_close_list(const char *at)
{
	bool quoted = false;

	for (int depth = 1; *at; at++)
		if (*at == '"')
			quoted = !quoted;
		else if (*at == '(' && !quoted)
			depth++;
		else if (*at == ')' && !quoted && --depth == 0)
			return at + 1;
	return TOKENS_LOST;
}
