#include "drill/schedule.h"

#include <pthread.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "server/interrupt.h"

enum { FEWEST_RUNS_FOR_A_SERVER = 20 }; /* fewer take less time than starting one */
enum { MOST_MISHAPS = 3 };              /* on end, without a finished run between them */

/* The runs that one server plays. Run i of a venue is of its setting i / runs. */
struct shift {
	const struct venue *venue;
	int first, end;
};

struct progress {
	const struct schedule *schedule;
	ARRAY(struct shift) shifts;
	pthread_mutex_t lock; /* for all below */
	struct drill_tally tally;
	int done;
};

static void plan_shifts(struct progress *progress)
{
	const struct schedule *schedule = progress->schedule;

	ARRAY_EACH (venue, &schedule->venues)
		progress->tally.total += (*venue)->settings.count * schedule->runs;
	int longest = (progress->tally.total + schedule->servers - 1) / schedule->servers;

	longest = longest > FEWEST_RUNS_FOR_A_SERVER ? longest : FEWEST_RUNS_FOR_A_SERVER;
	ARRAY_EACH (venue, &schedule->venues) {
		long runs = (long)(*venue)->settings.count * schedule->runs;
		long parts = (runs + longest - 1) / longest;

		for (long part = 0; part < parts; part++)
			ARRAY_PUSH(&progress->shifts,
				(struct shift){ *venue, (int)(runs * part / parts),
					(int)(runs * (part + 1) / parts) });
	}
}

/* Only the first cause is said. */
static void stop(struct progress *progress, const char *cause)
{
	pthread_mutex_lock(&progress->lock);
	if (!progress->tally.was_stopped)
		progress->schedule->say("%s", interrupt_has_come() ? "interrupted" : cause);
	progress->tally.was_stopped = true;
	pthread_mutex_unlock(&progress->lock);
}

static bool may_go_on(struct progress *progress)
{
	if (interrupt_has_come())
		stop(progress, "");
	pthread_mutex_lock(&progress->lock);
	bool may = !progress->tally.was_stopped;

	pthread_mutex_unlock(&progress->lock);
	return may;
}

static void count(struct progress *progress, enum run_result result)
{
	pthread_mutex_lock(&progress->lock);
	progress->tally.played += result == RUN_PLAYED;
	progress->tally.unsettled += result == RUN_UNSETTLED;
	progress->tally.mishaps += result == RUN_FAILED && !interrupt_has_come();
	progress->schedule->progress(++progress->done, progress->tally.total);
	pthread_mutex_unlock(&progress->lock);
}

/* Until the shift is over or the session fails. Returns how many runs were finished. */
static int play_session(struct progress *progress, struct session *session, struct shift *shift)
{
	const struct schedule *schedule = progress->schedule;
	int finished = 0;

	for (; shift->first < shift->end && may_go_on(progress); finished++) {
		int run = shift->first++;
		const struct setting *setting = &shift->venue->settings.items[run / schedule->runs];
		struct error err;
		enum run_result result = schedule->play(
			schedule->context, session, setting, run % schedule->runs, &err);

		count(progress, result);
		if (result == RUN_UNSAVED)
			stop(progress, err.text);
		if (result == RUN_FAILED) {
			if (!interrupt_has_come())
				schedule->say("%s, frame %d: a run is lost: %s", shift->venue->name,
					setting->frame, err.text);
			break;
		}
	}
	return finished;
}

static void *work_shift(void *context, int index)
{
	struct progress *progress = context;
	const struct schedule *schedule = progress->schedule;
	struct shift shift = progress->shifts.items[index];
	struct session *session = MEMORY_NEW(struct session, 1);
	struct error err;

	for (int mishaps = 0; shift.first < shift.end && may_go_on(progress);) {
		if (!session_open(&schedule->teams, shift.venue, session, &err)) {
			stop(progress, err.text);
		} else {
			if (session->has_other_types && shift.first == 0)
				schedule->say("%s: this server draws other player types than the "
					      "log's; each player gets the likest",
					shift.venue->name);
			mishaps = play_session(progress, session, &shift) ? 1 : mishaps + 1;
		}
		session_close(session);
		if (mishaps == MOST_MISHAPS)
			stop(progress, "giving up: three runs on end were lost");
	}
	free(session);
	return NULL;
}

struct drill_tally schedule_play(const struct schedule *schedule)
{
	struct progress progress = { .schedule = schedule, .lock = PTHREAD_MUTEX_INITIALIZER };

	plan_shifts(&progress);
	schedule->progress(0, progress.tally.total);
	parallel_run(&(struct parallel_job){ .count = progress.shifts.count,
		.threads = schedule->servers,
		.context = &progress,
		.work = work_shift });
	may_go_on(&progress);
	schedule->progress(progress.tally.total, progress.tally.total);
	free(progress.shifts.items);
	return progress.tally;
}

void schedule_free(struct schedule *schedule)
{
	ARRAY_EACH (venue, &schedule->venues)
		venue_free(*venue);
	free(schedule->venues.items);
}
