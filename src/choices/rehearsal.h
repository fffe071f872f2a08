/*
 * An imagined kick as a scene for the chosen predictor, which answers the classic rule's questions.
 */
#ifndef ONETWO_CHOICES_REHEARSAL_H
#define ONETWO_CHOICES_REHEARSAL_H

#include "rating/plan.h"
#include "replay/scenes.h"
#include "replay/scouting.h"

struct rehearsal {
	const struct situation *situation;
	const struct predictor *predictor;
	struct defence defence; /* as that kick is made */
	struct scene scene;     /* the frame that would show the next kick */
};

/* Ready for the passer's kick: everyone has kept his pace for a step. Nobody is offside. */
void rehearsal_open(const struct replay *replay, int frame, const struct situation *situation,
	const struct predictor *predictor, struct rehearsal *rehearsal);

/* Ready for a first-time return of `give`, with the opponents where the forecast has them. */
void rehearsal_move_on(
	struct rehearsal *rehearsal, const struct leg *give, const struct sprint_run *run);

void rehearsal_place_runner(struct rehearsal *rehearsal, const struct sprint_run *run, int step);

/* Set the leg's `p` and `spoiler`, from a race between its receiver and the opponents near it. */
void rehearsal_predict(const struct rehearsal *rehearsal, struct leg *leg);

#endif
