/* The part of the model that takes luck out of goal difference. */
#ifndef ONETWO_MODEL_ADJUSTED_WEIGHTS_H
#define ONETWO_MODEL_ADJUSTED_WEIGHTS_H

/* Each is a sum over one game, for a side less for its opponents. More of it is better. */
enum adjusted_cue {
	ADJUSTED_GOALS,
	ADJUSTED_XG,
	/* Each possession's highest threat, up to a cap. The higher it goes, the more is luck. */
	ADJUSTED_FAINT_THREAT,
	ADJUSTED_PLAIN_THREAT,
	ADJUSTED_ANY_THREAT,
	ADJUSTED_BOX_ENTRIES,
	/* In hundreds of cycles of open play. */
	ADJUSTED_POSSESSION,
	ADJUSTED_TERRITORY,
	ADJUSTED_BOX_TERRITORY,
	ADJUSTED_CUES
};

#endif
