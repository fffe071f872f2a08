#include "report/plot_queue.h"

#include "base/memory.h"
#include "base/parallel.h"

struct drawing {
	const struct plot_queue *queue;
	struct error *err;
	bool failed;
};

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
	const struct drawing *drawing = context;
	struct error err;

	if (plot_draw(&drawing->queue->waiting.items[index], &err))
		return NULL;
	return memory_format("%s", err.text);
}

static bool keep_first_failure(void *context, int index, void *failure)
{
	struct drawing *drawing = context;

	(void)index;
	if (failure && !drawing->failed) {
		error_set(drawing->err, "%s", (const char *)failure);
		drawing->failed = true;
	}
	free(failure);
	return !drawing->failed;
}

bool plot_queue_draw(struct plot_queue *queue, struct error *err)
{
	struct drawing drawing = { queue, err, false };
	bool ok = parallel_run(&(struct parallel_job){
		queue->waiting.count, queue->threads, &drawing, draw_one, keep_first_failure });

	plot_queue_clear(queue);
	return ok;
}

void plot_queue_clear(struct plot_queue *queue)
{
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
