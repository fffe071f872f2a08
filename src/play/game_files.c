#include "play/game_files.h"

#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "base/array.h"
#include "base/file.h"
#include "base/memory.h"

static const char *const ENDINGS[] = { GAME_FILES_OUTPUT, GAME_FILES_RCL, GAME_FILES_RCG };

bool game_files_has_ending(const char *ending)
{
	for (int i = 0; i < COUNT_OF(ENDINGS); i++)
		if (strcmp(ending, ENDINGS[i]) == 0)
			return true;
	return false;
}

/* The fastest level packs a game in a third of a second, and saves three quarters of its room. */
bool game_files_pack(int log, const char *stem, const char *ending, struct error *err)
{
	char *path = memory_format("%s%s", stem, ending);
	gzFile file = gzopen(path, "wb1e");
	char bytes[1 << 16];
	ssize_t size = -1;

	for (off_t at = 0; file && (size = pread(log, bytes, sizeof bytes, at)) > 0; at += size)
		if (gzwrite(file, bytes, (unsigned)size) == 0)
			break;
	bool packed =
		(file && gzclose(file) == Z_OK && size == 0) || error_system(err, path, "write");

	free(path);
	return packed;
}

bool game_files_move(const char *from_stem, const char *to_stem, struct error *err)
{
	bool moved = true;

	for (int i = 0; moved && i < COUNT_OF(ENDINGS); i++) {
		char *from = memory_format("%s%s", from_stem, ENDINGS[i]);
		char *to = memory_format("%s%s", to_stem, ENDINGS[i]);

		moved = !file_exists(from) || rename(from, to) == 0 ||
			error_system(err, to, "write");
		free(from);
		free(to);
	}
	return moved;
}

void game_files_remove(const char *stem)
{
	for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
		char *path = memory_format("%s%s", stem, ENDINGS[i]);

		unlink(path);
		free(path);
	}
}
