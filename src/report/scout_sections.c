#include "report/team_map.h"
#include "report/team_sections.h"
#include "verdicts/scout/habits.h"
#include "verdicts/wording.h"

static void write_habit(struct team_page *team, const struct habit *habit)
{
	struct page *page = &team->page;
	struct buffer title = { 0 };

	wording_title(team->scope, &title);
	buffer_printf(&title, ": %s", habit->title);
	html_printf(&page->body, "<li class=\"card\"><h3>%s</h3><div><p class=\"finding\">%s</p>\n",
		habit->title, habit->text.text);
	team_links_write(team, title.text, &habit->moments);
	buffer_puts(&page->body, "</div>\n");
	free(title.text);
}

void scout_sections_write(struct team_page *team)
{
	const struct scope *scope = team->scope;
	struct page *page = &team->page;
	struct scouted_habits habits;

	habits_search(scope, &habits);
	page_section(page, "habits", "Habits");
	if (habits.list.count) {
		buffer_puts(&page->body,
			"<p class=\"note\">A chance is a possession that has a shot or reaches the "
			"penalty area.</p>\n<ol class=\"findings wide\">\n");
		ARRAY_EACH (habit, &habits.list)
			write_habit(team, habit);
		buffer_puts(&page->body, "</ol>\n");
	} else {
		html_printf(&page->body, "<p class=\"card\">%s</p>\n", habits_none(scope));
	}
	habits_free(&habits);
	page_section(page, "maps", "Maps");
	team_map_write(team, TOPIC_ATTACK, THEM, "Where it makes its chances",
		"By where the telling pass, run or restart began. You attack to the right.");
	team_map_write(team, TOPIC_ATTACK, US, "Where it has been opened up",
		"The chances against it, in the same way. You attack to the right.");
	team_map_write(team, TOPIC_KICK, US, "Where it loses the ball",
		"In open play, by the place of its last kick. You attack to the right.");
}
