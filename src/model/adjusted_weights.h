/* The part of the model that takes luck out of goal difference. */
#ifndef ONETWO_MODEL_ADJUSTED_WEIGHTS_H
#define ONETWO_MODEL_ADJUSTED_WEIGHTS_H

/* Each is a sum over one game, for a side less for its opponents. More of it is better. */
enum adjusted_cue {
	ADJUSTED_GOALS,
	/*
	 * The highest and the last threat of each possession, up to a cap. Time on the ball is no
	 * cue, since a team can gain it by stalling.
	 */
	ADJUSTED_PEAK,
	ADJUSTED_END,
	ADJUSTED_CUES
};

#endif
