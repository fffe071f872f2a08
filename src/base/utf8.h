/* Keeping text from logs and file names fit for UTF-8 tables. */
#ifndef ONETWO_BASE_UTF8_H
#define ONETWO_BASE_UTF8_H

#include "base/span.h"

/* The byte order mark that some editors put first. */
#define UTF8_MARK "\xef\xbb\xbf"

/* Replace each byte that is not part of a valid UTF-8 character with '?'. */
void utf8_mend(char *text);

/* Copy as much as fits into `room` bytes, mended and ending in NUL. */
void utf8_copy(struct span text, char *copy, size_t room);

#endif
