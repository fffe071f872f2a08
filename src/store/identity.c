#include "store/identity.h"

#include <inttypes.h>

#include "base/digest.h"
#include "base/memory.h"

enum { FIRST_MARK = 8, MARK_DIGITS = 6, CHECK_DIGITS = 4, ID_DIGITS = 16 };
enum { FIRST_FINE_FORMAT = 3, FULLEST_FORMAT = 6, JSON_FORMAT = 7 };

/* Steps in a metre. Text logs round to the fine ones, and generations 1 and 2 to the coarse. */
static const double EXACT_STEPS = 1e5, FINE_STEPS = 1e4, COARSE_STEPS = 16;

static int format_number(const char *format)
{
	return *format == 'v' ? format[1] - '0' : JSON_FORMAT;
}

static inline uint64_t word_of(struct vec point, double steps)
{
	const double offset = 1U << 31;

	return (uint64_t)(int64_t)(point.x * steps + offset + 0.5) << 32 ^
		(uint64_t)(int64_t)(point.y * steps + offset + 0.5);
}

static void digest_teams(const struct match *match, uint64_t *digest)
{
	for (int side = 0; side < SIDES; side++)
		digest_text(match->teams[side].name, digest);
}

uint64_t identity_exact(const struct match *match)
{
	uint64_t digest = 0;

	digest_text(match->format, &digest);
	digest_teams(match, &digest);
	ARRAY_EACH (frame, &match->frames) {
		digest_word((uint64_t)frame->cycle, &digest);
		digest_word(word_of(frame->ball, EXACT_STEPS), &digest);
		for (int i = 0; i < MATCH_PLAYERS; i++)
			digest_word(word_of(frame->players[i].pos, EXACT_STEPS), &digest);
	}
	return digest;
}

static void digest_point(struct vec point, uint64_t *coarse, uint64_t *fine)
{
	digest_word(word_of(point, COARSE_STEPS), coarse);
	digest_word(word_of(point, FINE_STEPS), fine);
}

/*
 * The server's noise soon reaches everyone, so after the first frames one player in turn is enough.
 */
static void digest_frame(const struct match *match, int index, uint64_t *coarse, uint64_t *fine)
{
	const struct frame *frame = match_frame(match, index);
	int first = index < FIRST_MARK ? 0 : index % MATCH_PLAYERS;

	digest_word((uint64_t)frame->cycle, coarse);
	digest_point(frame->ball, coarse, fine);
	for (int i = first; i < (index < FIRST_MARK ? MATCH_PLAYERS : first + 1); i++)
		if (player_is_on_pitch(&frame->players[i]))
			digest_point(frame->players[i].pos, coarse, fine);
}

static int frames_at_mark(int mark)
{
	return (mark % 2 ? FIRST_MARK * 3 / 2 : FIRST_MARK) << mark / 2;
}

struct identity identity_of(const struct match *match)
{
	if (match->frames.count == 0)
		return (struct identity){ 0 };
	struct identity identity = { .exact = identity_exact(match),
		.is_complete = true,
		.format = format_number(match->format),
		.frames = match->frames.count,
		.is_partial = match->status == MATCH_PARTIAL,
		.has_commands = match->has_commands };
	bool is_damaged = false;

	digest_teams(match, &identity.game);
	uint64_t fine = identity.game;

	for (int i = 0; i < match->frames.count; i++) {
		is_damaged |= identity.is_partial && match_frame(match, i)->after_gap;
		digest_frame(match, i, &identity.game, &fine);
		if (!is_damaged && identity.mark_count < IDENTITY_MOST_MARKS &&
			i + 1 == frames_at_mark(identity.mark_count))
			identity.marks[identity.mark_count++] =
				(uint32_t)(fine >> (64 - 4 * MARK_DIGITS));
	}
	identity.is_cut = is_damaged || !match_is_finished(match);
	return identity;
}

/*
 * The letters keep a spreadsheet from rounding the cells. The fingerprint begins as the id does, so
 * that it is ignored once someone has given the row another id.
 */
void identity_write(
	const struct identity *identity, struct buffer *game_id, struct buffer *fingerprint)
{
	buffer_printf(game_id, "g%016" PRIx64, identity->game);
	buffer_printf(
		fingerprint, "f%.*s%016" PRIx64, CHECK_DIGITS, game_id->text + 1, identity->exact);
	for (int i = 0; i < identity->mark_count; i++)
		buffer_printf(fingerprint, "%0*" PRIx32, MARK_DIGITS, identity->marks[i]);
}

/* False, and nothing is taken, unless that many hexadecimal digits follow. */
static bool take_hex(const char **at, int digits, uint64_t *value)
{
	static const char DIGITS[] = "0123456789abcdef";
	uint64_t number = 0;

	for (int i = 0; i < digits; i++) {
		const char *digit = (*at)[i] ? strchr(DIGITS, (*at)[i] | ' ') : NULL;

		if (!digit)
			return false;
		number = number << 4 | (uint64_t)(digit - DIGITS);
	}
	*at += digits;
	*value = number;
	return true;
}

static void read_digests(const char *id, const char *fingerprint, struct identity *identity)
{
	const char *at = id + 1;
	uint64_t word;

	if (!take_hex(&at, ID_DIGITS, &identity->game) || *at)
		digest_text(id, &identity->game);
	identity->exact = identity->game;
	at = fingerprint + (*fingerprint != '\0');
	identity->is_complete = take_hex(&at, CHECK_DIGITS, &word) &&
		word == identity->game >> (64 - 4 * CHECK_DIGITS) &&
		take_hex(&at, ID_DIGITS, &identity->exact);
	while (identity->is_complete && identity->mark_count < IDENTITY_MOST_MARKS &&
		take_hex(&at, MARK_DIGITS, &word))
		identity->marks[identity->mark_count++] = (uint32_t)word;
}

struct identity identity_read(const struct rows *matches, int row)
{
	struct identity identity = { .format = format_number(rows_text(matches, row, "format")),
		.frames = rows_int(matches, row, "frames"),
		.is_partial = rows_is(matches, row, "status", "partial"),
		.has_commands = rows_int(matches, row, "has_commands") };

	identity.is_cut = !rows_int(matches, row, "finished") ||
		(identity.is_partial && rows_int(matches, row, "gaps"));
	if (*rows_text(matches, row, "game_id"))
		read_digests(rows_text(matches, row, "game_id"),
			rows_text(matches, row, "fingerprint"), &identity);
	return identity;
}

struct grouping {
	const struct identity *identities;
	int count;
	int *order; /* places in `identities` */
	int *links; /* each leads to the next of its group, and the last to itself */
};

static int end_of_links(int *links, int from)
{
	while (links[from] != from)
		from = links[from] = links[links[from]];
	return from;
}

static const struct identity *in_order(const struct grouping *grouping, int place)
{
	return &grouping->identities[grouping->order[place]];
}

static void join(const struct grouping *grouping, int place, int other)
{
	int end = end_of_links(grouping->links, grouping->order[other]);

	grouping->links[end_of_links(grouping->links, grouping->order[place])] = end;
}

typedef int identity_order(const struct identity *a, const struct identity *b);

struct sorting {
	const struct identity *identities;
	identity_order *compare;
};

static int compare_places(const void *left, const void *right, void *context)
{
	const struct sorting *sorting = context;
	int a = *(const int *)left, b = *(const int *)right;
	int order = sorting->compare(&sorting->identities[a], &sorting->identities[b]);

	return order ? order : a - b;
}

static void sort(const struct grouping *grouping, identity_order *compare)
{
	qsort_r(grouping->order, (size_t)grouping->count, sizeof(int), compare_places,
		&(struct sorting){ grouping->identities, compare });
}

static int by_exact(const struct identity *a, const struct identity *b)
{
	return digest_compare(&a->exact, &b->exact);
}

static void join_equals(const struct grouping *grouping)
{
	sort(grouping, by_exact);
	for (int i = 1; i < grouping->count; i++)
		if (in_order(grouping, i)->exact &&
			by_exact(in_order(grouping, i - 1), in_order(grouping, i)) == 0)
			join(grouping, i, i - 1);
}

/* Over the marks that both have. */
static int compare_marks(const struct identity *a, const struct identity *b)
{
	for (int i = 0; i < a->mark_count && i < b->mark_count; i++)
		if (a->marks[i] != b->marks[i])
			return a->marks[i] < b->marks[i] ? -1 : 1;
	return 0;
}

static int by_game(const struct identity *a, const struct identity *b)
{
	return a->game != b->game ? digest_compare(&a->game, &b->game) : b->format - a->format;
}

/* Two that agree at the coarse precision are still told apart by any finer one that both have. */
static bool differ_finely(const struct identity *a, const struct identity *b)
{
	return a->format >= FIRST_FINE_FORMAT && b->format >= FIRST_FINE_FORMAT &&
		compare_marks(a, b) != 0;
}

static void join_conversions(const struct grouping *grouping)
{
	sort(grouping, by_game);
	for (int i = 1, first = 0; i < grouping->count; i++) {
		const struct identity *own = in_order(grouping, i);

		if (own->game != in_order(grouping, first)->game)
			first = i;
		/* Those of its own format were joined as equals, and a few frames prove nothing. */
		for (int n = first; own->game && own->frames >= FIRST_MARK && n < i &&
			in_order(grouping, n)->format != own->format;
			n++)
			if (!differ_finely(own, in_order(grouping, n))) {
				join(grouping, i, n);
				break;
			}
	}
}

/* Every log then comes just before the longer ones that begin as it does. */
static int by_marks(const struct identity *a, const struct identity *b)
{
	int order = compare_marks(a, b);

	return order                             ? order
		: a->mark_count != b->mark_count ? a->mark_count - b->mark_count
						 : a->frames - b->frames;
}

static void join_cut_ones(const struct grouping *grouping)
{
	sort(grouping, by_marks);
	for (int i = 0; i < grouping->count; i++) {
		const struct identity *own = in_order(grouping, i);

		for (int n = i + 1; own->is_cut && own->mark_count && n < grouping->count &&
			compare_marks(own, in_order(grouping, n)) == 0;
			n++)
			if (in_order(grouping, n)->frames > own->frames ||
				in_order(grouping, n)->mark_count > own->mark_count) {
				join(grouping, i, n);
				break;
			}
	}
}

int *identity_group(const struct identity *identities, int count)
{
	struct grouping grouping = { identities, count, MEMORY_NEW(int, count),
		MEMORY_NEW(int, count) };

	for (int i = 0; i < count; i++)
		grouping.order[i] = grouping.links[i] = i;
	join_equals(&grouping);
	join_conversions(&grouping);
	join_cut_ones(&grouping);
	for (int i = 0; i < count; i++)
		grouping.links[i] = end_of_links(grouping.links, i);
	free(grouping.order);
	return grouping.links;
}

static int fullness_of(const struct identity *identity)
{
	return identity->format == JSON_FORMAT ? FULLEST_FORMAT : identity->format;
}

int identity_compare_worth(const struct identity *a, const struct identity *b)
{
	const int steps[] = { b->frames - a->frames, a->is_partial - b->is_partial,
		(b->format >= FIRST_FINE_FORMAT) - (a->format >= FIRST_FINE_FORMAT),
		b->has_commands - a->has_commands, fullness_of(b) - fullness_of(a),
		!a->game - !b->game };

	for (int i = 0; i < COUNT_OF(steps); i++)
		if (steps[i])
			return steps[i];
	return 0;
}

/* A copy's name is often the original's and more. */
int identity_compare_names(const char *a, const char *b)
{
	return strlen(a) != strlen(b) ? (int)strlen(a) - (int)strlen(b) : strcmp(a, b);
}
