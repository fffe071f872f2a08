#include "evidence/tally.h"

#include <string.h>

/* Each topic's list is kept sorted. */
void tallies_add(struct tallies *tallies, struct occasion occasion, struct count count)
{
	__typeof__(&*tallies->topics) list = &tallies->topics[occasion.topic];
	int low = 0, high = list->count;

	while (low < high) {
		int middle = (low + high) / 2;
		int order = memcmp(&occasion, &list->items[middle].occasion, sizeof occasion);

		if (order == 0) {
			count_add(&list->items[middle].count, count);
			return;
		}
		if (order < 0)
			high = middle;
		else
			low = middle + 1;
	}
	ARRAY_PUSH(list, (struct occasion_tally){ 0 });
	memmove(&list->items[low + 1], &list->items[low],
		(size_t)(list->count - 1 - low) * sizeof *list->items);
	list->items[low] = (struct occasion_tally){ occasion, count };
}

struct count tallies_count(const struct tallies *tallies, const struct pattern *pattern)
{
	struct count sum = { 0 };

	ARRAY_EACH (tally, &tallies->topics[pattern->topic])
		if (pattern_covers(pattern, tally->occasion))
			count_add(&sum, tally->count);
	return sum;
}

void tallies_free(struct tallies *tallies)
{
	for (int topic = 0; topic < TOPICS; topic++)
		free(tallies->topics[topic].items);
}
