#include "tactics/analysis.h"

void analysis_run_stage(struct analysis *analysis, enum analysis_stage stage)
{
	const struct analysis_options *options = analysis->options;
	const struct replay *replay = &analysis->replay;

	switch (stage) {
	case STAGE_REPLAY:
		replay_build(analysis->match, &analysis->replay);
		break;
	case STAGE_EVENTS:
		events_find(replay, &options->predictor, &analysis->events);
		stats_count(replay, &analysis->events, &analysis->stats);
		break;
	case STAGE_ONETWOS:
		onetwos_find(replay, &analysis->events, &options->predictor, &options->onetwo,
			&analysis->onetwos);
		break;
	case STAGE_SHAPE:
		shape_find(replay, &analysis->events, &analysis->onetwos,
			&options->predictor.fitted->threat, options->assign, &analysis->shape);
		break;
	case ANALYSIS_STAGES:
		break;
	}
}

void analysis_run(const struct match *match, const struct analysis_options *options,
	struct analysis *analysis)
{
	*analysis = (struct analysis){ .match = match, .options = options };
	if (match->frames.count == 0)
		return;
	for (enum analysis_stage stage = 0; stage < ANALYSIS_STAGES; stage++)
		analysis_run_stage(analysis, stage);
}

void analysis_free(struct analysis *analysis)
{
	shape_free(&analysis->shape);
	onetwos_free(&analysis->onetwos);
	events_free(&analysis->events);
	replay_free(&analysis->replay);
}
