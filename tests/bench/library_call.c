/* The time of a library call, in the logs given. A prediction is timed at its quickest. */
#include <stdio.h>
#include <time.h>

#include "base/memory.h"
#include "log/log.h"
#include "replay/build.h"
#include "replay/scenes.h"
#include "support/exported.h"

enum { ROUNDS = 50 };
enum timed_call { PREDICT, SOONEST };

struct times {
	ARRAY(double) list;
};

static double microseconds(clockid_t clock)
{
	struct timespec now;

	clock_gettime(clock, &now);
	return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

/*
 * Round by round, so that the processor cannot learn one scene by heart. The caller frees the
 * result.
 */
static double *time_calls(const struct onetwo_model *model, const struct onetwo_scene *scenes,
	int count, enum timed_call call)
{
	double *least = MEMORY_NEW(double, count);
	struct onetwo_prediction prediction;
	int steps[ONETWO_PLAYERS];

	for (int round = 0; round < ROUNDS; round++)
		for (int i = 0; i < count; i++) {
			struct onetwo_scene scene = scenes[i]; /* a team has just filled it in */
			double start = microseconds(CLOCK_MONOTONIC);
			bool done = call == PREDICT ? onetwo_predict(model, &scene, &prediction)
						    : onetwo_soonest(model, &scene, steps);
			double time = done ? microseconds(CLOCK_MONOTONIC) - start : INFINITY;

			least[i] = round == 0 ? time : fmin(least[i], time);
		}
	return least;
}

static int compare_times(const void *a, const void *b)
{
	return (*(const double *)a > *(const double *)b) -
		(*(const double *)a < *(const double *)b);
}

static void print_times(const char *name, struct times *times)
{
	int count = times->list.count;
	double sum = 0;

	if (count == 0)
		return;
	qsort(times->list.items, (size_t)count, sizeof(double), compare_times);
	ARRAY_EACH (time, &times->list)
		sum += *time;
	printf("%-32s%8d%8.1f%8.1f%8.1f%8.1f\n", name, count, sum / count,
		times->list.items[count / 2], times->list.items[count - 1 - count / 100],
		times->list.items[count - 1]);
	free(times->list.items);
}

/* Once each, as an agent calls it, on what the kicker of each touch could know. */
static void time_advice(
	const struct onetwo_model *model, const struct replay *replay, struct times *times)
{
	ARRAY_EACH (touch, &replay->touches) {
		if (!replay_touch_is_live(replay, touch->frame))
			continue;
		struct onetwo_scene scene =
			exported_belief(replay, touch->frame - 1, touch->player);
		struct onetwo_advice advice;
		double start = microseconds(CLOCK_THREAD_CPUTIME_ID);

		if (onetwo_advise(model, &scene, &advice) && advice.count > 0)
			ARRAY_PUSH(&times->list, microseconds(CLOCK_THREAD_CPUTIME_ID) - start);
	}
}

int main(int argc, char **argv)
{
	struct onetwo_model *model = onetwo_model_load(NULL, NULL, 0);
	struct times all = { 0 }, scored = { 0 }, soonest = { 0 }, advice = { 0 };

	for (int log = 1; model && log < argc; log++) {
		struct match match;
		struct replay replay;

		if (!log_read(argv[log], NULL, &match))
			fprintf(stderr, "%s\n", match.message.text);
		replay_build(&match, &replay);
		struct onetwo_scene *scenes = exported_scenes(&replay);
		int count = scenes ? replay.flights.count : 0;
		double *predict_times = time_calls(model, scenes, count, PREDICT);
		double *soonest_times = time_calls(model, scenes, count, SOONEST);

		for (int i = 0; i < count; i++) {
			ARRAY_PUSH(&all.list, predict_times[i]);
			if (flight_is_scored(&replay, &replay.flights.items[i]))
				ARRAY_PUSH(&scored.list, predict_times[i]);
			ARRAY_PUSH(&soonest.list, soonest_times[i]);
		}
		time_advice(model, &replay, &advice);
		free(predict_times);
		free(soonest_times);
		free(scenes);
		replay_free(&replay);
		match_free(&match);
	}
	printf("%-32s%8s%8s%8s%8s%8s\n", "microseconds", "calls", "mean", "median", "99%", "most");
	print_times("onetwo_predict, all flights", &all);
	print_times("onetwo_predict, scored flights", &scored);
	print_times("onetwo_soonest, all flights", &soonest);
	print_times("onetwo_advise, all touches", &advice);
	onetwo_model_free(model);
	return 0;
}
