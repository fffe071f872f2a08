#include "replay/scouting.h"

#include "replay/frame_threat.h"
#include "replay/scenes.h"

void scouting_advance(struct scouting *scouting, int frame)
{
	const struct replay *replay = scouting->replay;

	if (frame < scouting->next_frame - DOSSIER_SAMPLE_FRAMES)
		*scouting = (struct scouting){ .replay = replay };
	for (; scouting->next_frame <= frame; scouting->next_frame += DOSSIER_SAMPLE_FRAMES) {
		const struct frame *shown = match_frame(replay->match, scouting->next_frame);
		enum side attacking = replay->moments[scouting->next_frame].possession;

		match_prefetch_all(replay->match, scouting->next_frame + DOSSIER_SAMPLE_FRAMES);
		if (frame_is_play_on(shown) && attacking != SIDE_NONE)
			dossier_observe(shown, side_other(attacking),
				&scouting->dossiers[side_other(attacking)]);
	}
}

void situation_open_for(struct scouting *scouting, const struct fitted *fitted, int frame,
	int passer, uint32_t runners, struct situation *situation)
{
	const struct replay *replay = scouting->replay;
	const struct moment *moment = &replay->moments[frame];
	int cycle = match_frame(replay->match, frame)->cycle;
	enum side side = player_side(passer);

	scouting_advance(scouting, frame);
	scene_before_kick(replay, frame, passer, &situation->scene);
	situation->backdrop = (struct backdrop){
		.dossier = &scouting->dossiers[side_other(side)],
		.own_form = threat_form_in_frame(replay, frame, side),
		.other_form = threat_form_in_frame(replay, frame, side_other(side)),
		.hold = threat_hold_in_frame(replay, frame, side),
		.steps_left = physics_half_at(&replay->match->physics, cycle).last_cycle - cycle,
		.is_taker = moment->taker == passer,
		.indirect = moment->indirect,
	};
	situation_prepare(fitted, runners, situation);
}
