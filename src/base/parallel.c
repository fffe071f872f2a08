#include "base/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"

enum { SLOTS_PER_THREAD = 4 };

struct slot {
	void *result;
	bool ready;
};

struct loop {
	const struct parallel_job *job;
	pthread_mutex_t lock;
	pthread_cond_t slot_freed;
	struct slot *slots;
	int slot_count;
	int started, collected;
	bool stopped;
};

static void collect_ready(struct loop *loop)
{
	const struct parallel_job *job = loop->job;
	struct slot *slot;

	while ((slot = &loop->slots[loop->collected % loop->slot_count])->ready) {
		if (job->collect && !job->collect(job->context, loop->collected, slot->result))
			loop->stopped = true;
		slot->ready = false;
		loop->collected++;
	}
	pthread_cond_broadcast(&loop->slot_freed);
}

static void *work_until_done(void *argument)
{
	struct loop *loop = argument;

	pthread_mutex_lock(&loop->lock);
	while (!loop->stopped && loop->started < loop->job->count) {
		if (loop->started - loop->collected == loop->slot_count) {
			pthread_cond_wait(&loop->slot_freed, &loop->lock);
			continue;
		}
		int index = loop->started++;
		pthread_mutex_unlock(&loop->lock);
		void *result = loop->job->work(loop->job->context, index);
		pthread_mutex_lock(&loop->lock);
		loop->slots[index % loop->slot_count] = (struct slot){ result, true };
		collect_ready(loop);
	}
	pthread_mutex_unlock(&loop->lock);
	memory_drop_spare();
	return NULL;
}

int parallel_cores(void)
{
#ifdef CPU_COUNT
	cpu_set_t cores;

	if (sched_getaffinity(0, sizeof cores, &cores) == 0)
		return CPU_COUNT(&cores);
#endif
	return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

bool parallel_run(const struct parallel_job *job)
{
	int threads = job->threads > 0 ? job->threads : parallel_cores();

	if (threads > job->count)
		threads = job->count;
	struct loop loop = {
		.job = job,
		.lock = PTHREAD_MUTEX_INITIALIZER,
		.slot_freed = PTHREAD_COND_INITIALIZER,
		.slots = MEMORY_NEW(struct slot, threads * SLOTS_PER_THREAD),
		.slot_count = threads * SLOTS_PER_THREAD,
	};
	pthread_t *others = MEMORY_NEW(pthread_t, threads);
	int running = 0;

	while (running < threads - 1 &&
		pthread_create(&others[running], NULL, work_until_done, &loop) == 0)
		running++;
	work_until_done(&loop);
	while (running > 0)
		pthread_join(others[--running], NULL);
	free(others);
	free(loop.slots);
	return !loop.stopped;
}
