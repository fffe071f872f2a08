#include "verdicts/sightings.h"

#include "base/memory.h"
#include "verdicts/wording.h"

struct sightings sightings_of(
	const struct scope *scope, const struct pattern *pattern, enum party party)
{
	struct sightings found = { 0 };

	ARRAY_EACH (game, &scope->games)
		ARRAY_EACH (slip, &game->books[party]->slips)
			if (pattern_covers(pattern, slip->occasion))
				ARRAY_PUSH(&found.list, (struct sighting){ game->row, *slip });
	sightings_sort(&found);
	return found;
}

static int costliest_first(const void *first, const void *second)
{
	const struct sighting *a = first, *b = second;

	if (a->play.cost != b->play.cost)
		return a->play.cost > b->play.cost ? -1 : 1;
	if (a->play.has_shot != b->play.has_shot)
		return b->play.has_shot - a->play.has_shot;
	if (a->row != b->row)
		return a->row - b->row;
	return a->play.frame != b->play.frame ? a->play.frame - b->play.frame
					      : a->play.unum - b->play.unum;
}

void sightings_sort(struct sightings *sightings)
{
	if (sightings->list.count)
		qsort(sightings->list.items, (size_t)sightings->list.count, sizeof(struct sighting),
			costliest_first);
}

void sightings_free(struct sightings *sightings)
{
	free(sightings->list.items);
}

void sightings_keep_against(const struct scope *scope, int opponent, struct sightings *sightings)
{
	int kept = 0;

	ARRAY_EACH (moment, &sightings->list)
		if (ledger_side(&scope->ledger->games.items[moment->row], opponent) != SIDE_NONE)
			sightings->list.items[kept++] = *moment;
	sightings->list.count = kept;
}

void sightings_add_case(const struct scope_game *game, int slot, bool is_high, double weight,
	struct sightings *sightings)
{
	const struct reading *reading = &game->books[US]->readings->of[slot][sightings->measure];
	struct shown_case shown = reading->shown[is_high];

	if (shown.frame)
		ARRAY_PUSH(&sightings->list,
			(struct sighting){ game->row,
				{ .unum = (uint8_t)(slot + 1),
					.side = game->side,
					.frame = shown.frame,
					.cycle = shown.cycle,
					.kind = "frame",
					.figure = reading_figure(reading, is_high),
					.cost = weight } });
}

double sightings_per_game(const struct scope *scope, const struct sightings *sightings)
{
	double count = 0;

	ARRAY_EACH (moment, &sightings->list)
		count += scope_row_is_whole(scope, moment->row);
	return scope->whole ? count / scope->whole : NAN;
}

int sightings_games(const struct sightings *sightings)
{
	int rows = 0, games = 0;

	ARRAY_EACH (moment, &sightings->list)
		rows = moment->row < rows ? rows : moment->row + 1;
	bool *is_seen = MEMORY_NEW(bool, rows + 1);

	ARRAY_EACH (moment, &sightings->list) {
		games += !is_seen[moment->row];
		is_seen[moment->row] = true;
	}
	free(is_seen);
	return games;
}

static void caption_chance(const struct play *play, bool shows_move, struct buffer *out)
{
	static const char *const MEANS[] = {
		[MEANS_GIFT] = "A slip by the defence",
		[MEANS_SET_PIECE] = "A set piece",
		[MEANS_WIDE_THROUGH] = "A wide through ball",
		[MEANS_CENTRAL_THROUGH] = "A central through ball",
		[MEANS_CROSS] = "A cross",
		[MEANS_HIGH_WIN] = "A ball won high up",
		[MEANS_CARRY] = "A run with the ball",
		[MEANS_PASS] = "A passing move",
		[MEANS_OTHER] = "A loose ball",
	};

	bool lists_players = shows_move && play->move[1];

	buffer_puts(out, lists_players ? "The move from" : MEANS[play->occasion.facets[FACET_HOW]]);
	for (int i = MOVE_PLAYERS - 1; lists_players && i >= 0; i--)
		if (play->move[i])
			buffer_printf(out, " %d%s", play->move[i], i ? " to" : "");
	buffer_puts(out,
		play->cost > 0           ? " leads to a goal"
			: play->has_shot ? " leads to a shot"
					 : " leads into the box");
	if (play->lapse && !shows_move)
		buffer_printf(out, "; the defence's No. %d %s", play->culprit,
			wording_lapse(play->lapse));
}

void sightings_caption(
	const struct sightings *sightings, const struct play *play, struct buffer *out)
{
	static const char *const CAPTIONS[TOPICS] = {
		[TOPIC_RESTART] = "The set piece is lost",
		[TOPIC_KICK] = "This kick gives the ball away",
		[TOPIC_SHOT] = "The shot is no goal",
		[TOPIC_CHOICE] = "A clearly better option was in view",
		[TOPIC_OFFSIDE] = "Caught offside",
		[TOPIC_FOUL] = "The tackle is a foul",
		[TOPIC_DEFEND] = "The set piece leads to a shot",
	};
	enum topic topic = play->occasion.topic;
	int what = play->occasion.facets[FACET_WHAT];

	if (sightings->caption)
		buffer_puts(out, sightings->caption);
	else if (sightings->measure)
		wording_case(sightings->measure, play->unum, play->figure, out);
	else if (topic == TOPIC_ATTACK)
		caption_chance(play, sightings->shows_move, out);
	else if (topic == TOPIC_HANDICAP)
		buffer_printf(out, "No. %d %s, with %d cycles to play", play->unum,
			pattern_term(topic, FACET_WHAT, what)->words, play->cycles_left);
	else if (topic == TOPIC_OFFENCE)
		buffer_printf(out, "Whistled for %s", pattern_term(topic, FACET_WHAT, what)->words);
	else
		buffer_puts(out, CAPTIONS[topic]);
}

void sightings_keep(struct sightings *sightings, bool (*is_wanted)(const struct play *play))
{
	int kept = 0;

	ARRAY_EACH (moment, &sightings->list)
		if (is_wanted(&moment->play))
			sightings->list.items[kept++] = *moment;
	sightings->list.count = kept;
}
