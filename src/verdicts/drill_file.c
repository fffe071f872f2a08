#include "verdicts/drill_file.h"

#include <string.h>

#include "events/mishap.h"
#include "store/csv/row.h"

/* A decision's frame is already the one in which he chooses. */
static int frame_to_replay(const struct sightings *sightings, const struct play *play)
{
	int frame = sightings->shows_move ? play_move_start(play) : play->frame;

	return frame - (frame > 0 && strcmp(play->kind, "decision") != 0);
}

static enum mishap_kind kind_of(const struct sightings *sightings, const struct play *play)
{
	static const enum mishap_kind KINDS[TOPICS] = {
		[TOPIC_RESTART] = MISHAP_LOST_RESTART,
		[TOPIC_KICK] = MISHAP_LOST_BALL,
		[TOPIC_CHOICE] = MISHAP_CHOICE,
		[TOPIC_OFFSIDE] = MISHAP_OFFSIDE,
		[TOPIC_FOUL] = MISHAP_FOUL,
		[TOPIC_DEFEND] = MISHAP_CHANCE_CONCEDED,
		[TOPIC_ATTACK] = MISHAP_CHANCE_CONCEDED,
		[TOPIC_OFFENCE] = MISHAP_FOUL,
	};
	enum topic topic = play->occasion.topic;

	if (sightings->measure)
		return sightings->measure == MEASURE_CATCHES && !play->figure.is_yes
			? MISHAP_CATCH_NOT_TRIED
			: MISHAP_NONE;
	return topic == TOPIC_CHOICE && play->occasion.facets[FACET_HOW] == OPTION_STRIKE
		? MISHAP_STRIKE
		: KINDS[topic];
}

static struct mishap mishap_of(
	const struct scope *scope, const struct sightings *sightings, const struct sighting *moment)
{
	const struct play *play = &moment->play;
	struct mishap mishap = { sightings->caption ? MISHAP_NONE : kind_of(sightings, play),
		play->side, play->unum };

	if (mishap.kind == MISHAP_CHANCE_CONCEDED)
		mishap = (struct mishap){ mishap.kind, side_other(play->side), play->culprit };
	return mishap.side == ledger_side(&scope->ledger->games.items[moment->row], scope->team)
		? mishap
		: (struct mishap){ MISHAP_NONE, play->side, play->unum };
}

/* The server has no command that puts the ball into a keeper's hands. */
static bool is_keepers_ball(const struct sightings *sightings, const struct play *play)
{
	enum topic topic = play->occasion.topic;

	return !sightings->measure && (topic == TOPIC_RESTART || topic == TOPIC_DEFEND) &&
		play->occasion.facets[FACET_WHAT] == RESTART_KEEPER_BALL;
}

void drill_file_write(
	const struct scope *scope, const struct sightings *sightings, struct buffer *out)
{
	struct buffer caption = { 0 };

	buffer_puts(out, "match,frame,side,unum,caption,fault\n");
	ARRAY_EACH (moment, &sightings->list) {
		const struct play *play = &moment->play;
		struct mishap mishap = mishap_of(scope, sightings, moment);

		if (is_keepers_ball(sightings, play))
			continue;
		caption.size = 0;
		sightings_caption(sightings, play, &caption);
		row_write_text(scope->ledger->games.items[moment->row].match, out);
		buffer_printf(out, ",%d,%s,%.0d,", frame_to_replay(sightings, play),
			side_name(mishap.side), mishap.unum);
		row_write_text(caption.text, out);
		buffer_printf(out, ",%s\n", mishap_name(mishap.kind));
	}
	free(caption.text);
}
