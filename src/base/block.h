/* Sixteen bytes of text as one value. Comparing them gives -1 or 0 in each byte. */
#ifndef ONETWO_BASE_BLOCK_H
#define ONETWO_BASE_BLOCK_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef int8_t text_block __attribute__((vector_size(16)));
typedef uint64_t text_words __attribute__((vector_size(16)));

static inline text_block block_load(const char *text)
{
	text_block bytes;

	memcpy(&bytes, text, sizeof bytes);
	return bytes;
}

/* -1 in the first `size` bytes, where `size` is from -128 to 127. */
static inline text_block block_first(int size)
{
	return (text_block){ 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 } < (int8_t)size;
}

static inline bool block_is_zero(text_block bytes)
{
	return !(((text_words)bytes)[0] | ((text_words)bytes)[1]);
}

/* A bit for each byte that is -1, with the first byte's in the lowest place. */
static inline unsigned block_bits(text_block marks)
{
#ifdef __SSE2__
	return (unsigned)_mm_movemask_epi8((__m128i)marks);
#else
	unsigned bits = 0;

	for (int i = 0; i < (int)sizeof marks; i++)
		bits |= (unsigned)(marks[i] & 1) << i;
	return bits;
#endif
}

#endif
