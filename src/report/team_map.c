#include "report/team_map.h"

#include "report/page/pitch_map.h"

enum { LEAST_SLIPS = 20 };

void team_map_write(struct team_page *team, enum topic topic, enum party party, const char *title,
	const char *note)
{
	struct pitch_map map = { title, note, .colour = party == team->reader ? "bad" : "good" };
	int count = 0;

	ARRAY_EACH (game, &team->scope->games) {
		enum side reader = team->reader == US ? game->side : side_other(game->side);

		ARRAY_EACH (slip, &game->books[party]->slips)
			if (slip->occasion.topic == topic)
				count += pitch_map_add(&map, pitch_view(reader, slip->from), 1);
	}
	if (count >= LEAST_SLIPS)
		pitch_map_write(&map, &team->page.body);
}
