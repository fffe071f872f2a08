#include "play/rota.h"

#include <pthread.h>
#include <time.h>

#include "base/digest.h"
#include "base/memory.h"
#include "play/game_files.h"
#include "server/interrupt.h"

struct lane {
	bool is_wanted;
	bool *is_taken; /* by number: played, or being played */
	bool *has_met;  /* by opponent, in this run */
};

struct rota {
	const struct rota_plan *plan;
	struct bout_rules rules;
	atomic_bool is_called_off;
	ARRAY(pthread_t) workers;
	pthread_mutex_t lock; /* for all below */
	pthread_cond_t changed;
	struct lane *lanes; /* by build */
	int in_progress;
	ARRAY(struct finished_game *) finished;
};

/* Each opponent is met from the left and then from the right. */
int rota_opponent(int number, int opponents)
{
	return (number - 1) / SIDES % opponents;
}

static enum side build_side(int number)
{
	return number % SIDES ? SIDE_LEFT : SIDE_RIGHT;
}

static int type_seed(uint64_t seed, int number)
{
	digest_word((uint64_t)number, &seed);
	digest_word(0, &seed);
	return (int)(seed >> 33);
}

static bool is_due(const struct rota *rota, int build, int number)
{
	return rota->lanes[build].is_wanted && !rota->lanes[build].is_taken[number];
}

/* Waits for one. NULL once the rota ends. */
static struct finished_game *take_next(struct rota *rota)
{
	const struct rota_plan *plan = rota->plan;

	for (; !rota->is_called_off && !interrupt_has_come();
		pthread_cond_wait(&rota->changed, &rota->lock))
		for (int number = plan->shard; number <= plan->games; number += plan->shards)
			for (int build = 0; build < plan->build_count; build++) {
				if (!is_due(rota, build, number))
					continue;
				struct finished_game *game = MEMORY_NEW(struct finished_game, 1);

				game->build = build;
				game->number = number;
				game->stem = memory_format("%s/%s-%d", plan->scratch,
					plan->builds[build].name, number);
				rota->lanes[build].is_taken[number] = true;
				return game;
			}
	return NULL;
}

static void play_game(const struct rota *rota, bool have_met, struct finished_game *game)
{
	const struct rota_plan *plan = rota->plan;
	const struct build *build = &plan->builds[game->build];
	int opponent = rota_opponent(game->number, plan->opponent_count);
	char *title = plan->opponent_count == 1 ? memory_format("the opponent")
						: memory_format("opponent %d", opponent + 1);
	struct bout_request request = { .rules = &rota->rules,
		.build_side = build_side(game->number),
		.type_seed = type_seed(plan->seed, game->number),
		.have_met = have_met,
		.stem = game->stem };

	request.entrants[request.build_side] = (struct entrant){ build->command, build->title };
	request.entrants[side_other(request.build_side)] =
		(struct entrant){ plan->opponents[opponent], title };
	bout_play(&request, &game->report);
	free(title);
}

static void *work(void *context)
{
	struct rota *rota = context;

	pthread_mutex_lock(&rota->lock);
	for (struct finished_game *game; (game = take_next(rota));) {
		bool *has_met =
			&rota->lanes[game->build]
				 .has_met[rota_opponent(game->number, rota->plan->opponent_count)];
		bool had_met = *has_met;

		rota->in_progress++;
		pthread_mutex_unlock(&rota->lock);
		play_game(rota, had_met, game);
		pthread_mutex_lock(&rota->lock);
		rota->in_progress--;
		*has_met |= bout_has_logs(game->report.end);
		ARRAY_PUSH(&rota->finished, game);
		pthread_cond_broadcast(&rota->changed);
		if (game->report.end == BOUT_IMPOSSIBLE)
			break;
	}
	pthread_mutex_unlock(&rota->lock);
	return NULL;
}

struct rota *rota_start(const struct rota_plan *plan)
{
	struct rota *rota = MEMORY_NEW(struct rota, 1);
	pthread_t worker;

	rota->plan = plan;
	rota->rules = plan->rules;
	rota->rules.is_called_off = &rota->is_called_off;
	pthread_mutex_init(&rota->lock, NULL);
	pthread_cond_init(&rota->changed, NULL);
	rota->lanes = MEMORY_NEW(struct lane, plan->build_count);
	for (int i = 0; i < plan->build_count; i++) {
		rota->lanes[i].is_taken = MEMORY_NEW(bool, plan->games + 1);
		rota->lanes[i].has_met = MEMORY_NEW(bool, plan->opponent_count);
	}
	while (rota->workers.count < plan->servers &&
		pthread_create(&worker, NULL, work, rota) == 0)
		ARRAY_PUSH(&rota->workers, worker);
	memory_check(rota->workers.items); /* not even one thread could be had */
	return rota;
}

void rota_end(struct rota *rota)
{
	pthread_mutex_lock(&rota->lock);
	rota->is_called_off = true;
	pthread_cond_broadcast(&rota->changed);
	pthread_mutex_unlock(&rota->lock);
	ARRAY_EACH (worker, &rota->workers)
		pthread_join(*worker, NULL);
	ARRAY_EACH (game, &rota->finished)
		rota_release(*game);
	for (int i = 0; i < rota->plan->build_count; i++) {
		free(rota->lanes[i].is_taken);
		free(rota->lanes[i].has_met);
	}
	free(rota->lanes);
	free(rota->workers.items);
	free(rota->finished.items);
	free(rota);
}

void rota_update(struct rota *rota, const bool *is_wanted)
{
	const struct rota_plan *plan = rota->plan;

	pthread_mutex_lock(&rota->lock);
	for (int i = 0; i < plan->build_count; i++) {
		rota->lanes[i].is_wanted = is_wanted[i];
		ARRAY_EACH (game, &plan->builds[i].games)
			if (game->number <= plan->games)
				rota->lanes[i].is_taken[game->number] = true;
	}
	pthread_cond_broadcast(&rota->changed);
	pthread_mutex_unlock(&rota->lock);
}

static struct timespec time_after(int milliseconds)
{
	enum { MILLION = 1000000, BILLION = 1000000000 };
	struct timespec now;

	clock_gettime(CLOCK_REALTIME, &now);
	long nanoseconds = now.tv_nsec + (long)milliseconds * MILLION;

	return (struct timespec){ now.tv_sec + nanoseconds / BILLION, nanoseconds % BILLION };
}

struct finished_game *rota_collect(struct rota *rota, int milliseconds)
{
	struct timespec deadline = time_after(milliseconds);
	struct finished_game *game = NULL;

	pthread_mutex_lock(&rota->lock);
	if (!rota->finished.count)
		pthread_cond_timedwait(&rota->changed, &rota->lock, &deadline);
	if (rota->finished.count) {
		game = rota->finished.items[0];
		rota->finished.count--;
		for (int i = 0; i < rota->finished.count; i++)
			rota->finished.items[i] = rota->finished.items[i + 1];
		rota->lanes[game->build].is_taken[game->number] = game->report.end != BOUT_LOST;
	}
	pthread_mutex_unlock(&rota->lock);
	return game;
}

void rota_release(struct finished_game *game)
{
	game_files_remove(game->stem);
	free(game->stem);
	free(game);
}

int rota_remaining(struct rota *rota)
{
	const struct rota_plan *plan = rota->plan;

	pthread_mutex_lock(&rota->lock);
	int remaining = rota->in_progress + rota->finished.count;

	for (int number = plan->shard; number <= plan->games && !interrupt_has_come();
		number += plan->shards)
		for (int build = 0; build < plan->build_count; build++)
			remaining += is_due(rota, build, number);
	pthread_mutex_unlock(&rota->lock);
	return remaining;
}
