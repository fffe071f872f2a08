#include "analysis/analysis.h"

#include "choices/choices.h"
#include "events/find.h"
#include "replay/build.h"
#include "replay/scouting.h"
#include "shape/shape.h"

static void find_shape(struct analysis *analysis)
{
	const struct analysis_options *options = analysis->options;
	struct wall_passes completed = { 0 };

	ARRAY_EACH (onetwo, &analysis->onetwos.list)
		if (onetwo->status == ONETWO_COMPLETED)
			ARRAY_PUSH(&completed.list,
				(struct wall_pass){ onetwo->frame, onetwo->end_frame,
					onetwo->passer, onetwo->wall });
	shape_find(&analysis->replay, &analysis->events, &completed, &analysis->chains,
		options->assign, &analysis->shape);
	free(completed.list.items);
}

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
		chains_find(
			replay, &analysis->events, options->predictor.fitted, &analysis->chains);
		set_pieces_find(replay, &analysis->events, options->predictor.fitted,
			&analysis->set_pieces);
		break;
	case STAGE_ONETWOS:
		choices_find(
			&(struct onetwo_inputs){ replay, &analysis->events, &options->predictor,
				&options->onetwo, &(struct scouting){ .replay = replay } },
			&analysis->decisions, &analysis->onetwos);
		break;
	case STAGE_SHAPE:
		find_shape(analysis);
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
	free(analysis->onetwos.list.items);
	free(analysis->decisions.list.items);
	free(analysis->set_pieces.list.items);
	chains_free(&analysis->chains);
	events_free(&analysis->events);
	replay_free(&analysis->replay);
}
