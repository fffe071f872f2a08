/* Scanning decimal numbers, several times as fast as strtod and with the same result. */
#ifndef ONETWO_BASE_NUMBER_H
#define ONETWO_BASE_NUMBER_H

#include <endian.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* The scanner reads whole words: this many bytes must be readable after the text's final NUL. */
enum { NUMBER_PADDING = 16 };

#define EACH_BYTE(value) (0x0101010101010101U * (value))

/* Any spelling, among them exponents, `nan`, `inf` and Windows' `-1.#IND`. Needs no padding. */
const char *number_scan_any(const char *text, double *value);

/* strtod, with a short cut for a text that is a plain decimal and nothing else. Needs no padding.
 */
double number_parse(const char *text, char **end);

static inline bool number_is_digit(char letter)
{
	return letter >= '0' && letter <= '9';
}

/* Eight bytes, the first in the lowest place. */
static inline uint64_t number_word(const char *text)
{
	uint64_t word;

	memcpy(&word, text, sizeof word);
	return le64toh(word);
}

/* The top bit of each byte that is outside '-' to '9'; exact up to the first such byte. */
static inline uint64_t number_strangers(uint64_t word)
{
	return ((word - EACH_BYTE('-')) | (word + EACH_BYTE(0x7f - '9'))) & EACH_BYTE(0x80);
}

/* The value of eight digits, one in each byte (Lemire, 2021). */
static inline int32_t number_join_digits(uint64_t digits)
{
	digits = (digits * (10 << 8 | 1) >> 8) & 0x00ff00ff00ff00ffU;
	digits = (digits * (100 << 16 | 1) >> 16) & 0x0000ffff0000ffffU;
	return (int32_t)(digits * ((uint64_t)10000 << 32 | 1) >> 32);
}

/*
 * Returns the end of the number at `text`, or NULL if there is none. Up to eight digits and
 * point, which is all that a server prints, take no branch that depends on the number's length.
 */
static inline __attribute__((always_inline)) const char *number_scan(
	const char *text, double *value)
{
	static const double DIVISORS[2][8] = { { 1e7, 1e6, 1e5, 1e4, 1e3, 1e2, 1e1, 1 },
		{ -1e7, -1e6, -1e5, -1e4, -1e3, -1e2, -1e1, -1 } };
	const uint64_t top_bit = (uint64_t)1 << 63;
	unsigned negative = *text == '-';
	const char *start = text + negative;
	uint64_t word = number_word(start);
	uint64_t strangers = number_strangers(word);
	unsigned size = (unsigned)__builtin_ctzll(strangers | top_bit) / 8 + !strangers;
	char next = start[size];

	if (size == 0 || !(next == ' ' || next == ')' || next == ',' || next == '}'))
		return number_scan_any(text, value);

	/* Right-aligned; of the bytes left, only - . and / have bit 4. */
	uint64_t digits = (word ^ EACH_BYTE('0')) << (64 - 8 * size);
	uint64_t point = digits >> 4 & EACH_BYTE(1);
	digits ^= point * ('.' ^ '0');
	if ((digits & point * 0xff) | (point & (point - 1)) | point >> 56)
		return number_scan_any(text, value);

	uint64_t whole = digits & (point - (point != 0));
	digits += whole * 0xff; /* moves them up a byte, over the point */
	*value = number_join_digits(digits) /
		DIVISORS[negative][(unsigned)__builtin_ctzll(point | top_bit) / 8];
	return start + size;
}

/* One to nine digits; otherwise NULL. */
static inline const char *number_scan_count(const char *text, int *count)
{
	const char *at = text;
	unsigned value = 0;

	for (; number_is_digit(*at); at++)
		value = value * 10 + (unsigned)(*at - '0');
	if (at == text || at - text > 9)
		return NULL;
	*count = (int)value;
	return at;
}

/* One to eight hexadecimal digits; otherwise NULL. */
static inline const char *number_scan_hex(const char *text, uint32_t *bits)
{
	const char *at = text;
	uint32_t value = 0;

	for (; number_is_digit(*at) || ((*at | 0x20) >= 'a' && (*at | 0x20) <= 'f'); at++)
		value = value << 4 | (uint32_t)((*at & 0xf) + (*at > '9' ? 9 : 0));
	*bits = value;
	return at == text || at - text > 8 ? NULL : at;
}

#endif
