#include "log/batch/inputs.h"

#include "base/digest.h"
#include "base/memory.h"
#include "base/stream.h"
#include "base/utf8.h"
#include "log/batch/log_path.h"

static const long long MOST_COMPARED_BYTES = 1LL << 30;

static int compare_places(const void *a, const void *b)
{
	return strcmp(((const struct found_log *)a)->place, ((const struct found_log *)b)->place);
}

static bool streams_are_equal(struct stream *a, struct stream *b)
{
	for (;;) {
		size_t left = stream_peek(a, 1).size, right = stream_peek(b, 1).size;
		size_t size = left < right ? left : right;

		if (size == 0 || memcmp(a->at, b->at, size) != 0)
			return left == 0 && right == 0;
		a->at += size;
		b->at += size;
	}
}

static FILE *open_log(const struct found_log *log, struct error *problem)
{
	return log->rcg ? member_open(log->rcg, problem) : fopen(log->path, "rbe");
}

static bool have_same_content(const struct found_log *log, const struct found_log *other)
{
	if ((log->rcg && log->rcg->is_lost) || (other->rcg && other->rcg->is_lost))
		return false;
	if (log->rcg && other->rcg && log->rcg->digest == other->rcg->digest)
		return true;
	struct error ignored;
	FILE *files[] = { open_log(log, &ignored), open_log(other, &ignored) };
	struct stream streams[2];
	bool same = files[0] && files[1];

	if (same) {
		stream_open(files[0], MOST_COMPARED_BYTES, &streams[0]);
		stream_open(files[1], MOST_COMPARED_BYTES, &streams[1]);
		same = streams_are_equal(&streams[0], &streams[1]);
		stream_close(&streams[0]);
		stream_close(&streams[1]);
	}
	for (int i = 0; i < 2; i++)
		if (files[i])
			fclose(files[i]);
	return same;
}

static bool have_same_stem(const char *a, const char *b)
{
	return log_path_stem(a) == log_path_stem(b) && strncmp(a, b, log_path_stem(a)) == 0;
}

static void note_copy(const struct found_log *log, const char *original, struct found_logs *found)
{
	ARRAY_PUSH(&found->skipped,
		memory_format("%s: a copy of %s; counted once", log->path, original));
}

/* The same file again, a link to another of the logs, or x.rcg.gz beside an equal x.rcg. */
static bool is_repeat(struct found_logs *found, const struct found_log *log)
{
	const struct found_log *before = log > found->list.items ? log - 1 : NULL;
	struct found_log target = { .place = realpath(log->path, NULL) };
	const struct found_log *original = target.place && strcmp(target.place, log->place) != 0
		? bsearch(&target, found->list.items, (size_t)found->list.count, sizeof target,
			  compare_places)
		: NULL;
	bool is_named_twice = before && strcmp(before->place, log->place) == 0;

	free(target.place);
	if (is_named_twice && !log->rcg)
		return true;
	if (!original && before && have_same_stem(before->place, log->place) &&
		have_same_content(before, log))
		original = before;
	if (original && !is_named_twice)
		note_copy(log, original->path, found);
	return original;
}

/* A log on its way to a name. */
struct candidate {
	char *name;
	const struct found_log *log;
};

static int compare_candidates(const void *a, const void *b)
{
	const struct candidate *first = a, *second = b;
	int order = strcmp(first->name, second->name);

	return order ? order : (first->log > second->log) - (first->log < second->log);
}

/* Each gets the part of its place below the folder that they all share. */
static void name_by_folder(struct candidate *clash, int count)
{
	const char *first = clash[0].log->place, *last = clash[count - 1].log->place;
	size_t shared = 0;

	for (size_t i = 0; first[i] && first[i] == last[i]; i++)
		if (first[i] == '/')
			shared = i + 1;
	for (int i = 0; i < count; i++) {
		const char *own = clash[i].log->place + shared;
		char *name =
			memory_format("%.*s%s", (int)(basename(own) - own), own, clash[i].name);

		free(clash[i].name);
		clash[i].name = name;
		utf8_mend(name);
	}
}

/* For different files that even their folders do not tell apart. */
static void name_by_number(struct candidate *clash, int count)
{
	for (int i = 1; i < count; i++) {
		free(clash[i].name);
		clash[i].name = memory_format("%s~%d", clash[0].name, i + 1);
	}
}

/* Returns whether any names clashed. If none did, the candidates are in order. */
static bool rename_clashes(
	struct candidate *candidates, int count, void (*rename_all)(struct candidate *, int))
{
	bool clashed = false;

	qsort(candidates, (size_t)count, sizeof *candidates, compare_candidates);
	for (int first = 0, end = 0; first < count; first = end) {
		while (end < count && strcmp(candidates[end].name, candidates[first].name) == 0)
			end++;
		if (end - first > 1)
			rename_all(candidates + first, end - first);
		clashed |= end - first > 1;
	}
	return clashed;
}

/* Whether a file among these candidates has the member's bytes. `digests` has theirs. */
static bool is_unpacked(const struct log_member *member, const struct candidate *clash,
	const uint64_t *digests, int count)
{
	for (int i = 0; i < count; i++)
		if (!clash[i].log->rcg && digests[i] == member->digest)
			return true;
	return false;
}

/* Takes the name from each archived log that also lies unpacked among them. */
static void unname_unpacked(struct candidate *clash, int count)
{
	uint64_t *digests = MEMORY_NEW(uint64_t, count);
	int files = 0;

	for (int i = 0; i < count; i++)
		files += !clash[i].log->rcg;
	for (int i = 0; files < count && i < count; i++)
		if (!clash[i].log->rcg)
			digest_file(clash[i].log->path, &digests[i]);
	for (int i = 0; files && i < count; i++)
		if (clash[i].log->rcg && is_unpacked(clash[i].log->rcg, clash, digests, count))
			clash[i].name[0] = '\0';
	free(digests);
}

/* Returns how many are left. */
static int drop_unpacked(struct candidate *candidates, int count, struct found_logs *found)
{
	int kept = 0;

	rename_clashes(candidates, count, unname_unpacked);
	for (int i = 0; i < count; i++)
		if (candidates[i].name[0] || !candidates[i].log->rcg) {
			candidates[kept++] = candidates[i];
		} else {
			note_copy(candidates[i].log, "a log that lies unpacked", found);
			free(candidates[i].name);
		}
	return kept;
}

static struct input input_of(const struct candidate *candidate)
{
	const struct found_log *log = candidate->log;
	struct input input = { log->path, NULL, candidate->name, log->rcg, log->rcl, log->damage,
		log->place };

	if (log->rcg)
		member_want(log->rcg);
	else if (!log->damage)
		input.rcl = log_path_beside(log->path, LOG_RCL);
	if (log->rcl) {
		member_want(log->rcl);
		input.rcl = memory_format("%s/%s", log->rcl->archive->path, log->rcl->name);
	}
	return input;
}

static void list_inputs(struct found_logs *found, struct inputs *inputs)
{
	struct candidate *candidates = MEMORY_NEW(struct candidate, found->list.count);
	int count = 0;

	qsort(found->list.items, (size_t)found->list.count, sizeof(struct found_log),
		compare_places);
	ARRAY_EACH (log, &found->list)
		if (!is_repeat(found, log))
			candidates[count++] =
				(struct candidate){ log_path_match_name(log->path), log };
	count = drop_unpacked(candidates, count, found);
	for (bool clashed = rename_clashes(candidates, count, name_by_folder); clashed;)
		clashed = rename_clashes(candidates, count, name_by_number);
	for (int i = 0; i < count; i++)
		ARRAY_PUSH(&inputs->list, input_of(&candidates[i]));
	free(candidates);
}

bool inputs_list(struct inputs *inputs, const char *where, struct error *err)
{
	const struct found_log *first = inputs->found.list.items;

	ARRAY_EACH (log, &inputs->found.list)
		if (!log->problem && !log->damage) {
			list_inputs(&inputs->found, inputs);
			return true;
		}
	if (first)
		return error_set(err, "no logs found: %s: %s", first->path,
			first->damage ? first->damage : strerror(first->problem));
	return error_set(err, "no logs found: no .rcg file is in %s", where);
}

void inputs_free(struct inputs *inputs)
{
	ARRAY_EACH (input, &inputs->list) {
		free(input->rcl);
		free(input->name);
	}
	free(inputs->list.items);
	log_search_free(&inputs->found);
	*inputs = (struct inputs){ 0 };
}
