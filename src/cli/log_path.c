#include "cli/log_path.h"

#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/utf8.h"

enum { SPELLINGS = 3 };

static const char *const EXTENSIONS[][SPELLINGS] = {
	[LOG_RCG] = { ".rcg", ".RCG", ".Rcg" },
	[LOG_RCL] = { ".rcl", ".RCL", ".Rcl" },
};
static const char *const PACKINGS[] = { "", ".gz", ".GZ", ".Gz" };

/* What is left of the first `length` bytes without `extension`. */
static size_t strip(const char *path, size_t length, const char *extension)
{
	size_t size = strlen(extension);

	if (length < size || strncasecmp(path + length - size, extension, size) != 0)
		return length;
	return length - size;
}

enum log_kind log_path_kind(const char *path)
{
	size_t length = strip(path, strlen(path), ".gz");

	if (strip(path, length, ".rcg") < length)
		return LOG_RCG;
	return strip(path, length, ".rcl") < length ? LOG_RCL : LOG_UNNAMED;
}

size_t log_path_stem(const char *path)
{
	size_t length = strip(path, strlen(path), ".gz");

	return strip(path, length, log_path_kind(path) == LOG_RCL ? ".rcl" : ".rcg");
}

char *log_path_beside(const char *path, enum log_kind kind)
{
	struct stat status;

	for (int packing = 0; packing < COUNT_OF(PACKINGS); packing++)
		for (int spelling = 0; spelling < SPELLINGS; spelling++) {
			char *other = memory_format("%.*s%s%s", (int)log_path_stem(path), path,
				EXTENSIONS[kind][spelling], PACKINGS[packing]);

			if (strcmp(other, path) != 0 && stat(other, &status) == 0 &&
				S_ISREG(status.st_mode))
				return other;
			free(other);
		}
	return NULL;
}

char *log_path_of_game(const char *path)
{
	char *rcg = log_path_kind(path) == LOG_RCL ? log_path_beside(path, LOG_RCG) : NULL;

	return rcg ? rcg : memory_format("%s", path);
}

char *log_path_match_name(const char *path)
{
	const char *file = strcmp(path, "-") == 0 ? "stdin" : basename(path);
	size_t stem = log_path_stem(file);
	char *name = stem ? memory_format("%.*s", (int)stem, file)
			  : memory_format("%s", *file ? file : path);

	utf8_mend(name);
	return name;
}
