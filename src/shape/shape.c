#include "shape/shape.h"

#include "shape/attacks.h"
#include "shape/control.h"
#include "shape/defence.h"
#include "shape/duties.h"
#include "shape/lineups.h"
#include "shape/load.h"
#include "shape/marking.h"
#include "shape/marking_plan.h"
#include "shape/orders.h"
#include "shape/recovery.h"
#include "shape/roles.h"
#include "shape/space.h"

void shape_find(const struct replay *replay, const struct events *events,
	const struct wall_passes *onetwos, const struct threat *threat, enum assign_method method,
	struct shape *shape)
{
	struct survey *survey = survey_new(replay, events, threat, method);

	*shape = (struct shape){ .method = method };
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		lineups_find(survey, side, shape);
		roles_find(survey, side, shape);
		recovery_find(survey, side, shape);
		defence_find(survey, side, shape);
		marking_find_scheme(survey, side, shape);
		marking_plan_compare(survey, side, shape);
		space_measure(survey, side, shape);
	}
	control_measure(survey, shape);
	marking_find_lost_runners(replay->match, onetwos, shape);
	duties_find(survey, shape);
	attacks_find(survey, shape);
	load_measure(replay->match, shape);
	orders_follow(replay->match, shape);
	survey_free(survey);
}

void shape_free(struct shape *shape)
{
	free(shape->role_swaps.items);
	free(shape->turnovers.items);
	free(shape->lapses.items);
	free(shape->lost_runners.items);
	free(shape->attacks.items);
	free(shape->stamina.items);
	free(shape->orders.items);
}
