#include "report/team_links.h"

#include "base/memory.h"
#include "report/page/link.h"

enum { LINKS_SHOWN = 3, MOVE_LEAD = 10 /* frames */ };

/* The cue points into `caption`. */
static struct cue cue_of(const struct team_page *team, const struct sightings *moments, int index,
	struct buffer *caption)
{
	const struct sighting *moment = &moments->list.items[index];
	const struct ledger_game *game = &team->scope->ledger->games.items[moment->row];
	const struct play *play = &moment->play;
	/* The viewer draws a row of a table by itself. */
	bool has_arrow = play->occasion.topic == TOPIC_ATTACK && !isnan(play->from.x + play->to.x);
	int start = moments->shows_move ? play_move_start(play) : play->frame;

	sightings_caption(moments, play, caption);
	return (struct cue){ .match = game->match,
		.kind = play->kind,
		.frame = play->frame,
		.first_frame = start < play->frame && start > MOVE_LEAD ? start - MOVE_LEAD : 0,
		.last_frame = play->last_frame,
		.cycle = play->cycle,
		.side = play->side,
		.unum = play->unum,
		.mate = play->mate,
		.rival = play->lapse ? play->culprit : 0,
		.sketch = measures[moments->measure].sketch,
		.caption = caption->text,
		.from = has_arrow ? play->from : (struct vec){ 0 },
		.to = has_arrow ? play->to : (struct vec){ 0 },
		.is_turned = (ledger_side(game, team->scope->team) == SIDE_RIGHT) ==
			(team->reader == US) };
}

void team_links_playlist(
	struct team_page *team, const char *title, const struct sightings *moments, bool is_terse)
{
	int all = moments->list.count, count = all < PLAYLIST_MOST_CUES ? all : PLAYLIST_MOST_CUES;

	if (!count)
		return;
	struct cue *cues = MEMORY_NEW(struct cue, count);
	struct buffer *captions = MEMORY_NEW(struct buffer, count), note = { 0 };
	char *text = is_terse ? memory_format("%d", all)
		: count < all ? memory_format("Play %d of %d", count, all)
			      : memory_format("Play %s%d", all > 1 ? "all " : "", all);

	buffer_printf(&note, "In every clip, %s attacks to the %s.",
		scope_team_name(team->scope, team->scope->team),
		team->reader == US ? "right" : "left");
	if (count < all)
		buffer_printf(&note, " These are the first %d of %d.", count, all);
	for (int i = 0; i < count; i++)
		cues[i] = cue_of(team, moments, i, &captions[i]);
	link_playlist(&team->page,
		(struct playlist){ title, note.text, .cues = cues, .count = count }, text);
	for (int i = 0; i < count; i++)
		free(captions[i].text);
	free(captions);
	free(cues);
	free(note.text);
	free(text);
}

void team_links_write(struct team_page *team, const char *title, const struct sightings *moments)
{
	const struct scope *scope = team->scope;
	struct page *page = &team->page;

	buffer_puts(&page->body, "<p class=\"links\">");
	team_links_playlist(team, title, moments, false);
	buffer_puts(&page->body, "\n");
	for (int i = 0; i < LINKS_SHOWN && i < moments->list.count; i++) {
		const struct ledger_game *game =
			&scope->ledger->games.items[moments->list.items[i].row];
		bool is_right = game->sides[SIDE_RIGHT].team == scope->team;
		struct buffer caption = { 0 };
		struct cue cue = cue_of(team, moments, i, &caption);
		char *text = memory_format("%d–%d v %s, cycle %d", game->sides[is_right].goals,
			game->sides[!is_right].goals,
			scope_team_name(scope, game->sides[!is_right].team), cue.cycle);

		link_cue(page, &cue, text);
		buffer_puts(&page->body, "\n");
		free(text);
		free(caption.text);
	}
	buffer_puts(&page->body, "</p>");
}
