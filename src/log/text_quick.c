#include "log/text_quick.h"

#include "config.h"
#include "log/recorder.h"
#include "log/tokens.h"

#if defined(__x86_64__) && defined(ENABLE_AVX2)
#include <immintrin.h>

#define WIDE __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define WIDE_INLINE static inline WIDE __attribute__((always_inline))

/* The numbers that are kept. Bit masks find where each starts; they are converted four at once. */
enum field {
	FIELD_X,
	FIELD_Y,
	FIELD_VX,
	FIELD_VY,
	FIELD_BODY,
	FIELD_NECK,
	FIELD_VIEW,
	FIELD_TYPE,
	FIELD_STAMINA,
	FIELD_EFFORT,
	FIELD_RECOVERY,
	FIELD_CAPACITY,
	FIELD_KICKS,
	FIELD_DASHES,
	FIELD_TURNS,
	FIELD_NECK_TURNS,
	FIELD_SAYS,
	FIELD_TACKLES,
	FIELD_POINTS,
	FIELD_SPARE, /* fills the last four */
	FIELDS
};

enum { BLOCK = 32, LEAST_COUNTERS = 11, MOST_COUNTERS = 12 };

struct layout {
	const char *starts[FIELDS];
	uint32_t state;
	bool has_capacity;
};

/* One load; gcc 12 builds the same _mm256_set1_epi8 from three instructions at every use. */
WIDE_INLINE __m256i each(char byte)
{
	return _mm256_broadcastd_epi32(_mm_cvtsi32_si128(0x01010101 * byte));
}

WIDE_INLINE __m256i block_at(const char *at)
{
	return _mm256_loadu_si256((const __m256i *)at);
}

WIDE_INLINE uint64_t bits_of(__m256i first, __m256i second)
{
	return (uint32_t)_mm256_movemask_epi8(first) |
		(uint64_t)(uint32_t)_mm256_movemask_epi8(second) << BLOCK;
}

/* Each of these gives a bit for each of the 64 bytes at `at`. */
WIDE_INLINE uint64_t equal_to(const char *at, char byte)
{
	return bits_of(_mm256_cmpeq_epi8(block_at(at), each(byte)),
		_mm256_cmpeq_epi8(block_at(at + BLOCK), each(byte)));
}

WIDE_INLINE uint64_t above(const char *at, char byte)
{
	return bits_of(_mm256_cmpgt_epi8(block_at(at), each(byte)),
		_mm256_cmpgt_epi8(block_at(at + BLOCK), each(byte)));
}

/* Words with one space between each two, up to a bracket or the like. */
struct words {
	const char *text, *end;
	uint64_t starts, letters;
};

/* False if they are not, or if a word is longer than the eight bytes that a lane holds. */
WIDE_INLINE bool find_words(const char *at, struct words *words)
{
	uint64_t letters = above(at, ')'), spaces = equal_to(at, ' ');
	unsigned size = (unsigned)_tzcnt_u64(~(letters | spaces));

	letters = _bzhi_u64(letters, size);
	spaces = _bzhi_u64(spaces, size);
	*words = (struct words){ at, at + size, letters & ~(letters << 1), letters };

	uint64_t runs = letters & letters >> 1;
	runs &= runs >> 2;
	runs &= runs >> 4;
	return size < 2 * BLOCK && !(runs & runs >> 1) && !(spaces & ~(letters << 1));
}

WIDE_INLINE const char *take_word(struct words *words)
{
	const char *start = words->text + _tzcnt_u64(words->starts);

	words->starts = _blsr_u64(words->starts);
	return start;
}

WIDE_INLINE int count_words(const struct words *words)
{
	return __builtin_popcountll(words->starts);
}

/* For a text of up to seven bytes. memcmp would be a call where gcc takes the path for rare. */
WIDE_INLINE bool starts(const char *at, const char *text)
{
	uint64_t wanted = 0;
	size_t size = strlen(text);

#pragma GCC unroll 7
	for (size_t i = 0; i < size; i++)
		wanted |= (uint64_t)text[i] << 8 * i;
	return (number_word(at) ^ wanted) << (64 - 8 * size) == 0;
}

/* Like all that follow, it returns the end of what it found, or NULL. "0 0x9 1 2 3 4 5 6 " */
WIDE_INLINE const char *find_motion(const char *at, struct layout *layout)
{
	struct words words;
	double unused;

	layout->starts[FIELD_TYPE] = at;
	if (!number_is_digit(*at))
		return NULL;
	at += 1 + number_is_digit(at[1]);
	if (*at != ' ')
		return NULL;
	if (starts(at, " 0x") && number_is_digit(at[3]) && at[4] == ' ') { /* he merely stands */
		layout->state = (uint32_t)(at[3] - '0');
		at += 4;
	} else {
		at = number_scan_hex(at + (starts(at, " 0x") ? 3 : 1), &layout->state);
	}
	if (!at || *at != ' ' || !find_words(at + 1, &words) || count_words(&words) < 6)
		return NULL;
#pragma GCC unroll 6
	for (enum field field = FIELD_X; field <= FIELD_NECK; field++)
		layout->starts[field] = take_word(&words);
	if (words.starts) /* he is pointing */
		return tokens_skip_spaces(
			tokens_real(tokens_real(take_word(&words), &unused), &unused));
	return words.end;
}

/* The rest of a list that is not kept, and the space after it. */
WIDE_INLINE const char *skip_list(const char *at)
{
	__m256i bytes = block_at(at);
	__m256i plain = _mm256_cmpgt_epi8(bytes, each(')')) | _mm256_cmpeq_epi8(bytes, each(' '));

	at += _tzcnt_u32(~(uint32_t)_mm256_movemask_epi8(plain));
	return starts(at, ") ") ? at + 2 : TOKENS_LOST;
}

/* "(v h 60) (fp 0 0) (s 8000 1 1 130600) (f l 2) " */
WIDE_INLINE const char *find_condition(const char *at, struct layout *layout)
{
	struct words words;

	if (!starts(at, "(v h ") || !number_is_digit(at[5]) || !number_is_digit(at[6]))
		return NULL;
	layout->starts[FIELD_VIEW] = at + 5;
	at += 7 + number_is_digit(at[7]);
	if (!starts(at, ") (f") && !starts(at, ") (s"))
		return NULL;
	at = at[3] == 'f' ? skip_list(at + 4) : at + 2;
	if (!starts(at, "(s ") || !find_words(at + 3, &words) || !starts(words.end, ") ") ||
		count_words(&words) < 3 || count_words(&words) > 4)
		return NULL;
#pragma GCC unroll 6
	for (enum field field = FIELD_STAMINA; field <= FIELD_RECOVERY; field++)
		layout->starts[field] = take_word(&words);
	layout->has_capacity = words.starts;
	layout->starts[FIELD_CAPACITY] = words.starts ? take_word(&words) : words.text;
	at = words.end + 2;
	return starts(at, "(f") ? skip_list(at + 2) : at;
}

/* "(c 0 1 99 0 1 101 1 1 0 0 1 0))" */
WIDE_INLINE const char *find_counters(const char *at, struct layout *layout)
{
	struct words words;

	if (!starts(at, "(c ") || !find_words(at + 3, &words) || !starts(words.end, "))") ||
		count_words(&words) < LEAST_COUNTERS || count_words(&words) > MOST_COUNTERS ||
		(words.letters & (~above(words.text, '0' - 1) | above(words.text, '9'))))
		return NULL;
	words.starts = _pdep_u64(1 << COUNTER_KICK | 1 << COUNTER_DASH | 1 << COUNTER_TURN |
			1 << COUNTER_TURN_NECK | 1 << COUNTER_SAY | 1 << COUNTER_TACKLE |
			3 << COUNTER_POINTTO,
		words.starts);
#pragma GCC unroll 8
	for (enum field field = FIELD_KICKS; field <= FIELD_SPARE; field++)
		layout->starts[field] = take_word(&words);
	return words.end + 2;
}

/* In each lane, the bytes before the first that is marked. */
WIDE_INLINE __m256i before_first(__m256i marks)
{
	return ~marks & (marks - 1);
}

/* Each lane's eight digits as a whole number. */
WIDE_INLINE __m256i join_whole(__m256i digits)
{
	__m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
	__m256i fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));

	return _mm256_mul_epu32(fours, _mm256_set1_epi64x(10000)) + _mm256_srli_epi64(fours, 32);
}

WIDE_INLINE __m256d join_digits(__m256i digits)
{
	const __m256d two_to_52 = _mm256_set1_pd(0x1p52);

	return (__m256d)(join_whole(digits) | (__m256i)two_to_52) - two_to_52;
}

WIDE_INLINE __m256i four_words(const char *const *words)
{
	return _mm256_setr_epi64x((long long)number_word(words[0]),
		(long long)number_word(words[1]), (long long)number_word(words[2]),
		(long long)number_word(words[3]));
}

/* Four words that are known to be digits. */
WIDE_INLINE __m256i convert_counts(const char *const *words)
{
	__m256i text = four_words(words);
	__m256i word = before_first(_mm256_cmpgt_epi8(each('0'), text));
	__m256i unused_bits = _mm256_sad_epu8(~word & each(8), _mm256_setzero_si256());

	return join_whole(_mm256_sllv_epi64(_mm256_sub_epi8(text, each('0')), unused_bits));
}

/*
 * Four words to numbers; `faults` gets bits if one is none. "-15.86" becomes 01586000, to be
 * divided by 00099999 + 1. Both are exact, so the quotient is rounded as by strtod.
 */
WIDE_INLINE __m256d convert(const char *const *words, __m256i *faults)
{
	__m256i text = four_words(words);
	__m256i word = before_first(_mm256_cmpgt_epi8(each(')' + 1), text));
	__m256i minus = _mm256_cmpeq_epi8(text, each('-')) & 0xff;
	__m256i whole = word & before_first(_mm256_cmpeq_epi8(text, each('.')));
	__m256i digits = _mm256_sub_epi8(text, each('0')) & word & ~minus;

	digits = (digits & whole) | (_mm256_srli_epi64(digits, 8) & ~whole);
	*faults |= _mm256_subs_epu8(digits, each(9)) | _mm256_cmpeq_epi64(whole, minus);
	__m256d value = join_digits(digits) / (join_digits(each(9) & ~whole) + 1);

	return (__m256d)((__m256i)value | _mm256_slli_epi64(minus, 63));
}

static WIDE const char *read_player(const char *at, struct player *player)
{
	__m256i faults = _mm256_setzero_si256();
	struct layout layout;

	if (*at != ' ' || !(at = find_motion(at + 1, &layout)) ||
		!(at = find_condition(at, &layout)) || !(at = find_counters(at, &layout)))
		return NULL;
	__m256d motion = convert(&layout.starts[FIELD_X], &faults);
	__m128 pose = _mm256_cvtpd_ps(convert(&layout.starts[FIELD_BODY], &faults));
	__m128 condition = _mm256_cvtpd_ps(convert(&layout.starts[FIELD_STAMINA], &faults));
	__m256i counters = convert_counts(&layout.starts[FIELD_KICKS]);
	__m256i others = convert_counts(&layout.starts[FIELD_SAYS]);

	if (!_mm256_testz_si256(faults, faults))
		return NULL;
	player->pos = (struct vec){ motion[0], motion[1] };
	player->vel = (struct vec){ motion[2], motion[3] };
	player->body = pose[0];
	player->neck = pose[1];
	player->view_width = pose[2];
	player->type = recorder_type_id(pose[3]);
	player->stamina = condition[0];
	player->effort = condition[1];
	player->recovery = condition[2];
	if (layout.has_capacity)
		player->capacity = condition[3];
	player->kicks = (uint16_t)counters[0];
	player->steps = (uint16_t)(counters[1] + counters[2] + counters[3]);
	player->says = (uint16_t)others[0];
	player->tackles = (uint16_t)others[1];
	player->points = (uint16_t)others[2];
	player->state = layout.state;
	return at;
}

const char *text_quick_player(const char *at, struct player *player)
{
	return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")
		? read_player(at, player)
		: NULL;
}
#else
const char *text_quick_player(const char *at, struct player *player)
{
	(void)at, (void)player;
	return NULL;
}
#endif
