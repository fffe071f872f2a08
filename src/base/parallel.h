/* A parallel loop whose results arrive in order. */
#ifndef ONETWO_BASE_PARALLEL_H
#define ONETWO_BASE_PARALLEL_H

#include <stdbool.h>

struct parallel_job {
	int count;
	int threads; /* 0: one for each core */
	void *context;
	/* Runs on any thread. What it returns goes to `collect`. */
	void *(*work)(void *context, int index);
	/*
	 * Optional. Runs for one index at a time, in order, and owns `result`. Returning false
	 * starts no more work; results already under way are still collected.
	 */
	bool (*collect)(void *context, int index, void *result);
};

/* Only a few results per thread ever wait. False if a `collect` returned false. */
bool parallel_run(const struct parallel_job *job);

/* Those that this process may use: under Slurm or taskset, fewer than the machine has. */
int parallel_cores(void);

#endif
