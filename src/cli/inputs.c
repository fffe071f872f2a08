#include "cli/inputs.h"

#include "base/memory.h"
#include "base/stream.h"
#include "base/utf8.h"
#include "cli/log_path.h"
#include "cli/log_search.h"
#include "cli/message.h"
#include "log/log.h"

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

static bool have_same_content(const char *path, const char *other_path)
{
	FILE *files[] = { fopen(path, "rbe"), fopen(other_path, "rbe") };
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

/* The same file again, a link to another of the logs, or x.rcg.gz beside an equal x.rcg. */
static bool is_repeat(const struct found_logs *found, const struct found_log *log)
{
	const struct found_log *before = log > found->list.items ? log - 1 : NULL;
	struct found_log target = { .place = realpath(log->path, NULL) };
	bool is_link = target.place && strcmp(target.place, log->place) != 0 &&
		bsearch(&target, found->list.items, (size_t)found->list.count, sizeof target,
			compare_places);

	free(target.place);
	return is_link ||
		(before &&
			(strcmp(before->place, log->place) == 0 ||
				(have_same_stem(before->place, log->place) &&
					have_same_content(before->path, log->path))));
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

	return order ? order : compare_places(first->log, second->log);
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
	for (bool clashed = rename_clashes(candidates, count, name_by_folder); clashed;)
		clashed = rename_clashes(candidates, count, name_by_number);
	for (int i = 0; i < count; i++) {
		const char *path = candidates[i].log->path;

		ARRAY_PUSH(&inputs->list,
			(struct input){ memory_format("%s", path), log_path_beside(path, LOG_RCL),
				candidates[i].name });
	}
	free(candidates);
}

bool inputs_find(struct operands paths, struct inputs *inputs, struct error *err)
{
	struct found_logs found = { 0 };
	bool has_log = false;

	*inputs = (struct inputs){ 0 };
	for (int i = 0; i < paths.count; i++)
		log_search(paths.items[i], &found);
	ARRAY_EACH (log, &found.list)
		has_log |= log->problem == 0;
	if (has_log)
		list_inputs(&found, inputs);
	else if (found.list.count > 0)
		error_set(err, "no logs found: %s: %s", found.list.items[0].path,
			strerror(found.list.items[0].problem));
	else
		error_set(err, "no logs found: no .rcg or .rcg.gz file is in %s",
			paths.count == 1 ? paths.items[0] : "these folders");
	ARRAY_EACH (log, &found.list) {
		free(log->path);
		free(log->place);
	}
	free(found.list.items);
	return has_log;
}

void inputs_free(struct inputs *inputs)
{
	ARRAY_EACH (input, &inputs->list) {
		free(input->rcg);
		free(input->rcl);
		free(input->name);
	}
	free(inputs->list.items);
}

enum exit_status inputs_say_outcome(const struct match *match)
{
	if (match->message.text[0])
		message_say("%s", match->message.text);
	if (match->status == MATCH_FAILED)
		return EXIT_CANNOT_RUN;
	return match->status == MATCH_OK ? EXIT_DONE : EXIT_DAMAGED_LOGS;
}

enum exit_status inputs_read_one(const char *path, struct match *match)
{
	char *rcg = log_path_of_game(path);
	char *rcl = log_path_beside(rcg, LOG_RCL);

	log_read(rcg, rcl, match);
	free(rcg);
	free(rcl);
	return inputs_say_outcome(match);
}
