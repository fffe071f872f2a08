#include "base/digest.h"

#include <string.h>

#include "base/file.h"

enum { BLOCK_WORDS = 8192, LANES = 4 };

/* Both steps can be undone, so a change in one word always changes the result. */
static uint64_t fold(uint64_t digest, uint64_t word)
{
	digest = (digest ^ word) * 0x9E3779B97F4A7C15U;
	return digest ^ digest >> 29;
}

void digest_word(uint64_t word, uint64_t *digest)
{
	*digest = fold(*digest, word);
}

void digest_text(const char *text, uint64_t *digest)
{
	*digest = fold(*digest, strlen(text) + 1);
	for (; *text; text++)
		*digest = fold(*digest, (unsigned char)*text);
}

bool digest_stream(FILE *file, uint64_t *digest)
{
	uint64_t words[BLOCK_WORDS + LANES];
	size_t size;

	while ((size = fread(words, 1, BLOCK_WORDS * sizeof *words, file)) > 0) {
		uint64_t lanes[LANES] = { size }; /* so that the multiplications overlap */

		memset((char *)words + size, 0, sizeof lanes);
		for (size_t i = 0; i * sizeof *words < size; i += LANES)
#pragma GCC unroll 4
			for (size_t lane = 0; lane < LANES; lane++)
				lanes[lane] = fold(lanes[lane], words[i + lane]);
		for (int lane = 0; lane < LANES; lane++)
			digest_word(lanes[lane], digest);
	}
	return !ferror(file);
}

bool digest_file(const char *path, uint64_t *digest)
{
	FILE *file = file_open_regular(path);
	bool whole = file && digest_stream(file, digest);

	if (file)
		fclose(file);
	return whole;
}
