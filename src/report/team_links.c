#include "report/team_links.h"

#include "base/memory.h"
#include "report/page/link.h"

enum { LINKS_SHOWN = 3, PLAYLIST_MOST = 30, TERSE_MOST = 12, MOVE_LEAD = 10 /* frames */ };

/* The cue points into `caption`. */
static struct cue cue_of(const struct scope *scope, const struct sightings *moments, int index,
	struct buffer *caption)
{
	const struct sighting *moment = &moments->list.items[index];
	const struct play *play = &moment->play;
	/* The viewer draws a row of a table by itself. */
	bool has_arrow = play->occasion.topic == TOPIC_ATTACK && !isnan(play->from.x + play->to.x);
	int start = moments->shows_move ? play_move_start(play) : play->frame;

	sightings_caption(moments, play, caption);
	return (struct cue){ .match = scope->ledger->games.items[moment->row].match,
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
		.to = has_arrow ? play->to : (struct vec){ 0 } };
}

void team_links_playlist(struct page *page, const struct scope *scope, const char *title,
	const struct sightings *moments, bool is_terse)
{
	struct cue cues[PLAYLIST_MOST];
	struct buffer captions[PLAYLIST_MOST] = { 0 };
	int all = moments->list.count, most = is_terse ? TERSE_MOST : PLAYLIST_MOST;
	int count = all < most ? all : most;

	if (!count)
		return;
	char *text = is_terse ? memory_format("%d", all)
		: count < all ? memory_format("Play %d of %d", count, all)
			      : memory_format("Play %s%d", all > 1 ? "all " : "", all);
	char *whole_title = count < all ? memory_format("%s (%d of %d clips)", title, count, all)
					: memory_format("%s", title);

	for (int i = 0; i < count; i++)
		cues[i] = cue_of(scope, moments, i, &captions[i]);
	link_playlist(page, whole_title, cues, count, text);
	for (int i = 0; i < count; i++)
		free(captions[i].text);
	free(whole_title);
	free(text);
}

void team_links_write(struct page *page, const struct scope *scope, const char *title,
	const struct sightings *moments)
{
	buffer_puts(&page->body, "<p class=\"links\">");
	team_links_playlist(page, scope, title, moments, false);
	buffer_puts(&page->body, "\n");
	for (int i = 0; i < LINKS_SHOWN && i < moments->list.count; i++) {
		const struct ledger_game *game =
			&scope->ledger->games.items[moments->list.items[i].row];
		bool is_right = game->sides[SIDE_RIGHT].team == scope->team;
		struct buffer caption = { 0 };
		struct cue cue = cue_of(scope, moments, i, &caption);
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
