#include "cli/copies.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "cli/message.h"
#include "store/identity.h"

/* By then any two games differ, even if their teams wait before they kick off. */
enum { OPENING_FRAMES = 48 };

struct search {
	const struct inputs *inputs;
	struct identity *identities;
	bool *is_suspect;
};

static void *read_opening(void *context, int index)
{
	const struct search *search = context;
	struct match match;

	input_read_opening(&search->inputs->list.items[index], OPENING_FRAMES, &match);
	search->identities[index] = identity_of(&match);
	match_free(&match);
	return NULL;
}

static void *read_suspect(void *context, int index)
{
	const struct search *search = context;
	const struct input *input = &search->inputs->list.items[index];
	struct match match;

	if (!search->is_suspect[index]) {
		search->identities[index] = (struct identity){ 0 };
		input_skip(input);
		return NULL;
	}
	input_read(input, true, &match);
	search->identities[index] = identity_of(&match);
	match_free(&match);
	return NULL;
}

/* Marks the logs that open as another does. Returns whether there are any. */
static bool find_suspects(const struct search *search)
{
	int count = search->inputs->list.count;
	int *games = identity_group(search->identities, count);
	bool found = false;

	for (int i = 0; i < count; i++)
		if (games[i] != i)
			found = search->is_suspect[i] = search->is_suspect[games[i]] = true;
	free(games);
	return found;
}

static bool is_better(const struct search *search, int input, int other)
{
	const struct input *inputs = search->inputs->list.items;
	int order = identity_compare_worth(&search->identities[input], &search->identities[other]);

	return (order ? order : identity_compare_names(inputs[input].name, inputs[other].name)) < 0;
}

/* Only logs that open alike are read in full, so a batch without copies pays little. */
void copies_find(const struct inputs *inputs, int threads, struct copies *copies)
{
	int count = inputs->list.count;
	struct search search = { inputs, MEMORY_NEW(struct identity, count),
		MEMORY_NEW(bool, count) };

	if (count > 1)
		parallel_run(&(struct parallel_job){ count, threads, &search, read_opening, NULL });
	if (find_suspects(&search))
		parallel_run(&(struct parallel_job){ count, threads, &search, read_suspect, NULL });
	*copies = (struct copies){ inputs, identity_group(search.identities, count),
		MEMORY_NEW(int, count) };
	copies_accept_any(copies);
	for (int i = 0; i < count; i++) {
		int *holder = &copies->holders[copies->games[i]];

		if (*holder < 0 || is_better(&search, i, *holder))
			*holder = i;
	}
	free(search.identities);
	free(search.is_suspect);
}

void copies_free(struct copies *copies)
{
	free(copies->games);
	free(copies->holders);
}

void copies_accept_any(struct copies *copies)
{
	for (int i = 0; i < copies->inputs->list.count; i++)
		copies->holders[i] = -1;
}

bool copies_count(struct copies *copies, const struct input *input)
{
	const struct input *inputs = copies->inputs->list.items;
	int *holder = &copies->holders[copies->games[input - inputs]];

	if (*holder < 0)
		*holder = (int)(input - inputs);
	if (&inputs[*holder] != input)
		message_say("%s: a copy of %s; counted once", input->rcg, inputs[*holder].name);
	return &inputs[*holder] == input;
}
