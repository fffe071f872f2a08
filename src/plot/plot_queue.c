#include "plot/plot_queue.h"

#include "base/memory.h"

void plot_queue_add(struct plot_queue *queue, const struct plot *plot)
{
	struct plot copy = { .script = plot->script,
		.data = memory_format("%s", plot->data),
		.path = memory_format("%s/%s", queue->folder, plot->path) };

	for (int i = 0; i < PLOT_TEXTS; i++)
		copy.texts[i] = memory_format("%s", plot->texts[i] ? plot->texts[i] : "");
	ARRAY_PUSH(&queue->waiting, copy);
}

int plot_queue_draw(struct plot_queue *queue)
{
	int drawn = 0;

	for (int next = 0; next < queue->waiting.count; next++) {
		struct error err;
		int run = plot_draw_many(
			&queue->waiting.items[next], queue->waiting.count - next, &err);

		drawn += run;
		next += run;
		if (next < queue->waiting.count && !*queue->failure.text)
			queue->failure = err;
	}
	ARRAY_EACH (plot, &queue->waiting) {
		free((void *)plot->data);
		free((void *)plot->path);
		for (int i = 0; i < PLOT_TEXTS; i++)
			free((void *)plot->texts[i]);
	}
	free(queue->waiting.items);
	queue->waiting.items = NULL;
	queue->waiting.count = queue->waiting.capacity = 0;
	return drawn;
}
