#include "cli/replays.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "cli/message.h"
#include "log/log.h"
#include "replay/build.h"

struct batch {
	const struct replays_job *job;
	enum exit_status status;
};

struct studied {
	enum match_status status;
	struct error message;
	void *result;
};

static void *study_log(void *context, int index)
{
	const struct replays_job *job = ((const struct batch *)context)->job;
	struct studied *studied = MEMORY_NEW(struct studied, 1);
	struct match match;

	if (log_read(job->inputs->list.items[index].rcg, NULL, &match)) {
		struct replay replay;

		replay_build(&match, &replay);
		studied->result = job->study(job->context, &replay);
		replay_free(&replay);
	}
	studied->status = match.status;
	studied->message = match.message;
	match_free(&match);
	return studied;
}

static bool pool_log(void *context, int index, void *result)
{
	struct batch *batch = context;
	struct studied *studied = result;

	if (studied->status != MATCH_OK) {
		message_say("%s", studied->message.text);
		batch->status = EXIT_DAMAGED_LOGS;
	}
	if (studied->status != MATCH_FAILED)
		batch->job->pool(batch->job->context, index, studied->result);
	message_progress(index + 1, batch->job->inputs->list.count);
	free(studied);
	return true;
}

enum exit_status replays_run(const struct replays_job *job)
{
	struct batch batch = { job, EXIT_DONE };

	parallel_run(&(struct parallel_job){
		job->inputs->list.count, job->threads, &batch, study_log, pool_log });
	return batch.status;
}
