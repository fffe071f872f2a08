#include "base/digest.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { BLOCK_WORDS = 8192 };

/* Both steps can be undone, so a change in one word always changes the result. */
static uint64_t fold(uint64_t digest, uint64_t word)
{
	digest = (digest ^ word) * 0x9E3779B97F4A7C15U;
	return digest ^ digest >> 29;
}

void digest_text(const char *text, uint64_t *digest)
{
	*digest = fold(*digest, strlen(text) + 1);
	for (; *text; text++)
		*digest = fold(*digest, (unsigned char)*text);
}

bool digest_file(const char *path, uint64_t *digest)
{
	struct stat status;
	FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "re") : NULL;
	uint64_t words[BLOCK_WORDS + 1], sum = *digest;
	size_t size;

	if (!file)
		return false;
	while ((size = fread(words, 1, BLOCK_WORDS * sizeof *words, file)) > 0) {
		memset((char *)words + size, 0, sizeof *words);
		for (size_t i = 0; i * sizeof *words < size; i++)
			sum = fold(sum, words[i]);
		sum = fold(sum, size);
	}
	bool whole = !ferror(file);
	fclose(file);
	*digest = sum;
	return whole;
}
