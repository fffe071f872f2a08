#include "play/events.h"

void events_find(
	const struct replay *replay, const struct predictor *predictor, struct events *events)
{
	(void)predictor;
	*events = (struct events){ 0 };
	ARRAY_EACH (flight, &replay->flights) {
		bool pass =
			flight->outcome == OUTCOME_KEPT && flight->next_player != flight->player;

		ARRAY_PUSH(&events->list,
			(struct event){ pass ? EVENT_PASS : EVENT_DRIBBLE, flight->frame,
				flight->player, pass ? flight->next_player : NOBODY,
				match_frame(replay->match, flight->frame)->ball,
				match_frame(replay->match, flight->end_frame)->ball });
	}
}

void events_free(struct events *events)
{
	free(events->list.items);
}

const struct event *events_kick_at(const struct events *events, int frame, int player)
{
	ARRAY_EACH (event, &events->list)
		if (event->frame == frame && event->player == player)
			return event;
	return NULL;
}
