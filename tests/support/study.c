#include "support/study.h"

void study_init(struct study *study)
{
	struct error err;

	*study = (struct study){
		.options = { .predictor = { PREDICTOR_CALIBRATED, &study->fitted },
			.onetwo = ONETWO_DEFAULT_OPTIONS },
		.inputs = { &study->analysis.replay, &study->analysis.events,
			&study->options.predictor, &study->options.onetwo, &study->scouting },
	};
	if (!fitted_load(NULL, &study->fitted, &err))
		abort();
}

void study_run(struct study *study)
{
	analysis_free(&study->analysis);
	study->analysis = (struct analysis){ .match = &study->match, .options = &study->options };
	study->scouting = (struct scouting){ .replay = &study->analysis.replay };
	for (enum analysis_stage stage = STAGE_REPLAY; stage <= STAGE_ONETWOS; stage++)
		analysis_run_stage(&study->analysis, stage);
}

void study_free(struct study *study)
{
	analysis_free(&study->analysis);
	match_free(&study->match);
}
