#include "log/request_quick.h"

#include "base/number.h"
#include "log/lexeme.h"

/* What the five letters after an opening bracket tell of a command. */
enum { OPENS_BODY = 1, OPENS_HELD = 2, OPENS_SAY = 4, OPENS_UNKNOWN = 8 };
enum { OPENING_BITS = 5 };

#define OPENING(a, b, c, d, e)                                                                     \
	((uint64_t)(a) | (uint64_t)(b) << 8 | (uint64_t)(c) << 16 | (uint64_t)(d) << 24 |          \
		(uint64_t)(e) << 32)
/* The factor gives each known opening a slot of its own; the compiler warns if it does not. */
#define SLOT(letters) ((letters)*0x612E7696A6CECC1BU >> (64 - OPENING_BITS))
#define KNOWN(opens, ...) [SLOT(OPENING(__VA_ARGS__))] = { OPENING(__VA_ARGS__), opens }

static const struct opening {
	uint64_t letters;
	unsigned opens;
} OPENINGS[1 << OPENING_BITS] = {
	KNOWN(OPENS_BODY, 'd', 'a', 's', 'h', ' '),
	KNOWN(OPENS_BODY, 't', 'u', 'r', 'n', ' '),
	KNOWN(OPENS_BODY, 'm', 'o', 'v', 'e', ' '),
	KNOWN(OPENS_BODY | OPENS_HELD, 'k', 'i', 'c', 'k', ' '),
	KNOWN(OPENS_BODY | OPENS_HELD, 't', 'a', 'c', 'k', 'l'),
	KNOWN(OPENS_BODY | OPENS_HELD, 'c', 'a', 't', 'c', 'h'),
	KNOWN(OPENS_HELD, 'p', 'o', 'i', 'n', 't'),
	KNOWN(OPENS_SAY, 's', 'a', 'y', ' ', '"'),
	KNOWN(0, 't', 'u', 'r', 'n', '_'),
	KNOWN(0, 'a', 't', 't', 'e', 'n'),
	KNOWN(0, 'c', 'h', 'a', 'n', 'g'),
	KNOWN(0, 'd', 'o', 'n', 'e', ')'),
};

static inline unsigned opening_at(const char *bracket)
{
	uint64_t letters = number_word(bracket + 1) & OPENING(0xff, 0xff, 0xff, 0xff, 0xff);
	const struct opening *known = &OPENINGS[SLOT(letters)];

	return known->letters == letters && letters ? known->opens : OPENS_UNKNOWN;
}

/* All that the brackets after the first open. The padding covers the last bytes. */
static unsigned later_openings(struct span text)
{
	enum { STRIDE = 64 };
	unsigned opens = 0;

	for (size_t start = 1; start < text.size; start += STRIDE) {
		const char *at = text.text + start;
		uint64_t brackets = 0;

#pragma GCC unroll 4
		for (size_t i = 0; i < STRIDE; i += sizeof(text_block))
			brackets |= (uint64_t)block_bits(block_load(at + i) == '(') << i;
		if (text.size - start < STRIDE)
			brackets &= ((uint64_t)1 << (text.size - start)) - 1;
		for (; brackets; brackets &= brackets - 1)
			opens |= opening_at(at + __builtin_ctzll(brackets));
	}
	return opens;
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
struct request_outline request_outline(struct span text)
{
	unsigned first = *text.text == '(' ? opening_at(text.text) : OPENS_UNKNOWN;
	unsigned later = later_openings(text), all = first | later;
	struct request_outline outline = { first & OPENS_BODY ? LEG_LEFT | LEG_RIGHT : 0,
		all & (OPENS_HELD | OPENS_UNKNOWN), all & OPENS_SAY };

	if ((all & OPENS_UNKNOWN) || (later & OPENS_BODY))
		outline.legs = parse_legs(text);
	return outline;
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
