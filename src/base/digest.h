/* A 64-bit digest for noticing that an input has changed. It is no defence against forgery. */
#ifndef ONETWO_BASE_DIGEST_H
#define ONETWO_BASE_DIGEST_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Each folds its input into `digest`, which may start as any number. */
static inline void digest_word(uint64_t word, uint64_t *digest)
{
	/* Both steps can be undone, so a change in one word always changes the result. */
	uint64_t mixed = (*digest ^ word) * 0x9E3779B97F4A7C15U;

	*digest = mixed ^ mixed >> 29;
}

void digest_text(const char *text, uint64_t *digest);
void digest_bytes(const void *bytes, size_t size, uint64_t *digest);
/* False if reading fails. */
bool digest_stream(FILE *file, uint64_t *digest);
/* False if the path is not a regular file that can be read; a pipe is left unread. */
bool digest_file(const char *path, uint64_t *digest);

/*
 * This program's file, since builds of one version can differ. Without /proc it adds a constant.
 * For the main thread only.
 */
void digest_program(uint64_t *digest);

/* Orders two of them, for qsort and bsearch. */
int digest_compare(const void *a, const void *b);

#endif
