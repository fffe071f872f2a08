#include "cli/inputs.h"

#include <fts.h>
#include <string.h>

#include "base/memory.h"
#include "cli/message.h"
#include "log/log.h"

static int compare_names(const void *a, const void *b)
{
	return strcmp(((const struct input *)a)->name, ((const struct input *)b)->name);
}

bool inputs_find(struct operands paths, struct inputs *inputs, struct error *err)
{
	FTS *walk = fts_open(paths.items, FTS_LOGICAL, NULL);

	*inputs = (struct inputs){ 0 };
	for (FTSENT *entry; (entry = fts_read(walk));) {
		const char *suffix = strstr(entry->fts_name, ".rcg");

		if (entry->fts_info == FTS_F && suffix)
			ARRAY_PUSH(&inputs->list,
				(struct input){ memory_format("%s", entry->fts_path), NULL,
					memory_format("%.*s", (int)(suffix - entry->fts_name),
						entry->fts_name) });
	}
	fts_close(walk);
	if (inputs->list.count == 0)
		return error_set(err, "no logs found");
	qsort(inputs->list.items, (size_t)inputs->list.count, sizeof(struct input), compare_names);
	return true;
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

enum exit_status inputs_read_one(const char *path, struct match *match)
{
	bool usable = log_read(path, NULL, match);

	if (match->message.text[0])
		message_say("%s", match->message.text);
	return !usable                      ? EXIT_CANNOT_RUN
		: match->status == MATCH_OK ? EXIT_DONE
					    : EXIT_DAMAGED_LOGS;
}
