#include "plot/plot_queue.h"

#include "base/memory.h"
#include "base/parallel.h"

void plot_queue_add(struct plot_queue *queue, const struct plot *plot)
{
	struct plot copy = { .script = plot->script,
		.data = memory_format("%s", plot->data),
		.path = memory_format("%s/%s", queue->folder, plot->path) };

	for (int i = 0; i < PLOT_TEXTS; i++)
		copy.texts[i] = memory_format("%s", plot->texts[i] ? plot->texts[i] : "");
	ARRAY_PUSH(&queue->waiting, copy);
}

/* NULL, or what went wrong. */
static void *draw_one(void *context, int index)
{
	const struct plot_queue *queue = context;
	struct error err;

	return plot_draw(&queue->waiting.items[index], &err) ? NULL : memory_format("%s", err.text);
}

static bool keep_first_failure(void *context, int index, void *failure)
{
	struct plot_queue *queue = context;

	(void)index;
	if (failure && !*queue->failure.text)
		error_set(&queue->failure, "%s", (const char *)failure);
	free(failure);
	return true;
}

void plot_queue_draw(struct plot_queue *queue)
{
	parallel_run(&(struct parallel_job){
		queue->waiting.count, queue->threads, queue, draw_one, keep_first_failure });
	ARRAY_EACH (plot, &queue->waiting) {
		free((void *)plot->data);
		free((void *)plot->path);
		for (int i = 0; i < PLOT_TEXTS; i++)
			free((void *)plot->texts[i]);
	}
	free(queue->waiting.items);
	queue->waiting.items = NULL;
	queue->waiting.count = queue->waiting.capacity = 0;
}
