#include "base/digest.h"

#include <string.h>

#include "base/file.h"

enum { BLOCK = 64 << 10, LANES = 4 };

void digest_text(const char *text, uint64_t *digest)
{
	digest_word(strlen(text) + 1, digest);
	for (; *text; text++)
		digest_word((unsigned char)*text, digest);
}

/* Several lanes, so that their multiplications overlap. */
static inline void fold_lanes(const char *bytes, uint64_t lanes[LANES])
{
#pragma GCC unroll 4
	for (size_t lane = 0; lane < LANES; lane++) {
		uint64_t word;

		memcpy(&word, bytes + lane * sizeof word, sizeof word);
		digest_word(word, &lanes[lane]);
	}
}

void digest_bytes(const void *bytes, size_t size, uint64_t *digest)
{
	uint64_t lanes[LANES] = { size };
	char rest[sizeof lanes] = "";
	size_t whole = size - size % sizeof lanes;

	for (size_t at = 0; at < whole; at += sizeof lanes)
		fold_lanes((const char *)bytes + at, lanes);
	if (whole < size)
		memcpy(rest, (const char *)bytes + whole, size - whole);
	fold_lanes(rest, lanes);
	for (int lane = 0; lane < LANES; lane++)
		digest_word(lanes[lane], digest);
}

bool digest_stream(FILE *file, uint64_t *digest)
{
	char block[BLOCK];
	size_t size;

	while ((size = fread(block, 1, sizeof block, file)) > 0)
		digest_bytes(block, size, digest);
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

void digest_program(uint64_t *digest)
{
	static uint64_t own;

	if (!own)
		digest_file("/proc/self/exe", &own);
	digest_word(own, digest);
}

int digest_compare(const void *a, const void *b)
{
	uint64_t left = *(const uint64_t *)a, right = *(const uint64_t *)b;

	return (left > right) - (left < right);
}
