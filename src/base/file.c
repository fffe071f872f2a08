#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/draft.h"
#include "base/memory.h"
#include "base/span.h"

enum { OPEN_FOLDERS = 16 };

bool file_close(FILE *file, const char *path, struct error *err)
{
	bool written = !ferror(file);

	return (fclose(file) == 0 && written) || error_system(err, path, "write");
}

static bool fill_file(const char *path, const char *name, void (*fill)(FILE *file, void *context),
	void *context, struct error *err)
{
	FILE *file = fopen(path, "we");

	if (!file)
		return error_system(err, name, "write");
	fill(file, context);
	return file_close(file, name, err);
}

bool file_write_with(
	const char *path, void (*fill)(FILE *file, void *context), void *context, struct error *err)
{
	struct stat status;

	if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode))
		return fill_file(path, path, fill, context, err);
	struct draft draft = draft_begin(path);

	return draft_end(&draft, fill_file(draft.path, path, fill, context, err), err);
}

static void fill_with_span(FILE *file, void *context)
{
	const struct span *span = context;

	if (span->size)
		fwrite(span->text, 1, span->size, file);
}

bool file_write(const char *path, const char *bytes, size_t size, struct error *err)
{
	return file_write_with(path, fill_with_span, &(struct span){ bytes, size }, err);
}

bool file_read(const char *path, size_t limit, struct buffer *out, struct error *err)
{
	FILE *file = fopen(path, "re");
	char block[BUFSIZ];
	size_t size, total = 0;

	if (!file)
		return error_system(err, path, "open");
	do {
		size = fread(block, 1, sizeof block, file);
		buffer_append(out, block, size);
		total += size;
	} while (size == sizeof block && total <= limit);
	bool fine = !ferror(file) || error_system(err, path, "read");
	fclose(file);
	if (total > limit)
		return error_set(err, "%s: larger than the limit of %zu bytes", path, limit);
	return fine;
}

void file_read_tail(int file, size_t most, struct buffer *out)
{
	struct stat status = { 0 };

	fstat(file, &status);
	size_t wanted = (size_t)status.st_size < most ? (size_t)status.st_size : most;
	ssize_t size =
		pread(file, buffer_extend(out, wanted), wanted, status.st_size - (off_t)wanted);

	out->size -= wanted - (size > 0 ? (size_t)size : 0);
	out->text[out->size] = '\0';
}

FILE *file_open_regular(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "re") : NULL;
}

FILE *file_open_temporary(void)
{
	const char *folder = getenv("TMPDIR");
	char *path = memory_format("%s/onetwo-XXXXXX", folder && *folder ? folder : P_tmpdir);
	int file = mkostemp(path, O_CLOEXEC);

	if (file >= 0)
		unlink(path);
	free(path);
	return file >= 0 ? memory_check(fdopen(file, "w+")) : NULL;
}

void file_fill_standard_descriptors(void)
{
	int file;

	while ((file = open("/dev/null", O_RDWR)) >= 0 && file <= STDERR_FILENO)
		continue;
	if (file >= 0)
		close(file);
}

bool file_has_ending(const char *path, const char *ending)
{
	const char *dot = strrchr(path, '.');

	return dot && strcasecmp(dot, ending) == 0;
}

bool file_exists(const char *path)
{
	struct stat status;

	return lstat(path, &status) == 0;
}

bool file_is_same(const char *a, const char *b)
{
	struct stat first, second;

	return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
		first.st_ino == second.st_ino;
}

long long file_size(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 ? status.st_size : 0;
}

static bool make_one_folder(const char *path, struct error *err)
{
	struct stat status;

	if (mkdir(path, 0777) == 0)
		return true;
	int cause = errno;
	if (stat(path, &status) == 0)
		return S_ISDIR(status.st_mode) || error_set(err, "%s: is not a folder", path);
	errno = cause;
	return error_system(err, path, "make the folder");
}

bool file_make_parents(const char *path, struct error *err)
{
	char *part = memory_format("%s", path);
	char *last = strrchr(part, '/');
	struct stat status;
	bool made = true;

	/* Most files go to a folder that is there, which one call shows. */
	if (last)
		last[1] = '\0';
	bool is_there = stat(part, &status) == 0;

	for (char *slash = part + strspn(part, "/");
		!is_there && made && (slash = strchr(slash, '/'));) {
		*slash = '\0';
		made = make_one_folder(part, err);
		*slash++ = '/';
	}
	free(part);
	return made;
}

bool file_make_folder(const char *path, struct error *err)
{
	return file_make_parents(path, err) && make_one_folder(path, err);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
	(void)status, (void)kind, (void)walk;
	return remove(path);
}

bool file_remove_tree(const char *path, struct error *err)
{
	return !file_exists(path) ||
		nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 ||
		error_system(err, path, "remove");
}
