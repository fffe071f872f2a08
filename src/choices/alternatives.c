#include "choices/alternatives.h"

static bool is_meant(const void *intention, enum plan_kind kind, const struct leg *leg)
{
	return intention_includes(intention, kind, leg);
}

static bool is_other(const void *intention, enum plan_kind kind, const struct leg *leg)
{
	return !intention_includes(intention, kind, leg);
}

void alternatives_find(const struct situation *situation, const struct intention *intention,
	int giver, struct demand demand, struct alternatives *found)
{
	struct kick_request request = {
		.demand = demand, .allows = is_other, .context = intention
	};

	*found = (struct alternatives){ 0 };
	if (giver != NOBODY) {
		request.receivers = 1U << giver;
		kicks_improve(situation, &request, &found->back);
		found->other = found->back;
	}
	request.receivers = ~request.receivers;
	request.shots = !intention_has_shot(intention);
	kicks_improve(situation, &request, &found->other);
}

struct plan alternatives_as_meant(
	const struct situation *situation, const struct intention *intention, struct demand demand)
{
	struct plan best = { 0 };

	kicks_improve(situation,
		&(struct kick_request){ .receivers = intention_receivers(intention),
			.shots = intention_has_shot(intention),
			.are_meant = true,
			.demand = demand,
			.also = intention->kick->rated->plan.legs,
			.allows = is_meant,
			.context = intention },
		&best);
	return best;
}
