#include "log/request_quick.h"

#include "log/lexeme.h"

/* Marks "(k", "(s", "(p", "(ta", "(ca" and "( ". */
static inline text_block find_openings(const char *at)
{
	text_block first = block_load(at + 1), second = block_load(at + 2);

	return (block_load(at) == '(') &
		((first == 'k') | (first == 's') | (first == 'p') | (first < '!') |
			((second == 'a') & ~(first == 'd')));
}

/* The padding covers the last block. */
bool request_may_matter(struct span text)
{
	text_block found = { 0 };
	size_t at = 0;

	for (; at + sizeof found < text.size; at += sizeof found)
		found |= find_openings(text.text + at);
	return !block_is_zero(
		found | (find_openings(text.text + at) & block_first((int)(text.size - at))));
}

/* Marks "(k", "(m", "(da", "(ta", "(ca", "(turn" without "_", and "( ". */
static inline text_block find_body_openings(const char *at)
{
	text_block first = block_load(at + 1);

	return (block_load(at) == '(') &
		((first == 'k') | (first == 'm') | (first < '!') |
			((block_load(at + 2) == 'a') & ~(first == 's')) |
			((first == 't') & ~(block_load(at + 5) == '_')));
}

static int legs_of(const struct request *request)
{
	int legs = (isnan(request->fields[REQUEST_LEFT_POWER]) ? 0 : LEG_LEFT) |
		(isnan(request->fields[REQUEST_RIGHT_POWER]) ? 0 : LEG_RIGHT);

	if (!request->is_valid ||
		!lexeme_is_one_of(request->name, "dash|turn|kick|tackle|catch|move"))
		return 0;
	return legs ? legs : LEG_LEFT | LEG_RIGHT;
}

static int parse_legs(struct span text)
{
	struct request request;
	int used = 0;

	for (struct request_cursor cursor = { .at = text.text }; request_next(&cursor, &request);) {
		int legs = legs_of(&request);

		used |= legs | (used & legs ? LEG_TWICE : 0);
	}
	return used;
}

/* Nearly every text has one body command, at its start, or none. Only the others are parsed. */
int request_legs(struct span text)
{
	text_block later = { 0 };
	size_t at = 1;

	if (text.size < 2)
		return 0;
	for (; at + sizeof later < text.size; at += sizeof later)
		later |= find_body_openings(text.text + at);
	later |= find_body_openings(text.text + at) & block_first((int)(text.size - at));
	if (!block_is_zero(later) || text.text[1] == ' ' || span_starts(text, "(dash ("))
		return parse_legs(text);
	return find_body_openings(text.text)[0] ? LEG_LEFT | LEG_RIGHT : 0;
}

static text_block without_digits(const char *at, int size)
{
	text_block bytes = block_load(at);

	return bytes & ~((bytes >= '0') & (bytes <= '9') & 0x0f) & block_first(size);
}

static struct request_pattern *slot_for(
	struct request_patterns *patterns, const struct request_pattern *pattern)
{
	text_words first = (text_words)pattern->halves[0], second = (text_words)pattern->halves[1];
	uint64_t hash =
		(first[0] + second[0]) * 0x9E3779B97F4A7C15U + first[1] * 0xC2B2AE3D27D4EB4FU;

	return &patterns->known[hash >> (64 - REQUEST_PATTERN_BITS)];
}

/* Whether a command is valid never depends on which digits it has. */
bool request_next_that_matters(struct request_patterns *patterns, struct request_cursor *cursor,
	const char *end, struct request *request)
{
	for (const char *close; (close = memchr(cursor->at, ')', (size_t)(end - cursor->at)));) {
		ptrdiff_t length = close + 1 - cursor->at;
		int size = length <= (ptrdiff_t)sizeof(struct request_pattern) ? (int)length : 0;
		struct request_pattern pattern = { { without_digits(cursor->at, size),
			without_digits(cursor->at + sizeof(text_block),
				size - (int)sizeof(text_block)) } };
		struct request_pattern *slot = slot_for(patterns, &pattern);

		if (size &&
			block_is_zero((slot->halves[0] ^ pattern.halves[0]) |
				(slot->halves[1] ^ pattern.halves[1]))) {
			cursor->at = close + 1;
			continue;
		}
		if (!request_next(cursor, request) || !request->is_valid)
			return false;
		if (request->kind != COMMAND_OTHER)
			return true;
		if (cursor->at == close + 1)
			*slot = pattern;
	}
	return false;
}
